package studio_test

import (
	"os"
	"strings"
	"testing"
)

// draw makes the first two pixels of the sheet a step to undo.
func (u *user) draw(pixels byte) {
	u.studio.Space().ROM[0] = pixels
	u.Point(60, 60)
}

// writeExternally saves a file as another program would, and lets the editors notice.
func (u *user) writeExternally(name, content string) {
	u.write(name, content)
	u.idle()
	u.Point(61, 61)
}

func TestSpritesDrawnHereAndCodeSavedOutsideAreBothKept(t *testing.T) {
	const p8 = "pico-8 cartridge\r\nversion 42\r\n__lua__\r\n"
	for _, c := range []struct{ name, before, outside, want string }{
		{"g.cart", header + "a\n__gfx__\n11\n", header + "b\n__gfx__\n11\n__map__\n01\n", header + "b\n__gfx__\n77000000\n__map__\n01\n"},
		{"g.cart", header + "a\n", header + "b\n", header + "b\n__gfx__\n77"},
		{"g.p8", p8 + "a\r\n__gfx__\r\n11\r\n", p8 + "b\r\n__gfx__\r\n11\r\n", p8 + "b\r\n__gfx__\r\n77"},
	} {
		u := newHome(t, c.name, c.before).edit(c.name)
		u.draw(0x77)
		u.writeExternally(c.name, strings.Replace(c.outside, "b", "first", 1))
		u.wantLua("first\n")
		u.want("the title", u.Frame.Title, "*")
		// This save comes before the editors look again.
		u.write(c.name, c.outside)
		u.Press("ctrl-s")
		u.wantNotice("saved")
		u.want("the cart", u.read(c.name), c.want)
	}
}

func TestASectionChangedOnBothSidesIsToldOfOnce(t *testing.T) {
	const theirs = header + "b\n__gfx__\n22\n"
	u := newHome(t, "g.cart", header+"a\n__gfx__\n11\n").edit("g")
	u.draw(0x77)
	u.writeExternally("g.cart", theirs)
	u.wantNotice("changed both here and by another program")
	u.Press("right")
	u.writeExternally("g.cart", theirs)
	u.wantNotice("Line")
	u.Press("ctrl-s")
	u.wantQuestion("changed by another program")
	u.wantFile("g.cart", theirs)
}

func TestUndoAsksBeforeItTakesBackAnotherProgramsSave(t *testing.T) {
	u := newHome(t, "g.cart", header+"#include a.lua\n__gfx__\n11\n", "a.lua", "a=1\n").edit("g")
	u.draw(0x77)
	u.Type("y")
	u.Press("ctrl-s")
	u.writeExternally("a.lua", "an_hours_work=1\n")
	u.Press("ctrl-z")
	u.answer("another program", 1)
	u.want("the include", u.studio.Space().Texts[1].String(), "ya=1")
	u.Press("ctrl-y", "ctrl-z")
	u.answer("another program", 0)
	u.Press("ctrl-s")
	u.wantFile("a.lua", "an_hours_work=1\n")
	u.wantFile("g.cart", header+"#include a.lua\n__gfx__\n11000000\n")
	u.Press("ctrl-z")
	u.wantNotice("Nothing to undo")
}

func TestWorkOnAFileThatGoesOutlastsAChangeToAnother(t *testing.T) {
	u := newHome(t, "g.cart", header+"#include a.lua\n", "a.lua", "a=1\n").edit("g")
	u.Type("y")
	u.check(os.Remove(u.path("a.lua")))
	u.writeExternally("g.cart", header+"#include a.lua\nb=2\n")
	u.Press("ctrl-s")
	u.wantFile("a.lua", "ya=1\n")
}

func TestARunningGameTakesAnOutsideSaveBesideUnsavedSprites(t *testing.T) {
	const game = header + "function _draw() cls(3) spr(0,0,0) end\n"
	u := newHome(t, "g.cart", game).edit("g")
	u.draw(0x77)
	u.Press("ctrl-r")
	u.write("g.cart", strings.Replace(game, "cls(3)", "cls(8)", 1))
	u.awaitPixel(64, 64, 8)
	u.wantPixel(0, 0, 7)
}

func TestATextMayShrinkWhileAnotherShows(t *testing.T) {
	u := newHome(t, "g.cart", header+"a\nlong line\n").edit("g")
	u.Press("down", "end", "ctrl-tab")
	u.writeExternally("g.cart", header+"b\n")
	u.Press("ctrl-shift-tab")
	u.Type("c")
	u.wantLua("b\nc")
}
