-- What gopher-lua would get wrong by itself.
do local a,b=1,2 a,b=b,a show(a,b) end --= 2 1
function two() return 2,3 end
t={1,2,x=two()} show(#t,t.x) --= 2 2
function last(a,b) local c=7 b=two() return a,b,c end show(last(1)) --= 1 2 7
made={}
for i=1,3 do
 do local n=i*10 add(made,function() n+=1 return n end) if (i==2) break end
end
local a,b,c,d=0,0,0,0
show(made[1](),made[2](),made[2]()) --= 11 21 22
function jumps()
 local n=0
 local function bump() n+=1 end
 goto on ::on::
 bump()
 return n
end
show(jumps()) --= 1
coresume(cocreate(function() local kept=5 get=function() return kept end kept() end))
show(get()) --= 5
function args(...) return arg end show(args(1)) --= [nil]
function factorials() local function f(n) return n<2 and 1 or n*f(n-1) end return f(5) end show(factorials()) --= 120
function replaced() local function f() return f end local g=f f=1 return g() end show(replaced()) --= 1
function spin(n) if (n==0) return "done" else return spin(n-1)
end show(spin(30000)) --= done
i,t=1,{} i,t[i]=2,"x" show(t[1],t[2]) --= x [nil]
---
local hero={hp=3}
do local _ENV=hero hp-=1 show(hp,flr(1.5),rnd) end --= 2 1 [nil]
function hurt(_ENV) hp-=1 end hurt(hero)
for _ENV in all({hero}) do show(hp) end --= 1
_ENV["sc".."ore"]=4 show(score) --= 4
local old=flr flr=nil show(_ENV.flr==old) --= true
---
-- A built-in can be replaced, in plain sight or not.
function abs() return "mine" end show(abs(1)) --= mine
_ENV["sq".."rt"]=function(x) return x,"hidden" end show(sqrt(9).."") --= 9
_ENV["r".."nd"]=function(x) return x,2 end show(rnd(1)) --= 1 2
local o=setmetatable({sgn=function() yield("method") end},{__index=_ENV})
show(coresume(cocreate(function(_ENV) sgn(1) end),o)) --= true method
