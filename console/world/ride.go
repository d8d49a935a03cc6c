package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// carrierTag marks a moving platform, which takes along its riders: the objects that stand on it.
const carrierTag = "carrier"

// ride is a mover's place on a carrier, as of its last move.
type ride struct {
	carrier *Object
	// carrierAt and riderAt are their origins then, and box is the rider's body, relative to its origin.
	carrierAt, riderAt geom.Point
	box                geom.Box
	// waiting is set while the carrier catches up with its own, so that a ring of riders ends.
	waiting bool
}

// attachToCarrier notes the carrier that the mover has ended up on, if there is one.
func (b *body) attachToCarrier() {
	o := b.mover
	o.ride = ride{}
	carriers := b.w.findKind(carrierTag)
	if carriers == nil || b.box.Empty() {
		return
	}
	floors := b.blockers(o.footSide())
	if o.Player != nil {
		floors = append(floors, o.Player.contacts.blocksBelow...)
		b.w.scratch.blockers = floors
	}
	for _, floor := range floors {
		if floor.is(carriers) && (o.ride.carrier == nil || floor.serial < o.ride.carrier.serial) {
			at := o.Origin()
			o.ride = ride{carrier: floor, carrierAt: floor.Origin(), riderAt: at, box: b.box.Add(b.w.Seam(b.box.Centre(), at).Sub(at))}
		}
	}
}

// followCarrier takes a rider as far as its carrier has gone, unless the game has put it somewhere else.
func (o *Object) followCarrier() error {
	r := &o.ride
	if r.carrier == nil || r.waiting {
		return nil
	}
	if !o.alive || !r.carrier.alive || !r.carrier.HasTag(carrierTag) || o.Origin() != r.riderAt {
		*r = ride{}
		return nil
	}
	// The carrier may itself be a rider.
	o.world.charge(testCycles)
	r.waiting = true
	err := r.carrier.followCarrier()
	r.waiting = false
	if err != nil {
		return err
	}
	by := r.owed()
	r.carrierAt = r.carrier.Origin()
	return o.push(r.box.Add(r.riderAt), r.carrier, by, carrying)
}

// owed is how far the carrier has gone without its rider.
func (r *ride) owed() geom.Point {
	now := r.carrier.Origin()
	return now.Add(r.carrier.world.Seam(now, r.carrierAt)).Sub(r.carrierAt)
}

// ridesOn reports whether the object rides on another, directly or in a stack.
func (o *Object) ridesOn(below *Object) bool {
	for range MaxObjects {
		below.world.charge(1)
		o = o.ride.carrier
		if o == nil || o == below {
			break
		}
	}
	return o == below
}

// moveRiders takes every rider as far as its carrier has gone.
func (w *World) moveRiders() error {
	if w.findKind(carrierTag) == nil {
		return nil
	}
	for _, o := range w.scratch.stepping {
		if err := o.followCarrier(); err != nil {
			return o.locateError("move", err)
		}
	}
	return nil
}

// Riding reports whether the player stands on the object or clings to it, or did when its last
// move ended. So a platform may ask before or after it moves itself.
func Riding(player, o *Object) bool {
	p := player.Player
	switch {
	case p == nil || !player.alive || !o.alive:
		return false
	case player.Origin() == p.contacts.stoodAt && slices.Contains(p.contacts.floors, o):
		return true
	case p.Velocity[YAxis] < 0 && !p.attached():
		return false
	case slices.Contains(p.contacts.blocksBelow, o):
		return SideTouches(player, geom.Bottom, o)
	}
	w := o.world
	defer w.endQuery(w.state.cycles)
	b := w.newBody(player, player.MainBox())
	return w.nearestCopy(o.Reach(), b.box).Overlaps(b.box) && slices.Contains(b.blockers(player.footSide()), o)
}

// Shove moves a player as far as tiles and solid objects let it, but for the
// object that shoves, which may be nil. Its velocity stays, and no collision function runs.
func Shove(player, by *Object, dx, dy int) error {
	return player.push(player.MainBox(), by, geom.Point{X: dx, Y: dy}, shoving)
}
