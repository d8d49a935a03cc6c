local function sounding(n)
 for channel=0,3 do
  if (stat(46+channel)==n) return true
 end
end

function test_pearl_chimes(t)
 local pearl=objects("pearl")[1]
 fish.x,fish.y=pearl.x,pearl.y
 t.step(2)
 assert(sounding(0))
end

function test_tune_loops_until_the_fish_is_caught(t)
 push=0
 t.step(220)
 assert(sounding(8) and stat(55)>0,"the tune should be in its second round")
 shark.x,shark.y=fish.x,fish.y
 t.step(2)
 assert(sounding(1) and not sounding(8))
end
