package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	// minSkip is the least distance of empty space that is worth crossing in one go.
	minSkip = 16
	// maxSweepCycles bounds one move that has no empty space to skip: along a floor, or round and round a loop.
	maxSweepCycles = 1 << 22
)

var (
	errMoveNaN     = errors.New("the distance is not a number")
	errMoveTooLong = fmt.Errorf("this move passes too much to follow; a move of up to %d pixels always can be", maxSpeed)
)

// Contact is what a move met.
type Contact struct {
	// Sides has, by geom.Side, whether the mover was stopped there.
	Sides [4]bool
	// Object is the first object that stopped it, if any did.
	Object *Object
}

// Move goes as far as it can by dx, dy, sliding along solid tiles and objects.
// The object does not drift in this frame.
func (o *Object) Move(dx, dy float64) (Contact, error) {
	if math.IsNaN(dx) || math.IsNaN(dy) {
		return Contact{}, errMoveNaN
	}
	if !o.alive {
		return Contact{}, nil
	}
	if err := o.beginMove(); err != nil {
		return Contact{}, err
	}
	o.movedIn = o.world.state.frame
	start := o.position
	goal := geom.Vec{X: clampOr(start.X+dx, maxPosition, 0), Y: clampOr(start.Y+dy, maxPosition, 0)}
	s := sweep{body: o.world.newBody(o, o.moveBox())}
	s.sticksToFloor = dy > 0
	s.escapeOverlap()
	err := s.run(goal.Floor().Sub(start.Floor()))
	fraction := goal.Sub(goal.Floor().Vec())
	fraction.X, fraction.Y = s.keptFraction(XAxis, dx, fraction.X), s.keptFraction(YAxis, dy, fraction.Y)
	end := start.Floor().Add(s.travelled()).Vec().Add(fraction)
	if o.parent == nil {
		o.SetPosition(end.X, end.Y)
	} else {
		o.shiftBy(end.Sub(start))
	}
	o.world.wrapObject(o)
	s.attachToCarrier()
	if err == nil {
		err = o.endMove()
	}
	return s.Contact, err
}

// moveBox is the box that Move keeps out of walls: the Bounds or, while every hitbox is off,
// what they would be with all on. So a hero who cannot be hit for a while does not fall through the floor.
func (o *Object) moveBox() geom.Box {
	box := o.Bounds()
	if !box.Empty() {
		return box
	}
	for _, h := range o.hitboxes {
		if _, pixels, ok := o.asDrawn(h.shape()); ok {
			box = extend(box, pixels.Add(o.origin))
		}
	}
	return box
}

// sweep is a body going along a straight line, and sliding once it is stopped on one axis.
type sweep struct {
	body
	Contact
}

func abs(n int) int { return max(n, -n) }

func (s *sweep) run(whole geom.Point) error {
	limit, left := s.w.state.cycles+maxSweepCycles, whole
	for steps := 0; left != (geom.Point{}); steps++ {
		if steps > 2*maxSpeed && s.w.state.cycles > limit {
			return errMoveTooLong
		}
		if steps%minSkip == 0 {
			if skipped := s.skipEmpty(left); skipped != (geom.Point{}) {
				left = left.Sub(skipped)
				steps += minSkip - 1
				continue
			}
		}
		// The axis with the greater share still to go steps next.
		side, remaining := sideToward(YAxis, left.Y > 0), &left.Y
		if left.X != 0 && float64(abs(left.X))*float64(abs(whole.Y)) >= float64(abs(left.Y))*float64(abs(whole.X)) {
			side, remaining = sideToward(XAxis, left.X > 0), &left.X
		}
		if moved, blockers := s.step(side); moved {
			left = left.Sub(side.Step())
		} else {
			*remaining = 0
			s.stopped(side, blockers)
		}
	}
	return nil
}

// skipEmpty crosses the whole way if it is empty, or else half of it, a quarter
// and so on. It returns the distance crossed.
func (s *sweep) skipEmpty(way geom.Point) geom.Point {
	for ; max(abs(way.X), abs(way.Y)) >= minSkip; way = (geom.Point{X: way.X / 2, Y: way.Y / 2}) {
		if end := s.box.Add(way); s.box.Empty() || s.isClear(s.box.Union(end).Grow(1)) {
			s.box = end
			return way
		}
	}
	return geom.Point{}
}

// keptFraction is the fraction of a pixel that the mover keeps on an axis. A fraction
// that would reach into something counts as a contact, so that even the lightest gravity finds the floor.
func (s *sweep) keptFraction(axis Axis, distance, fraction float64) float64 {
	forward := sideToward(axis, true)
	if s.Sides[forward] || s.Sides[forward.Opposite()] {
		return 0
	}
	if distance > 0 && fraction > 0 {
		trial := s.body
		if moved, blockers := trial.step(forward); !moved {
			s.stopped(forward, blockers)
			return 0
		}
	}
	// All bodies share the lists of nearby objects, so the trial may have replaced this one's.
	s.gathered = noBox
	return fraction
}

func (s *sweep) stopped(side geom.Side, blockers []*Object) {
	s.Sides[side], s.gathered = true, noBox
	s.bump(side, blockers)
	if s.Object == nil && len(blockers) > 0 {
		s.Object = slices.MinFunc(blockers, bySerial)
	}
}
