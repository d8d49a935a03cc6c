package ui

import (
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
)

// offscreen is the pointer's place while it is over nothing.
var offscreen = image.Pt(-1<<20, -1<<20)

type input struct {
	down [256]bool
	// underDialog is set while a page is painted under a dialog.
	underDialog   bool
	lastInputTick int
	// pointerIdle is set if a key was pressed since the mouse was last used.
	pointerIdle bool
	// inKeyEvent is set while a key press is being handled. dropTyped is set if the
	// text that follows that press is to be dropped.
	inKeyEvent, dropTyped bool
	// captured is the rectangle of the widget that has captured the mouse, and drag is the latest press.
	captured  image.Rectangle
	drag      Drag
	pressTick int
	finger    finger
}

// Drag is a press of a mouse button, from going down to coming up.
type Drag struct {
	// From is where the button went down, Last where the pointer was on the pass before, and At where it is.
	From, Last, At image.Point
	Button         device.MouseButtons
	// Clicks is 2 for a double click, 3 for a triple, and otherwise 1.
	Clicks int
	// Began is set on the pass of the press, and Ended on that of the release.
	Began, Ended bool
}

func (c *Context) beginEvent(e device.Event) {
	c.Event, c.inKeyEvent = e, e.Kind == device.KeyDown
	switch e.Kind {
	case device.KeyDown, device.KeyUp:
		c.down[e.Key], c.Mods = e.Kind == device.KeyDown, e.Mods
		// X11 sends text for Ctrl with a digit or a sign. Ctrl with Alt is AltGr on Windows, which does type.
		c.dropTyped = e.Kind == device.KeyDown && e.Key < device.KeyLeftCtrl && e.Mods&(device.Ctrl|device.Alt) == device.Ctrl
	case device.Typed:
		if c.dropTyped {
			c.Consume()
		}
	case device.MouseMove:
		c.Mouse, c.pointerIdle = e.At, false
		c.followSwipe(e)
	case device.Pan, device.Pinch:
		c.Mouse = e.At
	case device.Wheel:
		c.Mouse, c.Mods = e.At, e.Mods
	case device.MouseDown:
		c.Mouse, c.Mods = e.At, e.Mods
		if c.Held == 0 {
			c.beginPress(e)
		}
		c.Held |= e.Mouse
	case device.MouseUp:
		c.Mouse, c.Mods = e.At, e.Mods
		c.Held &^= e.Mouse
	case device.FocusLost:
		c.down, c.Held, c.Mods = [256]bool{}, 0, 0
	}
	if e.Kind == device.KeyDown || e.Kind == device.MouseDown || e.Kind == device.PadDown {
		c.lastInputTick, c.pointerIdle = c.Ticks, e.Kind == device.KeyDown
		c.dismissMessage(e)
	}
}

// DropsText reports whether typed text is now ignored, because its key was a shortcut.
func (c *Context) DropsText() bool { return c.dropTyped }

// focusChanged is called when another page or dialog takes the input. If a key caused
// that, its character must not be typed into the new one.
func (c *Context) focusChanged() {
	c.dropTyped = c.inKeyEvent
	c.Redraw()
}

// ResetInput forgets the keys and buttons that are held. Call it on a change of page, since the new page did not see them go down.
func (c *Context) ResetInput() {
	c.down, c.Held, c.Mods, c.captured = [256]bool{}, 0, 0, image.Rectangle{}
	c.focusChanged()
}

func (c *Context) beginPress(e device.Event) {
	const doubleClick = FPS * 2 / 5
	clicks := 1
	if near := c.drag.From.Sub(e.At).In(image.Rect(-1, -1, 2, 2)); near && c.Ticks-c.pressTick <= doubleClick {
		clicks = c.drag.Clicks%3 + 1
	}
	c.drag, c.pressTick = Drag{From: e.At, Last: e.At, Button: e.Mouse, Clicks: clicks}, c.Ticks
}

func (c *Context) endEvent(e device.Event) {
	c.inKeyEvent = false
	if e.Kind == device.MouseMove {
		c.drag.Last = e.At
	}
	if c.Held&c.drag.Button == 0 {
		c.captured, c.finger.swiping = image.Rectangle{}, false
	}
}

// Consume consumes the event, so that no later widget acts on it.
func (c *Context) Consume() { c.Event = device.Event{} }

func (c *Context) consumeIf(handled bool) bool {
	if handled {
		c.Consume()
	}
	return handled
}

// Down reports whether the key at that position is held.
func (c *Context) Down(key device.Key) bool { return c.down[key] }

// KeyName is the name to show for a chord, on this keyboard.
func (c *Context) KeyName(name string) string { return c.Keymap.Name(name) }

// Pressed consumes the event if it is one of the chords.
func (c *Context) Pressed(chords ...string) bool { return c.consumeIf(chord.Is(c.Event, chords...)) }

// Shortcuts runs the choice whose key is pressed, and reports whether there was one.
func (c *Context) Shortcuts(choices []Choice) bool {
	for _, choice := range choices {
		if c.Pressed(choice.Key) {
			choice.Do()
			return true
		}
	}
	return false
}

// PadPressed consumes the event if it is one of the buttons, on any pad.
func (c *Context) PadPressed(buttons ...device.PadButton) bool {
	for _, button := range buttons {
		if c.consumeIf(c.Event.Kind == device.PadDown && c.Event.Pad == button) {
			return true
		}
	}
	return false
}

// Text consumes an event of the given kind (Typed, Pasted or Dropped) and gives its text.
func (c *Context) Text(kind device.EventKind) (string, bool) {
	s := c.Event.Text
	return s, c.consumeIf(c.Event.Kind == kind)
}

// Hover reports whether the pointer is over r, and not busy dragging something else.
func (c *Context) Hover(r image.Rectangle) bool {
	return c.Mouse.In(r) && (c.captured.Empty() || c.captured == r)
}

// Drag reports a press that began in r, on every pass until it ends, wherever
// the pointer goes. The rectangle identifies the widget, so it must not move meanwhile.
func (c *Context) Drag(r image.Rectangle) (Drag, bool) {
	d := c.drag
	d.At = c.Mouse
	d.Began = c.consumeIf(c.Event.Kind == device.MouseDown && c.Held == d.Button && c.Mouse.In(r))
	if d.Began {
		c.captured = r
	}
	d.Ended = c.Held&d.Button == 0
	return d, c.captured == r && !r.Empty() && !c.underDialog
}

// Click gives the button that has just gone down in r, or 0.
func (c *Context) Click(r image.Rectangle) device.MouseButtons {
	if d, ok := c.Drag(r); ok && d.Began {
		return d.Button
	}
	return 0
}
