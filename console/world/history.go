package world

import "github.com/fc/fc/console/geom"

// history is where an object was a frame ago. The rules work out from it which
// sides of two objects met, and Stomps whether a player came from above.
type history struct {
	// atLastRules is the object's origin when the rules last ran. It is recorded
	// when the object first moves after that, and so is valid only in step recordedIn.
	atLastRules geom.Point
	recordedIn  int
	// afterPlayers is its origin once the players had moved, in even and in odd steps.
	afterPlayers [2]geom.Point
}

// recordBeforeMove must come before a change to the origin of an object that has no parent.
func (o *Object) recordBeforeMove() {
	if steps := o.world.state.steps; o.history.recordedIn != steps {
		o.history.atLastRules, o.history.recordedIn = o.origin, steps
	}
}

// recordChildPositions follows the rules. A child's origin is a cache, so it cannot be recorded as it changes.
func (w *World) recordChildPositions() {
	if !w.state.parentsUsed {
		return
	}
	for _, o := range w.state.slots {
		if o != nil && o.parent != nil {
			o.history.atLastRules, o.history.recordedIn = o.Origin(), w.state.steps
		}
	}
}

// recordAfterPlayers needs the object to be measured.
func (o *Object) recordAfterPlayers() { o.history.afterPlayers[o.world.state.steps&1] = o.origin }

// movedSinceRules is how far the object has moved since the rules last ran.
func (o *Object) movedSinceRules() geom.Point {
	if o.history.recordedIn != o.world.state.steps {
		return geom.Point{}
	}
	return o.Origin().Sub(o.history.atLastRules)
}

// movedSincePlayers is how far it has moved since the players moved in the step before this one.
func (o *Object) movedSincePlayers() geom.Point {
	return o.Origin().Sub(o.history.afterPlayers[(o.world.state.steps+1)&1])
}

// clearHistory makes it as if the object had always been where it is.
func (o *Object) clearHistory() {
	o.measure()
	o.history = stillAt(o.origin, o.world.state.steps)
}

// stillAt is the history of an object that has not moved up to this step.
func stillAt(origin geom.Point, step int) history {
	return history{origin, step, [2]geom.Point{origin, origin}}
}

// shiftHistory follows a jump of the object and its children, so that the jump is not taken for motion.
func (o *Object) shiftHistory(by geom.Point) {
	o.motion.from = o.motion.from.Add(by)
	h := &o.history
	h.atLastRules, h.afterPlayers = h.atLastRules.Add(by), [2]geom.Point{h.afterPlayers[0].Add(by), h.afterPlayers[1].Add(by)}
	for _, child := range o.children {
		child.shiftHistory(by)
	}
}
