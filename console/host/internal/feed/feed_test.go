package feed_test

import (
	"image"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

func expect(t *testing.T, f *feed.Feed, want ...device.Event) {
	t.Helper()
	if diff := cmp.Diff(want, f.Take()); diff != "" {
		t.Errorf("events (-want +got):\n%s", diff)
	}
}

func TestPlace(t *testing.T) {
	for _, c := range []struct {
		surface, view image.Point
		want          image.Rectangle
	}{
		{image.Pt(128, 128), image.Pt(512, 512), image.Rect(0, 0, 512, 512)},
		{image.Pt(128, 128), image.Pt(1920, 1080), image.Rect(448, 28, 1472, 1052)},
		{image.Pt(128, 128), image.Pt(255, 700), image.Rect(63, 286, 191, 414)},
		{image.Pt(400, 200), image.Pt(200, 200), image.Rect(0, 50, 200, 150)},
		{image.Pt(128, 128), image.Pt(0, 0), image.Rectangle{}},
	} {
		if got := new(feed.Feed).Place(c.surface, c.view); got != c.want {
			t.Errorf("%v in %v: got %v, want %v", c.surface, c.view, got, c.want)
		}
	}
}

func TestTheMouseIsInSurfacePixelsAndKeepsSlowMotion(t *testing.T) {
	var f feed.Feed
	f.Place(image.Pt(128, 128), image.Pt(612, 512))
	f.Move(49, 511, 3, -2)
	f.Move(54, 0, 3, -2)
	expect(t, &f,
		device.Event{Kind: device.MouseMove, At: image.Pt(-1, 127), Delta: image.Pt(0, -1)},
		device.Event{Kind: device.MouseMove, At: image.Pt(1, 0), Delta: image.Pt(1, 0)})
}

func down(player int, button device.PadButton) device.Event {
	return device.Event{Kind: device.PadDown, Player: player, Pad: button}
}

func up(player int, button device.PadButton) device.Event {
	return device.Event{Kind: device.PadUp, Player: player, Pad: button}
}

func TestAPadTakesTheLowestFreeSlotAndLetsGoWhenUnplugged(t *testing.T) {
	var f feed.Feed
	for id := 100; id < 109; id++ {
		f.Plug(id)
		f.Plug(id)
	}
	f.Press(108, device.PadA, true)
	f.Press(101, device.PadA, true)
	f.Tilt(101, feed.Vertical, -1)
	f.Unplug(101)
	f.Plug(7)
	f.Press(7, device.PadStart, true)
	expect(t, &f, down(1, device.PadA), down(1, device.PadArrowUp), up(1, device.PadArrowUp), up(1, device.PadA), down(1, device.PadStart))
}

func TestTheStickDoesNotChatterOrUndoTheDirectionPad(t *testing.T) {
	var f feed.Feed
	f.Plug(0)
	for _, position := range []float64{0.2, 0.5, 0.4, 0.5, 0.4, -1} {
		f.Tilt(0, feed.Horizontal, position)
	}
	f.Press(0, device.PadArrowLeft, true)
	f.Tilt(0, feed.Horizontal, 0)
	expect(t, &f, down(0, device.PadArrowRight), down(0, device.PadArrowLeft), up(0, device.PadArrowRight))
}

func TestPasteFollowsTheLayout(t *testing.T) {
	for _, c := range []struct {
		layout string
		key    device.Key
		symbol rune
		mods   device.Mods
		want   bool
	}{
		{"US", device.KeyV, 'V', device.Ctrl | device.Shift, true},
		{"US, no Ctrl", device.KeyV, 'v', 0, false},
		{"Dvorak's V", device.KeyPeriod, 'v', device.Ctrl, true},
		{"Dvorak's K", device.KeyV, 'k', device.Ctrl, false},
		{"Russian", device.KeyV, 'м', device.Ctrl, true},
	} {
		if got := feed.IsPaste(device.Event{Kind: device.KeyDown, Key: c.key, Symbol: feed.Symbol(c.symbol), Mods: c.mods}); got != c.want {
			t.Errorf("%s: got %v", c.layout, got)
		}
	}
}

func TestAJoystickGivesDirectionsAndAButtonForAllElse(t *testing.T) {
	var f feed.Feed
	f.Plug(0)
	// The third axis is a trigger, which rests at -1.
	f.SetJoystick(0, feed.Joystick{Axes: []float64{0, 0, -1, 0}})
	f.SetJoystick(0, feed.Joystick{Buttons: 1<<1 | 1<<9 | 1<<12, Axes: []float64{-1, 0, -1, 1}, Hat: feed.HatDown})
	expect(t, &f, down(0, device.PadArrowLeft), down(0, device.PadArrowDown), down(0, device.PadB), down(0, device.PadStart),
		down(0, device.PadExtra), down(0, device.PadExtra+23))
}

func TestOnlyTheWindowsShortcutsBelongToMacOS(t *testing.T) {
	for symbol, want := range map[rune]bool{'w': true, 'h': true, 'm': true, 's': false, 'q': false, 0: false} {
		if got := feed.BelongsToMacOS(device.Event{Kind: device.KeyDown, Symbol: symbol, Mods: device.Ctrl}); got != want {
			t.Errorf("Cmd-%c: got %t", symbol, got)
		}
	}
}
