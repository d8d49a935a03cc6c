package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// carrierTag marks the ground that takes its riders along.
const carrierTag = "carrier"

// ride is a mover's place on a carrier, as of its last move.
type ride struct {
	carrier *Object
	// carrierAt and riderAt are their pixels then, and box is what the rider moved as, from its pixel.
	carrierAt, riderAt geom.Point
	box                geom.Box
}

// board notes the carrier that the mover has ended up on, if there is one.
func (b *body) board() {
	o := b.mover
	o.ride = ride{}
	carriers := b.w.existing(carrierTag)
	if carriers == nil || b.box.Empty() {
		return
	}
	b.supported()
	if o.Player != nil {
		b.w.blockers = append(b.w.blockers, o.Player.perches...)
	}
	for _, floor := range b.w.blockers {
		if floor.is(carriers) && (o.ride.carrier == nil || floor.serial < o.ride.carrier.serial) {
			at := o.Origin()
			o.ride = ride{floor, floor.Origin(), at, b.box.Add(b.w.Seam(b.box.Centre(), at).Sub(at))}
		}
	}
}

// keepUp takes a rider as far as its carrier has gone, unless the game has put it somewhere else.
func (o *Object) keepUp() error {
	r := &o.ride
	if r.carrier == nil {
		return nil
	}
	if !o.alive || !r.carrier.alive || !r.carrier.HasTag(carrierTag) || o.Origin() != r.riderAt {
		*r = ride{}
		return nil
	}
	now := r.carrier.Origin()
	by := now.Add(o.world.Seam(now, r.carrierAt)).Sub(r.carrierAt)
	err := o.push(r.box.Add(r.riderAt), r.carrier, by)
	r.carrierAt, r.riderAt = now, o.Origin()
	return err
}

// carry has every rider keep up.
func (w *World) carry() error {
	if w.existing(carrierTag) == nil {
		return nil
	}
	for _, o := range w.actors {
		if err := o.keepUp(); err != nil {
			return o.blame("move", err)
		}
	}
	return nil
}

// Riding reports whether the player stands on the object, or did when its last
// move ended. So a platform may ask before or after it moves itself.
func Riding(player, o *Object) bool {
	p := player.Player
	switch {
	case p == nil || !player.alive || !o.alive:
		return false
	case player.Origin() == p.stoodAt && slices.Contains(p.floors, o):
		return true
	case p.Velocity[YAxis] < 0:
		return false
	case slices.Contains(p.perches, o):
		return SideTouches(player, geom.Bottom, o)
	}
	b := o.world.newBody(player, player.MainBox())
	return o.world.nearest(o.Reach(), b.box).Overlaps(b.box) && b.supported() && slices.Contains(o.world.blockers, o)
}

// Shove moves a player as far as tiles and solid objects let it, but for the
// object that shoves, which may be nil. Its velocity stays, and no collision function runs.
func Shove(player, by *Object, dx, dy int) error {
	return player.push(player.MainBox(), by, geom.Point{X: dx, Y: dy})
}

// push moves an object, as a box, on another's behalf. A player keeps its floors.
func (o *Object) push(box geom.Box, pusher *Object, by geom.Point) error {
	if by == (geom.Point{}) {
		return nil
	}
	from := o.Origin()
	s := sweep{body: o.world.newBody(o, box)}
	s.ignored = pusher
	if s.probe(s.box, false) != nothing {
		s.stuckIn = s.box
	}
	err := s.run(by)
	s.commit()
	o.world.wrapObject(o)
	if p := o.Player; p != nil && p.stoodAt == from {
		p.stoodAt = o.Origin()
	}
	return err
}
