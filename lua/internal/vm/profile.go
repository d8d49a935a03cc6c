package vm

import "time"

// Point is a piece of compiled code, for the profile.
type Point struct {
	Function, At *Site
	// Entry says that it is the first of its function.
	Entry bool
}

// Tally is what a profile has put down to a Point.
type Tally struct {
	Runs int
	Time time.Duration
}

type profile struct {
	now     func() time.Duration
	tallies map[*Point]*Tally
	// current has been running since a time in a frame. It is nil outside Lua.
	current *Tally
	since   time.Duration
	frame   int
}

// Profile starts timing afresh by the given clock; nil ends that.
func (vm *VM) Profile(now func() time.Duration) {
	if vm.profile = nil; now != nil {
		vm.profile = &profile{now: now, tallies: map[*Point]*Tally{}}
	}
}

// Tallies is what has been timed so far.
func (vm *VM) Tallies() map[*Point]*Tally {
	if vm.profile == nil {
		return nil
	}
	return vm.profile.tallies
}

// Reach says that a piece of code starts.
func (vm *VM) Reach(p *Point) {
	if vm.profile != nil {
		vm.reach(p)
	}
}

func (vm *VM) reach(point *Point) {
	if point.At == nil {
		return
	}
	p := vm.profile
	vm.timeSoFar()
	if p.current = p.tallies[point]; p.current == nil {
		p.current = &Tally{}
		p.tallies[point] = p.current
	}
	p.current.Runs++
	p.since = p.now()
}

// timeSoFar leaves out a stretch in which a frame ended, since that was spent waiting.
func (vm *VM) timeSoFar() {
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
			vm.timeSoFar()
			p.current = outer
		}
	}
}
