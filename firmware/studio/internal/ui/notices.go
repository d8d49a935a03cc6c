package ui

import (
	"fmt"
	"image"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/chord"
)

// notices are the texts for the status bar. A message hides a hint, and a hint hides the status.
type notices struct {
	hint, status  string
	pinned        bool
	message       string
	messageColour byte
	// messageEnd is the tick at which the message goes, if no input has ended it before.
	messageEnd int
}

// Hint names a tool and its key in the status bar while the pointer is over r.
func (c *Context) Hint(r image.Rectangle, name, key string) {
	switch {
	case name == "" || !c.Hover(r):
	case key == "":
		c.hint = name
	default:
		c.hint = name + " (" + c.KeyName(key) + ")"
	}
}

// Status sets what the status bar shows when there is no hint or message. It lasts one pass.
func (c *Context) Status(format string, args ...any) {
	if c.Painting {
		c.status = fmt.Sprintf(format, args...)
	}
}

// PinStatus is Status for what must stay in sight, such as the caret's place.
// A hint gets a line above it, and goes once the user types.
func (c *Context) PinStatus(status string) { c.status, c.pinned = status, true }

// Say shows a short message for a few seconds.
func (c *Context) Say(format string, args ...any) {
	c.notify(fmt.Sprintf(format, args...), Plum, 3*FPS)
}

// Explain shows a message of any length until the next key or click.
func (c *Context) Explain(s string) { c.notify(s, Forest, 1<<30) }

// Warn shows a warning until the next key or click.
func (c *Context) Warn(s string) { c.notify(s, Brown, 1<<30) }

// Fail shows an error until the next key or click.
func (c *Context) Fail(err error) { c.notify(err.Error(), Red, 1<<30) }

func (c *Context) notify(s string, colour byte, frames int) {
	c.message, c.messageColour, c.messageEnd = s, colour, c.Ticks+frames
	c.Redraw()
}

// Notice is what the status bar says, or would if the page had one.
func (c *Context) Notice() string {
	switch {
	case c.Ticks < c.messageEnd:
		return c.message
	case c.hint != "" && !c.pinned:
		return c.hint
	case c.hint != "" && !c.pointerIdle:
		return c.hint + "\n" + c.status
	}
	return c.status
}

// TakeMessage ends the message and returns it, or "" if none shows. Failed is set for an error.
func (c *Context) TakeMessage() (message string, failed bool) {
	message = Choose(c.Ticks < c.messageEnd, c.message, "")
	c.messageEnd = 0
	return message, c.messageColour == Red
}

// dismissMessage ends the message when a button or a key other than a modifier goes down.
// If the message is one that waits for a key, Esc does nothing else.
func (c *Context) dismissMessage(e device.Event) {
	if c.Ticks < c.messageEnd && c.messageColour != Plum && len(c.dialogs) == 0 && chord.Is(e, "esc") {
		c.Consume()
	}
	if e.Kind != device.KeyDown || e.Key < device.KeyLeftCtrl && !e.Repeat {
		c.messageEnd = 0
	}
}

// BarHeight is the height of the status bar.
func (c *Context) BarHeight() int { return c.Face.Cell.Y + 1 }

// StatusBar draws the notice at the foot of the screen, growing upwards if it
// needs more lines. It is to be called last, when every hint has been given.
func (c *Context) StatusBar() {
	if !c.Painting {
		return
	}
	const maxLines = 15
	background, colour := Plum, Choose(c.hint != "" && !c.pinned, White, Pink)
	if c.Ticks < c.messageEnd {
		background, colour = c.messageColour, White
		c.redrawAt(c.messageEnd)
	}
	notice := c.Notice()
	if c.Face == canvas.Small {
		notice = FoldCase(notice)
	}
	lines := c.Face.Wrap(notice, c.Screen.Dx()-2)
	lines = lines[:min(len(lines), maxLines)]
	bar := c.Screen
	bar.Min.Y = bar.Max.Y - c.BarHeight() - (len(lines)-1)*c.Face.Cell.Y
	c.Clip(c.Screen)
	c.Fill(bar, background)
	headLines := 0
	if head, _, more := strings.Cut(notice, "\n"); more {
		headLines = len(c.Face.Wrap(head, c.Screen.Dx()-2))
	}
	for i, line := range lines {
		c.Print(line, c.Face.Cell.X/3, bar.Min.Y+1+i*c.Face.Cell.Y, Choose(i < headLines, Yellow, colour))
	}
}
