-- Recursion: Fibonacci numbers, and a flood fill.
function fib(n)
 if n<2 then return n end
 return fib(n-1)+fib(n-2)
end

function fill(cells,x,y)
 if x<1 or x>40 or y<1 or y>40 or cells[y*40+x-40]~=0 then return 0 end
 cells[y*40+x-40]=1
 return 1+fill(cells,x+1,y)+fill(cells,x-1,y)+fill(cells,x,y+1)+fill(cells,x,y-1)
end

function work()
 local cells={}
 for i=1,1600 do cells[i]=i%7==0 and i%3~=0 and 2 or 0 end
 return fib(21)+fill(cells,1,1)
end
