package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	// leapLength is the least distance worth crossing in one go, where it is empty.
	leapLength = 16
	// maxSweepCycles bounds one move that cannot leap: along a floor, or round and round a loop.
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
	if err := o.keepUp(); err != nil {
		return Contact{}, err
	}
	o.movedIn = o.world.frame
	start := o.position
	goal := geom.Vec{X: within(start.X+dx, maxPosition, 0), Y: within(start.Y+dy, maxPosition, 0)}
	s := sweep{body: o.world.newBody(o, o.bulk())}
	s.clings = dy > 0
	s.settle()
	err := s.run(goal.Floor().Sub(start.Floor()))
	fraction := goal.Sub(goal.Floor().Vec())
	fraction.X, fraction.Y = s.finish(XAxis, dx, fraction.X), s.finish(YAxis, dy, fraction.Y)
	if end := start.Floor().Add(s.travelled()).Vec().Add(fraction); o.parent == nil {
		o.SetPosition(end.X, end.Y)
	} else {
		o.shiftBy(end.Sub(start))
	}
	o.world.wrapObject(o)
	s.board()
	return s.Contact, err
}

// bulk is the box that Move goes as: the Bounds or, while every hitbox is off,
// what they would be with all on. So a hero who blinks after a hit keeps his footing.
func (o *Object) bulk() geom.Box {
	box := o.Bounds()
	if !box.Empty() {
		return box
	}
	for _, h := range o.hitboxes {
		if _, pixels, ok := o.asDrawn(h.shape()); ok {
			box = cover(box, pixels.Add(o.at))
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
	limit, left := s.w.cycles+maxSweepCycles, whole
	for steps := 0; left != (geom.Point{}); steps++ {
		if steps > 2*maxSpeed && s.w.cycles > limit {
			return errMoveTooLong
		}
		if steps%leapLength == 0 {
			if leapt := s.leap(left); leapt != (geom.Point{}) {
				left = left.Sub(leapt)
				steps += leapLength - 1
				continue
			}
		}
		// The axis with the greater share still to go steps next.
		side, remaining := sideToward(YAxis, left.Y > 0), &left.Y
		if left.X != 0 && float64(abs(left.X))*float64(abs(whole.Y)) >= float64(abs(left.Y))*float64(abs(whole.X)) {
			side, remaining = sideToward(XAxis, left.X > 0), &left.X
		}
		if s.step(side) {
			left = left.Sub(side.Step())
		} else {
			*remaining = 0
			s.stopped(side)
		}
	}
	return nil
}

// leap crosses the longest of the whole way, its half, its quarter and so on
// that is empty, and returns that distance.
func (s *sweep) leap(way geom.Point) geom.Point {
	for ; max(abs(way.X), abs(way.Y)) >= leapLength; way = (geom.Point{X: way.X / 2, Y: way.Y / 2}) {
		if end := s.box.Add(way); s.box.Empty() || s.vacant(s.box.Union(end).Grow(1)) {
			s.box = end
			return way
		}
	}
	return geom.Point{}
}

// finish gives the fraction of a pixel that the mover keeps on an axis. One that
// would reach into something is a contact, so that the lightest gravity finds the floor.
func (s *sweep) finish(axis Axis, distance, fraction float64) float64 {
	forward := sideToward(axis, true)
	if s.Sides[forward] || s.Sides[forward.Opposite()] {
		return 0
	}
	if trial := s.body; distance > 0 && fraction > 0 && !trial.step(forward) {
		s.stopped(forward)
		return 0
	}
	// The trial has used the room in which the objects nearby are kept.
	s.surveyed = noBox
	return fraction
}

func (s *sweep) stopped(side geom.Side) {
	s.Sides[side], s.surveyed = true, noBox
	s.bump(side)
	if s.Object == nil && len(s.w.blockers) > 0 {
		s.Object = slices.MinFunc(s.w.blockers, bySerial)
	}
}
