package world

import "github.com/fc/fc/console/geom"

const (
	// slopeTolerance is how many pixels a mover rises or sinks, for one across, to follow a slope.
	slopeTolerance    = 2
	maxSlopeTolerance = 8
	// maxEject is how far a mover that starts inside something is pushed to get it out.
	maxEject = 4
)

// body is a box on its way through the terrain, a pixel at a time. Players,
// built-in movement and Move all go by it, so that they agree about the ground.
type body struct {
	terrain
	box geom.Box
	// from is the box's corner when the mover was last put where the box is.
	from geom.Point
	// clings makes it keep to a floor that it stands on, as gravity would.
	clings bool
	// perched says that it stands on something that the terrain does not know of.
	perched bool
	// wasOnPath says that a player stood on a floor before its last step across.
	wasOnPath    bool
	climb, stoop int
}

func (w *World) newBody(o *Object, box geom.Box) body {
	b := body{terrain: terrain{w: w, mover: o, stuckIn: noBox}, climb: slopeTolerance, stoop: slopeTolerance}
	b.restart(box)
	return b
}

// restart takes the mover and the world as they are now, after scripts have had their say.
func (b *body) restart(box geom.Box) {
	b.box, b.from = box, geom.Point{X: box.X1, Y: box.Y1}
	b.plane, b.surveyed = b.mover.Plane(), noBox
	if p := b.mover.Player; p != nil {
		b.climb, b.stoop = min(int(p.FloorTolerance), maxSlopeTolerance), min(int(p.CeilingTolerance), maxSlopeTolerance)
	}
}

func (b *body) travelled() geom.Point { return geom.Point{X: b.box.X1, Y: b.box.Y1}.Sub(b.from) }

// commit puts the mover where the box has got to, and returns how far that was.
func (b *body) commit() geom.Point {
	by := b.travelled()
	if by != (geom.Point{}) {
		b.mover.shift(by)
		b.from = b.from.Add(by)
	}
	return by
}

// settle deals with a box that starts inside something: a little way in, it is
// pushed out by the shortest way, and otherwise it is let go.
func (b *body) settle() {
	if b.probe(b.box, false) == nothing {
		return
	}
	for distance := 1; distance <= maxEject; distance++ {
		for _, side := range [...]geom.Side{geom.Top, geom.Left, geom.Right, geom.Bottom} {
			step := side.Step()
			if out := b.box.Add(geom.Point{X: step.X * distance, Y: step.Y * distance}); b.probe(out, false) == nothing {
				b.box = out
				return
			}
		}
	}
	b.stuckIn = b.box
}

// ahead is what the box would enter by one step.
func (b *body) ahead(box geom.Box, side geom.Side) obstacle {
	if box.Empty() {
		b.w.blockers = b.w.blockers[:0]
		return nothing
	}
	return b.probe(box.Beyond(side), side == geom.Bottom)
}

func (b *body) supported() bool { return b.ahead(b.box, geom.Bottom) != nothing }

// step goes one pixel to a side, following slopes. If it cannot, it reports
// false and leaves the objects in its way in blockers.
func (b *body) step(side geom.Side) bool {
	grounded := side < geom.Bottom && b.clings && (b.perched || b.supported())
	switch found := b.ahead(b.box, side); {
	case found == nothing:
		b.box = b.box.Add(side.Step())
	case side >= geom.Bottom:
		return false
	case (grounded || found == slope) && b.dodge(geom.Top, b.climb, side):
	case found == slope && b.dodge(geom.Bottom, b.stoop, side):
	default:
		b.ahead(b.box, side)
		return false
	}
	if grounded && !b.mountOneWay(side) {
		b.descend()
	}
	return true
}

// dodge goes up or down by at most limit pixels, if a step to the side is free from there, and takes that step.
func (b *body) dodge(way geom.Side, limit int, side geom.Side) bool {
	box := b.box
	for range limit {
		if b.ahead(box, way) != nothing {
			return false
		}
		if box = box.Add(way.Step()); b.ahead(box, side) == nothing {
			b.box = box.Add(side.Step())
			return true
		}
	}
	return false
}

// mountOneWay lifts the box onto the top of a one-way tile that its front foot has walked into.
func (b *body) mountOneWay(side geom.Side) bool {
	foot := b.box.Edge(side)
	if foot.Y1 = max(foot.Y1, foot.Y2-b.climb+1); b.probe(foot, true) == nothing {
		return false
	}
	box := b.box
	for ; !foot.Empty() && b.probe(foot, true) != nothing; foot.Y2-- {
		if b.ahead(box, geom.Top) != nothing {
			return false
		}
		box = box.Add(geom.Top.Step())
	}
	b.box = box
	return true
}

// descend lowers the box onto a floor that is just below it.
func (b *body) descend() {
	if depth, ok := b.floorBelow(b.box); ok {
		b.box = b.box.Add(geom.Point{Y: depth})
	}
}

// floorBelow finds the floor under a box, if it is within the tolerance.
func (b *body) floorBelow(box geom.Box) (depth int, ok bool) {
	for depth := range b.climb + 1 {
		if b.ahead(box.Add(geom.Point{Y: depth}), geom.Bottom) != nothing {
			return depth, true
		}
	}
	return 0, false
}

// atDrop reports whether a step to the side would put the front foot over a
// drop. On a slope the box rests on its back foot, so the floor is traced from there.
func (b *body) atDrop(side geom.Side) bool {
	front, back := b.box.Beyond(side), side.Opposite().Step()
	column := front
	for b.ahead(column, geom.Bottom) == nothing {
		if column = column.Add(back); !column.Overlaps(b.box) {
			return false
		}
	}
	for column.X1 != front.X1 {
		column = column.Add(side.Step())
		depth, ok := b.floorBelow(column)
		if !ok {
			return b.ahead(b.box, side) == nothing
		}
		column = column.Add(geom.Point{Y: depth})
	}
	return false
}

// bump notes that the blockers have stopped the mover on a side.
func (b *body) bump(side geom.Side) {
	for _, o := range b.w.blockers {
		b.w.noteBump(b.mover, side, o)
	}
}

func sideToward(axis Axis, positive bool) geom.Side {
	side := geom.Right + 2*geom.Side(axis)
	if !positive {
		return side.Opposite()
	}
	return side
}

func axisOf(side geom.Side) Axis { return Axis(side / 2) }
