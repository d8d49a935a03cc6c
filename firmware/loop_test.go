package firmware_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
)

func TestFrames(t *testing.T) {
	for name, c := range map[string]struct {
		code, input string
		frames      int
		want        string
	}{
		"order of callbacks": {`for f in all(split"_draw_hud,_draw,_late_update,_update,_init") do _ENV[f]=function() printh(f) end end`,
			"", 1, "_init _update _late_update _draw _draw_hud"},
		"only PICO-8's callbacks":        {`function _draw() printh"d" end function _draw_hud() printh"h" end` + asPICO8, "", 2, "d d"},
		"callbacks are looked up afresh": {`function _update() printh"a" _update=function() printh"b" end end`, "", 3, "a b b"},
		"_update60 wins":                 {`function _update() printh"30" end function _update60() printh(stat(7)) end`, "", 1, "60"},
		"time counts frames":             {`function _init() printh(t()*30) end function _update() printh(t()*30) end`, "", 2, "1 2 3"},
		"flip in a coroutine": {`coresume(cocreate(function() while true do printh(btn(5)) flip() end end))`,
			"1 x", 3, "false true false"},
		"a loop that never flips sees buttons": {`repeat until btn(4) printh"out"`, "3 o", 4, "out"},
		"eight players":                        {`printh(btn(0,7)) printh(btn(0,8)) printh(btn(9)) printh(btn())`, "0 p7 left\n0 right\n0 p1 up", 1, "true false false 1026"},
		"btnp repeats":                         {`n=0 function _update() n+=1 if btnp(1) then printh(n) end end`, "0-24 right", 30, "1 16 20 24"},
		"btnp repeats as slowly at 60 fps":     {`n=0 function _update60() n+=1 if btnp(1) then printh(n) end end`, "0-40 right", 45, "1 31 39"},
		"btnp can be kept from repeating":      {`poke(0x5f5c,255) function _update() if btnp(1) then printh"!" end end`, "0-299 right", 300, "!"},
		"the mouse needs the devkit": {`function _update() printh(stat(32)..","..stat(34)) poke(0x5f2d,1) end`,
			"0-1 mouse 7 9 right", 2, "0,0 7,2"},
		"typed keys wait in a queue": {`poke(0x5f2d,1) flip() printh(stat(28,4)) while stat(30) do printh(stat(31)) end`,
			"1 type \"hi\"\n1 key a", 2, "true h i"},
		"the date moves with the frames": {`for i=1,90 do flip() end printh(stat(90).."/"..stat(95))`, "", 91, "2000/3"},
		"run keeps upper memory and passes a parameter": {`n=(n or 0)+1 printh(n..":"..peek(0x8000)..stat(6)) poke(0x8000,7) if stat(6)=="" then run"x" end`,
			"", 3, "1:0 1:7x"},
		"a button held across run is no new press": {`function _update() if btnp(5) then printh"!" run() end end`, "0-9 x", 10, "!"},
		"the mouse can press buttons":              {`poke(0x5f2d,3) flip() printh(btn())`, "1 mouse 0 0 left", 2, "32"},
		"PCM is queued and played": {`printh(serial(0x808,0,1000)) printh(stat(108)) flip() printh(stat(108)<1000)`,
			"", 2, "1000 1000 true"},
		"reset keeps the cursor": {`cursor(3,4) camera(5,5) reset() printh(peek(0x5f26)..peek(0x5f27)..peek(0x5f28))`, "", 1, "340"},
		"the HUD is in screen coordinates": {`function _draw() printh(peek2(0x5f28)) camera(9,9) end function _draw_hud() printh(peek2(0x5f28)) end`,
			"", 2, "0 0 9 0"},
	} {
		t.Run(name, func(t *testing.T) { start(t, c.code, console.Config{}).play(c.frames, c.input).expect(c.want) })
	}
}

func TestFrameRate(t *testing.T) {
	for code, want := range map[string]int{
		"function _update() end":                       30,
		"function _update60() end":                     60,
		"function _draw() end":                         60,
		"function _draw() end" + asPICO8:               30,
		"function _update() end\n__meta__\nfps = 60":   60,
		"while true do flip() end":                     30,
		"_set_fps(60) while true do flip() end":        60,
		"while true do flip() end\n__meta__\nfps = 60": 60,
	} {
		game, samples := start(t, code, console.Config{}), 0
		for range want {
			samples += len(game.play(1, "").Machine().Samples())
		}
		if got := game.Machine().FPS(); got != want || samples != device.SampleRate {
			t.Errorf("%q: %d fps and %d samples in a second, want %d fps", code, got, samples, want)
		}
	}
}

func TestHowACartEnds(t *testing.T) {
	for code, want := range map[string]console.Status{
		"cls(8)":                                console.Ended,
		"cls(8) function _update() stop() end":  console.Stopped,
		"cls(8) coresume(cocreate(stop)) cls()": console.Stopped,
		"cls(8) function _draw() end":           console.Running,
	} {
		game := start(t, code, console.Config{}).play(3, "")
		if got := game.Status(); got != want || game.Machine().Picture()[0] != 8 {
			t.Errorf("%q: status %d and colour %d, want %d and 8", code, got, game.Machine().Picture()[0], want)
		}
	}
}

func TestEndlessUpdate(t *testing.T) {
	const code = "function _update()\n while true do cls() end\nend"
	err := start(t, code, console.Config{}).Step(console.Input{})
	if err == nil || !strings.HasPrefix(err.Error(), "game.cart:4:") || !strings.Contains(err.Error(), "endless loop") {
		t.Errorf("got %v, want an error at line 4", err)
	}
	if game := start(t, code+asPICO8, console.Config{}).play(3, ""); game.Status() != console.Running {
		t.Error("a PICO-8 cart should have its frames ended for it")
	}
}

func TestSlowUpdateMissesNoPress(t *testing.T) {
	start(t, `function _update() if btnp(5) then printh"seen" end flip() flip() end`, console.Config{}).play(6, "1 x").expect("seen")
}

func TestCloseEndsTheCartsGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	for range 20 {
		start(t, "coresume(cocreate(function() while true do flip() end end))", console.Config{}).play(2, "").Close()
	}
	// A goroutine is counted for a moment after its last act.
	for wait := 0; runtime.NumGoroutine() > before; wait++ {
		time.Sleep(time.Millisecond)
		if wait == 10000 {
			t.Fatalf("%d goroutines are left", runtime.NumGoroutine()-before)
		}
	}
}

func TestAnUnsetVariableIsButtonZero(t *testing.T) {
	start(t, `function _update() printh(btn(unset)) printh(btn()) end`, console.Config{}).play(2, "0 x\n1 left").expect("false 32 true 1")
}
