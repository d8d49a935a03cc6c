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
	// sticksToFloor makes it keep to a floor that it stands on, as gravity would.
	sticksToFloor bool
	// onBlock says that it is a player standing on a block, which is no part of the terrain. See Block.
	onBlock bool
	// wasOnPath says that a player stood on a floor before its last step across.
	wasOnPath bool
	// detour is the pixel steps that the last step took, at right angles, before it went its way.
	detour geom.Point
	// maxRise and maxDip are how far it may go up and down, for one pixel across, to follow a slope.
	maxRise, maxDip int
}

func (w *World) newBody(o *Object, box geom.Box) body {
	b := body{terrain: terrain{w: w, mover: o, stuckIn: noBox}, maxRise: slopeTolerance, maxDip: slopeTolerance}
	b.restart(box)
	return b
}

// restart takes the mover and the world as they are now, since a script may have changed either.
func (b *body) restart(box geom.Box) {
	b.box, b.from = box, geom.Point{X: box.X1, Y: box.Y1}
	b.plane, b.gathered = b.mover.Plane(), noBox
	if p := b.mover.Player; p != nil {
		b.maxRise, b.maxDip = min(int(p.FloorTolerance), maxSlopeTolerance), min(int(p.CeilingTolerance), maxSlopeTolerance)
	}
}

func (b *body) travelled() geom.Point { return geom.Point{X: b.box.X1, Y: b.box.Y1}.Sub(b.from) }

// offsetOf is how far a box is from an earlier place of it.
func offsetOf(box, from geom.Box) geom.Point {
	return geom.Point{X: box.X1 - from.X1, Y: box.Y1 - from.Y1}
}

// commit puts the mover where the box has got to, and returns how far that was.
func (b *body) commit() geom.Point {
	by := b.travelled()
	if by != (geom.Point{}) {
		b.mover.shift(by)
		b.from = b.from.Add(by)
	}
	return by
}

// escapeOverlap deals with a box that starts inside something. If it is only a little
// way in, it is pushed out by the shortest way. Otherwise it may move freely through that thing.
func (b *body) escapeOverlap() {
	if !b.blocked(b.box, false) {
		return
	}
	for distance := 1; distance <= maxEject; distance++ {
		for _, side := range [...]geom.Side{geom.Top, geom.Left, geom.Right, geom.Bottom} {
			step := side.Step()
			if out := b.box.Add(geom.Point{X: step.X * distance, Y: step.Y * distance}); !b.blocked(out, false) && b.canEscapeTo(out) {
				b.box = out
				return
			}
		}
	}
	b.stuckIn = b.box
}

// canEscapeTo reports whether the way to out crosses only what the box is in already.
func (b *body) canEscapeTo(out geom.Box) bool {
	b.stuckIn = b.box
	blocked := b.blocked(b.box.Union(out), false)
	b.stuckIn = noBox
	return !blocked
}

// ahead is what a box would enter by one step to a side, as probe gives it.
func (b *body) ahead(box geom.Box, side geom.Side) (found obstacle, blockers []*Object) {
	if box.Empty() {
		return nothing, nil
	}
	return b.probe(box.Beyond(side), side == geom.Bottom)
}

// canStep reports whether nothing is ahead of a box.
func (b *body) canStep(box geom.Box, side geom.Side) bool {
	found, _ := b.ahead(box, side)
	return found == nothing
}

// blockers are the objects directly against a side of the body, valid until the next probe.
func (b *body) blockers(side geom.Side) []*Object {
	_, blockers := b.ahead(b.box, side)
	return blockers
}

func (b *body) supported() bool { return !b.canStep(b.box, geom.Bottom) }

// step goes one pixel to a side, following slopes. If it cannot, it returns the
// objects in its way, of which there are none when only the map's tiles are.
func (b *body) step(side geom.Side) (moved bool, blockers []*Object) {
	b.detour = geom.Point{}
	grounded := isHorizontal(side) && b.sticksToFloor && (b.onBlock || b.supported())
	switch found, inTheWay := b.ahead(b.box, side); {
	case found == nothing:
		b.box = b.box.Add(side.Step())
	case !isHorizontal(side):
		return false, inTheWay
	case (grounded || found == slope) && b.stepRound(geom.Top, b.maxRise, side):
	case found == slope && b.stepRound(geom.Bottom, b.maxDip, side):
	default:
		// The attempts to step round have probed since, so inTheWay is no longer valid.
		return false, b.blockers(side)
	}
	if grounded && !b.stepOntoOneWay(side) {
		b.snapToFloor()
	}
	return true, nil
}

// route is a mover's way over one pixel of ground, as pixel steps: a detour at
// right angles, one step ahead, and the steps that bring it back to the ground.
type route struct {
	before, ahead, after    geom.Side
	stepsBefore, stepsAfter int
}

func (r route) length() int { return r.stepsBefore + 1 + r.stepsAfter }

// step is the side of the route's i'th step.
func (r route) step(i int) geom.Side {
	switch {
	case i < r.stepsBefore:
		return r.before
	case i == r.stepsBefore:
		return r.ahead
	}
	return r.after
}

// takeBack undoes a step to the side that began at from, and returns it as pixel steps.
func (b *body) takeBack(from geom.Box, side geom.Side) route {
	r, rest := route{ahead: side}, offsetOf(b.box, from).Sub(b.detour).Sub(side.Step())
	r.before, r.stepsBefore = asSteps(b.detour)
	r.after, r.stepsAfter = asSteps(rest)
	b.box = from
	return r
}

// asSteps takes a distance along one axis.
func asSteps(by geom.Point) (side geom.Side, steps int) {
	if by.X != 0 {
		return sideToward(XAxis, by.X > 0), abs(by.X)
	}
	return sideToward(YAxis, by.Y > 0), abs(by.Y)
}

// stepRound goes up or down by at most limit pixels, if a step to the side is free from there, and takes that step.
func (b *body) stepRound(way geom.Side, limit int, side geom.Side) bool {
	box := b.box
	for range limit {
		if !b.canStep(box, way) {
			return false
		}
		box = box.Add(way.Step())
		if b.canStep(box, side) {
			b.detour, b.box = offsetOf(box, b.box), box.Add(side.Step())
			return true
		}
	}
	return false
}

// stepOntoOneWay lifts the box onto the top of a one-way tile that its front foot has walked into.
func (b *body) stepOntoOneWay(side geom.Side) bool {
	rise := b.oneWayRise(b.box, side)
	b.box = b.box.Add(geom.Point{Y: -rise})
	return rise > 0
}

// oneWayRise is how far stepOntoOneWay would lift a box.
func (b *body) oneWayRise(box geom.Box, side geom.Side) (rise int) {
	foot := box.Edge(side)
	foot.Y1 = max(foot.Y1, foot.Y2-b.maxRise+1)
	for ; !foot.Empty() && b.blocked(foot, true); foot.Y2-- {
		if !b.canStep(box.Add(geom.Point{Y: -rise}), geom.Top) {
			return 0
		}
		rise++
	}
	return rise
}

// snapToFloor lowers the box onto a floor that is just below it.
func (b *body) snapToFloor() {
	if depth, ok := b.floorBelow(b.box); ok {
		b.box = b.box.Add(geom.Point{Y: depth})
	}
}

// floorBelow finds the floor under a box, if it is within the tolerance.
func (b *body) floorBelow(box geom.Box) (depth int, ok bool) {
	for depth := range b.maxRise + 1 {
		if !b.canStep(box.Add(geom.Point{Y: depth}), geom.Bottom) {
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
	for b.canStep(column, geom.Bottom) {
		column = column.Add(back)
		if !column.Overlaps(b.box) {
			return false
		}
	}
	for column.X1 != front.X1 {
		column = column.Add(side.Step())
		depth, ok := b.floorBelow(column)
		if !ok {
			return b.canStep(b.box, side)
		}
		column = column.Add(geom.Point{Y: depth})
	}
	return false
}

// bump notes that the blockers have stopped the mover on a side.
func (b *body) bump(side geom.Side, blockers []*Object) {
	for _, o := range blockers {
		b.w.noteBump(b.mover, side, o)
	}
}

// isHorizontal reports whether a step to the side goes left or right.
func isHorizontal(side geom.Side) bool { return side == geom.Left || side == geom.Right }

func sideToward(axis Axis, positive bool) geom.Side {
	side := geom.Right + 2*geom.Side(axis)
	if !positive {
		return side.Opposite()
	}
	return side
}

func axisOf(side geom.Side) Axis { return Axis(side / 2) }
