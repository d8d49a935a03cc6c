package text

import "github.com/fc/fc/console/device"

// Cursor is a caret and a selection in a buffer, with the editing keys that the
// code editor and the text fields share.
type Cursor struct {
	Buffer *Buffer
	// At is the caret, and Anchor the other end of the selection.
	At, Anchor Pos
}

// Range is the selection's ends, in order.
func (c *Cursor) Range() (from, to Pos) {
	if c.At.Compare(c.Anchor) < 0 {
		return c.At, c.Anchor
	}
	return c.Anchor, c.At
}

// Selected is the selection's text.
func (c *Cursor) Selected() string { return c.Buffer.Slice(c.Range()) }

// Select sets both ends, keeping them in the text.
func (c *Cursor) Select(anchor, at Pos) { c.Anchor, c.At = c.Buffer.Clamp(anchor), c.Buffer.Clamp(at) }

// Move puts the caret at p, and either extends the selection or drops it.
func (c *Cursor) Move(p Pos, extend bool) {
	if extend {
		c.Select(c.Anchor, p)
	} else {
		c.Select(p, p)
	}
}

// Insert types s over the selection.
func (c *Cursor) Insert(s string) {
	from, to := c.Range()
	c.Move(c.Buffer.Replace(from, to, s), false)
}

// Key acts on a key that moves or deletes within a line, and reports whether e was one.
func (c *Cursor) Key(e device.Event) bool {
	if e.Kind != device.KeyDown || e.Mods&device.Alt != 0 {
		return false
	}
	ctrl, shift := e.Mods&device.Ctrl != 0, e.Mods&device.Shift != 0
	switch e.Key {
	case device.KeyArrowLeft, device.KeyArrowRight:
		c.Move(c.adjacent(e.Key == device.KeyArrowLeft, ctrl, shift), shift)
	case device.KeyHome:
		c.Move(c.home(ctrl), shift)
	case device.KeyEnd:
		c.Move(c.end(ctrl), shift)
	case device.KeyBackspace, device.KeyDelete:
		if c.At == c.Anchor {
			c.At = c.adjacent(e.Key == device.KeyBackspace, ctrl, true)
		}
		c.Insert("")
	default:
		// On a layout without Latin letters, the key's position decides.
		isA := e.Symbol == 'a' || e.Symbol > '~' && e.Key == device.KeyA
		if !isA || e.Mods != device.Ctrl {
			return false
		}
		c.Select(Pos{}, c.Buffer.End())
	}
	return true
}

func (c *Cursor) adjacent(left, byWord, extend bool) Pos {
	from, to := c.Range()
	switch {
	case byWord && left:
		return c.Buffer.PrevWord(c.At)
	case byWord:
		return c.Buffer.NextWord(c.At)
	case from != to && !extend && left:
		return from
	case from != to && !extend:
		return to
	case left:
		return c.Buffer.Prev(c.At)
	}
	return c.Buffer.Next(c.At)
}

// home goes to the end of the indent, and from there to the start of the line.
func (c *Cursor) home(wholeText bool) Pos {
	indent := Pos{c.At.Line, len(c.Buffer.Indent(c.At.Line))}
	switch {
	case wholeText:
		return Pos{}
	case c.At == indent:
		return Pos{Line: c.At.Line}
	}
	return indent
}

func (c *Cursor) end(wholeText bool) Pos {
	if wholeText {
		return c.Buffer.End()
	}
	return c.Buffer.LineEnd(c.At.Line)
}
