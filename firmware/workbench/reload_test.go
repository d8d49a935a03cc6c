package workbench_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/workbench"
	"github.com/fc/fc/internal/picturetest"
)

const (
	including = "fc cart 1\n__lua__\n#include main.lua\n"
	walker    = `local x=0
speed=1
function _update() if btn(➡️) then x+=speed end end
function _draw() cls(1) end
`
)

func walked(t *testing.T) *rig {
	t.Helper()
	return open(t, workbench.Options{}, "game.cart", including, "main.lua", walker).tap(device.KeyArrowRight, device.KeyArrowRight)
}

func TestLuaChangesAndTheGameKeepsItsState(t *testing.T) {
	r := walked(t).save("main.lua", strings.NewReplacer("speed=1", "speed=10", "x+=", "x-=").Replace(walker))
	r.tap(device.KeyArrowRight).expect("x", "-8")

	r.write("main.lua", walker)
	r.awaitLoad().tap(device.KeyArrowRight).expect("x", "-7")
}

func TestArtSoundDefinitionsAndScriptChange(t *testing.T) {
	const before = `fc cart 1
__lua__
function _init() mset(1,0,9) hero=spawn("hero",10,20) end
function _update() if btn(➡️) then hero.x+=5 end end
__gfx__
1
__sfx__
000100000
__objects__
[player.hero]
sprite = 1
__hcscript__
~Function Update
  ~Eval U1 = 1
~EndFunction
`
	after := strings.NewReplacer("__gfx__\n1", "__gfx__\n8\n__map__\n03", "000100000", "000700000", "sprite = 1", "sprite = 2", "U1 = 1", "U1 = 2")
	r := open(t, workbench.Options{}, "game.cart", before).tap(device.KeyArrowRight)
	r.save("game.cart", after.Replace(before)).step()
	r.expect(`sget(0,0), mget(0,0), @0x3241, hero.sprite, hc_get"U1"`, "8, 3, 7, 2, 2")
	r.expect("hero.x, mget(1,0)", "15, 9")
}

func TestBrokenSaveLeavesTheGameRunning(t *testing.T) {
	r := walked(t).save("main.lua", walker+"if x = 1 then end")
	r.tap(device.KeyArrowRight).expect("x", "3")
	picturetest.Match(t, "broken-save", r.frame.Surface)
	if !strings.Contains(r.reported.String(), "main.lua:5:") {
		t.Errorf("reported %q", &r.reported)
	}
	r.save("main.lua", walker)
	if r.frame.Surface.RGBAAt(0, 0) != r.frame.Surface.RGBAAt(0, 64) {
		t.Error("the error still shows after a good save")
	}
}

func TestAFailedReloadChangesNothing(t *testing.T) {
	const redrawn = including + "__gfx__\n8\n"
	for name, broken := range map[string]string{
		"Lua":        redrawn + "__lua__\nif x = 1 then end\n",
		"script":     redrawn + "__hcscript__\n~Function Update\n#_Nonsense\n~EndFunction\n",
		"an include": redrawn + "__lua__\n#include missing.lua\n",
	} {
		r := walked(t)
		r.Hold(true)
		before := r.Game().Digest()
		r.save("game.cart", broken)
		if r.reported.Len() == 0 || r.Game().Digest() != before {
			t.Errorf("after an error in %s, reported as %q, the state must be as it was", name, &r.reported)
		}
	}
}

func TestIncludeThatIsWrittenLaterIsWatched(t *testing.T) {
	r := walked(t).save("game.cart", including+"#include more.lua\n").save("more.lua", "lives=3")
	r.save("more.lua", "lives=5").expect("x, lives", "2, 5")
}

func TestIncludeInAFolderThatIsMadeLaterIsFound(t *testing.T) {
	r := walked(t).save("game.cart", including+"#include lib/more.lua\n").awaitLoad().awaitLoad()
	if strings.Count(r.reported.String(), "cannot include") != 1 {
		t.Errorf("reported %q, want the missing file once", &r.reported)
	}
	r.check(os.Mkdir(filepath.Join(r.dir, "lib"), 0o755))
	r.save("lib/more.lua", "lives=3").save("lib/more.lua", "lives=5").expect("x, lives", "2, 5")
}

func TestAFileThatIsEmptiedAndWrittenBackIsOneEdit(t *testing.T) {
	const code = walker + "hero=spawn({sprite=1},0,0)"
	r := open(t, workbench.Options{}, "game.cart", including, "main.lua", code)
	game := r.Game()
	r.write("main.lua", "")
	for start := time.Now(); time.Since(start) < 200*time.Millisecond; r.step() {
		time.Sleep(10 * time.Millisecond)
	}
	r.write("main.lua", code)
	r.awaitLoad().expect("#objects()", "1")
	if r.Game() != game {
		t.Error("the game was started again")
	}
}

func TestOneKeyReplaysOnTheNewCodeAndOneRestarts(t *testing.T) {
	r := walked(t).save("main.lua", strings.Replace(walker, "speed=1", "speed=10", 1))
	for r.tap(device.KeyF5); r.Seeking(); {
		r.step()
	}
	r.expect("x", "20")
	r.step(device.Event{Kind: device.KeyDown, Symbol: 'r', Mods: device.Ctrl}).expect("x, speed", "0, 10")
}

func TestFixingAnErrorGoesBackToWhereItHappened(t *testing.T) {
	const trap = "function _late_update() if x==%s then oops() end end"
	r := walked(t).save("main.lua", walker+strings.Replace(trap, "%s", "4", 1)).tap(device.KeyArrowRight, device.KeyArrowRight)
	// This try fails sooner, which must not lose the rest of the input.
	r.save("main.lua", walker+strings.Replace(trap, "%s", "1", 1))
	if r.Err() == nil {
		t.Fatal("the fault was not met")
	}
	r.save("main.lua", walker).expect("x", "4")
}

func TestChangeOfNumbersReplays(t *testing.T) {
	walked(t).save("game.cart", including+"__meta__\nnumbers = \"fixed\"\n").expect("x, 32767+1", "2, -32768")
}

func TestEditsThatARunningGameCannotTakeAreReplayed(t *testing.T) {
	const walk = "if btn(➡️) then x+=1 end"
	for name, c := range map[string]struct{ code, from, to, ask, want string }{
		"the top level's loop":      {"x=0 while true do " + walk + " flip() end", "+=1", "+=10", "x", "20"},
		"a loop made with goto":     {"x=0 ::_:: " + walk + " flip() goto _", "+=1", "+=10", "x", "20"},
		"a loop in a function":      {"function _init() x=0 repeat " + walk + " flip() until false end", "+=1", "+=10", "x", "20"},
		"another frame rate":        {"function _update60() end", "60", "", "stat(7)", "30"},
		"a first _update":           {"function _draw() end", "end", "end function _update() end", "stat(7)", "30"},
		"a callback that is gone":   {"function _update() end function _draw_hud() end", "function _draw_hud() end", "", "type(_draw_hud)", `"nil"`},
		"a first level":             {"function _draw() end\n__objects__\n[object.coin]\nsprite=1\n", "=1", "=1\n[level.one]\nplace=[{object='coin',x=8,y=8}]", "#objects()", "1"},
		"_init":                     {"function _init() x=0 end function _update() " + walk + " end", "x=0", "x=10", "x", "12"},
		"what _init calls":          {"function a() x=0 end function _init() a() end function _update() " + walk + " end", "x=0", "x=10", "x", "12"},
		"what _init reads":          {"a=0 function _init() x=a end function _update() " + walk + " end", "a=0", "a=10", "x", "12"},
		"a spawn":                   {"o=spawn({sprite=1},0,0) function _update() end", "1},0", "1},9", "#objects(), o.x", "1, 9"},
		"a paused coroutine":        {"x=0 c=cocreate(function() while 1 do " + walk + " yield() end end) function _update() coresume(c) end", "+=1", "+=10", "x", "20"},
		"a variable that _init has": {"function _init() x=0 end function _update() " + walk + " end", "end function _update()", "n=0 end function _update() n*=2", "x, n", "2, 0"},
	} {
		t.Run(name, func(t *testing.T) {
			code := "fc cart 1\n__lua__\n" + c.code
			r := open(t, workbench.Options{}, "game.cart", code).tap(device.KeyArrowRight, device.KeyArrowRight)
			r.save("game.cart", strings.Replace(code, c.from, c.to, 1)).expect(c.ask, c.want)
			if r.reported.Len() > 0 {
				t.Errorf("reported %q", &r.reported)
			}
		})
	}
}

func TestAFaultOfTheNewCodeIsReportedOnce(t *testing.T) {
	r := walked(t).save("main.lua", strings.Replace(walker, "cls(1)", "assert(false,'oops')", 1))
	if r.Err() == nil || strings.Count(r.reported.String(), "main.lua:4:18: ") != 1 {
		t.Errorf("the fault is %v, and the reports are %q", r.Err(), &r.reported)
	}
	r.save("main.lua", walker).expect("x", "2")
}

func TestAWarningIsReportedOnce(t *testing.T) {
	const mistake = walker + "function _draw_hub() end\n"
	r := open(t, workbench.Options{}, "game.cart", including, "main.lua", mistake).save("main.lua", mistake+"y=sped")
	for _, want := range []string{"did you mean '_draw_hud'", "did you mean 'speed'"} {
		if strings.Count(r.reported.String(), want) != 1 {
			t.Errorf("reported %q, want %q once", &r.reported, want)
		}
	}
}

func TestARecordingThatIsBeingWatchedOutlastsAReplay(t *testing.T) {
	recording, err := replay.Parse("walk.input", []byte("0-9 right"))
	r := open(t, workbench.Options{Options: player.Options{Replay: recording}}, "game.cart", including, "main.lua", walker)
	r.check(err)
	for r.step().tap(device.KeyF5); r.Game().Frames() < 12; {
		r.step()
	}
	r.expect("x", "10")
}
