// Package canvas draws the firmware's screens that are larger than the
// console's, and holds the two faces in which firmware writes.
package canvas

import (
	"image"
	"image/color"

	"github.com/fc/fc/console/gfx"
)

// Surface is something to draw on in the console's colours.
type Surface interface {
	// Clip confines all later drawing to r.
	Clip(r image.Rectangle)
	Fill(r image.Rectangle, colour byte)
	// Stamp draws the set pixels of a bitmap, whose top left is at.
	Stamp(at image.Point, b Bitmap, colour byte)
}

// Canvas is a Surface of any size. A colour is a display colour: 0-15 or 128-143.
type Canvas struct {
	Image *image.RGBA
	clip  image.Rectangle
}

// New makes a black canvas.
func New(size image.Point) *Canvas {
	c := &Canvas{Image: image.NewRGBA(image.Rectangle{Max: size})}
	c.Clip(c.Image.Rect)
	c.Fill(c.clip, 0)
	return c
}

// Fit is the size of the surface that fills a view at the largest
// whole-number scale at which it is no smaller than least.
func Fit(view, least image.Point) image.Point {
	size := view.Div(max(min(view.X/least.X, view.Y/least.Y), 1))
	return image.Pt(max(size.X, least.X), max(size.Y, least.Y))
}

// Clip confines all later drawing to r.
func (c *Canvas) Clip(r image.Rectangle) { c.clip = r.Intersect(c.Image.Rect) }

// row is the bytes of r's part of row y.
func (c *Canvas) row(r image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

func put(pixel []byte, ink color.RGBA) { *(*[4]byte)(pixel) = [4]byte{ink.R, ink.G, ink.B, 0xff} }

// Fill paints r.
func (c *Canvas) Fill(r image.Rectangle, colour byte) {
	if r = r.Intersect(c.clip); r.Empty() {
		return
	}
	first, ink := c.row(r, r.Min.Y), gfx.RGBA(colour)
	for i := 0; i < len(first); i += 4 {
		put(first[i:], ink)
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.row(r, y), first)
	}
}

// Tint mixes a colour into r: none of it at strength 0, nothing else at 255.
func (c *Canvas) Tint(r image.Rectangle, colour, strength byte) {
	ink := gfx.RGBA(colour)
	mix := func(old, added byte) byte {
		return byte((int(old)*int(255-strength) + int(added)*int(strength)) / 255)
	}
	r = r.Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for p := c.row(r, y); len(p) > 0; p = p[4:] {
			p[0], p[1], p[2] = mix(p[0], ink.R), mix(p[1], ink.G), mix(p[2], ink.B)
		}
	}
}

// Stamp draws the set pixels of a bitmap, whose top left is at.
func (c *Canvas) Stamp(at image.Point, b Bitmap, colour byte) {
	ink := gfx.RGBA(colour)
	for p := range b.Pixels() {
		if p = p.Add(at); p.In(c.clip) {
			put(c.Image.Pix[c.Image.PixOffset(p.X, p.Y):], ink)
		}
	}
}

// Picture stretches a picture over r, without smoothing.
func (c *Canvas) Picture(r image.Rectangle, picture *image.RGBA) {
	shown, from := r.Intersect(c.clip), picture.Rect
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row, sy := c.row(shown, y), from.Min.Y+(y-r.Min.Y)*from.Dy()/r.Dy()
		for x := shown.Min.X; x < shown.Max.X; x++ {
			put(row[4*(x-shown.Min.X):], picture.RGBAAt(from.Min.X+(x-r.Min.X)*from.Dx()/r.Dx(), sy))
		}
	}
}

// Outline paints the outermost pixels of r.
func Outline(s Surface, r image.Rectangle, colour byte) {
	if r.Empty() {
		return
	}
	s.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), colour)
	s.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), colour)
	s.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), colour)
	s.Fill(image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), colour)
}
