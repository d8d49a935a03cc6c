package world

import "github.com/fc/fc/console/geom"

// maxSpeed is the most pixels that a player or built-in movement goes on an axis in a frame.
const maxSpeed = 4096

// stepper turns an object's velocity and counts into a frame's pixel steps: all of X, then all of Y.
type stepper struct {
	o     *Object
	start [2]int32
	axis  Axis
}

func newStepper(o *Object) stepper {
	velocity, count := o.counters()
	addVelocity(velocity, count)
	return stepper{o: o, start: *velocity}
}

// addVelocity adds a frame's velocity to the counts.
func addVelocity(velocity, count *[2]int32) {
	for axis, v := range velocity {
		count[axis] = int32(min(max(int64(count[axis])+int64(v), -maxSpeed*subpixels), maxSpeed*subpixels))
	}
}

// next is the side of the next step. A script that stops or reverses an axis drops the rest of it.
func (s *stepper) next() (side geom.Side, ok bool) {
	velocity, count := s.o.counters()
	for ; s.axis <= YAxis && s.o.alive && count != nil; s.axis++ {
		v, forward := velocity[s.axis], count[s.axis] > 0
		switch {
		case v != s.start[s.axis] && (v == 0 || v > 0 != forward):
			count[s.axis] = 0
		case count[s.axis] >= subpixels:
			count[s.axis] -= subpixels
			return sideToward(s.axis, true), true
		case count[s.axis] <= -subpixels:
			count[s.axis] += subpixels
			return sideToward(s.axis, false), true
		}
	}
	return 0, false
}

// halt stops the object on an axis, as a blocked step does. A player that is attached to a path stops altogether.
func (o *Object) halt(axis Axis) {
	if p := o.Player; p.attached() {
		p.setCourse(0, p.path.angle)
	} else if velocity, count := o.counters(); velocity != nil {
		velocity[axis], count[axis] = 0, 0
	}
}
