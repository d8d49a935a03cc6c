package ui

import (
	"image"

	"github.com/fc/fc/console/device"
)

// finger is the state of scrolling by touch.
type finger struct {
	// swiping is set while one finger scrolls. Its motion then comes as Pan events, as that of two fingers does.
	swiping bool
	// sideways is the axis that the scrolling began along, and keeps to.
	sideways bool
	// remainder is the motion that has not yet made a step.
	remainder int
}

func (c *Context) followSwipe(e device.Event) {
	if c.finger.swiping {
		c.Event = device.Event{Kind: device.Pan, At: c.drag.From, Delta: e.At.Sub(c.drag.Last), On: c.drag.Last == c.drag.From}
	}
}

func (c *Context) take(kind device.EventKind, r image.Rectangle) (device.Event, bool) {
	e := c.Event
	if c.consumeIf(e.Kind == kind && e.At.In(r)) {
		return e, true
	}
	return device.Event{}, false
}

// Wheel returns how many notches the wheel has turned, or two fingers have scrolled, over r. Y is positive away from the user.
func (c *Context) Wheel(r image.Rectangle) image.Point {
	notch := 2 * c.Face.Cell.Y
	return c.scrolled(r, image.Pt(notch, notch), 1)
}

// Scroll is Wheel for a list or a text, which one finger scrolls too, unless Shift is down. It counts
// steps, of which a notch makes perNotch. A step is of that size on the screen, and 0 along an axis that does not scroll.
func (c *Context) Scroll(r image.Rectangle, step image.Point, perNotch int) image.Point {
	if c.Event.Swipe && c.Mods&device.Shift == 0 {
		_, c.finger.swiping = c.take(device.MouseDown, r)
	}
	return c.scrolled(r, step, perNotch)
}

func (c *Context) scrolled(r image.Rectangle, step image.Point, perNotch int) image.Point {
	pan, ok := c.take(device.Pan, r)
	if !ok {
		wheel, _ := c.take(device.Wheel, r)
		return wheel.Delta.Mul(perNotch)
	}
	f, moved := &c.finger, pan.Delta
	if pan.On {
		f.remainder, f.sideways = 0, step.Y == 0 || step.X != 0 && moved.X*moved.X > moved.Y*moved.Y
	}
	size := max(Choose(f.sideways, step.X, step.Y), 1)
	f.remainder += Choose(f.sideways, -moved.X, moved.Y)
	steps := f.remainder / size
	f.remainder %= size
	return Choose(f.sideways, image.Pt(steps, 0), image.Pt(0, steps))
}

// Pan returns how far two fingers have moved what is in r.
func (c *Context) Pan(r image.Rectangle) image.Point {
	e, _ := c.take(device.Pan, r)
	return e.Delta
}

// Zoom returns the steps that the wheel or a pinch asks to zoom in by, over r.
func (c *Context) Zoom(r image.Rectangle) int {
	wheel, _ := c.take(device.Wheel, r)
	pinch, _ := c.take(device.Pinch, r)
	return wheel.Delta.Y + pinch.Delta.Y
}
