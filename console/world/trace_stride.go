package world

import "github.com/fc/fc/console/geom"

const (
	// LookStrides is how far to each side the ground is traced to measure its angle.
	LookStrides = 4
	// maxTilt is how far the ground may turn from a side's base angle before the next side takes
	// over. It is 2 beyond 45 degrees, so that the side does not flicker.
	maxTilt = 34
	// lipRise is how much the strides behind a ramp's top must have risen.
	lipRise = 2
)

// tracer follows the outline of the ground with a player's Main box, so tiles need no stored angles.
type tracer struct {
	body
	// stepped is set once the collision functions have run in this move.
	stepped bool
}

func (o *Object) newTracer() tracer { return tracer{body: o.world.newBody(o, o.MainBox())} }

func tolerance(p *Player) int { return min(max(int(p.FloorTolerance), 0), maxSlopeTolerance) }

func moveBy(box geom.Box, side geom.Side, pixels int) geom.Box {
	step := side.Step()
	return box.Add(geom.Point{X: step.X * pixels, Y: step.Y * pixels})
}

// leading is the side that goes first when down is on the surface.
func leading(down geom.Side, forward bool) geom.Side {
	if forward {
		return forwards[down]
	}
	return forwards[down].Opposite()
}

// encounter is what a stride meets.
type encounter uint8

const (
	ground encounter = iota
	// deadEnd is a wall: there is no way ahead.
	deadEnd
	// drop is a way ahead with no surface under it.
	drop
)

// stride is one pixel along a surface, with the rise or fall that keeps the box on it.
type stride struct {
	route
	meets encounter
	end   geom.Box
}

// surfaceWithin is how far a box is from a surface on a side.
func (t *tracer) surfaceWithin(box geom.Box, side geom.Side, reach int) (depth int, found bool) {
	for depth := range reach + 1 {
		if !t.canStep(moveBy(box, side, depth), side) {
			return depth, true
		}
	}
	return 0, false
}

// plan works out the stride toward ahead of a box whose side down is on the surface.
func (t *tracer) plan(box geom.Box, down, ahead geom.Side) stride {
	up, reach := down.Opposite(), tolerance(t.mover.Player)
	s := stride{route: route{before: up, ahead: ahead, after: down}}
	for ; !t.canStep(box, ahead); s.stepsBefore++ {
		if s.stepsBefore == reach || !t.canStep(box, up) {
			return stride{meets: deadEnd}
		}
		box = box.Add(up.Step())
	}
	box = box.Add(ahead.Step())
	if down == geom.Bottom {
		if rise := t.oneWayRise(box, ahead); rise > 0 {
			s.after, s.stepsAfter, s.end = up, rise, moveBy(box, up, rise)
			return s
		}
	}
	depth, found := t.surfaceWithin(box, down, reach)
	if !found {
		s.meets = drop
	}
	s.stepsAfter, s.end = depth, moveBy(box, down, depth)
	return s
}

// look is where a box gets to in LookStrides strides, or before it meets a wall or an edge.
func (t *tracer) look(box geom.Box, down, ahead geom.Side) (end geom.Box, strides int) {
	for ; strides < LookStrides; strides++ {
		s := t.plan(box, down, ahead)
		if s.meets != ground {
			break
		}
		box = s.end
	}
	return box, strides
}

// survey measures the angle of the surface on a side of a box, and counts the strides that it could take to do so.
func (t *tracer) survey(box geom.Box, down geom.Side) (angle int32, strides int) {
	front, forward := t.look(box, down, leading(down, true))
	back, backward := t.look(box, down, leading(down, false))
	if front == back {
		return baseAngles[down], 0
	}
	return angleOf(offsetOf(front, back)), forward + backward
}

// sideAt is the side that is on a surface of that angle, if down was until now.
func sideAt(down geom.Side, angle int32) geom.Side {
	if tilt := turnFrom(baseAngles[down], angle); abs(int(tilt)) > maxTilt {
		return leading(down, tilt > 0)
	}
	return down
}

// lip finds the top of a ramp that ends in a drop, and gives the ramp's angle.
// Without it the box would slide level over the tip, and leave level.
func (t *tracer) lip(down, ahead geom.Side) (angle int32, found bool) {
	behind, _ := t.look(t.box, down, ahead.Opposite())
	if behind.Depth(down, t.box)-t.box.Depth(down, t.box) < lipRise {
		return 0, false
	}
	length := t.box.Depth(ahead, t.box)
	for box, n := t.box, 0; ; n++ {
		s := t.plan(box, down, ahead)
		if n > length || s.meets == deadEnd || s.length() > 1 {
			return 0, false
		}
		if s.meets == drop {
			break
		}
		box = s.end
	}
	if ahead == forwards[down] {
		return angleOf(offsetOf(t.box, behind)), true
	}
	return angleOf(offsetOf(behind, t.box)), true
}
