-- Sparks come and go through add, del and all.
function work()
 sparks={}
 local died=0
 for frame=1,80 do
  for i=1,6 do
   add(sparks,{x=64,y=64,vx=i/2-2,vy=-frame%3,life=10+i*3})
  end
  for s in all(sparks) do
   s.x=s.x+s.vx
   s.y=s.y+s.vy
   s.vy=s.vy+0.125
   s.life=s.life-1
   if s.life<=0 then
    del(sparks,s)
    died=died+1
   end
  end
 end
 return died
end
