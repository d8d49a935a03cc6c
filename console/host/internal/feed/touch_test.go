package feed_test

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

func finger(id int, x, y float64) feed.Finger { return feed.Finger{ID: id, X: x, Y: y} }

func describe(events []device.Event) string {
	var words []string
	for _, e := range events {
		name := map[device.EventKind]string{device.MouseMove: "move", device.MouseDown: "down", device.MouseUp: "up", device.Pan: "pan", device.Pinch: "pinch"}[e.Kind]
		switch {
		case e.Swipe:
			name = "swipe"
		case e.Mouse == device.MouseRight:
			name = "right-" + name
		case e.Kind == device.Pan || e.Kind == device.Pinch:
			name += e.Delta.String() + "@"
		}
		words = append(words, fmt.Sprint(name, e.At))
	}
	return strings.Join(words, " ")
}

func TestGestures(t *testing.T) {
	for want, perform := range map[string]func(*feed.Touch){
		"down(10,10) up(10,10)": func(t *feed.Touch) {
			t.Move(finger(1, 46, 40))
			t.Tick(400 * time.Millisecond)
			t.Up(finger(1, 46, 40), false)
		},
		"": func(t *feed.Touch) {
			t.Up(finger(1, 40, 40), true)
			t.Tick(time.Second)
		},
		"right-down(10,10) right-up(10,10)": func(t *feed.Touch) {
			t.Tick(time.Second)
			t.Up(finger(1, 40, 40), false)
		},
		// A hand that comes to rest on the screen does not end a stroke.
		"swipe(10,10) move(15,10) move(20,10) up(20,10)": func(t *feed.Touch) {
			t.Move(finger(1, 60, 40))
			t.Down(finger(2, 300, 300), 0)
			t.Move(finger(2, 330, 300))
			t.Up(finger(2, 330, 300), false)
			t.Move(finger(1, 80, 40))
			t.Up(finger(1, 80, 40), false)
		},
		"pan(0,10)@(20,10)": func(t *feed.Touch) {
			t.Down(finger(2, 120, 40), 0)
			t.Move(finger(1, 40, 80))
			t.Move(finger(2, 120, 80))
			t.Tick(time.Second)
			t.Up(finger(2, 120, 80), false)
			t.Move(finger(1, 200, 200))
			t.Up(finger(1, 200, 200), false)
		},
		"pinch(0,1)@(20,10)": func(t *feed.Touch) {
			t.Down(finger(2, 120, 40), 0)
			t.Move(finger(1, 10, 40))
			t.Move(finger(2, 150, 40))
			t.Tick(0)
		},
	} {
		var f feed.Feed
		f.Place(image.Pt(128, 128), image.Pt(512, 512))
		touch := feed.Touch{Feed: &f, Slop: 8}
		touch.Down(finger(1, 40, 40), 0)
		if got := describe(f.Take()); got != "move(10,10)" {
			t.Errorf("a finger came down as %q", got)
		}
		perform(&touch)
		if got := describe(f.Take()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestKeysOfCharacters(t *testing.T) {
	if sign, letter := feed.Unshifted(device.KeyComma, '<'), feed.Unshifted(device.KeySemicolon, 'M'); sign != ',' || letter != 'm' {
		t.Errorf("Shift with a comma is %q, and with a French M %q", sign, letter)
	}
	for character, want := range map[rune]device.Event{
		'Q': {Key: device.KeyQ, Symbol: 'q', Mods: device.Shift}, '0': {Key: device.Key0, Symbol: '0'},
		'.': {Key: device.KeyPeriod, Symbol: '.'}, 'é': {Symbol: 'é'},
	} {
		want.Kind = device.KeyDown
		if got := feed.Keystroke(character); got != want {
			t.Errorf("%q is %v, want %v", character, got, want)
		}
	}
}
