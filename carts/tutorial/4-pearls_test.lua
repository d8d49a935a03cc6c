function test_pearl_scores_and_moves(t)
 fish.x,fish.y=pearl.x,pearl.y
 t.step()
 t.equal(score,1)
 assert(pearl.x!=fish.x,"the pearl should be somewhere new")
end

function test_corner_of_the_shark_catches(t)
 shark.x,shark.y=fish.x-14,fish.y-6
 t.step()
 assert(over)
 t.press(❎)
 assert(not over,"❎ should start again")
end

function test_picture(t)
 for i=1,4 do
  fish.x,fish.y=pearl.x,pearl.y
  t.step()
 end
 fish.x,fish.y=66,50
 t.step(120)
 assert(over)
 t.screen("picture")
end
