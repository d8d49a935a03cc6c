-- The game of life on a grid of rows that wraps round.
local size=32

function grid()
 local g={}
 for y=1,size do
  g[y]={}
  for x=1,size do g[y][x]=(x*7+y*13+x*y)%5<2 and 1 or 0 end
 end
 return g
end

function work()
 local now,soon,alive=grid(),grid(),0
 for generation=1,12 do
  alive=0
  for y=1,size do
   for x=1,size do
    local n=-now[y][x]
    for dy=-1,1 do
     local row=now[(y+dy-1)%size+1]
     n=n+row[(x-2)%size+1]+row[x]+row[x%size+1]
    end
    soon[y][x]=(n==3 or n==2 and now[y][x]==1) and 1 or 0
    alive=alive+soon[y][x]
   end
  end
  now,soon=soon,now
 end
 return alive
end
