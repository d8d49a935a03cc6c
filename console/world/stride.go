package world

import "github.com/fc/fc/console/geom"

// maxSpeed is the most pixels that a player or built-in movement goes on an axis in a frame.
const maxSpeed = 4096

// stride pays out a frame's pixel steps from an object's velocity and counts: all of X, then all of Y.
type stride struct {
	o     *Object
	start [2]int32
	axis  Axis
}

func newStride(o *Object) stride {
	velocity, count := o.counters()
	accrue(velocity, count)
	return stride{o: o, start: *velocity}
}

// accrue adds a frame's velocity to the counts.
func accrue(velocity, count *[2]int32) {
	for axis, v := range velocity {
		count[axis] = int32(min(max(int64(count[axis])+int64(v), -maxSpeed*unit), maxSpeed*unit))
	}
}

// next is the side of the next step. A script that stops or reverses an axis drops the rest of it.
func (s *stride) next() (side geom.Side, ok bool) {
	velocity, count := s.o.counters()
	for ; s.axis <= YAxis && s.o.alive && count != nil; s.axis++ {
		v, forward := velocity[s.axis], count[s.axis] > 0
		switch {
		case v != s.start[s.axis] && (v == 0 || v > 0 != forward):
			count[s.axis] = 0
		case count[s.axis] >= unit:
			count[s.axis] -= unit
			return sideToward(s.axis, true), true
		case count[s.axis] <= -unit:
			count[s.axis] += unit
			return sideToward(s.axis, false), true
		}
	}
	return 0, false
}

// halt is what a blocked step does.
func (o *Object) halt(axis Axis) {
	if velocity, count := o.counters(); velocity != nil {
		velocity[axis], count[axis] = 0, 0
	}
}
