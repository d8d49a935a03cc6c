package importer

import (
	"image"
	"math"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/tiles"
)

const wholeCell = math.MaxUint64

// solid is the pixels of a cell that stop a move, a bit each, with the flags of its planes and of being one-way.
type solid struct {
	mask  uint64
	flags byte
}

func (s solid) shaped() bool { return s.mask != 0 && s.mask != wholeCell }

func (s solid) union(other solid) solid {
	switch {
	case s.mask == 0:
		return other
	case other.mask == 0:
		return s
	}
	return solid{s.mask | other.mask, (s.flags|other.flags)&^tiles.OneWayFlag | s.flags&other.flags&tiles.OneWayFlag}
}

// grid is a layer in cells.
type grid struct {
	scene.Layer
	// origin is the top left pixel, and size is in cells.
	origin, size image.Point
	// Either of these is nil if the layer has none.
	paints []paint
	solids []solid
}

// piece is the part of a tile that falls in one cell.
type piece struct {
	at    image.Point
	paint paint
	solid solid
}

// toCell is the cell that holds a pixel, and phaseOf the pixel's place in it.
func toCell(p image.Point) image.Point  { return p.Sub(phaseOf(p)).Div(side) }
func phaseOf(p image.Point) image.Point { return image.Pt(p.X&(side-1), p.Y&(side-1)) }

// cellsOf is the cells that some pixels touch.
func cellsOf(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: toCell(r.Min), Max: toCell(r.Max.Add(image.Pt(side-1, side-1)))}
}

func boundsOf(t *scene.Tile) (bounds image.Rectangle) {
	for _, f := range t.Frames {
		bounds = bounds.Union(f.Image.Rect)
	}
	if t.Shape != nil {
		bounds = bounds.Union(t.Shape.Rect)
	}
	return bounds
}

// draw stamps a layer on whichever of paints and solids the grid has.
func (c *cells) draw(g *grid, l scene.Layer) {
	// cut has the pieces of each tile, for each place in a cell that it is stamped at.
	var cut [side * side]map[*scene.Tile][]piece
	bounds := image.Rectangle{Max: g.size}
	for stamp := range l.Stamps {
		at := stamp.At.Sub(g.origin)
		phase, corner := phaseOf(at), toCell(at)
		known := &cut[phase.Y*side+phase.X]
		pieces, ok := (*known)[stamp.Tile]
		if !ok {
			if *known == nil {
				*known = map[*scene.Tile][]piece{}
			}
			pieces = c.cutTile(stamp.Tile, phase, g.paints != nil, g.solids != nil)
			(*known)[stamp.Tile] = pieces
		}
		if !c.spend(4 * len(pieces)) {
			return
		}
		for _, p := range pieces {
			at := corner.Add(p.at)
			if !at.In(bounds) {
				continue
			}
			i := at.Y*g.size.X + at.X
			if p.paint != 0 {
				g.paints[i] = c.over(p.paint, g.paints[i])
			}
			if p.solid.mask != 0 {
				g.solids[i] = g.solids[i].union(p.solid)
			}
		}
	}
}

func (c *cells) cutTile(t *scene.Tile, phase image.Point, pictures, shapes bool) (pieces []piece) {
	area := cellsOf(boundsOf(t).Add(phase))
	frames := make([]cellFrame, len(t.Frames))
	// above has a bit for each column of pixels that is solid at the bottom of the cell above.
	above := make([]byte, area.Dx())
	for y := area.Min.Y; y < area.Max.Y && c.spend(area.Dx()*side*side*(1+len(frames))); y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			p := piece{at: image.Pt(x, y)}
			corner := p.at.Mul(side).Sub(phase)
			if pictures && len(frames) > 0 {
				for i, f := range t.Frames {
					frames[i] = cellFrame{c.cut(f.Image, corner), max(f.Millis, 1)}
				}
				p.paint = c.animate(frames)
			}
			if shapes && t.Shape != nil {
				p.solid = cutShape(t, corner, &above[x-area.Min.X])
			}
			if p.paint != 0 || p.solid.mask != 0 {
				pieces = append(pieces, p)
			}
		}
	}
	return pieces
}

func cutShape(t *scene.Tile, corner image.Point, above *byte) solid {
	s := solid{flags: 1 << t.Solid.Plane}
	for i := range side * side {
		if t.Shape.NRGBAAt(corner.X+i%side, corner.Y+i/side).A >= halfOpaque {
			s.mask |= 1 << i
		}
	}
	if t.Solid.OneWay {
		// Only the top of a tall platform counts, or each row of cells would be a floor.
		const everyRow = 0x0101010101010101
		covered := uint64(*above) * everyRow
		*above = byte(s.mask >> (side * (side - 1)))
		s.mask, s.flags = s.mask&^covered, s.flags|tiles.OneWayFlag
	}
	return s
}
