package world

import (
	"math"

	"github.com/fc/fc/console/geom"
)

// MaxSlip is the most that MoveOptions.Slip may be.
const MaxSlip = 64

// MoveOptions change how a move treats what it meets. The zero value is a plain Move.
type MoveOptions struct {
	// TopDown makes no side the floor: slopes turn the mover aside alike from all four.
	TopDown bool
	// Slip is the most pixels by which the mover may miss a corner, and still step round it.
	Slip int
	// Ignore is what does not stop the mover. Its zero value is nothing.
	Ignore Party
	// Dry leaves the mover where it is, and touches nothing.
	Dry bool
}

// includes reports whether the object is the party's, or of its kind. The zero Party includes nothing.
func (p Party) includes(o *Object) bool { return o == p.Object || o.HasTag(p.Kind) }

// advance takes one pixel step of the sweep, or turns it aside as the options allow.
// If it can do neither, it returns the objects in the way.
func (s *sweep) advance(side geom.Side) (moved bool, blockers []*Object) {
	if s.options.TopDown {
		moved, blockers = s.stepTopDown(side)
	} else {
		moved, blockers = s.step(side)
	}
	if moved || s.options.Slip == 0 || !s.mostlyToward(side) {
		return moved, blockers
	}
	// The step is spent on going sideways, so that slipping is no faster than walking.
	if way, distance := s.nearestOpening(side, s.options.Slip); distance > 0 {
		s.box = s.box.Add(way.Step())
		return true, nil
	}
	return false, s.blockers(side)
}

func (s *sweep) stepTopDown(side geom.Side) (moved bool, blockers []*Object) {
	switch found, inTheWay := s.ahead(s.box, side); found {
	case nothing:
	case slope:
		way, distance := s.nearestOpening(side, slopeTolerance)
		if distance == 0 {
			return false, s.blockers(side)
		}
		s.box = s.box.Add(times(way.Step(), distance))
	default:
		return false, inTheWay
	}
	s.box = s.box.Add(side.Step())
	return true, nil
}

// nearestOpening finds the shortest way sideways, of at most limit pixels, after which a step
// to the side is free. The distance is 0 if there is none.
func (s *sweep) nearestOpening(side geom.Side, limit int) (way geom.Side, distance int) {
	across := sideToward(YAxis-axisOf(side), false)
	if s.toward(across) < 0 {
		across = across.Opposite()
	}
	for _, aside := range [...]geom.Side{across, across.Opposite()} {
		// Otherwise a diagonal move into a slanted wall would be turned back and forth.
		if s.toward(aside) < 0 && !s.mostlyToward(side) {
			continue
		}
		box := s.box
		for n := 1; n <= limit && s.canStep(box, aside); n++ {
			box = box.Add(aside.Step())
			if s.canStep(box, side) {
				way, distance, limit = aside, n, n-1
			}
		}
	}
	return way, distance
}

// toward is how far the whole move goes to a side.
func (s *sweep) toward(side geom.Side) float64 {
	return [...]float64{geom.Right: s.wish.X, geom.Left: -s.wish.X, geom.Bottom: s.wish.Y, geom.Top: -s.wish.Y}[side]
}

// mostlyToward reports whether the move goes further to the side than across it. The margin
// keeps a diagonal that was made with a sine and a cosine from favouring either.
func (s *sweep) mostlyToward(side geom.Side) bool {
	const margin = 1.01
	return s.toward(side) > margin*math.Abs(s.toward(sideToward(YAxis-axisOf(side), true)))
}

func times(p geom.Point, n int) geom.Point { return geom.Point{X: p.X * n, Y: p.Y * n} }
