package importer

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
	"strconv"

	"github.com/fc/fc/internal/tiles"
)

// shapeColour draws what is only solid, for the editors and the inspector.
const shapeColour = 1

// look is all that decides a cell's sprite.
type look struct {
	paint  paint
	solid  solid
	covers bool
	hidden bool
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
	var planes byte
	allSolid := true
	var last look
	var lastCell tiles.Cell
	for i := range layer.Cells {
		l := look{hidden: g.Hidden}
		if g.paints != nil {
			l.paint = g.paints[i]
		}
		if g.solids != nil {
			l.solid = g.solids[i]
		}
		if l.paint == 0 && l.solid.mask == 0 {
			continue
		}
		l.covers = a.hasZero(l.paint) && (covers(i) || l.solid.mask != 0 && l.solid.mask != wholeCell)
		if l != last {
			last, lastCell = l, a.cell(l)
		}
		layer.Cells[i] = lastCell
		planes, allSolid = planes|l.solid.flags&(flagShaped-1), allSolid && l.solid.mask != 0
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

// hasZero reports whether a cell draws a pixel whose nearest colour is 0.
func (a *adder) hasZero(p paint) bool {
	if a.zeros == nil {
		a.zeros = make([]bool, len(a.cells.list))
		for still, row := range a.rows {
			for i, colour := range a.nearest.Pix[row*side*side:][:side*side] {
				a.zeros[still] = a.zeros[still] || colour == 0 && a.cells.list[still].drawn>>i&1 != 0
			}
		}
	}
	return a.zeros[p] || slices.ContainsFunc(a.cells.list[p].frames, func(f cellFrame) bool { return a.zeros[f.paint] })
}

func (a *adder) cell(l look) tiles.Cell {
	if known, ok := a.looks[l]; ok {
		return known
	}
	picture := sprite{pixels: a.colours(l.paint, l.covers), flags: l.solid.flags}
	if l.solid.mask != 0 && l.solid.mask != wholeCell {
		picture.flags |= flagShaped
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
			frames = append(frames, tiles.Frame{Cell: a.sheet.cell(sprite{pixels: a.colours(f.paint, l.covers)}), Ticks: ticks})
		}
		millis += f.millis
	}
	return frames
}
