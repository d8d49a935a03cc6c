package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// gatherMargin is how far round a mover the solid objects are gathered at a time.
const gatherMargin = 6

// obstacle is what a mover finds in its way.
type obstacle uint8

const (
	nothing obstacle = iota
	wall
	// slope is a shaped tile, or an object that is round or turned.
	slope
)

// terrain is all that can stop one mover: the tiles of its plane, tiled objects and solid ones.
type terrain struct {
	w *World
	// ignored is an object that does not count, beside the mover's own family.
	mover, ignored *Object
	// ignoredKind, if set, is more objects that do not count.
	ignoredKind *kind
	// only, if set, is all that counts.
	only *Object
	// pushedBy, if not zero, is how far a moving solid takes the mover.
	pushedBy geom.Point
	// carried says that it goes with its carrier, so that its own riders are about to follow.
	carried bool
	plane   int
	// gathered is the area whose objects have been gathered.
	gathered geom.Box
	// stuckIn is where the mover started, if that was inside something. What it overlapped there does not stop it.
	stuckIn geom.Box
}

func (o *Object) root() *Object {
	for o.parent != nil {
		o = o.parent
	}
	return o
}

// counts reports whether a solid or tiled object can stop the mover.
func (t *terrain) counts(o *Object) bool {
	if t.only != nil {
		return o == t.only
	}
	if t.ignoredKind != nil && o.is(t.ignoredKind) {
		return false
	}
	if t.carried && o.ridesOn(t.mover) {
		return false
	}
	return o != t.ignored && o.root() != t.mover.root() && (t.pushedBy == geom.Point{} || !o.keepsAhead(t.mover, t.pushedBy))
}

// gatherNearby lists the tiled and solid objects round area, unless the lists cover it already.
func (t *terrain) gatherNearby(area geom.Box) {
	w := t.w
	if area.Intersect(t.gathered) == area {
		return
	}
	t.gathered = area.Grow(gatherMargin)
	w.scratch.nearTiled, w.scratch.nearSolid = w.scratch.nearTiled[:0], w.scratch.nearSolid[:0]
	w.charge(w.index.tiled.count)
	for _, o := range w.index.tiled.list() {
		area := o.tiles().area().Add(o.Origin())
		if w.nearestCopy(area, t.gathered).Overlaps(t.gathered) && t.counts(o) {
			w.scratch.nearTiled = append(w.scratch.nearTiled, o)
		}
	}
	for _, slot := range w.near(&w.index.solid, t.gathered) {
		// A tiled object is solid by its tiles, whatever its tags.
		if o := w.state.slots[slot]; t.counts(o) && !o.is(&w.index.tiled) {
			w.scratch.nearSolid = append(w.scratch.nearSolid, o)
		}
	}
	// The grid's order depends on its past, and must not reach the order of the blockers.
	if len(w.scratch.nearSolid) > 1 {
		slices.SortFunc(w.scratch.nearSolid, bySerial)
	}
}

// probe finds what is in the pixels of area. The blockers are the objects among
// that, and are valid until the next probe. One-way tiles count only if falling,
// and then only by their tops.
func (t *terrain) probe(area geom.Box, falling bool) (found obstacle, blockers []*Object) {
	if area.Empty() {
		return nothing, nil
	}
	w := t.w
	t.gatherNearby(area)
	w.charge(testCycles + len(w.scratch.nearSolid))
	if t.only == nil {
		w.mapTiles(area, planeFlag(t.plane), func(tile tile) { found = max(found, t.probeTile(tile, area, falling)) })
	}
	blockers = w.scratch.blockers[:0]
	for _, o := range w.scratch.nearTiled {
		in := nothing
		w.objectTiles(o, area, t.plane, func(tile tile) { in = max(in, t.probeTile(tile, area, falling)) })
		if in != nothing {
			found, blockers = max(found, in), append(blockers, o)
		}
	}
	for _, o := range w.scratch.nearSolid {
		if in := o.obstructs(area); in != nothing && o.obstructs(t.stuckIn) == nothing {
			found, blockers = max(found, in), append(blockers, o)
		}
	}
	if len(blockers) > 0 {
		w.scratch.blockers = blockers
	}
	return found, blockers
}

// blocked reports whether probe finds anything.
func (t *terrain) blocked(area geom.Box, falling bool) bool {
	found, _ := t.probe(area, falling)
	return found != nothing
}

func (t *terrain) probeTile(tile tile, area geom.Box, falling bool) obstacle {
	switch {
	case tile.oneWay() && !falling, !t.w.fills(tile, area, tile.oneWay()):
		return nothing
	case !tile.oneWay() && !t.stuckIn.Empty() && t.w.fills(tile, t.stuckIn, false):
		return nothing
	case tile.shaped():
		return slope
	}
	return wall
}

// obstructs finds what of the object's shapes is in the pixels of area.
func (o *Object) obstructs(area geom.Box) (found obstacle) {
	bounds := o.Bounds()
	shift := o.world.shiftToNearest(bounds, area)
	switch {
	case area.Empty() || !bounds.Add(shift).Overlaps(area):
		return nothing
	case o.cache.isBox:
		return wall
	}
	own := area.Add(geom.Point{}.Sub(shift).Sub(o.origin)).Rect().Shape()
	for _, shape := range o.shapes {
		if shape.Overlaps(own) {
			if !shape.FillsBounds() {
				return slope
			}
			found = wall
		}
	}
	return found
}

// isClear reports whether area is sure to hold nothing that could stop the mover, from any side.
func (t *terrain) isClear(area geom.Box) bool {
	w, empty := t.w, true
	w.planeTiles(area, t.plane, func(_ tile, owner *Object) { empty = empty && owner == t.mover })
	return empty && !slices.ContainsFunc(w.near(&w.index.solid, area), func(slot uint16) bool {
		return w.state.slots[slot].root() != t.mover.root()
	})
}
