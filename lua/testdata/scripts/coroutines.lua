co=cocreate(function(a,b)
 show(costatus(co),a,b)
 local c,d=yield(1,2)
 show(c,d)
 return yield()
end)
show(costatus(co),coresume(co,"a")) --= running a [nil] --= suspended true 1 2
show(coresume(co,"c")) --= c [nil] --= true
show(coresume(co,8,9)) --= true 8 9
show(costatus(co),coresume(co)) --= dead false corolib: cannot resume dead coroutine
outer=cocreate(function() coresume(cocreate(function() show(costatus(outer),coresume(outer)) end)) end)
coresume(outer) --= normal false cannot resume non-suspended coroutine
show(coresume(cocreate(function() assert(false,{}) end))) --= false [table]
show(coresume(cocreate(function() return nothing.x end))) --= false coroutines.lua:14:42: attempt to index global 'nothing' (a nil value)
show(coresume(cocreate(max),1,2)) --= true 2
---
callable=setmetatable({},{__call=function(self,n) yield(n) end})
co=cocreate(function()
 foreach({1},yield)
 for v in function() yield(2) end do end
 callable(3)
end)
for i=1,3 do show(coresume(co)) end --= true 1 --= true 2 --= true 3
---
-- The frame ends inside a coroutine at flip, and outside one at yield.
start=time()
show(coresume(cocreate(function() flip() return "after" end))) --= true after
yield()
show(flr((time()-start)*30+0.5)) --= 2
---
t=setmetatable({},{__index=function() yield() end})
show(coresume(cocreate(function() return t.x end))) --= false coroutines.lua:31:39: attempt to yield from inside a metamethod
---
function inner() show(unpack(split(trace("why"),"\n"))) end
inner() --= why stack traceback:  in inner (coroutines.lua:34:36)  in top level (coroutines.lua:35:1)
