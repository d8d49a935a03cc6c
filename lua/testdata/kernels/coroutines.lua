-- Actors follow scripts that wait between their moves.
function wait(frames)
 for i=1,frames do yield() end
end

function patrol(actor)
 for leg=1,3 do
  for step=1,5 do
   actor.x=actor.x+actor.speed
   yield()
  end
  wait(leg)
 end
end

function work()
 local actors,sum={},0
 for i=1,50 do actors[i]={x=0,speed=i%3} end
 for frame=1,100 do
  for i=1,#actors do
   local a=actors[i]
   if not a.script or costatus(a.script)=="dead" then a.script=cocreate(patrol) end
   coresume(a.script,a)
  end
 end
 for i=1,#actors do sum=sum+actors[i].x end
 return sum
end
