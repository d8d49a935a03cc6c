pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- The tile outside the map obeys the flag, the layers and the rule for sprite 0.
sset(0,0,9) sset(8,0,12)
function outside(layers)
 cls() map(-1,-1,0,0,1,1,layers) tline(0,20,7,20,0,100,1/8,0,layers)
 printh(pget(0,0).." "..pget(0,20))
end
poke(0x5f5a,1) outside() --= 0 0
poke(0x5f36,0x10) outside() --= 12 12
outside(1) --= 0 0
poke(0x5f5a,0) outside() --= 0 0
poke(0x5f36,0x18) outside() --= 9 9
poke(0x5f36,0x08) outside() --= 0 0
-- A line that wraps scrolls only as far as it must.
poke(0x5f36,0x80) cursor(120,118) poke(0x5f24,0) print("wxyz")
printh(peek(0x5f27)) --= 122
-- The system's share is a part of the whole, and starts afresh in each frame.
printh(stat(2)>0 and stat(2)<=stat(1)) --= true
flip()
printh(stat(2)) --= 0
stop()
