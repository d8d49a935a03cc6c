package world

import (
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// Planes is the number of tile planes. Plane n is the tiles that have sprite flag n.
const Planes = tiles.Planes

// planeFlag is the sprite flag of a plane, or 0 if there is no such plane.
func planeFlag(plane int) byte {
	if uint(plane) >= Planes {
		return 0
	}
	return 1 << plane
}

// tile is a cell of the map or of a tiled object.
type tile struct {
	// corner is its top left in the world.
	corner geom.Point
	cell   tiles.Cell
	flags  byte
}

func (t tile) box() geom.Box { return geom.Box{X2: tileSize - 1, Y2: tileSize - 1}.Add(t.corner) }
func (t tile) shaped() bool  { return t.flags&tiles.ShapedFlag != 0 }
func (t tile) oneWay() bool  { return t.flags&tiles.OneWayFlag != 0 }

func spriteCorner(n int) geom.Point {
	x, y := dims.SpriteCorner(n)
	return geom.Point{X: x, Y: y}
}

// filled reports whether a pixel of the world is a solid one of the tile's. For
// a shaped tile that is any colour but 0, whatever the palette hides.
func (w *World) filled(t tile, x, y int) bool {
	x, y = x-t.corner.X, y-t.corner.Y
	if uint(x|y) >= tileSize {
		return false
	}
	return !t.shaped() || w.wiring.Gfx.TilePixel(t.cell, x, y) != 0
}

// fills reports whether the tile has a solid pixel in area. With topsOnly, only
// a pixel with none of the tile's above it counts.
func (w *World) fills(t tile, area geom.Box, topsOnly bool) bool {
	area = area.Intersect(t.box())
	if !t.shaped() {
		return !area.Empty() && (!topsOnly || area.Y1 == t.corner.Y)
	}
	for y := area.Y1; y <= area.Y2; y++ {
		for x := area.X1; x <= area.X2; x++ {
			if w.filled(t, x, y) && (!topsOnly || !w.filled(t, x, y-1)) {
				return true
			}
		}
	}
	return false
}

// cellsOf is the cells that a box of pixels lies in.
func cellsOf(b geom.Box) geom.Box {
	return geom.Box{X1: b.X1 >> 3, Y1: b.Y1 >> 3, X2: b.X2 >> 3, Y2: b.Y2 >> 3}
}

// mapArea is the pixels of the map that exist: the level's part, cut to the loop.
func (w *World) mapArea() geom.Box {
	area := w.area()
	if w.LoopX {
		area.X1, area.X2 = max(area.X1, w.Bounds.X1), min(area.X2, w.Bounds.X2)
	}
	if w.LoopY {
		area.Y1, area.Y2 = max(area.Y1, w.Bounds.Y1), min(area.Y2, w.Bounds.Y2)
	}
	return area
}

// mapTiles visits the map's tiles under area that have one of the flags.
func (w *World) mapTiles(area geom.Box, flags byte, visit func(tile)) {
	ram, whole := w.wiring.Mem, w.mapArea()
	if flags == 0 || area.Empty() || whole.Empty() {
		return
	}
	if own := w.wiring.Gfx.LevelMap(); own != nil {
		w.eachCopy(whole, area, func(shift geom.Point) {
			w.layerTiles(own, whole.Intersect(area.Add(geom.Point{}.Sub(shift))), shift, flags, visit)
		})
		return
	}
	layout := ram.MapLayout()
	whole = whole.Intersect(geom.Box{X2: layout.Width*tileSize - 1, Y2: layout.Height*tileSize - 1})
	w.eachCopy(whole, area, func(shift geom.Point) {
		cells := cellsOf(whole.Intersect(area.Add(geom.Point{}.Sub(shift))))
		for y := cells.Y1; y <= cells.Y2; y++ {
			for x := cells.X1; x <= cells.X2; x++ {
				w.charge(1)
				i, _ := layout.Cell(x, y)
				if has := ram[mem.Flags+int(ram[i])]; has&flags != 0 {
					visit(tile{geom.Point{X: x * tileSize, Y: y * tileSize}.Add(shift), tiles.Cell(ram[i]), has})
				}
			}
		}
	})
}

// tileMap is the tiles that an object keeps in its Extra variables.
type tileMap struct {
	width, height, plane int
	sprites              []int32
}

// tiles reads the variables afresh. Data that does not fit in them is no tiles at all.
func (o *Object) tiles() tileMap {
	const header = 3
	start := int(o.Extra[0])
	if start < 0 || start+header > len(o.Extra) {
		return tileMap{}
	}
	data := o.Extra[start:]
	m := tileMap{width: int(data[0]), height: int(data[1]), plane: int(data[2]), sprites: data[header:]}
	if m.width <= 0 || m.height <= 0 || m.width*m.height > len(m.sprites) {
		return tileMap{}
	}
	return m
}

// area is the tiles' pixels, from the object's position.
func (m tileMap) area() geom.Box {
	return geom.Box{X2: m.width*tileSize - 1, Y2: m.height*tileSize - 1}
}

// each visits the sprites under area, when the top left one is at corner.
func (m tileMap) each(corner geom.Point, area geom.Box, visit func(sprite int, corner geom.Point)) {
	area = m.area().Intersect(area.Add(geom.Point{}.Sub(corner)))
	if area.Empty() {
		return
	}
	cells := cellsOf(area)
	for y := cells.Y1; y <= cells.Y2; y++ {
		for x := cells.X1; x <= cells.X2; x++ {
			if n := int(m.sprites[y*m.width+x]); uint(n) < dims.MaxSprites {
				visit(n, corner.Add(geom.Point{X: x * tileSize, Y: y * tileSize}))
			}
		}
	}
}

// objectTiles visits the tiles of a tiled object that are under area and solid on the plane.
func (w *World) objectTiles(o *Object, area geom.Box, plane int, visit func(tile)) {
	m, corner := o.tiles(), o.Origin()
	w.charge(1)
	if m.plane != plane || m.width == 0 {
		return
	}
	w.eachCopy(m.area().Add(corner), area, func(shift geom.Point) {
		m.each(corner.Add(shift), area, func(sprite int, corner geom.Point) {
			w.charge(1)
			if has := w.wiring.Gfx.Fget(sprite); has&planeFlag(plane) != 0 {
				visit(tile{corner, tiles.Cell(sprite), has})
			}
		})
	})
}

// planeTiles visits all the solid tiles of a plane under area, each with its tiled object or nil.
func (w *World) planeTiles(area geom.Box, plane int, visit func(t tile, owner *Object)) {
	w.mapTiles(area, planeFlag(plane), func(t tile) { visit(t, nil) })
	for _, o := range w.index.tiled.list() {
		w.objectTiles(o, area, plane, func(t tile) { visit(t, o) })
	}
}
