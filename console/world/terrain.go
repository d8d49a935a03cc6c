package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// surveyMargin is how far round a mover the solid objects are gathered at a time.
const surveyMargin = 6

// obstacle is what a mover finds in its way.
type obstacle uint8

const (
	nothing obstacle = iota
	wall
	// slope is a shaped tile, or an object that is round or turned.
	slope
)

// surroundings is room for the work of one mover at a time.
type surroundings struct {
	nearTiled, nearSolid []*Object
	// blockers are the objects that the last probe met.
	blockers []*Object
}

// terrain is all that can stop one mover: the tiles of its plane, tiled objects and solid ones.
type terrain struct {
	w *World
	// ignored is an object that does not count, beside the mover's own family.
	mover, ignored *Object
	plane          int
	// surveyed is the area whose objects have been gathered.
	surveyed geom.Box
	// stuckIn is where the mover started, if that was inside something. What it overlapped there lets it go.
	stuckIn geom.Box
}

func (o *Object) root() *Object {
	for o.parent != nil {
		o = o.parent
	}
	return o
}

func (t *terrain) survey(area geom.Box) {
	w := t.w
	if area.Intersect(t.surveyed) == area {
		return
	}
	t.surveyed = area.Grow(surveyMargin)
	w.nearTiled, w.nearSolid = w.nearTiled[:0], w.nearSolid[:0]
	family := t.mover.root()
	w.cycles += w.tiled.count
	for _, o := range w.tiled.list() {
		area := o.tiles().area().Add(o.Origin())
		if o != t.ignored && o.root() != family && w.nearest(area, t.surveyed).Overlaps(t.surveyed) {
			w.nearTiled = append(w.nearTiled, o)
		}
	}
	for _, slot := range w.near(&w.solid, t.surveyed) {
		// A tiled object is solid by its tiles, whatever its tags.
		if o := w.slots[slot]; o != t.ignored && o.root() != family && !o.is(&w.tiled) {
			w.nearSolid = append(w.nearSolid, o)
		}
	}
}

// probe finds what is in the pixels of area, and lists the objects among it in
// blockers. One-way tiles count only if falling, and then only by their tops.
func (t *terrain) probe(area geom.Box, falling bool) (found obstacle) {
	w := t.w
	if w.blockers = w.blockers[:0]; area.Empty() {
		return nothing
	}
	t.survey(area)
	w.cycles += testCycles + len(w.nearSolid)
	w.mapTiles(area, planeFlag(t.plane), func(tile tile) { found = max(found, t.probeTile(tile, area, falling)) })
	for _, o := range w.nearTiled {
		in := nothing
		w.objectTiles(o, area, t.plane, func(tile tile) { in = max(in, t.probeTile(tile, area, falling)) })
		found = max(found, t.note(o, in))
	}
	for _, o := range w.nearSolid {
		if in := o.obstructs(area); in != nothing && o.obstructs(t.stuckIn) == nothing {
			found = max(found, t.note(o, in))
		}
	}
	return found
}

func (t *terrain) note(o *Object, found obstacle) obstacle {
	if found != nothing {
		t.w.blockers = append(t.w.blockers, o)
	}
	return found
}

func (t *terrain) probeTile(tile tile, area geom.Box, falling bool) obstacle {
	switch {
	case tile.oneWay() && !falling, !t.w.fills(tile, area, tile.oneWay()):
		return nothing
	case !tile.oneWay() && t.w.fills(tile, t.stuckIn, false):
		return nothing
	case tile.shaped():
		return slope
	}
	return wall
}

// obstructs finds what of the object's shapes is in the pixels of area.
func (o *Object) obstructs(area geom.Box) (found obstacle) {
	bounds := o.Bounds()
	shift := o.world.toward(bounds, area)
	switch {
	case area.Empty() || !bounds.Add(shift).Overlaps(area):
		return nothing
	case o.plain:
		return wall
	}
	own := area.Add(geom.Point{}.Sub(shift).Sub(o.at)).Rect().Shape()
	for _, shape := range o.shapes {
		if shape.Overlaps(own) {
			if found = wall; !shape.FillsBounds() {
				return slope
			}
		}
	}
	return found
}

// vacant reports whether area surely has nothing in it, from any side.
func (t *terrain) vacant(area geom.Box) bool {
	w, vacant := t.w, true
	w.planeTiles(area, t.plane, func(_ tile, owner *Object) { vacant = vacant && owner == t.mover })
	return vacant && !slices.ContainsFunc(w.near(&w.solid, area), func(slot uint16) bool {
		return w.slots[slot].root() != t.mover.root()
	})
}
