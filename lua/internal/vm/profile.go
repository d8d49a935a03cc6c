package vm

import "time"

// Point is a piece of compiled code, for the profile.
type Point struct {
	Function, At *Site
	// Entry says that it is the first of its function.
	Entry bool
}

// Timing is what a profile has put down to a Point.
type Timing struct {
	Runs int
	Time time.Duration
}

type profile struct {
	now     func() time.Duration
	timings map[*Point]*Timing
	// current has been running since a time in a frame. It is nil outside Lua.
	current *Timing
	since   time.Duration
	frame   int
}

// Profile starts timing afresh by the given clock; nil ends that.
func (vm *VM) Profile(now func() time.Duration) {
	vm.profile = nil
	if now != nil {
		vm.profile = &profile{now: now, timings: map[*Point]*Timing{}}
	}
}

// Timings is what has been timed so far.
func (vm *VM) Timings() map[*Point]*Timing {
	if vm.profile == nil {
		return nil
	}
	return vm.profile.timings
}

// ProfileAt says that a piece of code starts.
func (vm *VM) ProfileAt(p *Point) {
	if vm.profile != nil {
		vm.profileAt(p)
	}
}

func (vm *VM) profileAt(point *Point) {
	if point.At == nil {
		return
	}
	p := vm.profile
	vm.recordElapsed()
	p.current = p.timings[point]
	if p.current == nil {
		p.current = &Timing{}
		p.timings[point] = p.current
	}
	p.current.Runs++
	p.since = p.now()
}

// recordElapsed leaves out a stretch in which a frame ended, since that was spent waiting.
func (vm *VM) recordElapsed() {
	p, now := vm.profile, vm.profile.now()
	if p.current != nil && p.frame == vm.Machine.Frames() {
		p.current.Time += now - p.since
	}
	p.since, p.frame = now, vm.Machine.Frames()
}

// timeInvoke gives what to call when the Invoke that is starting ends.
func (vm *VM) timeInvoke() func() {
	p, outer := vm.profile, vm.profile.current
	return func() {
		if vm.profile == p {
			vm.recordElapsed()
			p.current = outer
		}
	}
}
