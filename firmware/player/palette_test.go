package player_test

import (
	"image/color"
	"testing"

	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/internal/palette"
)

func TestThePauseMenuKeepsItsColoursOverACartsPalette(t *testing.T) {
	const one = `"#804020", `
	r := play(t, "function _draw() cls(7) end\n__meta__\npalette = ["+one+one+one+one+one+one+one+one+"]\n", player.Options{})
	look := func(corner color.RGBA, wantWhite bool) {
		t.Helper()
		white := false
		for i := range 128 * 128 {
			white = white || r.frame.Surface.RGBAAt(i%128, i/128) == palette.RGBA(7)
		}
		if got := r.frame.Surface.RGBAAt(0, 0); got != corner || white != wantWhite || r.frame.Still {
			t.Errorf("the corner is %v, want %v; white shows: %v; still: %v", got, corner, white, r.frame.Still)
		}
	}
	own := color.RGBA{R: 0x80, G: 0x40, B: 0x20, A: 0xff}
	look(own, false)
	r.tap("enter").step()
	look(color.RGBA{R: 0x40, G: 0x20, B: 0x10, A: 0xff}, true)
	r.tap("enter")
	look(own, false)
}
