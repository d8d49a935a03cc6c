-- A breadth-first search that keeps its visited places under string keys.
local steps={{1,0},{-1,0},{0,1},{0,-1}}

function work()
 local distance,queue,head={["0,0"]=0},{{x=0,y=0,d=0}},1
 while queue[head] do
  local at=queue[head]
  head=head+1
  for _,step in ipairs(steps) do
   local x,y=at.x+step[1],at.y+step[2]
   local key=x..","..y
   if x>=0 and x<36 and y>=0 and y<36 and (x%4~=2 or y%6==3) and not distance[key] then
    distance[key]=at.d+1
    add(queue,{x=x,y=y,d=at.d+1})
   end
  end
 end
 local odd=0
 for _,d in pairs(distance) do odd=odd+d%2 end
 return odd
end
