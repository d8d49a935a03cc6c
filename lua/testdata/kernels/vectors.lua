-- Vector arithmetic through metamethods, which makes a table for each result.
local vector={}
function vec(x,y) return setmetatable({x=x,y=y},vector) end
function vector.__add(a,b) return vec(a.x+b.x,a.y+b.y) end
function vector.__mul(a,k) return vec(a.x*k,a.y*k) end

function work()
 local far=0
 for i=1,100 do
  local at,speed,pull=vec(0,0),vec(i%8,-4),vec(0,0.25)
  for step=1,40 do
   speed=speed+pull
   at=at+speed*0.5
  end
  if at.x>50 then far=far+1 end
 end
 return far
end
