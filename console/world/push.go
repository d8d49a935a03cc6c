package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	// maxWrittenMove is the furthest that writing a solid's position counts as moving it. Further is a warp, which pushes nothing.
	maxWrittenMove = 64
	// maxSettlePasses bounds the pushing to and fro of a mover that is caught between two solids.
	maxSettlePasses = 4
	// maxChainPushes bounds the solid movers that push one another in one call of settle.
	maxChainPushes = 2 * MaxObjects
)

// settleAll takes every rider along with its carrier, and pushes every mover out of the way of the solids.
func (w *World) settleAll() error {
	w.trackSolids()
	if err := w.moveRiders(); err != nil {
		return err
	}
	return w.settle()
}

func (w *World) trackSolids() {
	for _, k := range [...]*kind{&w.index.solid, &w.index.tiled} {
		for _, o := range k.list() {
			o.trackMotion()
		}
	}
}

// settle sweeps each solid that has moved along its way, so that no mover is left inside it or across it.
func (w *World) settle() error {
	defer w.forgetMotion()
	for _, o := range w.state.unsettled {
		if o.warped() {
			o.restartMotion()
		}
	}
	for pass, again := 0, true; again && pass < maxSettlePasses; pass++ {
		again = false
		// The list grows as movers are pushed.
		for i := 0; i < len(w.state.unsettled); i++ {
			pushed, err := w.state.unsettled[i].pushMovers()
			if err != nil {
				return err
			}
			again = again || pushed
		}
	}
	return nil
}

func (w *World) forgetMotion() {
	for _, o := range w.state.unsettled {
		o.restartMotion()
		o.motion.listed = false
	}
	clear(w.state.unsettled)
	w.state.unsettled, w.state.chainPushes = w.state.unsettled[:0], 0
}

func (o *Object) warped() bool {
	by, v := o.displacement().Sub(o.motion.pushed), o.root().Velocity()
	return float64(abs(by.X)) > maxWrittenMove+max(v.X, -v.X) || float64(abs(by.Y)) > maxWrittenMove+max(v.Y, -v.Y)
}

// pushMovers moves a solid's riders and the movers in its way, and reports whether there were any of the latter.
func (o *Object) pushMovers() (pushed bool, err error) {
	w, by := o.world, o.displacement()
	if by == (geom.Point{}) || !o.isSolid() {
		return false, nil
	}
	area := o.Bounds()
	if o.is(&w.index.tiled) {
		area = o.tiles().area().Add(o.Origin())
	}
	if area.Empty() {
		return false, nil
	}
	movers := w.scratch.pushable[:0]
	for _, slot := range w.near(&w.index.movers, area.Union(area.Add(geom.Point{}.Sub(by))).Grow(1)) {
		movers = append(movers, w.state.slots[slot])
	}
	slices.SortFunc(movers, bySerial)
	w.scratch.pushable = movers
	for _, mover := range movers {
		if err := mover.followCarrier(); err != nil {
			return false, err
		}
		if !o.canPush(mover) {
			continue
		}
		from := mover.Origin()
		if err := mover.makeWayFor(o); err != nil {
			return false, mover.locateError("move", err)
		}
		pushed = pushed || mover.Origin() != from
	}
	return pushed, nil
}

func (o *Object) canPush(mover *Object) bool {
	if !mover.isMover() || mover.ignoring.includes(o) || mover.root() == o.root() {
		return false
	}
	// A solid that went through the terrain has been stopped by the other solids already, unless they moved with it.
	wasStoppable := o.displacement() == o.motion.pushed && mover.isSolid()
	return !wasStoppable || mover.ridesOn(o) || o.obstructs(mover.bodyBox()) != nothing
}

// makeWayFor pushes a mover as far as a solid has run into it. Seen from the solid it is the
// mover that has come, so the mover makes that move with nothing else in its way, and goes where that ends.
func (o *Object) makeWayFor(solid *Object) error {
	closing := solid.displacement().Sub(o.motion.pushed)
	// A mover that the game has put further ahead is met later, but one that it has put on the far side is not brought back.
	closing = shorten(closing, o.displacement().Sub(o.motion.pushed))
	if closing == (geom.Point{}) {
		return nil
	}
	box := o.bodyBox()
	s := sweep{body: o.world.newBody(o, box.Add(closing))}
	s.only = solid
	if s.blocked(s.box, false) {
		return nil
	}
	if err := s.run(geom.Point{}.Sub(closing)); err != nil {
		return err
	}
	by := offsetOf(s.box, box)
	if o.objectType.followsFloors() {
		if o.flags&testFlags[sideToward(XAxis, by.X < 0)] == 0 {
			by.X = 0
		}
		if o.flags&testFlags[sideToward(YAxis, by.Y < 0)] == 0 {
			by.Y = 0
		}
	}
	return o.push(box, solid, by, ramming)
}

// shorten takes from a distance, on each axis, as much as the other goes the same way.
func shorten(distance, by geom.Point) geom.Point {
	left := func(distance, by int) int { return min(max(distance-by, min(distance, 0)), max(distance, 0)) }
	return geom.Point{X: left(distance.X, by.X), Y: left(distance.Y, by.Y)}
}

// force is how a push treats the solid objects in its way.
type force uint8

const (
	// shoving stops at them.
	shoving force = iota
	// carrying lets those that are being carried too go first.
	carrying
	// ramming also pushes those that are movers.
	ramming
)

// push moves an object, whose body is box, on another's behalf. A player stays on the floors that it stood on.
func (o *Object) push(box geom.Box, pusher *Object, by geom.Point, how force) error {
	for by != (geom.Point{}) {
		from := o.Origin()
		s := sweep{body: o.world.newBody(o, box)}
		s.ignored = pusher
		if how != shoving {
			s.pushedBy, s.carried = by, how == carrying
		}
		if s.blocked(s.box, false) {
			s.stuckIn = s.box
		}
		err := s.run(by)
		gone := s.commit()
		o.notePush(from, gone, how)
		if err != nil || s.Object == nil || how == shoving {
			return err
		}
		box, by = box.Add(o.Origin().Sub(from)), s.remainder(by.Sub(gone))
		if moved, err := s.Object.giveWay(pusher, by, how); err != nil || !moved {
			return err
		}
	}
	return nil
}

// remainder keeps, of a distance, the axes on which the sweep was stopped.
func (s *sweep) remainder(by geom.Point) geom.Point {
	if !s.Sides[sideToward(XAxis, by.X > 0)] {
		by.X = 0
	}
	if !s.Sides[sideToward(YAxis, by.Y > 0)] {
		by.Y = 0
	}
	return by
}

func (o *Object) notePush(from, gone geom.Point, how force) {
	o.world.wrapObject(o)
	if o.tracked {
		o.setPushed(o.motion.pushed.Add(gone))
	}
	if r := &o.ride; r.carrier != nil && r.riderAt == from && how != shoving {
		// A rider that has been pushed the way its carrier went has that much less to follow.
		owed := r.owed()
		r.riderAt, r.carrierAt = o.Origin(), r.carrier.Origin().Sub(shorten(owed, gone))
	}
	if p := o.Player; p != nil && p.contacts.stoodAt == from {
		p.contacts.stoodAt = o.Origin()
	}
}

// giveWay moves a solid that has stopped a push, if it can be moved.
func (o *Object) giveWay(pusher *Object, by geom.Point, how force) (moved bool, err error) {
	w, from := o.world, o.Origin()
	if w.state.chainPushes == maxChainPushes {
		return false, nil
	}
	w.state.chainPushes++
	err = o.followCarrier()
	if err == nil && how == ramming && o.Origin() == from && o.isMover() {
		err = o.push(o.bodyBox(), pusher, by, ramming)
	}
	return o.Origin() != from, err
}

// keepsAhead reports whether a solid cannot stop a mover that is pushed by a distance, because it
// goes at least as far itself. Where it has ended up then says nothing of whether they met.
func (o *Object) keepsAhead(mover *Object, by geom.Point) bool {
	lead := o.displacement().Sub(mover.motion.pushed).Sub(by)
	return lead.X*by.X >= 0 && lead.Y*by.Y >= 0
}
