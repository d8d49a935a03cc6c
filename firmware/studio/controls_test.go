package studio_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func TestTheManualKeepsItsPlaceAndReturnsWhereItWasOpened(t *testing.T) {
	u := newHome(t).launcher()
	u.Press("f1")
	u.wantShowing("manual")
	u.Press("esc")
	u.wantShowing("launcher")

	u.Press("n", "ctrl-m", "tab", "tab", "enter")
	for range 20 {
		u.Press("tab", "enter")
		if u.studio.Showing() != "manual" {
			break
		}
		if !strings.Contains(u.UI.Notice(), "Copied") {
			u.Press("alt-left")
		}
	}
	u.wantShowing("Code")
	u.want("the Lua", u.studio.Space().Text(work.Lua).String(), "function _init()\n fish=")
	u.Press("ctrl-z")
	u.wantLua("")
	u.Press("ctrl-m", "f2")
	u.wantShowing("Sprites")
	u.Press("ctrl-m", "enter")
	u.want("the Lua after the same button", u.studio.Space().Text(work.Lua).String(), "function _init()\n fish=")
}

func TestABrowsersSubstituteKeysWorkAndAreHinted(t *testing.T) {
	u := newHome(t).edit("demo")
	u.Press("alt-t", "alt-2")
	u.wantShowing("Code")
	small := u.Frame.Surface.Rect

	u.Send(device.Event{Kind: device.Browser, Text: "chromeos"})
	u.Point(84, 3)
	u.wantNotice("Sprites (alt-2)")
	u.Press("alt-t")
	if u.Frame.Surface.Rect == small || small.Dx() != 128 {
		t.Error("Alt-T is to open the wide view, in a browser only")
	}
	u.Press("alt-2")
	u.wantShowing("Sprites")
	u.Press("ctrl-r", "alt-1")
	if u.Frame.Surface.Rect == small {
		t.Error("Alt-1 did not open the inspector")
	}
}

func TestTheErrorScreenNamesTheInspectorsKeyAsTheKeyboardHasIt(t *testing.T) {
	screenOn := func(platform string) []byte {
		u := newHome(t).edit("")
		u.Send(device.Event{Kind: device.Browser, Text: platform})
		u.paste("nothing()")
		u.Press("ctrl-r")
		u.Wait(2)
		return u.Frame.Surface.Pix
	}
	if usual := screenOn(""); !slices.Equal(usual, screenOn("mac")) || slices.Equal(usual, screenOn("chromeos")) {
		t.Error("the screen must differ on a Chromebook, and only there")
	}
}

func (u *user) tap(label string) {
	u.t.Helper()
	i := slices.IndexFunc(u.Frame.SoftKeys, func(k device.SoftKey) bool { return k.Label == label })
	if i < 0 {
		u.t.Fatalf("there is no %s among %v", label, u.Frame.SoftKeys)
	}
	k := u.Frame.SoftKeys[i]
	u.Send(device.Event{Kind: device.KeyDown, Key: k.Key, Symbol: k.Symbol, Mods: k.Mods}, device.Event{Kind: device.KeyUp, Key: k.Key})
}

func TestSoftKeysLeadToTheGameAndBack(t *testing.T) {
	u := newHome(t).edit("demo")
	for _, step := range []struct {
		label, page   string
		pad, gestures bool
	}{
		{"Run", "game", true, false}, {"Inspect", "game", true, true}, {"Editors", "Code", false, true},
		{"Esc", "prompt", false, true}, {"Manual", "manual", false, true},
	} {
		u.tap(step.label)
		u.wantShowing(step.page)
		if u.Frame.NoPad == step.pad || u.Frame.Gestures != step.gestures {
			t.Errorf("after %s, NoPad is %v and Gestures %v", step.label, u.Frame.NoPad, u.Frame.Gestures)
		}
	}
}

func TestTwoFingersMoveAndZoomTheMap(t *testing.T) {
	u := newHome(t).edit("")
	at := image.Pt(60, 40)
	cellUnder := func() string {
		u.Point(at.X, at.Y)
		return u.UI.Notice()
	}
	u.Press("f3")
	u.Drag(device.MouseMiddle, at, at.Sub(image.Pt(32, 16)))
	u.Wheel(at.X, at.Y, -1)
	want, picture := cellUnder(), u.Picture()

	u = newHome(t).edit("")
	u.Press("f3")
	start := cellUnder()
	u.Send(device.Event{Kind: device.Pan, At: at, Delta: image.Pt(-32, -16), On: true}, device.Event{Kind: device.Pinch, At: at, Delta: image.Pt(0, -1)})
	if got := cellUnder(); got != want || got == start || !slices.Equal(u.Picture().Pix, picture.Pix) {
		t.Errorf("the fingers went from %q to %q, and the mouse to %q", start, got, want)
	}
}

func TestASwipeScrollsAMenuAndCodeWithoutChoosing(t *testing.T) {
	u := newHome(t, "long.cart", header+strings.Repeat("a=1\n", 40)).edit("long")
	tapTop := func() string {
		u.Click(100, 40)
		u.Wait(ui.FPS)
		return u.UI.Notice()
	}
	before := tapTop()
	u.Swipe(image.Pt(64, 100), image.Pt(64, 40))
	if u.UI.Notice() != before {
		t.Errorf("the swipe moved the caret to %q", u.UI.Notice())
	}
	if after := tapTop(); after == before {
		t.Errorf("the same line, %q, is still there", after)
	}

	chosen := -1
	var choices []ui.Choice
	for i := range 40 {
		choices = append(choices, ui.Choice{Text: "row", Do: func() { chosen = i }})
	}
	u.UI.Ask("Which?", choices...)
	u.Swipe(image.Pt(64, 100), image.Pt(64, 20))
	u.Click(64, 18)
	if chosen != 10 {
		t.Errorf("after scrolling ten rows, the top one is %d", chosen)
	}
}
