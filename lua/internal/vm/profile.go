package vm

import "time"

// Point is a statement, at which the profiler reads the clock.
type Point struct {
	Function, At *Site
	// Entry is set for the first point of a function.
	Entry bool
}

// Timing is how often the code after a Point ran, and how long it took.
type Timing struct {
	Runs int
	Time time.Duration
}

type profile struct {
	now     func() time.Duration
	timings map[*Point]*Timing
	// current is the timing of the code that is running, or nil outside Lua. since and frame say when it
	// started.
	current *Timing
	point   *Point
	since   time.Duration
	frame   int
}

// Profile starts timing afresh by the given clock; nil ends that.
func (vm *VM) Profile(now func() time.Duration) {
	vm.profile = nil
	if now != nil {
		vm.profile = &profile{now: now, timings: map[*Point]*Timing{}}
	}
	vm.Watch(vm.hook)
}

// Timings returns what has been timed so far.
func (vm *VM) Timings() map[*Point]*Timing {
	if vm.profile == nil {
		return nil
	}
	return vm.profile.timings
}

func (vm *VM) profileAt(point *Point) {
	p := vm.profile
	if point == p.point && p.frame == vm.Machine.Frames() {
		return
	}
	p.point = point
	vm.recordElapsed()
	p.current = p.timings[point]
	if p.current == nil {
		p.current = &Timing{}
		p.timings[point] = p.current
	}
	p.current.Runs++
	p.since = p.now()
}

// recordElapsed adds the time since the last reading to the current timing. It drops an interval in which a
// frame ended, since that was mostly spent waiting.
func (vm *VM) recordElapsed() {
	p, now := vm.profile, vm.profile.now()
	if p.current != nil && p.frame == vm.Machine.Frames() {
		p.current.Time += now - p.since
	}
	p.since, p.frame = now, vm.Machine.Frames()
}

// timeInvoke returns a function to call when the Invoke that is starting ends.
func (vm *VM) timeInvoke() func() {
	p, outer := vm.profile, vm.profile.current
	return func() {
		if vm.profile == p {
			vm.recordElapsed()
			p.current, p.point = outer, nil
		}
	}
}
