package code

import (
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

func (e *Editor) mouse(c *ui.Context, p panes) {
	const linesPerNotch = 3
	// A pinch opens the wide view, but a wheel that is turned with Ctrl still down from a shortcut should not.
	if c.Event.Kind == device.Pinch || c.Mods&device.Ctrl != 0 && e.wide {
		if steps := c.Zoom(c.Area); steps != 0 {
			e.zoomBy(c, steps)
		}
	}
	wheel := c.Scroll(p.text, c.Face.Cell, linesPerNotch).Add(c.Wheel(c.Area).Mul(linesPerNotch))
	if c.Mods&device.Shift != 0 {
		wheel = image.Pt(-wheel.Y, 0)
	}
	e.scroll = e.scroll.Add(image.Pt(wheel.X*c.Face.Cell.X, -wheel.Y))
	if d, ok := c.Drag(p.scrollBar); ok {
		t := e.tab()
		e.scroll.Y = t.first + (d.At.Y-p.scrollBar.Min.Y)*t.number(t.last)/p.scrollBar.Dy()
	}
	if !e.follow {
		e.limitScroll()
	}
	if d, ok := c.Drag(p.text); ok && d.Button == device.MouseLeft {
		e.dragCaret(c, p, d)
	}
}

// dragCaret moves the caret to the pointer. While the pointer is beyond an edge, the text scrolls by a line each frame.
func (e *Editor) dragCaret(c *ui.Context, p panes, d ui.Drag) {
	at := d.At.Sub(p.origin)
	row := min(at.Y/c.Face.Cell.Y, p.rows)
	if d.At.Y < p.text.Min.Y {
		row = -1
	}
	t := e.tab()
	place := e.within(t, e.posAt(c, e.scroll.Y+row, at.X+e.scroll.X))
	if d.Began {
		e.ctrlClick = c.Mods&device.Ctrl != 0
	}
	switch {
	case e.ctrlClick:
		// The jump waits for the release, or the rest of the press would move the caret in the new place.
		e.Move(place, false)
		if d.Ended {
			e.goToDefinition(c)
		}
		return
	case d.Began && d.Clicks == 2:
		e.Select(e.Buffer.Word(place, text.InWord))
	case d.Began && d.Clicks == 3:
		e.Select(text.Pos{Line: place.Line}, e.within(t, text.Pos{Line: place.Line + 1}))
	case d.Began || d.At != d.From:
		e.Move(place, !d.Began || c.Mods&device.Shift != 0)
	}
	e.goalX, e.follow = -1, !d.At.In(p.text)
	if e.follow {
		c.Redraw()
	}
}
