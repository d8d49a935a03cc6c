-- Numerals end where their digits do.
a=1b=2 show(a,b) --= 1 2
x=1e2e3=1 show(x,e2e3) --= 1 1
x=1e2=3 show(x,e2) --= 1 3
show(.5,5.,0xff,0X1.8,0b101,0B1.01,0b.1) --= 0.5 5 255 1.5 5 1.25 0.5
nd=0 x=0x1end=4 show(x,nd) --= 30 4
---
show(ord("\*\#\-\|\+\^\a\b\t\n\v\f\r",1,13)) --= 1 2 3 4 5 6 7 8 9 10 11 12 13
show(ord("\0\14\0145\x7f\\\"\'",1,8)) --= 0 14 14 53 127 92 34 39
show("a\z
      b",#"a\
b") --= ab 3
show([[
a\n]],[==[]]]==]) --= a\n ]]
show(1 --[[ one ]],2 --[==[ ]] ]==],3) // comment //[[ --= 1 2 3
♥={x=1} ♥.x+=1 é=3 show(♥.x,é,#"♥⬅️") --= 2 3 2
show(⬅️,⬅,➡️,⬆️,⬇️,🅾️,❎,❎️,▒) --= 0 0 1 2 3 4 5 5 23130.5
---
-- Spaces from a web page: non-breaking, thin and zero-width.
local x =​ 1 show(x) --= 1
---
show(-2^4,2^-1,2^3^2,1<<2+1,6&3==2,1|2^^3&5,5~1,1 .. 2+3) --= -16 0.5 512 8 true 3 4 15
show(not 1==2,1!=1,7\2*2,- -1,#"ab"+1) --= false false 6 1 3
poke(0x4300,1,2,3,0) a=0x4300 show(@a+1,%a,7%@a,$a) --= 2 513 0 3.0078
---
x=2 x*=1+2 x-=1 x\=2 x^=3 x%=5 x<<=3 x|=1 x&=13 x^^=3 x>>=1 x>>>=1 x<<>=2 x>><=1 x..="!" show(x) --= 5!
calls=0 function key() calls+=1 return 1 end
t={5} t[key()]+=key() and 1 or 2 show(t[1],calls) --= 6 2
x=1y=2 x+=1y+=
 2 show(x,y) --= 2 4
do local x+=1 show(x) end show(x) --= 3 --= 2
---
x=0
if (x==1) x=5 x+=1
show(x) --= 0
if (x==0) x=1 else x=2 -- comment
if (x-2)<0 then x+=1 end
if (x==9) or (x==2) do x+=1 elseif x do x=0 end
show(x) --= 3
if (x==3) if (x==4) x=1 else x=2 else x=3
if (x==9) x=1 elseif (x==2) x=7 else x=8
show(x) --= 7
while (x>0) x-=3
while (x>0);
show(x) --= -2
x=0 for i=1,3 do if (i==2) x+=1 end x+=100
show(x) --= 101
if x==101 then
 if (x==0) x=1
else x=2 end
show(x) --= 101
if x==101 then if (x==0) x=1 elseif x==101 then x=3 end
show(x) --= 3
repeat x+=1 if (x==4) x+=10 until x>5
show(x) --= 14
if (x) local x=1
if (x) show(x,
 2) x=0
show(x) --= 14 2 --= 0
function early(v)
 if (v) return
 show("on")
end
early(true) early(false) --= on
---
local print=function(...) show(...) return 7 end
?1,2 --= 1 2
(show)("next") --= next
if (true) ?"then" else ?"else" --= then
w=?{
 1},3 --= [table] 3
show(w) --= 7
---
for i=1,3 do
 if i==2 then goto skip end
 local word="pass"
 show(word,i) --= pass 1 --= pass 3
 ::skip::
end
n=0 made={}
::again::
local fresh=n
add(made,function() return fresh end)
n+=1
if (n<2) goto again
show(made[1](),made[2]()) --= 0 1
while true do break show("never") end
---
function _update() show("never") end
show("top") --= top
return
---
local function _init() show("local") end --= local
