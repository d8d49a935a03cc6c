package firmware_test

import (
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
)

func TestWhatACartAsksOfItsHost(t *testing.T) {
	for _, c := range []struct {
		code, input string
		want        console.Requests
	}{
		{"", "0 pause", console.Requests{Pause: true}},
		{"poke(0x5f30,1)", "0 pause", console.Requests{}},
		{`extcmd"shutdown"`, "", console.Requests{Quit: true}},
		{`printh("code","@clip")`, "", console.Requests{Copy: "code"}},
	} {
		if got := start(t, "function _update() "+c.code+" end", console.Config{}).play(1, c.input).Machine().Requests(); got != c.want {
			t.Errorf("%s asked for %+v, want %+v", c.code, got, c.want)
		}
	}
}

func TestTheDateIsGivenInUTCAndInThePlayersZone(t *testing.T) {
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.FixedZone("", 3*60*60))
	start(t, "printh(stat(83)) printh(stat(93))", console.Config{Clock: noon}).play(1, "").expect("9 12")
}

func TestAHeldFrameIsNotShownUntilItsFlip(t *testing.T) {
	r := start(t, "holdframe() cls(8) repeat until btn(5) flip()", console.Config{})
	before := r.play(1, "").Machine().Picture()[0]
	if after := r.play(1, "0 x").Machine().Picture()[0]; before != 0 || after != 8 {
		t.Errorf("the screen went from colour %d to %d, want 0 to 8", before, after)
	}
}

func TestAMenuItemMayIgnoreButtons(t *testing.T) {
	start(t, `menuitem(0x101,"item",printh) function _update() end`, console.Config{}).play(2, "1 menu 1 left\n1 menu 1 right").expect("2")
}

func TestSoundMayPlayOnInTheMenu(t *testing.T) {
	r := start(t, `poke(0x5f2f,2) print"\as9c" function _update() end`, console.Config{}).play(1, "")
	before := slices.Clone(r.Machine().Samples())
	r.UseMenu(replay.MenuAction{})
	if !r.Machine().PlaysInMenu() || slices.Equal(before, r.Machine().Samples()) {
		t.Error("the sound stood still")
	}
}
