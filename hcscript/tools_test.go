package hcscript_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript"
)

const watchedObjects = `
[player.hero]
sprite = 1
[object.bat]
sprite = 1
move_script = "Fly"
collide_script = "Touch"
[level.one]
place = [{ object = "hero", x = 0, y = 0 }, { object = "bat", x = 9, y = 0 }]
`

const watchedScript = `~Alias :Flaps :E4
~Alias :Coins :Pa2
~Function Fly
  ~Eval _Flaps++
  #_Wait :2
  #_Log :"flap {_Flaps}"
~EndFunction
~Function Touch
  #_If(Player_Touch_Object) :_Side_Right :_True
    ~If _Flaps > 5 && U0
    #_EndIf
    #_CallFunc :Help
  #_EndIf
~EndFunction
~Function Help
  #_CallLua :slow
~EndFunction`

func (g *game) swap(text string) {
	g.t.Helper()
	c := parse(g.t, text)
	g.must(g.script.Swap(compile(g.t, c)))
	g.World.Swap(&c.Objects)
}

func TestSwapKeepsVariablesAndWaits(t *testing.T) {
	g := start(t, cartOf(watchedObjects, watchedScript))
	g.run(1)
	// A new function renumbers the others, and a new text the texts.
	edited := "~Function Update\n#_Log :\"new\"\n#_Wait :99\n~EndFunction\n" + strings.Replace(watchedScript, "flap ", "beat ", 1)
	g.swap(cartOf(watchedObjects, edited))
	g.run(3)
	g.wantLog("new\nbeat 1\n")
	// A function whose steps have changed starts again.
	g.swap(cartOf(watchedObjects, strings.Replace(edited, "  #_Wait :2\n", "", 1)))
	g.run(1)
	g.wantLog("beat 3\n")
}

func TestSwapFollowsFunctionsByName(t *testing.T) {
	const (
		rest = "~Function Rest\n#_Log :\"rest\"\n~EndFunction\n"
		tick = "~Function Tick\n~While 1\n#_Log :\"tick\"\n#_Wait :1\n#_EndWhile\n~EndFunction\n"
	)
	g := start(t, cartOf(watchedObjects, rest+tick+watchedScript+"\n~Function Init\n#_Start_Func :Tick\n~EndFunction"))
	g.run(1)
	g.set(g.World.Objects(nil, "bat")[0], "_Object_Movement_Mode", g.get(nil, "Rest"))
	g.swap(cartOf(watchedObjects, watchedScript+"\n"+tick+rest))
	g.run(1)
	g.wantLog("tick\ntick\nrest\n")
	g.swap(cartOf(watchedObjects, watchedScript))
	g.run(3)
	g.wantLog("flap 2\n")
}

func TestSwapIsRefusedInsideAFunction(t *testing.T) {
	text := cartOf("", "~Function Init\n#_CallLua :flip\n#_Log :\"on\"\n~EndFunction")
	g := start(t, text)
	g.Lua = stubLua{"flip": func() error { g.Flip(); return nil }}
	g.run(1)
	wantMatch(t, g.script.Swap(compile(t, parse(t, cartOf("", "")))), "cannot be replaced")
	g.run(1)
	g.wantLog("on\n")
}

func TestTraceGivesTheIfsOfEachPixelStep(t *testing.T) {
	g := start(t, cartOf(watchedObjects, watchedScript))
	g.Lua = stubLua{"slow": func() error { return nil }}
	var seen []string
	g.script.Trace(func(i hcscript.If) {
		seen = append(seen, fmt.Sprintf("%s:%d %s/%s %t", i.Function, i.Pos.Line, i.Object.Definition().Name, i.Mover.Definition().Name, i.True))
	})
	g.World.OnStep = func(*world.Object) { seen = append(seen, "step") }
	g.run(1)
	g.World.Player(0).SetVelocity(2, 0)
	g.run(1)
	g.script.Trace(nil)
	g.run(1)
	want := []string{
		"Touch:11 bat/hero false", "step",
		"Touch:11 bat/hero false", "step", "Touch:11 bat/hero true", "Touch:12 bat/hero false", "step",
		"step", "step",
	}
	if diff := cmp.Diff(want, seen); diff != "" {
		t.Error(diff)
	}
}

func TestProfileChargesEachFunctionItsOwnTime(t *testing.T) {
	g := start(t, cartOf(watchedObjects, watchedScript))
	g.run(1)
	var clock time.Duration
	g.Lua = stubLua{"slow": func() error { clock += time.Hour; return nil }}
	g.script.Profile(func() time.Duration { return clock })
	g.script.Trace(func(hcscript.If) { clock += time.Second })
	g.World.OnStep = func(*world.Object) { clock += time.Hour }
	g.World.Player(0).SetVelocity(2, 0)
	g.run(1)
	var got []string
	for _, cost := range g.script.Costs() {
		got = append(got, fmt.Sprintf("%s:%d %d %v", cost.Function, cost.Pos.Line, cost.Calls, cost.Time))
		for _, line := range cost.Lines {
			if line.Time > 0 {
				got = append(got, fmt.Sprintf("line %d %v", line.Number, line.Time))
			}
		}
	}
	if diff := cmp.Diff([]string{"Touch:10 2 3s", "line 11 2s", "line 12 1s", "Help:17 1 0s"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestVariablesAreListedWithTheirAliases(t *testing.T) {
	g := start(t, cartOf(watchedObjects, watchedScript))
	g.run(1)
	hero, bat := g.World.Player(0), g.World.Objects(nil, "bat")[0]
	g.set(hero, "E4", 7)
	g.set(nil, "U9", -1)
	if got, want := fmt.Sprint(g.script.Variables(hero), g.script.Variables(bat), g.script.Variables(nil)),
		"[{a2 _Coins 0} {E4  7}] [{E4 _Flaps 1}] [{U9  -1}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestInputIsReadByController(t *testing.T) {
	g := start(t, cartOf("[player.hero]\nmove_script = 'Read'\n[level.one]\nplace = [{ object = 'hero' }, { object = 'hero' }]", `
~Function Read
  ~Eval U0 = held(_Button_O) * 10 + tapped(_Button_O)
  ~Eval U1 = held(_Button_Left, 5)  ~Eval U2 = 0
  #_If(KeyState) :M1T4 :_True  ~Eval U2 += 100  #_EndIf
  #323 :M1H4 :_True            ~Eval U2 += 10   #_EndIf
  #_If(KeyState) :77 :_True    ~Eval U2 += 1    #_EndIf
  #_Log :"{U0:2} {U1} {U2:3}"
~EndFunction`))
	var in console.Input
	in.Buttons[1] = console.O
	g.must(g.Step(in))
	in.Buttons[0], in.Buttons[5] = console.Right, console.Left
	g.must(g.Step(in))
	g.wantLog("00 0 110\n11 0 110\n00 1 011\n10 1 011\n")
}

func TestDrawingFunctionsHaveTheirOwnCamerasAndLayers(t *testing.T) {
	g := start(t, cartOf("[object.dot]\ndraw_script = 'Dot'\n[level.one]\nplace = [{ object = 'dot', x = 300, y = 50 }]", `
~Function Init
  ~Eval _mainvpx = 290  ~Eval _mainvpy = 45
~EndFunction
~Function Backdrop
  #_Fill_Rect :9 :5 :12 :5 :1
~EndFunction
~Function Dot
  #_Draw_Line :_Object_X :_Object_Y :301 :50 :2
~EndFunction
~Function Hud
  #_Draw_Pixel :11 :5 :3
~EndFunction`))
	g.run(1)
	if got := fmt.Sprintf("%d", g.Picture()[5*128+8:5*128+14]); got != "[0 1 2 3 1 0]" {
		t.Errorf("the row is %s", got)
	}
}
