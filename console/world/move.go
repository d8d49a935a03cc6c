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
	contact, _, err := o.MoveWith(dx, dy, MoveOptions{})
	return contact, err
}

// MoveWith is Move with options. It also returns the position that the move reached.
func (o *Object) MoveWith(dx, dy float64, options MoveOptions) (Contact, geom.Vec, error) {
	if math.IsNaN(dx) || math.IsNaN(dy) {
		return Contact{}, o.position, errMoveNaN
	}
	if !o.alive {
		return Contact{}, o.position, nil
	}
	var s sweep
	if options.Dry {
		err := s.plan(o, geom.Vec{X: dx, Y: dy}, options)
		at := s.end.Floor()
		if o.parent == nil {
			s.end = s.end.Add(o.world.wrap(at).Sub(at).Vec())
		}
		return s.Contact, s.end, err
	}
	o.ignoring = options.Ignore
	if err := o.beginMove(); err != nil {
		return Contact{}, o.position, err
	}
	o.movedIn = o.world.state.frame
	err := s.plan(o, geom.Vec{X: dx, Y: dy}, options)
	if o.parent == nil {
		o.SetPosition(s.end.X, s.end.Y)
	} else {
		o.shiftBy(s.end.Sub(o.position))
	}
	o.world.wrapObject(o)
	if options.TopDown {
		o.ride = ride{}
	} else {
		s.attachToCarrier()
	}
	if err == nil {
		err = o.endMove()
	}
	return s.Contact, o.position, err
}

// begin readies the sweep for a move of the object, whose body is box.
func (s *sweep) begin(o *Object, box geom.Box, wish geom.Vec, options MoveOptions) {
	*s = sweep{body: o.world.newBody(o, box), options: options, wish: wish}
	s.sticksToFloor, s.ignored = wish.Y > 0 && !options.TopDown, options.Ignore.Object
	if options.Ignore.Kind != "" {
		s.ignoredKind = o.world.findKind(options.Ignore.Kind)
	}
}

// plan works out where a move ends and what it meets, and leaves the object where it is.
func (s *sweep) plan(o *Object, wish geom.Vec, options MoveOptions) error {
	start := o.position
	goal := geom.Vec{X: clampOr(start.X+wish.X, maxPosition, 0), Y: clampOr(start.Y+wish.Y, maxPosition, 0)}
	s.begin(o, o.moveBox(), wish, options)
	s.escapeOverlap()
	err := s.run(goal.Floor().Sub(start.Floor()))
	fraction := goal.Sub(goal.Floor().Vec())
	fraction.X, fraction.Y = s.keptFraction(XAxis, wish.X, fraction.X), s.keptFraction(YAxis, wish.Y, fraction.Y)
	s.end = start.Floor().Add(s.travelled()).Vec().Add(fraction)
	return err
}

// moveBox is the box that Move keeps out of walls: the Bounds or, while every hitbox is off,
// what they would be with all on. So a hero who cannot be hit for a while does not fall through the floor.
func (o *Object) moveBox() geom.Box {
	box := o.Bounds()
	if !box.Empty() {
		return box
	}
	for _, h := range o.hitboxes {
		if _, pixels, ok := o.asDrawn(h.shape(), 0); ok && h.options.Box == Main {
			box = extend(box, pixels.Add(o.origin))
		}
	}
	return box
}

// sweep is a body going along a straight line, and sliding once it is stopped on one axis.
type sweep struct {
	body
	Contact
	options MoveOptions
	// wish is the distance that was asked for.
	wish geom.Vec
	// end is the position at which plan has ended.
	end geom.Vec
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
		if moved, blockers := s.advance(side); moved {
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
		trial := *s
		if moved, blockers := trial.advance(forward); !moved {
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
	if !s.options.Dry {
		s.bump(side, blockers)
	}
	if s.Object == nil && len(blockers) > 0 {
		s.Object = slices.MinFunc(blockers, bySerial)
	}
}
