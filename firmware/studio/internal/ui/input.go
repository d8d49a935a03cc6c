package ui

import (
	"image"
	"strings"

	"github.com/fc/fc/console/device"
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
		c.captured = image.Rectangle{}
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

var namedKeys = map[string]device.Key{
	"enter": device.KeyEnter, "esc": device.KeyEscape, "backspace": device.KeyBackspace, "tab": device.KeyTab,
	"space": device.KeySpace, "del": device.KeyDelete, "home": device.KeyHome, "end": device.KeyEnd,
	"pgup": device.KeyPageUp, "pgdn": device.KeyPageDown, "left": device.KeyArrowLeft, "right": device.KeyArrowRight,
	"up": device.KeyArrowUp, "down": device.KeyArrowDown, "f1": device.KeyF1, "f2": device.KeyF2, "f3": device.KeyF3,
	"f4": device.KeyF4, "f5": device.KeyF5, "f6": device.KeyF6, "f7": device.KeyF7, "f8": device.KeyF8,
	"f9": device.KeyF9, "f10": device.KeyF10, "f11": device.KeyF11,
}

// ParseChord reads a chord such as "ctrl-shift-z", "alt-left" or ",". It gives the
// event that a US keyboard would send, with no Key for a punctuation mark.
func ParseChord(chord string) device.Event {
	e := device.Event{Kind: device.KeyDown}
	for _, mod := range []struct {
		prefix string
		bit    device.Mods
	}{{"ctrl-", device.Ctrl}, {"alt-", device.Alt}, {"shift-", device.Shift}} {
		if rest, ok := strings.CutPrefix(chord, mod.prefix); ok {
			chord, e.Mods = rest, e.Mods|mod.bit
		}
	}
	if len(chord) != 1 {
		e.Key = namedKeys[chord]
		return e
	}
	e.Symbol = rune(chord[0])
	switch {
	case isLetter(e.Symbol):
		e.Key = device.KeyA + device.Key(e.Symbol-'a')
	case e.Symbol >= '0' && e.Symbol <= '9':
		e.Key = device.Key1 + device.Key((e.Symbol-'0'+9)%10)
	}
	return e
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' }

// Pressed consumes the event if it is one of the chords.
func (c *Context) Pressed(chords ...string) bool { return c.consumeIf(IsChord(c.Event, chords...)) }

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

// IsChord reports whether e presses one of the chords. A letter is matched by what the
// layout prints on the key, or by the key's position if the layout is not Latin.
func IsChord(e device.Event, chords ...string) bool {
	if e.Kind != device.KeyDown {
		return false
	}
	if e.Key == device.KeyKeypadEnter {
		e.Key = device.KeyEnter
	}
	for _, chord := range chords {
		want := ParseChord(chord)
		bySymbol := want.Symbol != 0 && e.Symbol == want.Symbol
		nonLatin := e.Symbol == 0 || e.Symbol > '~'
		byPosition := want.Key != 0 && e.Key == want.Key && (nonLatin || !isLetter(want.Symbol))
		if e.Mods == want.Mods && (bySymbol || byPosition) {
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

// Wheel returns how far the wheel has scrolled while the pointer is over r. Y is positive away from the user.
func (c *Context) Wheel(r image.Rectangle) image.Point {
	turn := c.Event.Delta
	if c.consumeIf(c.Event.Kind == device.Wheel && c.Mouse.In(r)) {
		return turn
	}
	return image.Point{}
}
