package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// bump records that one object blocked another's move. Both keep one. The two
// do not overlap, but they count as touching for the rest of the frame.
type bump struct {
	other *Object
	// side is the side of the object that keeps the bump.
	side geom.Side
	// seenByRules is set once the rules have seen it. A bump made after they ran is kept for the next frame.
	seenByRules bool
	frame       int
}

func (w *World) noteBump(mover *Object, side geom.Side, blocker *Object) {
	mover.addBump(bump{other: blocker, side: side, frame: w.state.frame})
	blocker.addBump(bump{other: mover, side: side.Opposite(), frame: w.state.frame})
}

func (o *Object) addBump(b bump) {
	if i := o.bumpWith(b.other); i >= 0 {
		o.bumps[i] = b
		return
	}
	if len(o.bumps) == 0 {
		o.world.state.bumped = append(o.world.state.bumped, o)
	}
	o.bumps = append(o.bumps, b)
}

// bumpWith is the index of the object's bump with another, or -1.
func (o *Object) bumpWith(other *Object) int {
	o.world.charge(len(o.bumps) / 4)
	return slices.IndexFunc(o.bumps, func(b bump) bool { return b.other == other })
}

// clearBumps keeps only this frame's bumps that the rules have yet to see, or none if all is set.
func (w *World) clearBumps(all bool) {
	w.state.bumped = slices.DeleteFunc(w.state.bumped, func(o *Object) bool {
		o.bumps = slices.DeleteFunc(o.bumps, func(b bump) bool { return all || b.seenByRules || b.frame != w.state.frame })
		return len(o.bumps) == 0
	})
}

// Touching reports whether two objects share area, or one has blocked the other's move in this frame.
func Touching(a, b *Object) bool {
	defer a.world.endQuery(a.world.state.cycles)
	if i := a.bumpWith(b); i >= 0 && a.bumps[i].frame != a.world.state.frame {
		return outlinesOverlap(a, Main, b, Main)
	}
	return touchingForRules(a, b)
}

// touchingForRules is Touching for the rules, which also count a bump left from the last frame.
func touchingForRules(a, b *Object) bool {
	return outlinesOverlap(a, Main, b, Main) || len(a.bumps) > 0 && a.bumpWith(b) >= 0 && !a.extent.Empty() && !b.extent.Empty()
}

// Overlaps reports whether the object shares area with an upright area of the world.
func (o *Object) Overlaps(area geom.Rect) bool { return o.BoxOverlaps(Main, area) }

// BoxOverlaps is Overlaps for the boxes of any type.
func (o *Object) BoxOverlaps(which BoxType, area geom.Rect) bool {
	bounds, pixels := o.boundsOf(which), area.Pixels()
	if pixels.Empty() {
		return false
	}
	// Cutting the area down first keeps a vast one from drowning the object in rounding.
	shift := o.world.shiftToNearest(bounds, pixels)
	at, near := o.origin.Add(shift).Vec(), bounds.Add(shift).Grow(1).Rect()
	area = geom.Rect{
		X1: max(area.X1, near.X1) - at.X, Y1: max(area.Y1, near.Y1) - at.Y,
		X2: min(area.X2, near.X2) - at.X, Y2: min(area.Y2, near.Y2) - at.Y,
	}
	return slices.ContainsFunc(o.shapesOf(which), area.Shape().Overlaps)
}

// sideMet is the side of a that met b. If one blocked the other, it is that side.
// Otherwise it is the side whose gap closed last since the rules last ran or, if
// the two already overlapped then, the side that is least deep in b.
func sideMet(a *Object, boxA BoxType, b *Object, boxB BoxType) geom.Side {
	if i := a.bumpWith(b); i >= 0 && boxA == Main && boxB == Main {
		return a.bumps[i].side
	}
	now := a.boundsOf(boxA)
	other := a.world.nearestCopy(b.boundsOf(boxB), now)
	before := now.Add(b.movedSinceRules().Sub(a.movedSinceRules()))
	met, latest := geom.Bottom, -1.0
	for _, side := range [...]geom.Side{geom.Bottom, geom.Top, geom.Right, geom.Left} {
		if gap, depth := -before.Depth(side, other), now.Depth(side, other); gap >= 0 && depth > 0 {
			if closed := float64(gap) / float64(gap+depth); closed > latest {
				met, latest = side, closed
			}
		}
	}
	if latest < 0 {
		return now.Facing(other)
	}
	return met
}
