package ui

import (
	"image"
	"image/color"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

// consoleSurface is the console's own screen as a canvas.Surface.
type consoleSurface struct {
	gfx     *gfx.Device
	picture gfx.Picture
	image   *image.RGBA
	// palette is the cart's own, or nil. With one, art marks the pixels that are shown in it:
	// 0 is a widget's pixel, 1 is art, and each shade over it adds 1.
	palette palette.Own
	art     [dims.ScreenPixels]byte
}

func newConsoleSurface(ram *mem.RAM) consoleSurface {
	return consoleSurface{gfx: gfx.New(ram, font.Builtin()), image: image.NewRGBA(image.Rectangle{Max: ConsoleSize})}
}

func (s *consoleSurface) Clip(r image.Rectangle) { s.gfx.Clip(r.Min.X, r.Min.Y, r.Dx(), r.Dy()) }

func (s *consoleSurface) Fill(r image.Rectangle, colour byte) {
	if !r.Empty() {
		s.gfx.RectFill(r.Min.X, r.Min.Y, r.Max.X-1, r.Max.Y-1, int(colour))
		s.mark(r, 0)
	}
}

func (s *consoleSurface) mark(r image.Rectangle, art byte) {
	if s.palette == nil {
		return
	}
	r = r.Intersect(s.gfx.ClipRect())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.art[y*dims.ScreenSize+x] = art
		}
	}
}

func (s *consoleSurface) Stamp(at image.Point, b canvas.Bitmap, colour byte) {
	for p := range b.Pixels() {
		s.gfx.Pset(at.X+p.X, at.Y+p.Y, int(colour))
		s.mark(Box(at.X+p.X, at.Y+p.Y, 1, 1), 0)
	}
}

func (s *consoleSurface) darken(r image.Rectangle) {
	darker := [16]byte{Black, Black, Navy, Navy, Plum, Navy, Slate, Slate, Plum, Plum, Brown, Forest, Navy, Navy, Plum, Brown}
	r = r.Intersect(s.gfx.Visible())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if art := &s.art[y*dims.ScreenSize+x]; *art > 0 {
				*art++
			} else {
				s.gfx.Pset(x, y, int(darker[s.gfx.Pget(x, y)]))
			}
		}
	}
}

func (s *consoleSurface) render() *image.RGBA {
	s.gfx.Display(&s.picture)
	gfx.Paint(s.image, &s.picture)
	for i, art := range &s.art {
		if art > 0 {
			c, shades := s.palette.RGBA(s.picture[i]), 2*(art-1)
			s.image.SetRGBA(i%dims.ScreenSize, i/dims.ScreenSize, color.RGBA{R: c.R >> shades, G: c.G >> shades, B: c.B >> shades, A: 0xff})
		}
	}
	s.palette, s.art = nil, [dims.ScreenPixels]byte{}
	return s.image
}
