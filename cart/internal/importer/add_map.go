package importer

import (
	"cmp"
	"image"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/fc/fc/internal/tiles"
)

// shapeColour draws what is only solid, for the editors and the inspector.
const shapeColour = 1

// look is all that decides a cell's sprite.
type look struct {
	paint paint
	solid solid
	// covers is set if the cell must not use colour 0, since something would show through it.
	covers, hidden bool
	transparent    byte
}

type lookCell struct {
	look look
	cell tiles.Cell
}

func (a *adder) makeMap(l level, background int) *tiles.Map {
	size := cellsOf(image.Rectangle{Max: l.Size}).Max
	m := &tiles.Map{Level: l.Name, Width: size.X, Height: size.Y}
	for _, g := range l.grids {
		name := cmp.Or(g.Name, "layer")
		for n := 2; m.Find(name) >= 0; n++ {
			name = cmp.Or(g.Name, "layer") + "_" + strconv.Itoa(n)
		}
		layer := tiles.NewLayer(name, g.size.X, g.size.Y)
		layer.Front, layer.Hidden = g.Front, g.Hidden
		layer.ScrollX, layer.ScrollY = g.ScrollX, g.ScrollY
		layer.OffsetX, layer.OffsetY = g.origin.X+g.Shift.X, g.origin.Y+g.Shift.Y
		layer.RepeatX, layer.RepeatY = g.Period.X != 0, g.Period.Y != 0
		a.fill(&layer, g, func(i int) bool { return background != 0 || g.Front || covers(&layer, i, m.Layers) })
		m.Layers = append(m.Layers, layer)
	}
	if m.Layers == nil {
		m.Layers = []tiles.Layer{tiles.NewLayer("layer", size.X, size.Y)}
	}
	return m
}

// fill gives a layer its cells, and says how it is solid.
func (a *adder) fill(layer *tiles.Layer, g *grid, covers func(cell int) bool) {
	transparent := a.transparentColour(g, covers)
	layer.Transparent = int(transparent)
	var planes byte
	allSolid := true
	for i := range layer.Cells {
		l := look{hidden: g.Hidden, transparent: transparent}
		if g.paints != nil {
			l.paint = g.paints[i]
		}
		if g.solids != nil {
			l.solid = g.solids[i]
		}
		if l.paint == 0 && l.solid.mask == 0 {
			continue
		}
		l.covers = transparent == 0 && a.coloursIn(l.paint)&1 != 0 && (covers(i) || l.solid.shaped())
		recent := &a.recent[l.paint]
		if recent.look != l {
			*recent = lookCell{l, a.cell(l)}
		}
		layer.Cells[i] = recent.cell
		planes, allSolid = planes|l.solid.flags&(tiles.ShapedFlag-1), allSolid && l.solid.mask != 0
	}
	switch {
	case planes == 0:
		layer.Solid = tiles.SolidNone
	case allSolid && bits.OnesCount8(planes) == 1:
		layer.Solid, layer.Plane = tiles.SolidAll, bits.TrailingZeros8(planes)
	}
}

// covers reports whether any of the layers behind may show through a cell.
func covers(layer *tiles.Layer, cell int, behind []tiles.Layer) bool {
	return slices.ContainsFunc(behind, func(b tiles.Layer) bool {
		if !b.Fixed() || !layer.Fixed() || b.OffsetX != layer.OffsetX || b.OffsetY != layer.OffsetY || b.RepeatX || b.RepeatY {
			return true
		}
		x, y := cell%layer.Width, cell/layer.Width
		return x < b.Width && y < b.Height && b.Row(y)[x] != 0
	})
}

// coloursIn has a bit for each of the nearest colours that a cell draws, in any frame.
func (a *adder) coloursIn(p paint) uint16 {
	if a.used == nil {
		a.used = make([]uint16, len(a.cells.list))
		for still, row := range a.rows {
			for i, colour := range a.nearest.Pix[row*side*side:][:side*side] {
				a.used[still] |= uint16(a.cells.list[still].drawn>>i&1) << colour
			}
		}
	}
	used := a.used[p]
	for _, f := range a.cells.list[p].frames {
		used |= a.used[f.paint]
	}
	return used
}

// transparentColour is 0, unless a layer must draw that colour and has another to spare.
func (a *adder) transparentColour(g *grid, covers func(cell int) bool) byte {
	var used uint16
	needsZero := false
	for i, p := range g.paints {
		colours := a.coloursIn(p)
		used |= colours
		needsZero = needsZero || colours&1 != 0 && covers(i)
	}
	// A shaped sprite is solid wherever it is not colour 0.
	if !needsZero || used == math.MaxUint16 || slices.ContainsFunc(g.solids, solid.shaped) {
		return 0
	}
	return byte(bits.Len16(^used) - 1)
}

func (a *adder) sprite(p paint, l look) sprite {
	s := sprite{pixels: a.colours(p, l.covers)}
	for i := range s.pixels {
		if a.cells.list[p].drawn>>i&1 == 0 {
			s.pixels[i] = l.transparent
		}
	}
	return s
}

func (a *adder) cell(l look) tiles.Cell {
	if known, ok := a.looks[l]; ok {
		return known
	}
	picture := a.sprite(l.paint, l)
	picture.flags = l.solid.flags
	if l.solid.shaped() {
		picture.flags |= tiles.ShapedFlag
	}
	for i := range picture.pixels {
		if l.hidden && l.solid.mask>>i&1 != 0 {
			picture.pixels[i] = shapeColour
		}
	}
	if frames := a.frames(l); len(frames) > 0 {
		a.looks[l] = a.sheet.own(picture)
		a.AnimatedTiles = append(a.AnimatedTiles, tiles.Animation{Sprite: a.looks[l].Sprite(), Frames: frames})
	} else {
		a.looks[l] = a.sheet.cell(picture)
	}
	return a.looks[l]
}

// frames rounds the time at which each ends, so that all the cells of a tile keep in step.
func (a *adder) frames(l look) (frames []tiles.Frame) {
	millis := 0
	for _, f := range a.cells.list[l.paint].frames {
		if ticks := a.ticks(millis+f.millis) - a.ticks(millis); ticks > 0 {
			frames = append(frames, tiles.Frame{Cell: a.sheet.cell(a.sprite(f.paint, l)), Ticks: ticks})
		}
		millis += f.millis
	}
	return frames
}
