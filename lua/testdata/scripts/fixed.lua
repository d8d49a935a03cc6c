function hex(n) return tostr(n,1) end
show(32767+1,1000*1000,0xffff,32768,65536,-(-32768)) --= -32768 16960 -1 -32768 0 -32768
show(hex(0.1),hex(-0.1),hex(-1/6),hex(-0.00001)) --= 0x0000.1999 0xffff.e667 0xffff.d556 0x0000.0000
show(hex(0/0),hex(-1/0),5\0,-5\0,-9\2,-1%3,5%-3,5%0) --= 0x7fff.ffff 0x8000.0001 32767 -32768 -5 2 2 0
show(2^15,2^16,tostr(9^0.9,2),-0x0.0001,0x7fff.ffff) --= -32768 0 473406 -0 32768
show(hex(~0),hex(-1<<-1),-1>>40,-1>>>32,1<<>17) --= 0xffff.ffff 0x7fff.8000 -0 0 0
show(hex(abs(-32768)),ceil(32767.5),sin(0.25),atan2(0,1),hex(sqrt(2))) --= 0x7fff.ffff -32768 -1 0.75 0x0001.6a09
show(tonum"99999",tonum"-0x9000",tonum"4e2","30000"+"30000") --= -31073 28672 400 -5536
n=0 for i=32760,32767 do n+=1 end for i=32766,32768 do n+=100 end for i=-32768,-32767 do n+=10 end show(n) --= 28
n=0 for i=0,1,0.1 do n=i end show(hex(n)) --= 0x0000.fffa
srand(12345) show(hex(rnd(1)),hex(rnd()),rnd(0),hex(rnd(1000))) --= 0x0000.71f8 0x0000.238c 0 0x00df.e1e2
srand(99) rnd() show(hex(rnd(-10))) --= 0xe9c3.2b6d
