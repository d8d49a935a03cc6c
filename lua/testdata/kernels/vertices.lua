-- Points are turned in three dimensions and projected.
function rotate(x,y,c,s)
 return x*c-y*s,x*s+y*c
end

function work()
 local points,seen={},0
 for i=1,200 do
  points[i]={i%7-3,i%5-2,i%3-1}
 end
 for frame=1,25 do
  local ca,sa,cb,sb=cos(frame/64),sin(frame/64),cos(frame/32),sin(frame/32)
  local projected={}
  for i=1,#points do
   local p=points[i]
   local x,y,z=p[1],p[2],p[3]
   x,z=rotate(x,z,ca,sa)
   y,z=rotate(y,z,cb,sb)
   local scale=64/(z+8)
   projected[i]={x=64+x*scale,y=64-y*scale}
   if z>0.1 then seen=seen+1 end
  end
 end
 return seen
end
