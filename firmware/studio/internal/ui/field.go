package ui

import (
	"image"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/internal/p8scii"
)

// Field is one line to type in.
type Field struct {
	text.Cursor
}

// NewField makes a field that holds s, selected so that typing replaces it.
func NewField(s string) *Field {
	buffer := text.New(oneLine(s))
	return &Field{text.Cursor{Buffer: buffer, At: buffer.End()}}
}

func oneLine(s string) string {
	return strings.ReplaceAll(strings.TrimRight(text.Clean(s), "\n"), "\n", " ")
}

// String is what the field holds.
func (f *Field) String() string { return f.Buffer.Line(0) }

// Edit acts on the event if it types, pastes, copies or moves, and reports whether it did.
func (f *Field) Edit(c *Context) bool {
	switch e := c.Event; {
	case e.Kind == device.Typed || e.Kind == device.Pasted:
		f.Insert(oneLine(e.Text))
	case c.Pressed("ctrl-c"):
		c.Copy(f.Selected())
	case c.Pressed("ctrl-x"):
		c.Copy(f.Selected())
		f.Insert("")
	case !f.Key(e):
		return false
	}
	c.Consume()
	return true
}

// Draw draws the field in r, scrolled so that the caret shows.
func (f *Field) Draw(c *Context, r image.Rectangle) {
	line := f.String()
	c.Fill(r, Black)
	c.Clip(r)
	left := r.Min.X + min(2, r.Dx()-c.Face.Cell.X-c.Face.Width(line[:f.At.Byte]))
	x := func(p text.Pos) int { return left + c.Face.Width(line[:p.Byte]) }
	from, to := f.Range()
	c.Fill(image.Rect(x(from), r.Min.Y+1, x(to), r.Max.Y-1), Plum)
	c.Caret(x(f.At), c.TextY(r))
	c.Print(line, left, c.TextY(r), White)
	c.Clip(c.Screen)
}

// Caret draws the blinking caret before the character at x, y, under the text.
func (c *Context) Caret(x, y int) {
	if c.Painting && c.Blink() {
		c.Fill(Choose(c.large == nil, Box(x, y, 4, 5), Box(x-1, y, 2, c.Face.Cell.Y-1)), Red)
	}
}

// Glyphs gives what PICO-8 types for the capitals in s: Shift and a letter is a
// glyph. A capital from Caps Lock becomes lower case, which the console shows as a capital.
func (c *Context) Glyphs(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r < 'A' || r > 'Z':
			b.WriteRune(r)
		case c.Mods&device.Shift != 0:
			b.WriteString(p8scii.Glyph(byte(128 + r - 'A')))
		default:
			b.WriteRune(r - 'A' + 'a')
		}
	}
	return b.String()
}
