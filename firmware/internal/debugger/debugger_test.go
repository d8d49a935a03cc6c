package debugger_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/internal/must"
)

const counter = `local total=0 --@top
function double(n)
 local twice=n*2 --@twice
 return twice --@return
end
function relay(n)
 return double(n) --@tail
end
function _update()
 tick=(tick or 0)+1 --@tick
 local got=double(tick) --@call
 if got>0 then total+=got end --@add
 relay(1) --@relay
end
function _draw()
 cls() --@draw
end
local late=5
`

func TestStepping(t *testing.T) {
	r := start(t, counter)
	r.Pause(debugger.Entry)
	equal(t, r.run(func() {}), "top")
	equal(t, r.Stopped().Reason, debugger.Entry)
	r.breakAt("tick")
	equal(t, r.run(r.Continue), "tick")
	r.breakAt()
	equal(t, r.path(r.StepOver, 5), "call add relay draw tick")
	equal(t, r.path(r.StepIn, 9), "call twice return add relay tail twice return draw")
	equal(t, r.path(r.StepOut, 1), "tick")
	equal(t, r.path(r.StepIn, 2), "call twice")
	equal(t, r.path(r.StepOut, 1), "add")
	equal(t, r.path(r.StepIn, 2), "relay tail")
	equal(t, r.path(r.StepOver, 1), "draw")
	equal(t, r.run(r.Continue), "no stop")
	r.Pause(debugger.Paused)
	equal(t, r.run(func() {}), "tick")
}

func TestGoingBack(t *testing.T) {
	r := start(t, counter)
	r.breakAt("return tick==90")
	equal(t, r.run(r.Continue), "return")
	equal(t, r.back(r.StepBack, 7), "twice call tick draw relay add call")
	equal(t, r.eval(0, "tick,total"), "89, 7832")
	r.breakAt("add tick%40==0")
	equal(t, r.back(r.ReverseContinue, 2), "add add")
	equal(t, r.eval(0, "got"), "80")
	equal(t, r.back(r.ReverseContinue, 1), "top")
	equal(t, r.back(r.StepBack, 1), "top")
	equal(t, r.path(r.Continue, 3), "add add add")
	equal(t, r.eval(0, "tick"), "120")
}

func TestABreakpointStopsOnceForEachPassOfItsLine(t *testing.T) {
	r := start(t, "x=0\nfor i=1,3 do x+=i end --@loop\nif x>0 then x+=1 x+=1 end --@if\nx=0 --@end")
	r.breakAt("loop i==1", "if", "end")
	equal(t, r.run(r.Continue), "loop")
	equal(t, r.eval(0, "x,i"), "0, 1")
	equal(t, r.path(r.Continue, 3), "if end no stop")
}

func TestAFaultyConditionStopsAndSaysWhy(t *testing.T) {
	r := start(t, counter)
	r.breakAt("call nobody.x>1")
	equal(t, r.run(r.Continue), "call")
	equal(t, r.Stopped().Err.Error(), "in the condition 'nobody.x>1': attempt to index global 'nobody' (a nil value)")
}

func TestLuaVariables(t *testing.T) {
	r := start(t, `local early=1
function make(step)
 local calls=0
 return function(t,...)
  calls+=step
  local t2={t,name="a",[t]=1,[{}]=2}
  do local calls=9 end
  result=calls+t[1] --@in
 end
end
f=make(3)
f(setmetatable({7},{}),"x",nil) --@out
local late=2
done=1 --@done`)
	r.breakAt("in", "done")
	equal(t, r.run(r.Continue), "in")
	equal(t, r.Scopes(0)[0].Name, "Locals")
	equal(t, list(r.find(0, "Locals")), `t={7} t2={{...},name="a",[[table]]=1,[[table]]=2} ...="x", nil`)
	equal(t, list(r.find(0, "Locals", "t2")), `[1]={7} name="a" [[table]]=1 [[table]] (2)=2`)
	equal(t, list(r.find(0, "Locals", "t")), `[1]=7 (metatable)={}`)
	equal(t, list(r.find(0, "Upvalues")), "calls=3 step=3 early=1")
	equal(t, list(r.find(1, "Locals")), "early=1")
	equal(t, r.eval(0, "calls*step+early,select('#',...),late"), "10, 2, nil")
	equal(t, r.eval(1, "t2"), "nil")
	equal(t, r.eval(0, "t+"), "error: expected a value, but found the end of the code")
	must.Do(t, r.find(0, "Locals", "t", "[1]").Set("step*10"))
	must.Do(t, r.find(0, "Upvalues", "calls").Set("100"))
	equal(t, r.eval(0, "calls+=1 early=4"), "")
	equal(t, r.run(r.Continue), "done")
	equal(t, r.eval(0, "result,early,late"), "131, 4, 2")
}

func TestALocalEnvironmentIsUsed(t *testing.T) {
	r := start(t, "hp=1\nfunction hit(_ENV)\n hp-=1 --@hit\nend\nhit({hp=5})")
	r.breakAt("hit hp==5")
	equal(t, r.run(r.Continue), "hit")
	equal(t, r.eval(0, "hp")+r.eval(1, "hp"), "51")
}

const mixed = `function inner(o)
 local depth=3
 breakpoint() --@inner
 seen=depth --@seen
end
function _init()
 crab=spawn("crab",8,16)
 crab.hp=4
 co=cocreate(function(word)
  foreach({1},function(v)
   hc_call("Middle",crab) --@each
  end) 
 end)
end
function _update()
 coresume(co,"go") --@resume
end
__objects__
[object.crab]
sprite = 1
extra = [0, 0]
__hcscript__
~Alias :Score :U3
~Function Middle
 ~Local :Gain
 ~Eval _Gain = 6 ;@gain
 #_CallFunc :Pay :_Gain ;@pay
 ~If _Score > 100 ;@if
  #_Breakpoint ;@rich
 ~ElseIf _Score > 5 ;@elseif
  ~Eval E1 = _Gain ;@extra
 #_Else
  ~Eval E1 = 0
 #_EndIf
 ~Eval U4 = 1 ;@last
~EndFunction
~Function Pay :Amount
 #_CallLua :inner ;@lua
 ~Eval _Score += _Amount ;@score
~EndFunction
`

func TestOneStackAcrossLanguagesAndCoroutines(t *testing.T) {
	r := start(t, mixed)
	equal(t, r.run(r.Continue), "inner")
	equal(t, r.stack(), "inner:inner Pay:lua Middle:pay function:each function:line 12 _update:resume")
	equal(t, list(r.find(1, "Locals")), "_Amount=6")
	equal(t, list(r.find(4, "Locals")), `word="go"`)
	equal(t, r.find(0, "Locals", "o", "hp").Text, "4")
	equal(t, r.find(2, "Current", "object").Text, "crab #1 at 8,16")
	equal(t, r.path(r.StepOver, 6), "seen score if elseif extra last")
	equal(t, r.back(r.StepBack, 5), "extra elseif if pay gain")
	equal(t, r.path(r.Continue, 1), "inner")
	equal(t, r.back(r.StepBack, 2), "line 4 lua")
}

func TestScriptVariables(t *testing.T) {
	r := start(t, mixed)
	r.breakAt("score _Amount == 6 && U4 == 0")
	equal(t, r.path(r.Continue, 2), "inner score")
	equal(t, r.eval(0, "(_Amount + 1) * 2"), "14")
	equal(t, r.eval(0, "1 / U9")[:len("error: division")], "error: division")
	equal(t, r.eval(0, "_Amont"), "error: unknown name '_Amont'; did you mean '_Amount'?")
	must.Do(t, r.find(0, "Locals", "_Amount").Set("_Amount * 10"))
	must.Do(t, r.find(0, "Registers", "_Score").Set("50"))
	must.Do(t, r.find(0, "Current", "object", "x").Set("crab.hp*10"))
	equal(t, r.eval(1, "_Gain += 1"), "")
	equal(t, r.run(r.Continue), "rich")
	equal(t, r.eval(0, "_Score + _Gain"), "117")
	equal(t, r.eval(debugger.NoFrame, "crab.x"), "40")
}

func TestACrashKeepsItsLocalsAndCanBeLeftBackwards(t *testing.T) {
	r := start(t, `function hurt(e,amount)
 local left=10-amount --@left
 e.hp=left --@crash
end
function _update()
 n=(n or 0)+1
 coresume(cocreate(function() hurt(nil,0) end))
 if n==50 then
  assert(coresume(cocreate(function() hurt(nil,n) end))) --@assert
 end
end`)
	equal(t, r.run(r.Continue), "crash")
	equal(t, r.Stopped().Reason, debugger.Crashed)
	equal(t, r.Stopped().Err, r.runner.Err())
	equal(t, r.stack(), "hurt:crash function:assert _update:assert")
	equal(t, list(r.find(0, "Locals")), "e=nil amount=50 left=-40")
	equal(t, r.eval(0, "left+n"), "10")
	equal(t, r.back(r.StepBack, 1), "left")
	equal(t, r.eval(0, "e={}"), "")
	r.breakAt("left n==60")
	equal(t, r.run(r.Continue), "left")
}

func TestAScriptsCrashKeepsItsLocals(t *testing.T) {
	r := start(t, strings.Replace(strings.Replace(mixed, "+= _Amount", "= 1 / (_Amount - 6)", 1), `coresume(co,"go")`, `assert(coresume(co))`, 1))
	equal(t, r.path(r.Continue, 2), "inner score")
	equal(t, r.Stopped().Reason, debugger.Crashed)
	equal(t, list(r.find(1, "Locals"))+" "+r.eval(0, "_Amount + 1"), "_Gain=6 7")
}

func TestSeeksRememberWhatWasSetInMidFrame(t *testing.T) {
	r := start(t, counter)
	r.breakAt("add tick==3")
	equal(t, r.run(r.Continue), "add")
	must.Do(t, r.find(0, "Locals", "got").Set("1000"))
	r.breakAt("draw tick==5")
	equal(t, r.run(r.Continue), "draw")
	equal(t, r.eval(0, "total"), "1024")
	want := r.runner.Game().Digest()

	r.breakAt("call tick==3")
	equal(t, r.back(r.ReverseContinue, 1), "call")
	r.runner.Game().KeepHistory(0)
	must.Do(t, r.runner.Seek(4))
	r.breakAt("draw tick==5")
	equal(t, r.run(r.Continue), "draw")
	equal(t, r.runner.Game().Digest(), want)
}

func TestBreakpointsHoldInACartThatHasStartedAgain(t *testing.T) {
	r := start(t, "if stat(6)=='' then run('again') end\nx=1 --@again\nfunction _update() end")
	r.breakAt("again")
	equal(t, r.run(r.Continue), "again")
	equal(t, r.back(r.StepBack, 2), "line 3 line 3")
	equal(t, r.eval(0, "stat(6)"), `""`)
}

func TestGoingBackPassesAStopThatWasResumed(t *testing.T) {
	r := start(t, "n=0\nfunction _update()\n n+=1 --@add\n if n==2 then stop() end --@stop\n m=n --@after\nend")
	r.runner.Step()
	r.runner.Step()
	must.Do(t, r.runner.Game().Edit(func(g *firmware.Game) error {
		g.Machine().Resume()
		return nil
	}))
	r.breakAt("add n==2")
	equal(t, r.run(r.Continue), "add")
	equal(t, r.back(r.StepBack, 3), "after stop add")
	equal(t, r.run(r.Continue), "add")
	equal(t, r.eval(0, "m"), "2")
}
