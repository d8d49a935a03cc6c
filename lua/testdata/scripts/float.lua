show(32767+1,1000*1000,0xffff,2^40,1e9,2.5e-1) --= 32768 1000000 65535 1099511627776 1000000000 0.25
show(1/3,2.99998,-1/6,0*-1) --= 0.3333 3 -0.1667 0
show(1/0,-1/0,5\0,5%0,-9\2,-1%3,5%-3,5.5%2) --= 32768 -32768 32767 0 -5 2 2 1.5
show(1<<20,0x12345&0xff00,~0==-0x.0001,-1>>1,1>>1) --= 1048576 8960 true -0.5 0.5
show(sin(0.25),cos(0.5),sin(0.5),atan2(0,0),atan2(-1,0),atan2(0,1),atan2(1,-1)) --= -1 -1 0 0.25 0.5 0.75 0.125
show(sqrt(-4),(-8)^0.5,sqrt(1e10),flr(1e10+0.5),tonum"99999") --= 0 0 100000 10000000000 99999
local inf=1e308*10 show(inf,-inf,inf-inf) --= inf -inf nan
n=0 for v in all({inf-inf,1}) do n+=1 end show(n) --= 2
srand(1) show(tostr(rnd(),1)) --= 0x0000.14b7
most=0 for i=1,50 do most=max(most,rnd(1e6)) end show(most>5e5 and most<1e6,rnd(-5)<=0) --= true true
t={} t[67000000]=1 show(#t,t[67000000]) --= 0 1
---
local inf=1e308*10 t={}
t[inf-inf]=1 --! 2: table index is nan
