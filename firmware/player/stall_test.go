package player_test

import (
	"testing"

	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
)

func TestTheMenuRestartsAnEndlessUpdate(t *testing.T) {
	r := play(t, `printh"start" menuitem(1,"item",stop) function _update() while btn(5) do end end`, player.Options{}).tap("x")
	if r.Err() != nil || !r.Game().Machine().Suspended() {
		t.Fatalf("the step did not return in mid-frame; the error is %v", r.Err())
	}
	r.tap("enter down enter").expect("start start")
}

func TestACartThatDoesNotFlipSaysThatItIsWorking(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many seconds of carts at full load")
	}
	const busy = "memcpy(0,0x8000,0x4000)"
	for _, c := range []struct {
		code             string
		atTen, atFifteen bool
	}{
		{"while true do " + busy + " end", true, true},
		{"while true do " + busy + " pset(rnd(128),rnd(99),rnd(16)) end", true, false},
		{"while true do flip() end", false, false},
	} {
		r := play(t, c.code, player.Options{})
		showsAt := func(seconds float64) bool {
			for float64(r.Game().Frames()) < seconds*float64(r.frame.FPS) {
				r.step()
			}
			return r.frame.Surface.RGBAAt(127, 127) == palette.RGBA(1)
		}
		if early, atTen, atFifteen := showsAt(9.8), showsAt(10.2), showsAt(15); early || atTen != c.atTen || atFifteen != c.atFifteen {
			t.Errorf("%s: the notice shows early: %t, at ten seconds: %t, at fifteen: %t", c.code, early, atTen, atFifteen)
		}
		if c.atFifteen {
			picturetest.Match(t, "working", r.frame.Surface)
		}
	}
}
