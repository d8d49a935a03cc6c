function test_best_score_outlasts_a_worse_game(t)
 for pearls in all{7,2} do
  t.press(❎)
  assert(not over)
  score=pearls
  shark.x,shark.y=fish.x,fish.y
  t.step(2)
  t.equal(dget(0),7)
 end
end

function test_bubbles_do_not_pile_up(t)
 t.step(1500)
 assert(#objects()<40)
end

function test_picture(t)
 t.step(200)
 t.screen("picture")
end
