package importer

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/tiles"
)

// level is a scene's level with grids in place of its layers.
type level struct {
	scene.Level
	grids []*grid
}

// surveyed is a layer with what a pass over its stamps shows.
type surveyed struct {
	scene.Layer
	bounds           image.Rectangle
	pictures, shapes bool
	// phase is where in a cell every tile starts, or 0,0 if they differ.
	phase image.Point
}

func survey(l scene.Layer) surveyed {
	s, first := surveyed{Layer: l}, true
	for stamp := range l.Stamps {
		bounds := boundsOf(stamp.Tile).Add(stamp.At)
		if first {
			s.phase, first = phaseOf(bounds.Min), false
		} else if s.phase != phaseOf(bounds.Min) {
			s.phase = image.Point{}
		}
		s.bounds = s.bounds.Union(bounds)
		s.pictures = s.pictures || !l.Hidden && len(stamp.Tile.Frames) > 0
		s.shapes = s.shapes || stamp.Tile.Shape != nil
	}
	return s
}

// fixed reports whether a layer's picture lies where its tiles are in the level.
func fixed(l scene.Layer) bool {
	return l.ScrollX == 1 && l.ScrollY == 1 && l.Period == image.Point{}
}

// together reports whether two layers scroll as one, and so can be merged.
func together(a, b scene.Layer) bool {
	return a.ScrollX == b.ScrollX && a.ScrollY == b.ScrollY && a.Front == b.Front && a.Period == image.Point{} && b.Period == image.Point{}
}

func join(a, b iter.Seq[scene.Stamp]) iter.Seq[scene.Stamp] {
	return func(yield func(scene.Stamp) bool) {
		for _, stamps := range []iter.Seq[scene.Stamp]{a, b} {
			for stamp := range stamps {
				if !yield(stamp) {
					return
				}
			}
		}
	}
}

func (f *File) addLevel(from scene.Level) error {
	var shown, unseen []surveyed
	for _, l := range from.Layers {
		switch s := survey(l); {
		case s.pictures:
			shown = append(shown, s)
		case s.shapes:
			unseen = append(unseen, s)
		}
	}
	grids, err := f.drawLevel(from, shown, unseen, tiles.MaxLayers)
	if len(grids) > tiles.MaxLayers {
		grids, err = f.drawLevel(from, shown, unseen, tiles.MaxLayers-1)
	}
	for _, g := range grids {
		f.Tiles += g.size.X * g.size.Y
		g.Stamps = nil
	}
	from.Layers = nil
	f.levels = append(f.levels, level{from, grids})
	return cmp.Or(err, CheckTiles(f.Tiles))
}

// drawLevel makes at most limit grids of the shown layers. Solid shapes that no sprite
// of those can carry join the unseen layers in one more grid.
func (f *File) drawLevel(from scene.Level, shown, unseen []surveyed, limit int) (grids []*grid, err error) {
	if shown, err = merge(shown, limit); err != nil {
		return nil, err
	}
	for i, l := range shown {
		g, err := f.drawLayer(l, from.Size)
		if err != nil {
			return nil, fmt.Errorf("layer %q: %w", l.Name, err)
		}
		f.blend(g, shown[:i], from)
		if l.shapes && !f.carriesSolids(g) {
			l.Name = "solid"
			g.solids, unseen = nil, append(slices.Clip(unseen), l)
		}
		grids = append(grids, g)
	}
	if len(unseen) > 0 {
		g := &grid{Layer: scene.Layer{Name: unseen[0].Name, Hidden: true, ScrollX: 1, ScrollY: 1}, size: cellsOf(image.Rectangle{Max: from.Size}).Max}
		g.solids = make([]solid, g.size.X*g.size.Y)
		for _, l := range unseen {
			f.cells.draw(g, l.Layer)
		}
		grids = append(grids, g)
	}
	return grids, f.cells.err
}

// merge joins neighbours that scroll together, from the back, until there are few enough layers.
func merge(layers []surveyed, limit int) ([]surveyed, error) {
	var merged []surveyed
	for i, l := range layers {
		if last := len(merged) - 1; last >= 0 && len(merged)+len(layers)-i > limit && together(merged[last].Layer, l.Layer) {
			m := &merged[last]
			m.Stamps, m.bounds, m.shapes = join(m.Stamps, l.Stamps), m.bounds.Union(l.bounds), m.shapes || l.shapes
			if m.phase != l.phase {
				m.phase = image.Point{}
			}
		} else {
			merged = append(merged, l)
		}
	}
	if len(merged) > limit {
		return nil, fmt.Errorf("too many layers: a level has %d, and only neighbours that scroll alike can share one; hide some, or give them one parallax factor", tiles.MaxLayers)
	}
	return merged, nil
}

func (f *File) drawLayer(s surveyed, levelSize image.Point) (*grid, error) {
	l, area := s.Layer, extent(s, levelSize)
	if err := scene.CheckSize(area.Size()); err != nil {
		return nil, err
	}
	g := &grid{Layer: l, origin: area.Min, size: cellsOf(area.Sub(area.Min)).Max}
	if !f.cells.spend(4 * g.size.X * g.size.Y) {
		return nil, f.cells.err
	}
	g.paints = make([]paint, g.size.X*g.size.Y)
	if s.shapes && fixed(l) {
		g.solids = make([]solid, len(g.paints))
	}
	if l.Period != (image.Point{}) {
		l.Stamps = repeated(l.Stamps, l.Period, area.Size())
	}
	f.cells.draw(g, l)
	return g, f.cells.err
}

// extent is the pixels that a layer's grid covers. A layer of the level starts at 0,0, so that its cells are
// where mget looks, unless all its tiles are off that grid alike and an offset spares their sprites.
func extent(s surveyed, levelSize image.Point) image.Rectangle {
	l, area := s.Layer, s.bounds
	switch {
	case l.Period != image.Point{}:
		area.Max = area.Min.Add(image.Pt(cmp.Or(wholeCells(l.Period.X), area.Dx()), cmp.Or(wholeCells(l.Period.Y), area.Dy())))
	case fixed(l) && (s.shapes || s.phase == image.Point{}):
		area = image.Rectangle{Max: image.Pt(max(levelSize.X, area.Max.X), max(levelSize.Y, area.Max.Y))}
	case s.phase == image.Point{}:
		area.Min = toCell(area.Min).Mul(side)
	}
	if fixed(l) && scene.CheckSize(area.Size()) != nil {
		return image.Rectangle{Max: levelSize}
	}
	return area
}

// wholeCells is the least multiple of a length that ends at the edge of a cell.
func wholeCells(length int) int {
	for length%side != 0 {
		length *= 2
	}
	return length
}

func repeated(stamps iter.Seq[scene.Stamp], period, size image.Point) iter.Seq[scene.Stamp] {
	var all []scene.Stamp
	for y := 0; y < size.Y; y += cmp.Or(period.Y, size.Y) {
		for x := 0; x < size.X; x += cmp.Or(period.X, size.X) {
			for stamp := range stamps {
				all = append(all, scene.Stamp{Tile: stamp.Tile, At: stamp.At.Add(image.Pt(x, y))})
			}
		}
	}
	return slices.Values(all)
}

// blend mixes the half-transparent pixels of a grid with what is always beneath them.
func (f *File) blend(g *grid, behind []surveyed, from scene.Level) {
	c := f.cells
	translucent := func(p paint) bool { return c.list[p].translucent }
	if !slices.ContainsFunc(g.paints, translucent) {
		return
	}
	f.blended = true
	first := len(behind)
	for first > 0 && together(behind[first-1].Layer, g.Layer) {
		first--
	}
	var background paint
	if first == 0 && !g.Front {
		background = c.cut(swatch(from.Background), image.Point{})
	}
	beneath := &grid{origin: g.origin, size: g.size, paints: slices.Repeat([]paint{background}, len(g.paints))}
	for _, l := range behind[first:] {
		c.draw(beneath, l.Layer)
	}
	for i, p := range g.paints {
		if translucent(p) {
			g.paints[i] = c.mix(mix{top: p, below: beneath.paints[i], blend: true})
		}
	}
}

// carriesSolids reports whether the flags of a grid's own sprites can say all that is solid in it.
func (f *File) carriesSolids(g *grid) bool {
	for i, s := range g.solids {
		if s.shaped() && s.mask != f.cells.list[g.paints[i]].drawn {
			return false
		}
	}
	return g.solids != nil
}
