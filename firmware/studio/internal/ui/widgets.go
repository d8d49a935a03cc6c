package ui

import (
	"image"
	"strconv"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
)

// Button describes a push button, with its shortcut and the hint that shows under the pointer.
type Button struct {
	// Icon is shown with no background. Without one, Text is shown on a rounded rectangle.
	Icon canvas.Bitmap
	Text string
	// Name and Key make the hint. Key is a chord, and presses the button.
	Name, Key string
	// On shows the button as chosen. Disabled greys it, and it cannot be pressed.
	On, Disabled bool
}

// Button draws b in r, and reports whether it was pressed.
func (c *Context) Button(r image.Rectangle, b Button) bool {
	background, colour := Navy, Lavender
	switch {
	case b.Disabled:
		colour = Slate
	case b.On:
		background, colour = Lavender, White
	case c.Hover(r):
		colour = Peach
	case b.Icon == nil:
		colour = Silver
	}
	if b.Icon != nil {
		c.Icon(r, b.Icon, colour)
	} else {
		c.FillRounded(r, background)
		c.CentredLabel(r, b.Text, colour)
	}
	return c.InvisibleButton(r, b)
}

// InvisibleButton is Button without the drawing, for a button with a look of its own.
func (c *Context) InvisibleButton(r image.Rectangle, b Button) bool {
	c.Hint(r, b.Name, b.Key)
	return !b.Disabled && (c.Click(r) == device.MouseLeft || c.Pressed(b.Key))
}

// Number is a whole number to adjust: a click adds one and a right click takes
// one away (Shift makes that four), and so do the wheel, a sideways drag and its keys.
type Number struct {
	Name     string
	Min, Max int
	// Less and More are chords, or empty.
	Less, More string
	// Text is shown in place of the value, if it is not empty.
	Text string
}

// Number draws value in r, and returns it with any change that the user has made.
func (c *Context) Number(r image.Rectangle, n Number, value int) int {
	keys := "click, wheel"
	switch {
	case c.TouchScreen:
		keys = "tap, hold, drag"
	case n.More != "":
		keys = n.Less + " " + n.More
	}
	c.Hint(r, n.Name, keys)
	if n.Text == "" {
		n.Text = strconv.Itoa(value)
	}
	c.Fill(r, Black)
	c.CentredLabel(r, n.Text, Choose(c.Hover(r), White, Silver))
	step := c.Wheel(r).Y + c.dragStep(r)
	switch {
	case c.Pressed(n.Less):
		step = -1
	case c.Pressed(n.More):
		step = 1
	case step == 0:
		return value
	case c.Mods&device.Shift != 0:
		step *= 4
	}
	return min(max(value+step, n.Min), n.Max)
}

// dragStep is what a click or a drag adds to a number on this pass.
func (c *Context) dragStep(r image.Rectangle) int {
	const pixelsPerStep = 3
	d, ok := c.Drag(r)
	steps := func(p image.Point) int { return (p.X - d.From.X) / pixelsPerStep }
	switch {
	case !ok:
		return 0
	case d.Ended && steps(d.At) == 0:
		return Choose(d.Button == device.MouseRight, -1, 1)
	}
	return steps(d.At) - steps(d.Last)
}

// Choose gives a if cond holds, and otherwise b.
func Choose[T any](cond bool, a, b T) T {
	if cond {
		return a
	}
	return b
}
