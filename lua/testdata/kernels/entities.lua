-- Objects with methods bounce round a room and test each other for overlap.
local entity={}
entity.__index=entity

function entity:move()
 self.vy=self.vy+gravity
 self.x=self.x+self.vx
 self.y=self.y+self.vy
 if self.x<0 or self.x>120 then self.vx=-self.vx end
 if self.y>120 then
  self.y=120
  self.vy=-abs(self.vy)*0.875
 end
end

function overlaps(a,b)
 return a.x<b.x+b.w and b.x<a.x+a.w and a.y<b.y+b.h and b.y<a.y+a.h
end

function work()
 gravity=0.125
 local list,hits={},0
 for i=1,100 do
  list[i]=setmetatable({x=i,y=i%50,vx=i%5/2-1,vy=0,w=8,h=8},entity)
 end
 for frame=1,60 do
  for i=1,#list do
   local e=list[i]
   e:move()
   for j=1,4 do
    if overlaps(e,list[j]) then hits=hits+1 end
   end
  end
 end
 return hits
end
