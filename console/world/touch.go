package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// bump is a move that one object blocked for another. It counts as a touch for the rest of the frame.
type bump struct {
	other *Object
	// side is this object's.
	side geom.Side
	// ruled is set once the rules have seen it. One from after them waits for the next frame's.
	ruled bool
	frame int
}

func (w *World) noteBump(mover *Object, side geom.Side, blocker *Object) {
	mover.addBump(bump{other: blocker, side: side, frame: w.frame})
	blocker.addBump(bump{other: mover, side: side.Opposite(), frame: w.frame})
}

func (o *Object) addBump(b bump) {
	if i := o.bumpWith(b.other); i >= 0 {
		o.bumps[i] = b
		return
	}
	if len(o.bumps) == 0 {
		o.world.bumped = append(o.world.bumped, o)
	}
	o.bumps = append(o.bumps, b)
}

func (o *Object) bumpWith(other *Object) int {
	o.world.cycles += len(o.bumps) / 4
	return slices.IndexFunc(o.bumps, func(b bump) bool { return b.other == other })
}

// clearBumps keeps only those that the rules have yet to see, unless all must go.
func (w *World) clearBumps(all bool) {
	w.bumped = slices.DeleteFunc(w.bumped, func(o *Object) bool {
		o.bumps = slices.DeleteFunc(o.bumps, func(b bump) bool { return all || b.ruled || b.frame != w.frame })
		return len(o.bumps) == 0
	})
}

// Touching reports whether two objects share area, or one has blocked the other's move in this frame.
func Touching(a, b *Object) bool {
	if i := a.bumpWith(b); i >= 0 && a.bumps[i].frame != a.world.frame {
		return overlapping(a, b)
	}
	return meeting(a, b)
}

// meeting is Touching for the rules, which also count a bump left from the last frame.
func meeting(a, b *Object) bool {
	return overlapping(a, b) || len(a.bumps) > 0 && a.bumpWith(b) >= 0 && !a.extent.Empty() && !b.extent.Empty()
}

func overlapping(a, b *Object) bool {
	boundsA, boundsB := a.Bounds(), b.Bounds()
	shift := a.world.toward(boundsB, boundsA)
	switch {
	case !boundsA.Overlaps(boundsB.Add(shift)) || a == b || boundsA.Empty() || boundsB.Empty():
		return false
	case a.plain && b.plain:
		return true
	}
	apart := b.at.Add(shift).Sub(a.at).Vec()
	a.world.cycles += testCycles * len(a.shapes) * len(b.shapes)
	return slices.ContainsFunc(b.shapes, func(s geom.Shape) bool { return a.anyShapeOverlaps(s.Add(apart)) })
}

// anyShapeOverlaps takes a shape that is measured from the object's own pixel.
func (o *Object) anyShapeOverlaps(other geom.Shape) bool {
	return slices.ContainsFunc(o.shapes, other.Overlaps)
}

// Overlaps reports whether the object shares area with an upright area of the world.
func (o *Object) Overlaps(area geom.Rect) bool {
	bounds, pixels := o.Bounds(), area.Pixels()
	if pixels.Empty() {
		return false
	}
	// Cutting the area down first keeps a vast one from drowning the object in rounding.
	shift := o.world.toward(bounds, pixels)
	at, near := o.at.Add(shift).Vec(), bounds.Add(shift).Grow(1).Rect()
	area = geom.Rect{
		X1: max(area.X1, near.X1) - at.X, Y1: max(area.Y1, near.Y1) - at.Y,
		X2: min(area.X2, near.X2) - at.X, Y2: min(area.Y2, near.Y2) - at.Y,
	}
	return o.anyShapeOverlaps(area.Shape())
}

// sideMet is the side of a that met b: where it was blocked, or else the last
// side to close since the rules ran before, or else the one that is least deep.
func sideMet(a, b *Object) geom.Side {
	if i := a.bumpWith(b); i >= 0 {
		return a.bumps[i].side
	}
	now := a.Bounds()
	other := a.world.nearest(b.Bounds(), now)
	before := now.Add(b.sinceRules().Sub(a.sinceRules()))
	met, latest := now.Facing(other), -1.0
	for _, side := range [...]geom.Side{geom.Bottom, geom.Top, geom.Right, geom.Left} {
		if gap, depth := -before.Depth(side, other), now.Depth(side, other); gap >= 0 && depth > 0 {
			if closed := float64(gap) / float64(gap+depth); closed > latest {
				met, latest = side, closed
			}
		}
	}
	return met
}
