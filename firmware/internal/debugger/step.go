package debugger

import "math"

// goal is where the game is to stop next, besides its breakpoints. The zero value is nowhere.
type goal struct {
	reason Reason
	// depth is the most calls that may be under way at the start of the line.
	depth int
	// at, if set, is the very event to stop at. Breakpoints on the way are passed.
	at *moment
}

func (g *goal) active() bool { return g.reason != "" }

func (g *goal) reached(now moment, startsLine bool, depth int) bool {
	switch {
	case g.at != nil:
		return !now.before(*g.at)
	case g.reason == Stepped:
		return startsLine && depth <= g.depth
	}
	return g.active()
}

// enter notes the start of a function.
func (g *goal) enter(depth int, tailCall bool) {
	switch {
	case tailCall && depth == g.depth:
		// The function that was being stepped has handed its frame to one that it calls.
		g.depth--
	case !tailCall && depth == 1:
		// A step out of the outermost call ends in the next one that the console makes.
		g.depth = max(g.depth, 1)
	}
}

// Continue lets the game run to a breakpoint.
func (d *Debugger) Continue() { d.resume(goal{}) }

// StepIn lets the game run to the next line, wherever that is.
func (d *Debugger) StepIn() { d.resume(goal{reason: Stepped, depth: math.MaxInt}) }

// StepOver lets the game run to the next line that is not in a function that this one calls.
func (d *Debugger) StepOver() { d.stepWithin(0) }

// StepOut lets the game run to the next line of a caller.
func (d *Debugger) StepOut() { d.stepWithin(-1) }

func (d *Debugger) stepWithin(levels int) {
	if stop := d.Stopped(); stop != nil && stop.depth > 0 {
		d.resume(goal{reason: Stepped, depth: stop.depth + levels})
	} else {
		d.StepIn()
	}
}

func (d *Debugger) resume(next goal) {
	d.goal = next
	if d.stop != nil && len(d.stop.frames) == 0 {
		d.stop = nil
	}
	if d.runner != nil {
		d.runner.Hold(false)
	}
}

// Pause stops the game at its next statement, for the reason Paused or Entry.
func (d *Debugger) Pause(reason Reason) {
	if d.Stopped() == nil {
		d.goal = goal{reason: reason}
	}
}

// Stepping says that the game is on its way to the end of a step or a pause.
func (d *Debugger) Stepping() bool { return d.goal.active() }
