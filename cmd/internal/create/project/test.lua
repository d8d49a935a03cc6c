-- 'fcon test' runs each test_ function on a fresh machine.

function test_walks_right(t)
  local start = hero.x
  t.press(➡️, 10)
  t.equal(hero.x, start + 20, "x")
end

function test_coin_scores(t)
  local prize = objects("prize")[1]
  hero.x, hero.y = prize.x, prize.y
  t.step()
  t.equal(score, 5, "the score")
end

function test_level_starts_again(t)
  for coin in all(objects("coin")) do
    coin.x, coin.y = hero.x, hero.y
  end
  t.step(2)
  t.equal(#objects("coin"), 5, "the coins")
end
