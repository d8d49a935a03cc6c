local function gather(t,pearls)
 while score<pearls do
  local pearl=objects("pearl")[1]
  pearl.x,pearl.y=fish.x,fish.y
  t.step()
 end
end

function test_third_pearl_brings_a_jelly_that_stings(t)
 gather(t,2)
 t.equal(#objects("jelly"),0)
 gather(t,3)
 local jelly=objects("jelly")[1]
 jelly.x,jelly.y=fish.x,fish.y
 t.step()
 assert(over)
end

function test_jelly_pushes_rests_and_comes_round(t)
 local jelly=spawn("jelly",0,0)
 t.step(10)
 t.equal(jelly.vy,-1.5)
 t.step(10)
 t.equal(jelly.vy,0.25)
 t.step(20)
 assert(jelly.y>100,"it should be back at the bottom")
end

function test_picture(t)
 for jellies=1,4 do
  gather(t,3*jellies)
  objects("jelly")[jellies].x=({96,14,108,40})[jellies]
  shark.x=-90
  t.step(44)
 end
 shark.x,shark.y=24,44
 t.press(➡️,6)
 assert(not over)
 t.screen("picture")
end
