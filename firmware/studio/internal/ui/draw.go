package ui

import (
	"image"
	"regexp"
	"strings"

	"github.com/fc/fc/firmware/internal/canvas"
)

// The palette, by name.
const (
	Black byte = iota
	Navy
	Plum
	Forest
	Brown
	Slate
	Silver
	White
	Red
	Orange
	Yellow
	Green
	Blue
	Lavender
	Pink
	Peach
)

// Box is the rectangle of the given size whose top left is at x, y.
func Box(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Clip confines drawing to r. It applies to drawing through Gfx too.
func (c *Context) Clip(r image.Rectangle) { c.surface.Clip(r) }

// Fill paints r.
func (c *Context) Fill(r image.Rectangle, colour byte) {
	if c.Painting {
		c.surface.Fill(r, colour)
	}
}

// Outline paints the outermost pixels of r.
func (c *Context) Outline(r image.Rectangle, colour byte) {
	if c.Painting {
		canvas.Outline(c.surface, r, colour)
	}
}

// FillRounded paints r without its corner pixels.
func (c *Context) FillRounded(r image.Rectangle, colour byte) {
	c.Fill(Box(r.Min.X+1, r.Min.Y, r.Dx()-2, r.Dy()), colour)
	c.Fill(Box(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2), colour)
}

// Icon draws a bitmap in the middle of r.
func (c *Context) Icon(r image.Rectangle, icon canvas.Bitmap, colour byte) {
	if c.Painting {
		c.surface.Stamp(r.Min.Add(r.Size().Sub(icon.Size()).Div(2)), icon, colour)
	}
}

// Picture draws a picture over r, on a page that is larger than the console.
func (c *Context) Picture(r image.Rectangle, picture *image.RGBA) {
	if c.Painting && c.large != nil {
		c.large.Picture(r, picture)
	}
}

// Shade darkens r.
func (c *Context) Shade(r image.Rectangle) {
	switch {
	case !c.Painting:
	case c.large != nil:
		c.large.Tint(r, Black, 160)
	default:
		c.console.darken(r)
	}
}

// Print draws the user's own text exactly, and returns the x at its end.
func (c *Context) Print(s string, x, y int, colour byte) int {
	if !c.Painting {
		return x + c.Face.Width(s)
	}
	return c.Face.Print(c.surface, s, image.Pt(x, y), colour)
}

// Label draws the studio's own text. In the console's font the full-size letters
// are the lower-case ones, so the text is made lower case for it.
func (c *Context) Label(s string, x, y int, colour byte) int {
	if c.Face == canvas.Small {
		s = strings.ToLower(s)
	}
	return c.Print(s, x, y, colour)
}

var quoted = regexp.MustCompile(`\B'[^'\n]*'\B|"[^"\n]*"`)

// FoldCase makes a message lower case for the console's font. What is in quotes stays
// as it is, since a name may differ from the one that is suggested only in its case.
func FoldCase(message string) string {
	var folded strings.Builder
	done := 0
	for _, span := range quoted.FindAllStringIndex(message, -1) {
		folded.WriteString(strings.ToLower(message[done:span[0]]) + message[span[0]:span[1]])
		done = span[1]
	}
	return folded.String() + strings.ToLower(message[done:])
}

// CentredLabel draws a label in the middle of r, cut to fit.
func (c *Context) CentredLabel(r image.Rectangle, s string, colour byte) {
	s = c.Face.Cut(s, r.Dx())
	c.Label(s, r.Min.X+(r.Dx()-c.Face.Width(s)+1)/2, c.TextY(r), colour)
}

// TextY is the y at which a line of text is in the middle of r.
func (c *Context) TextY(r image.Rectangle) int { return r.Min.Y + (r.Dy()-c.Face.Cell.Y+1)/2 }
