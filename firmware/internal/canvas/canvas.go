// Package canvas draws the firmware's screens that are larger than the
// console's, and holds the two font faces that the firmware uses.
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
// whole-number scale at which it is no smaller than minSize.
func Fit(view, minSize image.Point) image.Point {
	size := view.Div(max(min(view.X/minSize.X, view.Y/minSize.Y), 1))
	return image.Pt(max(size.X, minSize.X), max(size.Y, minSize.Y))
}

// Clip confines all later drawing to r.
func (c *Canvas) Clip(r image.Rectangle) { c.clip = r.Intersect(c.Image.Rect) }

// row returns the bytes of the pixels of row y that lie between r's left and right edges.
func (c *Canvas) row(r image.Rectangle, y int) []byte {
	return c.Image.Pix[c.Image.PixOffset(r.Min.X, y):][:4*r.Dx()]
}

func setPixel(pixel []byte, rgba color.RGBA) {
	*(*[4]byte)(pixel) = [4]byte{rgba.R, rgba.G, rgba.B, 0xff}
}

// Fill paints r.
func (c *Canvas) Fill(r image.Rectangle, colour byte) {
	r = r.Intersect(c.clip)
	if r.Empty() {
		return
	}
	first, rgba := c.row(r, r.Min.Y), gfx.RGBA(colour)
	for i := 0; i < len(first); i += 4 {
		setPixel(first[i:], rgba)
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.row(r, y), first)
	}
}

// Tint mixes a colour into r: strength 0 leaves r as it is, and 255 fills it.
func (c *Canvas) Tint(r image.Rectangle, colour, strength byte) {
	rgba := gfx.RGBA(colour)
	mix := func(old, added byte) byte {
		return byte((uint32(old)*uint32(255-strength) + uint32(added)*uint32(strength)) / 255)
	}
	// Most pixels are the same as their neighbours.
	old, mixed := [4]byte{}, [4]byte{mix(0, rgba.R), mix(0, rgba.G), mix(0, rgba.B)}
	r = r.Intersect(c.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for row := c.row(r, y); len(row) >= 4; row = row[4:] {
			p := (*[4]byte)(row)
			if *p != old {
				old, mixed = *p, [4]byte{mix(p[0], rgba.R), mix(p[1], rgba.G), mix(p[2], rgba.B), p[3]}
			}
			*p = mixed
		}
	}
}

// Stamp draws the set pixels of a bitmap, whose top left is at.
func (c *Canvas) Stamp(at image.Point, b Bitmap, colour byte) {
	rgba := gfx.RGBA(colour)
	for p := range b.Pixels() {
		p = p.Add(at)
		if p.In(c.clip) {
			setPixel(c.Image.Pix[c.Image.PixOffset(p.X, p.Y):], rgba)
		}
	}
}

// Picture stretches a picture over r, without smoothing.
func (c *Canvas) Picture(r image.Rectangle, picture *image.RGBA) {
	shown, from := r.Intersect(c.clip), picture.Rect
	if from.Empty() {
		return
	}
	columns := make([]int, shown.Dx())
	for x := range columns {
		columns[x] = (shown.Min.X + x - r.Min.X) * from.Dx() / r.Dx()
	}
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row, sy := c.row(shown, y), from.Min.Y+(y-r.Min.Y)*from.Dy()/r.Dy()
		if y > shown.Min.Y && sy == from.Min.Y+(y-1-r.Min.Y)*from.Dy()/r.Dy() {
			copy(row, c.row(shown, y-1))
			continue
		}
		pixels := picture.Pix[picture.PixOffset(from.Min.X, sy):]
		for x, column := range columns {
			p := pixels[4*column:]
			setPixel(row[4*x:], color.RGBA{R: p[0], G: p[1], B: p[2]})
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
