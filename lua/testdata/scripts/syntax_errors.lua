if x>1 x=0 end --! 8: expected 'then', but found 'x'
---
if x=1 then end --! 5: expected 'then', but found '='; a comparison is written ==
---
if (x=1) y=2 --! 6: expected ')', but found '='; a comparison is written ==
---
if btn(0) --! 9: expected 'then', but found 'x'
 x+=1
end
---
if (x>1)
 x=0
end --! 1: unexpected 'end'; does the 'if' of line 11 lack its 'then' or 'do'?
---
function _update()
 if x then --! 2: this 'if' is never closed: expected 'end'
end
---
for i=1,2 do
until x --! 1: expected 'end' to close the 'for' of line 19, but found 'until'
---
x=1 end --! 5: unexpected 'end'; there is no block left to close
---
t={
 x=1 --! 4: expected ',' or '}', but found 'y'
 y=2
}
---
FUNCTION _INIT() --! 10: expected '=' or a call after 'FUNCTION', but found '_INIT'; type code in lower case ('function', not 'FUNCTION'), though the console shows it in capitals
---
if x THEN end --! 6: expected 'then', but found 'THEN'; type code in lower case ('then', not 'THEN'), though the console shows it in capitals
---
print(“hi”) --! 7: “ (U+201C) is a curly quote, as web pages have them; type " in its place
---
x=y–1 --! 4: – (U+2013) is a long dash, as web pages have them; type - or -- in its place
---
print('hi’) --! 7: this string is not closed on its line; ’ is a curly quote, where a straight one belongs
---
if a && b then end --! 7: expected a value, but found '&'; Lua writes 'and'
---
if !a then end --! 4: unexpected '!'; Lua writes 'not'
---
x++ --! 2: expected '=' or a call after 'x', but found '+'; Lua writes x+=1
---
x="♥\q" --! 5: unknown escape '\q'; a backslash itself is written \\
---
x="\256" --! 4: unknown escape '\2'; a backslash itself is written \\
---
x=1..2 --! 3: malformed number '1..2'; put a space between a number and '..'
---
x=[[ --! 3: this long string is never closed
---
--[[ --! 1: this long comment is never closed
---
f()=1 --! 3: only a variable or a field can be assigned to
---
a,b+=1 --! 4: expected '=', but found '+='
---
break --! 1: 'break' is not inside a loop
---
function f() return ... end --! 21: cannot use '...' in a function that does not have it among its parameters
---
goto out --! 1: no visible label 'out' for this goto
do ::out:: end
---
goto on --! 1: this goto jumps into the scope of local 'x'
local x ::on:: x=1
---
::a:: ::a:: --! 7: label 'a' is already on line 69
---
function f() return 1 x=2 end --! 23: expected 'end' after the 'return' of line 71, but found 'x'
