package world

import (
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/dims"
)

// Stamp is a part of the sheet as spr would draw it.
type Stamp struct {
	Sprite int
	// At is its top left, and Size is in pixels.
	At, Size     geom.Point
	FlipX, FlipY bool
}

func (s Stamp) box() geom.Box { return geom.Box{X2: s.Size.X - 1, Y2: s.Size.Y - 1}.Add(s.At) }

// StampsOverlap reports whether two sprites share a pixel that spr would draw.
func (w *World) StampsOverlap(a, b Stamp) bool {
	defer w.endQuery(w.state.cycles)
	sprites := w.wiring.Gfx.Sprites()
	both := a.onSheet(sprites).Intersect(b.onSheet(sprites))
	for y := both.Y1; y <= both.Y2 && !both.Empty(); y++ {
		w.charge(both.X2 - both.X1 + 1)
		for x := both.X1; x <= both.X2; x++ {
			if w.opaque(a, x, y) && w.opaque(b, x, y) {
				return true
			}
		}
	}
	return false
}

// onSheet is the stamp's pixels, less those that would come from beyond a sheet of so many sprites.
func (s Stamp) onSheet(sprites int) geom.Box {
	if uint(s.Sprite) >= uint(sprites) {
		return noBox
	}
	whole, from := s.box(), spriteCorner(s.Sprite)
	s.Size = geom.Point{X: min(s.Size.X, dims.SheetSize-from.X), Y: min(s.Size.Y, spriteCorner(sprites).Y-from.Y)}
	if s.FlipX {
		s.At.X = whole.X2 + 1 - s.Size.X
	}
	if s.FlipY {
		s.At.Y = whole.Y2 + 1 - s.Size.Y
	}
	return s.box()
}

func (w *World) opaque(s Stamp, x, y int) bool {
	x, y = x-s.At.X, y-s.At.Y
	if s.FlipX {
		x = s.Size.X - 1 - x
	}
	if s.FlipY {
		y = s.Size.Y - 1 - y
	}
	from := spriteCorner(s.Sprite)
	return !w.wiring.Gfx.Transparent(w.wiring.Gfx.Sget(from.X+x, from.Y+y))
}
