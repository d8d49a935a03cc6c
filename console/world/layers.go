package world

import (
	"image"
	"math"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/tiles"
)

// drawLayers draws the layers of the level's own map that are behind the objects, or those in front.
func (w *World) drawLayers(front bool) {
	g, visible := w.wiring.Gfx, w.visible()
	m := g.LevelMap()
	for i := 0; m != nil && i < len(m.Layers); i++ {
		l := &m.Layers[i]
		if l.Hidden || l.Front != front {
			continue
		}
		// Only what moves with the level is cut at the seam of a loop, and drawn again beyond it.
		area, period := visible, w.period()
		if l.ScrollX == 1 && period.X > 0 {
			area.X1, area.X2 = w.Bounds.X1, w.Bounds.X2
		}
		if l.ScrollY == 1 && period.Y > 0 {
			area.Y1, area.Y2 = w.Bounds.Y1, w.Bounds.Y2
		}
		w.eachCopy(area, visible, func(shift geom.Point) {
			if (l.ScrollX == 1 || shift.X == 0) && (l.ScrollY == 1 || shift.Y == 0) {
				box := area.Add(shift)
				g.DrawLayer(i, image.Pt(shift.X, shift.Y), image.Rect(box.X1, box.Y1, box.X2+1, box.Y2+1), 0)
			}
		})
	}
	w.charge(g.Cycles())
}

// layerTiles visits the tiles of the level's own map that are under area and have one
// of the flags. It reports each as if the level's top left were at shift.
func (w *World) layerTiles(m *tiles.Map, area geom.Box, shift geom.Point, flags byte, visit func(tile)) {
	g := w.wiring.Gfx
	for i := range m.Layers {
		l := &m.Layers[i]
		if l.Solid == tiles.SolidNone || !l.Fixed() {
			continue
		}
		offset, added := geom.Point{X: l.OffsetX, Y: l.OffsetY}, layerFlags(l)
		cells := cellsOf(area.Add(geom.Point{}.Sub(offset)))
		for y := cells.Y1; y <= cells.Y2; y++ {
			row := g.Row(i, y)
			for x := cells.X1; x <= cells.X2 && row != nil; x++ {
				w.charge(1)
				column, ok := l.WrapX(x)
				if !ok || row[column].Sprite() == 0 {
					continue
				}
				if has := g.Fget(row[column].Sprite()) | added; has&flags != 0 {
					visit(tile{geom.Point{X: x * tileSize, Y: y * tileSize}.Add(offset).Add(shift), row[column], has})
				}
			}
		}
	}
}

// layerFlags is the sprite flags that a layer adds to each of its tiles.
func layerFlags(l *tiles.Layer) byte {
	switch {
	case l.Solid != tiles.SolidAll:
		return 0
	case l.OneWay:
		return planeFlag(l.Plane) | tiles.OneWayFlag
	}
	return planeFlag(l.Plane)
}

// rayArea is the pixels round the part of a ray between two shares of its length.
func rayArea(ray geom.Ray, from, to float64) geom.Box {
	a, b := ray.At(from), ray.At(to)
	return geom.Rect{X1: min(a.X, b.X) - 1, Y1: min(a.Y, b.Y) - 1, X2: max(a.X, b.X) + 1, Y2: max(a.Y, b.Y) + 1}.Pixels()
}

// tilesAlong visits the solid tiles near a ray, until reached reports a hit before a share
// of its length. On a level's own map it goes piece by piece, since the box round a long ray holds millions of cells.
func (w *World) tilesAlong(ray geom.Ray, plane int, reached func(share float64) bool, visit func(t tile, owner *Object)) {
	const pieceLength, maxPieces = 64, 1024
	pieces := 1
	if w.wiring.Gfx.LevelMap() != nil {
		size := ray.At(1).Sub(ray.From)
		if length := max(math.Abs(size.X), math.Abs(size.Y)); length > pieceLength {
			pieces = int(min(length/pieceLength, maxPieces))
		}
	}
	for i := range pieces {
		from, to := float64(i)/float64(pieces), float64(i+1)/float64(pieces)
		if i > 0 && reached(from) {
			return
		}
		w.planeTiles(rayArea(ray, from, to), plane, visit)
	}
}
