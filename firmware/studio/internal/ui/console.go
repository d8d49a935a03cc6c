package ui

import (
	"image"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/internal/canvas"
)

// consoleSurface is the console's own screen as a canvas.Surface.
type consoleSurface struct {
	gfx     *gfx.Device
	picture gfx.Picture
	image   *image.RGBA
}

func newConsoleSurface(ram *mem.RAM) consoleSurface {
	return consoleSurface{gfx: gfx.New(ram, font.Builtin()), image: image.NewRGBA(image.Rectangle{Max: ConsoleSize})}
}

func (s *consoleSurface) Clip(r image.Rectangle) { s.gfx.Clip(r.Min.X, r.Min.Y, r.Dx(), r.Dy()) }

func (s *consoleSurface) Fill(r image.Rectangle, colour byte) {
	if !r.Empty() {
		s.gfx.RectFill(r.Min.X, r.Min.Y, r.Max.X-1, r.Max.Y-1, int(colour))
	}
}

func (s *consoleSurface) Stamp(at image.Point, b canvas.Bitmap, colour byte) {
	for p := range b.Pixels() {
		s.gfx.Pset(at.X+p.X, at.Y+p.Y, int(colour))
	}
}

func (s *consoleSurface) darken(r image.Rectangle) {
	darker := [16]byte{Black, Black, Navy, Navy, Plum, Navy, Slate, Slate, Plum, Plum, Brown, Forest, Navy, Navy, Plum, Brown}
	r = r.Intersect(s.gfx.Visible())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			s.gfx.Pset(x, y, int(darker[s.gfx.Pget(x, y)]))
		}
	}
}

func (s *consoleSurface) render() *image.RGBA {
	s.gfx.Display(&s.picture)
	gfx.Paint(s.image, &s.picture)
	return s.image
}
