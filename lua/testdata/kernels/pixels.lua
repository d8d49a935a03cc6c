-- A plasma, worked out for each pixel of the screen.
function work()
 local screen,t,sum={},0.25,0
 for y=0,127 do
  for x=0,127 do
   local v=sin(x/64+t)+cos(y/32-t)+sin((x+y)/128)
   screen[y*128+x+1]=flr(v*2+8.01)%16
  end
 end
 for i=1,#screen,1024 do sum=sum+screen[i] end
 return sum
end
