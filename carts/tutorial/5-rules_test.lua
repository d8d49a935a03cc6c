function test_pearl_is_replaced(t)
 local pearl=objects("pearl")[1]
 fish.x,fish.y=pearl.x,pearl.y
 t.step()
 assert(score>0 and not pearl.alive)
 t.equal(#objects("pearl"),3)
end

function test_corner_of_the_shark_misses(t)
 shark.x,shark.y=fish.x-14,fish.y-6
 t.step()
 assert(not over)
end

function test_shark_catches_in_each_game(t)
 for game=1,2 do
  t.step(150)
  assert(over and not fish.alive)
  t.press(❎)
  t.equal(#objects(),5)
 end
end

function test_picture(t)
 t.step(75)
 t.press(➡️,6)
 t.screen("picture")
end
