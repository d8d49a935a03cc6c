package player_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/picturetest"
)

const (
	// buttons prints each press as player:button.
	buttons = `function _update() for p=0,7 do for b=0,5 do if btn(b,p) then printh(p..":"..b) end end end end `
	counter = `n=0 function _update() n+=1 printh(n) end `
	scenery = `function _draw() cls(12) rectfill(0,96,127,127,3) circfill(100,24,12,10) print("score 120",2,2,7) end `
	hum     = "poke(0x3200,0x18,0x0e) poke(0x3241,255) sfx(0) function _update() end"
)

func TestDefaultControls(t *testing.T) {
	r := play(t, buttons, player.Options{})
	r.tap("left right up down z x c v s f e d tab").expect("0:0 0:1 0:2 0:3 0:4 0:5 0:4 0:5 1:0 1:1 1:2 1:3 1:5")
	r.step(device.Event{Kind: device.PadDown, Player: 7, Pad: device.PadA}).step().expect("7:4 7:4")
	r.step(device.Event{Kind: device.FocusLost}).expect("")
}

func TestPauseMenuStopsAndRestartsTheGame(t *testing.T) {
	r := play(t, counter, player.Options{})
	r.tap("enter").step().step().expect("1 2")
	r.tap("enter").expect("3")
	r.tap("escape down z").expect("1")
	r.tap("p down down down x")
	if !r.frame.FullScreen {
		t.Error("full screen was not asked for")
	}
	r.tap("down down enter")
	if !r.frame.Quit {
		t.Error("quit did not quit")
	}
}

func TestButtonThatClosesTheMenuIsHiddenFromTheGame(t *testing.T) {
	play(t, buttons, player.Options{}).tap("escape").step(down(device.KeyZ)).step().expect("")
}

func TestCartMenuItems(t *testing.T) {
	r := play(t, scenery+`
		menuitem(1,"easy",function(b) printh(b) menuitem(nil,"hard") return true end)
		menuitem(2,"give up",function() printh"closed" end)
		menuitem(3,"break",function() local t t.x=1 end)`, player.Options{})
	r.tap("escape down left enter").expect("1 112")
	picturetest.Match(t, "menu", r.frame.Surface)
	r.tap("down enter").expect("closed")
	r.tap("escape down down down enter")
	if r.Err() == nil || !strings.Contains(r.reported.String(), "game.cart:6:") {
		t.Errorf("the item's fault was reported as %q", &r.reported)
	}
}

func TestMenuTakesTheMouse(t *testing.T) {
	r := play(t, counter, player.Options{}).tap("escape")
	click := device.Event{Kind: device.MouseDown, Mouse: device.MouseLeft}
	click.At.X, click.At.Y = 64, 84
	r.step(click)
	if !r.frame.Quit {
		t.Error("a click on the last row did not quit")
	}
}

func TestRemappingIsKept(t *testing.T) {
	options := player.Options{Settings: saves.Memory{}}
	r := play(t, scenery+buttons, options).tap("escape up up enter down enter a")
	r.tap("down enter").step(device.Event{Kind: device.PadDown, Pad: device.PadRightShoulder}).tap("down enter")
	picturetest.Match(t, "controls", r.frame.Surface)

	r = play(t, buttons, options)
	r.tap("left a").step(device.Event{Kind: device.PadDown, Pad: device.PadRightShoulder}).expect("0:0 0:1")
}

func peak(samples []int16) int { return int(slices.Max(append([]int16{0}, samples...))) }

func TestVolume(t *testing.T) {
	options := player.Options{Settings: saves.Memory{}}
	r := play(t, hum, options).step()
	full := peak(r.frame.Samples)
	r.tap("escape")
	if full < 1000 || peak(r.frame.Samples) != 0 {
		t.Fatalf("the peak is %d playing and %d paused", full, peak(r.frame.Samples))
	}
	r.tap("down down left left left left")

	r = play(t, hum, options).step()
	if got := peak(r.frame.Samples); got != full/4 {
		t.Errorf("at half the bar the peak is %d, want %d", got, full/4)
	}
	r.step(ctrl('m')).step()
	if peak(r.frame.Samples) != 0 {
		t.Error("it is not silent when muted")
	}
}

func TestFormat1SettingsOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/format1/config.toml")
	if err != nil {
		t.Fatal(err)
	}
	r := play(t, buttons, player.Options{Settings: saves.Memory{"config.toml": data}})
	r.tap("space z j").step(device.Event{Kind: device.PadDown, Player: 1, Pad: device.PadLeftShoulder}).expect("0:4 2:0 1:5")
	if r.reported.Len() > 0 {
		t.Error(&r.reported)
	}
}

func TestBadSettingsAreReportedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"volume = 3\nmuted = maybe":   "config.toml:2:",
		"volume = 'loud'":             "config.toml:1:10",
		"[pad.p0]\nx = 'a'":           "must be a list",
		"keys = 1":                    "must be a table",
		"format = 2":                  "needs a newer fcon",
		"[keys.p0]\nlfet = ['a']":     "did you mean 'left'",
		"[keys.p0]\nleft = ['spcae']": "did you mean 'space'",
	} {
		store := saves.Memory{"config.toml": []byte(text)}
		r := play(t, buttons, player.Options{Settings: store})
		r.step(ctrl('m')).tap("left").expect("0:0")
		if !strings.Contains(r.reported.String(), want) || string(store["config.toml"]) != text {
			t.Errorf("%q: reported %q, and the file is now %q", text, &r.reported, store["config.toml"])
		}
	}
}

func TestErrorScreen(t *testing.T) {
	r := play(t, "player={x=1}\nfunction walk()\n plyer.x+=1\nend\nfunction _update()\n walk()\nend", player.Options{Leave: "editor"})
	picturetest.Match(t, "error", r.frame.Surface)
	r.step()
	if strings.Count(r.reported.String(), "games/game.cart:5:2:") != 1 {
		t.Errorf("reported %q", &r.reported)
	}
	if !r.tap("escape").Left() {
		t.Error("Esc did not leave")
	}
}

func TestSyntaxErrorShowsWithoutAGame(t *testing.T) {
	r := play(t, "x = = 1", player.Options{}).tap("enter enter").step(ctrl('r'))
	if r.Game() != nil || r.Err() == nil || r.frame.Surface == nil {
		t.Errorf("got the error %v", r.Err())
	}
}

func TestUntilHandsOverTheControls(t *testing.T) {
	recording, err := replay.Parse("run.input", []byte("500 x\n1002 o"))
	if err != nil {
		t.Fatal(err)
	}
	r := play(t, buttons, player.Options{Replay: recording, Until: 1000})
	for r.Seeking() {
		r.step()
	}
	if got := r.Game().Frames(); got != 1000 {
		t.Errorf("handed over at frame %d", got)
	}
	r.tap("up up up").step().expect("0:5 0:2 0:2 0:2")
}

func TestARunThatEndsWithItsReplayShowsNoNotice(t *testing.T) {
	recording, err := replay.Parse("run.input", []byte("1 x"))
	if err != nil {
		t.Fatal(err)
	}
	quit := func(_ *firmware.Game, run func()) bool {
		run()
		return true
	}
	r := play(t, scenery, player.Options{Replay: recording, Until: 1, OnFrame: quit})
	if diff := picturetest.Diff(r.frame.Surface, r.Game().Image()); diff != "" {
		t.Error(diff)
	}
}

func TestReplayIgnoresTheKeysUntilItEnds(t *testing.T) {
	recording, err := replay.Parse("run.input", []byte("2 x"))
	if err != nil {
		t.Fatal(err)
	}
	play(t, buttons, player.Options{Replay: recording}).tap("up up down").expect("0:5 0:3")
}

func TestOnFrameWrapsEachFrameAndMaySkipIt(t *testing.T) {
	var calls []string
	r := play(t, counter+"function _draw() assert(n<2) end", player.Options{
		OnFrame: func(game *firmware.Game, run func()) (quit bool) {
			if len(calls) != 1 {
				run()
			}
			calls = append(calls, strconv.Itoa(game.Frames()))
			return game.Err() != nil
		},
		OnEnd: func(*firmware.Game) { calls = append(calls, "end") },
	})
	r.step().step().Close()
	if got := strings.Join(calls, " "); got != "1 1 2 end" || !r.frame.Quit {
		t.Errorf("the calls were %q, and quit is %t", got, r.frame.Quit)
	}
}

func TestCartTitleStaysText(t *testing.T) {
	r := play(t, "__meta__\ntitle = \"a\\u001b[2Jb\"", player.Options{})
	if got, want := r.frame.Title, `a\x1b[2Jb`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add([]byte("format = 1\nvolume = 9\n[keys.p7]\no = ['key200', 'A']\n[pad.p0]\nx = []"))
	f.Fuzz(func(t *testing.T, file []byte) {
		options := player.Options{Settings: saves.Memory{"config.toml": file}}
		first := play(t, buttons, options).step(ctrl('m')).tap("escape up up enter")
		if again := play(t, buttons, options); (again.reported.Len() == 0) != (first.reported.Len() == 0) {
			t.Errorf("first %q, and after saving %q", &first.reported, &again.reported)
		}
	})
}
