show(flr(-0.5),ceil(-0.5),abs(-2),sgn(0),sgn(-3),max(-5),min(1,2,0),mid(5,1),mid(3,1,2)) --= -1 0 2 1 -1 0 1 1 2
show(flr"2.5",flr(),flr({}),band(nil,1),bor("1",2),2+"3") --= 2 0 0 0 3 5
show(rnd({}),rnd({7})) --= [nil] 7
---
function list(t) local s="" for v in all(t) do s..=tostr(v) end return s end
t={} show(add(t,1),add(t,3),add(t,2,2),add(t,4,nil),list(t)) --= 1 3 2 4 1234
show(del(t,2),deli(t),deli(t,1),list(t)) --= 2 4 1 3
show(select("#",del(t,9)),select("#",deli(t,nil)),select("#",add(nil,1)),select("#",count(nil))) --= 0 0 0 0
show(count({1,2,2}),count({1,2,2},2),list(nil),list("ab"),list({1,false,nil,4})) --= 3 2  ab 1false4
t={1,2,3} seen="" for v in all(t) do seen..=v del(t,v) if (v==1) add(t,4) end show(seen,#t) --= 1234 0
show(#{1,2,nil,4,5},#{nil,nil,49},#{[1000]=1},pack(1,nil).n) --= 5 3 0 2
t={1,2,3} t[1]=nil add(t,4) show(t[4]) --= 4
show(unpack({1,2,3},2)) --= 2 3
show(select(-1,1,2),select(2,1,2,3)) --= 2 2 3
big={} for i=1,9000 do big[i]=i end show(select("#",unpack(big)),#chr(unpack(big))) --= 9000 9000
---
t={10,20,z=1,a=2} t.m=3 s="" for k in pairs(t) do s..=k t[k]=nil end show(s,next(t)) --= 12zam [nil]
s="" for i,v in ipairs({5,6,nil,8}) do s..=i..v end for k in pairs(nil) do s..="!" end show(s,inext({7})) --= 1526 1 7
t={a=nil,b=1} t.a=2 show(next(t)) --= b 1
t={} for i=1,40 do t["k"..i]=i end n=0 for k,v in pairs(t) do n+=v t[k]=nil end show(n) --= 820
---
show(sub("hello",2,-2),sub("hello",-3),sub("hello",9).."|",sub(123,2),sub("abc",2,true),sub(nil)) --= ell llo | 23 b [nil]
show(("abc")[2],("abc")[-1],("abc")[0],("abc")["2"],("abc").x) --= b c [nil] b [nil]
show(chr(104,256+105),ord(123),ord("ab",3),ord("abc",2,9)) --= hi 49 [nil] 98 99
show(unpack(split"1,,x, 6 ")) --= 1  x 6
show(#split("abc",""),split("abcde",2)[3],split("a;b",";,")[2],type(split("1",",",false)[1])) --= 3 e b string
show(tostr().."|",tostr(print),tostr(17,1),tostr(17,2),tostr(17,3),tostring(nil)) --= | [function] 0x0011.0000 1114112 0x00110000 nil
t={} show(sub(tostring(t),1,9),tostring(t)==tostr(t,1),tostring(t)==tostring({})) --= table: 0x true false
show(tonum" -0x10 ",tonum(true),tonum("ff",1),tonum("65536",2),tonum("18000",3),tonum("x",4),select("#",tonum"12abc")) --= -16 1 255 1 1.5 0 0
show(type(nil),type(1),type"",type{},type(type),type(cocreate(type)),type(true)) --= nil number string table function thread boolean
show(_G,string,table,io,os,debug,pcall,require,dir) --= [nil] [nil] [nil] [nil] [nil] [nil] [nil] [nil] [nil]
---
meta={}
for event in all(split"add,sub,mul,div,idiv,mod,pow,unm,and,or,xor,not,shl,shr,lshr,rotl,rotr,peek,peek2,peek4,len,concat,tostring") do
 meta["__"..event]=function() return event end
end
t=setmetatable({},meta)
show(t+1,1-t,t*t,t/1,t\1,t%1,t^1,-t,#t,1 ..t,t) --= add sub mul div idiv mod pow unm len concat tostring
show(t&1,t|1,t^^1,~t,t<<1,t>>1,t>>>1,t<<>1,t>><1,@t,%t,$t) --= and or xor not shl shr lshr rotl rotr peek peek2 peek4
meta={__lt=function(a,b) return type(a)=="number" end,__eq=function() return true end,__call=function(self,a) return a,2 end}
t,u=setmetatable({},meta),setmetatable({},meta)
show(1<t,t<1,t>=1,t==u,rawequal(t,u),t(1)) --= true false true true false 1 2
t=setmetatable({},{__newindex=function(t,k,v) rawset(t,k,v*2) end,__index=function(t,k) return k end})
t.a=1 t.a+=1 show(t.a,t.b,rawget(t,"b")) --= 3 b [nil]
t=setmetatable({},{__pairs=function() return inext,{7} end,__metatable="mine"})
for k,v in pairs(t) do show(k,v,getmetatable(t)) end --= 1 7 mine
