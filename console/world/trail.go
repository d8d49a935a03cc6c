package world

import "github.com/fc/fc/console/geom"

// An object's trail is where it was a frame ago, which tells a rule the side that met, and a script a stomp.

func (o *Object) arrive(at geom.Point) {
	if o.leftIn != o.world.steps {
		o.leftFrom, o.leftIn = o.at, o.world.steps
	}
	o.at = at
}

// sinceRules is how far the object has moved since the rules last ran.
func (o *Object) sinceRules() geom.Point {
	if o.leftIn != o.world.steps {
		return geom.Point{}
	}
	return o.at.Sub(o.leftFrom)
}

// sincePlayers is how far it has moved since the players' phase of the step before.
func (o *Object) sincePlayers() geom.Point { return o.at.Sub(o.passedAt[(o.world.steps+1)&1]) }

func (o *Object) notePlayersPassed() { o.passedAt[o.world.steps&1] = o.Origin() }

// forgetTrail makes it as if the object had always been at its pixel.
func (o *Object) forgetTrail() { o.leftFrom, o.passedAt = o.at, [2]geom.Point{o.at, o.at} }

// shiftTrail follows a jump of the object and its children, so that it is not taken for motion.
func (o *Object) shiftTrail(by geom.Point) {
	o.measure()
	o.leftFrom, o.passedAt = o.leftFrom.Add(by), [2]geom.Point{o.passedAt[0].Add(by), o.passedAt[1].Add(by)}
	for _, child := range o.children {
		child.shiftTrail(by)
	}
}
