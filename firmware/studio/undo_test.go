package studio_test

import (
	"image"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/proptest"
)

// The layout is odd throughout, so that any rewriting shows.
const (
	oddCart = "fc cart 1\r\n\r\n__gfx__\r\n0077AA\r\n0700\r\n\r\n__lua__\r\n-- é\r\n#include more.lua\r\nfunction _draw()\r\n  cls()  \r\nend\r\n" +
		"__map__\r\n0001\r\n__objects__\r\n# coins\r\n[object.coin]  # shiny\r\nsprite =  1\r\n\r\n[level.one]\r\n" +
		"place = [\r\n  { object = \"coin\", x = 8, y = 8 }, # first\r\n]\r\n__sfx__\r\n000400002f450"
	oddInclude = "a='⬅️'\n\tb=2"
)

var chords = strings.Fields(`f1 f1 f2 f3 f4 f5 f6 a b d f h q r s v x z 1 2 9 , . shift-l space enter shift-enter tab shift-tab backspace del
	left right up down shift-left shift-down home end pgdn ctrl-a ctrl-b ctrl-c ctrl-d ctrl-v ctrl-x ctrl-1 ctrl-2
	ctrl-backspace ctrl-tab ctrl-t ctrl-i ctrl-f ctrl-h ctrl-z ctrl-y ctrl-space ctrl-j ctrl-shift-d ctrl-shift-b ctrl-shift-o`)

// actAtRandom does one thing at random, anywhere under the top bar.
func (u *user) actAtRandom(t *rapid.T) {
	place := rapid.Custom(func(t *rapid.T) image.Point {
		size := u.Frame.Surface.Rect.Size()
		// Mixed, since rapid favours small numbers.
		n := rapid.IntRange(0, 1<<16).Draw(t, "place") * 7919
		return image.Pt(n%size.X, 14+n/size.X%(size.Y-14))
	})
	switch rapid.IntRange(0, 9).Draw(t, "action") {
	case 0, 2, 4:
		button := rapid.SampledFrom([]device.MouseButtons{device.MouseLeft, device.MouseLeft, device.MouseRight})
		u.Drag(button.Draw(t, "button"), rapid.SliceOfN(place, 1, 3).Draw(t, "path")...)
	case 9:
		// As when a draft is written.
		u.check(u.studio.Space().Sync())
	default:
		u.Press(chords[rapid.IntRange(0, 1<<16).Draw(t, "chord")*31%len(chords)])
	}
}

// repeatUntilDone presses a chord until there is nothing more to undo or redo, and says how often it acted.
func (u *user) repeatUntilDone(chord string) (steps int) {
	for u.UI.Question() != "" {
		u.Press("esc")
	}
	for ; ; steps++ {
		before := u.studio.Space().Revision()
		u.Press(chord)
		if u.studio.Space().Revision() == before {
			return steps
		}
	}
}

func TestUndoingAnyRunOfEditsRestoresTheBytes(t *testing.T) {
	h := newHome(t, "g.cart", oddCart, "more.lua", oddInclude)
	h.options.Drafts = ""
	undone := 0
	proptest.Check(t, func(t *rapid.T) {
		u := h.edit("g")
		u.View = image.Pt(512, 264)
		unsaved := func() map[string][]byte {
			files, err := u.studio.Space().Unsaved()
			u.check(err)
			return files
		}
		u.Press(rapid.SampledFrom(chords[:7]).Draw(t, "editor"))
		for range rapid.IntRange(10, 40).Draw(t, "length") {
			u.actAtRandom(t)
		}
		u.repeatUntilDone("ctrl-y")
		edited := unsaved()
		undone += u.repeatUntilDone("ctrl-z")
		if left := unsaved(); len(left) > 0 || u.studio.Space().Modified() {
			t.Fatalf("undo left %q", left)
		}
		u.repeatUntilDone("ctrl-y")
		if again := unsaved(); !maps.EqualFunc(again, edited, func(a, b []byte) bool { return string(a) == string(b) }) {
			t.Fatalf("redo gave %q, want %q", again, edited)
		}
		u.repeatUntilDone("ctrl-z")
		u.Press("ctrl-s")
		u.wantNotice("saved g.cart")
		u.wantFile("g.cart", oddCart)
		u.wantFile("more.lua", oddInclude)
	})
	if undone < 20 {
		t.Errorf("only %d edits were made", undone)
	}
}
