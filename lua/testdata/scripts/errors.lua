hero={}
hero.pos.x+=1 --! 6: attempt to index field 'pos' (a nil value)
---
hero={speed=1}
x=1+hero.sped --! 10: attempt to perform arithmetic on field 'sped' (a nil value); did you mean 'speed'?
---
hero={} function hero:jump() end
hero:jmup() --! 6: attempt to call method 'jmup' (a nil value); did you mean 'jump'?
---
hero={} function hero:jump()
 self.y=0 --! 2: attempt to index local 'self' (a nil value); a method is called with a colon, as in hero:jump()
end
hero.jump()
---
circfil(1,2,3) --! 1: attempt to call global 'circfil' (a nil value); did you mean 'circfill'?
---
CLS() --! 1: attempt to call global 'CLS' (a nil value); type code in lower case ('cls', not 'CLS'), though the console shows it in capitals
---
x=math.floor(1) --! 3: attempt to index global 'math' (a nil value); the console has no 'math': use flr, rnd, sin, sqrt and the like
---
function _init() local lives=3 end
x=lives-1 --! 3: attempt to perform arithmetic on global 'lives' (a nil value); the local 'lives' of line 21 cannot be seen from here
---
function one() return 1 end
local t={}
x=t.a+one() --! 5: attempt to perform arithmetic on field 'a' (a nil value)
---
grid,row={},2
grid[row][1]=0 --! 5: attempt to index element 'grid[row]' (a nil value)
---
local on=true
x="a".."b"..on.."c" --! 13: attempt to concatenate local 'on' (a boolean value)
---
limit="9"
x=1>limit --! 5: attempt to compare string with number (global 'limit' is a string value)
---
x={}<{} --! 5: attempt to compare two table values
---
x=#nothing --! 4: attempt to get length of global 'nothing' (a nil value)
---
x=1&{} --! 5: attempt to perform bitwise operation on a table value
---
for i=1,many do end --! 9: 'for' limit must be a number (global 'many' is a nil value)
---
for v in {1,2} do end --! 10: attempt to loop over a table value; 'for' needs an iterator, such as all(t) or pairs(t)
---
t={} t[nil]=1 --! 7: table index is nil
---
s="ab" s[1]="c" --! 8: attempt to index global 's' (a string value)
---
t={} setmetatable(t,{__index=t}) x=t.a --! 38: __index goes round in a circle
---
add({},1,3) --! 1: add: position 3 is out of bounds for a list of 0
---
assert(1>2,"too small") --! 1: assertion failed: too small
---
co=cocreate(function()
 local t
 t.x=1 --! 2: attempt to index local 't' (a nil value)
end)
assert(coresume(co))
---
t=setmetatable({},{__add=function(a,b)
 return a.n+b --! 11: attempt to perform arithmetic on field 'n' (a nil value)
end})
x=t+1
---
foreach({1},function(v)
 v() --! 2: attempt to call local 'v' (a number value)
end)
