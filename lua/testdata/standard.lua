-- The console's library for Lua 5.2: its own C functions where it has them.
printh,unpack=print,table.unpack
cocreate,coresume,costatus,yield=coroutine.create,coroutine.resume,coroutine.status,coroutine.yield
flr,abs,sub=math.floor,math.abs,string.sub

local sine,cosine,turn,remove=math.sin,math.cos,2*math.pi,table.remove
function sin(x) return -sine(x*turn) end
function cos(x) return cosine(x*turn) end

function add(t,v)
 t[#t+1]=v
 return v
end

function del(t,v)
 for i=1,#t do
  if t[i]==v then return remove(t,i) end
 end
end

function all(t)
 local i,last=1,nil
 return function()
  if t[i]==last then i=i+1 end
  last=t[i]
  return last
 end
end
