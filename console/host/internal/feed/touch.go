package feed

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/fc/fc/console/device"
)

const (
	longPress = 500 * time.Millisecond
	// pinchStep is the factor by which two fingers must part or close for a step.
	pinchStep = 1.5
)

// Finger is a touch, in the view's pixels.
type Finger struct {
	ID   int
	X, Y float64
	Mods device.Mods
}

type gesture uint8

const (
	// undecided is one finger that has neither moved nor rested. Nothing is pressed yet, so a second finger leaves no mark.
	undecided gesture = iota
	dragging
	panning
	finished
)

// Touch turns fingers into the events of Frame.Gestures.
type Touch struct {
	Feed *Feed
	// Slop is how far a finger may wander in a tap, in the view's pixels.
	Slop float64

	fingers []Finger
	gesture gesture
	// start is where the gesture began, and since is when.
	start Finger
	since time.Duration
	// button is the one that a drag holds.
	button device.MouseButtons
	// centre and spread are those of two fingers at the last Pan and the last Pinch.
	centre image.Point
	spread float64
	panned bool
}

// Down notes a new finger.
func (t *Touch) Down(f Finger, now time.Duration) {
	t.fingers = append(t.fingers, f)
	switch {
	case len(t.fingers) == 1:
		t.gesture, t.start, t.since = undecided, f, now
		t.Feed.Move(f.X, f.Y, 0, 0)
	case len(t.fingers) == 2 && t.gesture != dragging:
		t.start, t.spread = t.between()
		t.gesture, t.centre, t.panned = panning, t.Feed.onSurface(t.start.X, t.start.Y), false
	}
}

// Move notes where a finger is now.
func (t *Touch) Move(f Finger) {
	i := t.index(f)
	if i < 0 {
		return
	}
	last := t.fingers[i]
	t.fingers[i] = f
	if t.gesture == undecided && math.Hypot(f.X-t.start.X, f.Y-t.start.Y) > t.Slop {
		t.press(device.MouseLeft, true)
	}
	if t.gesture == dragging && f.ID == t.start.ID {
		t.Feed.Move(f.X, f.Y, f.X-last.X, f.Y-last.Y)
	}
}

// Up notes that a finger has lifted. If the system took the touch away, it is cancelled and no tap.
func (t *Touch) Up(f Finger, cancelled bool) {
	i := t.index(f)
	if i < 0 {
		return
	}
	t.followPair()
	f = t.fingers[i]
	t.fingers = slices.Delete(t.fingers, i, i+1)
	if t.gesture == dragging && f.ID != t.start.ID {
		return
	}
	if t.gesture == undecided && !cancelled {
		t.press(device.MouseLeft, false)
		f = t.start
	}
	if t.gesture == dragging {
		t.Feed.Mouse(device.Event{Kind: device.MouseUp, Mouse: t.button, Mods: f.Mods}, f.X, f.Y)
	}
	t.gesture = finished
}

// Tick is to be called once a frame, after the fingers' events. Two fingers are followed here, when both have been reported.
func (t *Touch) Tick(now time.Duration) {
	if len(t.fingers) == 1 && t.gesture == undecided && now-t.since >= longPress {
		t.press(device.MouseRight, false)
	}
	t.followPair()
}

func (t *Touch) index(f Finger) int {
	return slices.IndexFunc(t.fingers, func(other Finger) bool { return other.ID == f.ID })
}

func (t *Touch) press(button device.MouseButtons, swipe bool) {
	t.gesture, t.button = dragging, button
	t.Feed.Mouse(device.Event{Kind: device.MouseDown, Mouse: button, Mods: t.start.Mods, Swipe: swipe}, t.start.X, t.start.Y)
}

// between gives the middle of the first two fingers, and their distance.
func (t *Touch) between() (Finger, float64) {
	a, b := t.fingers[0], t.fingers[1]
	return Finger{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}, max(math.Hypot(a.X-b.X, a.Y-b.Y), 1)
}

func (t *Touch) followPair() {
	if t.gesture != panning {
		return
	}
	middle, spread := t.between()
	centre := t.Feed.onSurface(middle.X, middle.Y)
	if centre != t.centre && (t.panned || math.Hypot(middle.X-t.start.X, middle.Y-t.start.Y) > t.Slop) {
		t.Feed.Mouse(device.Event{Kind: device.Pan, Delta: centre.Sub(t.centre), On: !t.panned}, t.start.X, t.start.Y)
		t.centre, t.panned = centre, true
	}
	if steps := int(math.Log(spread/t.spread) / math.Log(pinchStep)); steps != 0 {
		t.Feed.Mouse(device.Event{Kind: device.Pinch, Delta: image.Pt(0, steps)}, middle.X, middle.Y)
		t.spread = spread
	}
}
