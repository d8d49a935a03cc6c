-- Nested loops with tests count the points inside rings.
function work()
 local inside,edge=0,0
 for y=-60,60 do
  for x=-60,60 do
   local d=x*x+y*y
   for r=10,50,10 do
    if d<r*r then
     inside=(inside+1)%10000
    elseif d==r*r then
     edge=edge+1
    end
   end
  end
 end
 return inside+edge
end
