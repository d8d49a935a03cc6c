-- Short methods, some inherited, that call each other.
local body={}
body.__index=body
function body:left() return self.x-self.w/2 end
function body:right() return self.x+self.w/2 end
function body:holds(x) return x>=self:left() and x<=self:right() end

local cart=setmetatable({},body)
cart.__index=cart
function cart:roll() self.x=(self.x+self.speed)%128 end

function work()
 local carts,hits={},0
 for i=1,50 do carts[i]=setmetatable({x=i*2,w=8+i%4*2,speed=i%3+1},cart) end
 for frame=1,200 do
  for i=1,#carts do
   local c=carts[i]
   c:roll()
   if c:holds(64) then hits=hits+1 end
  end
 end
 return hits
end
