-- Tweens are closures with state of their own, called through a function with varargs.
function tween(from,to,frames)
 local t=0
 return function(speed)
  t=t+speed
  return from+(to-from)*t/frames,t>=frames
 end
end

function call(f,...) return f(...) end

function work()
 local finished=0
 for i=1,1500 do
  local step=tween(i%9,64,16)
  repeat
   local x,done=call(step,2)
   if x==64 then finished=finished+1 end
  until done
 end
 return finished
end
