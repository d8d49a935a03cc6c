package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// footing is what a player rests against.
type footing struct {
	// lastStep is the step that the collision functions are now running for, and zero at other times.
	lastStep geom.Point
	// perches are the objects that have called Block with the player on top, in the last pass.
	perches []*Object
	// leaning is the way out of one that it touches from the side: -1, 0 or 1.
	leaning int
	// floors are the objects that it stood on when its last move ended. They count while it is at stoodAt.
	floors  []*Object
	stoodAt geom.Point
}

// movePlayer is a player's built-in movement.
func (w *World) movePlayer(o *Object) error {
	b := w.newBody(o, o.MainBox())
	b.settle()
	b.commit()
	stepped := false
	stride := newStride(o)
	for side, ok := stride.next(); ok; side, ok = stride.next() {
		if !b.stepPlayer(side) {
			o.halt(axisOf(side))
			continue
		}
		stepped = true
		if err := w.passPlayer(&b, axisOf(side)); err != nil {
			return err
		}
		if side < geom.Bottom && o.alive && b.sinkOntoBlock() {
			if err := w.passPlayer(&b, YAxis); err != nil {
				return err
			}
		}
	}
	if !stepped {
		if err := w.passPlayer(&b, NoAxis); err != nil {
			return err
		}
	}
	b.land()
	b.board()
	return nil
}

func (b *body) stepPlayer(side geom.Side) bool {
	p := b.mover.Player
	b.clings, b.perched = p.Velocity[YAxis] >= 0, len(p.perches) > 0
	if side < geom.Bottom {
		b.wasOnPath = b.onPath()
	}
	if b.step(side) || side >= geom.Bottom && b.stepClearOfBlock(side) {
		return true
	}
	b.bump(side)
	return false
}

// stepClearOfBlock keeps a player that touches a block's side, and so is a pixel
// into it, from catching on a tile that is flush with the block.
func (b *body) stepClearOfBlock(side geom.Side) bool {
	out := b.mover.Player.leaning
	if out == 0 {
		return false
	}
	if way := sideToward(XAxis, out > 0); b.ahead(b.box, way) == nothing {
		if box := b.box.Add(way.Step()); b.ahead(box, side) == nothing {
			b.box = box.Add(side.Step())
			return true
		}
	}
	b.ahead(b.box, side)
	return false
}

// sinkOntoBlock takes the step down that a player needs to stay on its path from
// a tile, which stops it short, to a level block, which must be touched to hold it.
func (b *body) sinkOntoBlock() bool {
	if !b.wasOnPath || !b.clings || b.onPath() {
		return false
	}
	under := b.box.Beyond(geom.Bottom)
	found := slices.ContainsFunc(b.w.colliders, func(c collider) bool {
		_, box, ok := mainBoxes(b.mover, c.Object)
		return ok && c.objectType.scripts.Collide != NoFunction && box.Y1 == under.Y1 && box.Overlaps(under)
	})
	return found && b.step(geom.Bottom)
}

func (b *body) onPath() bool {
	p := b.mover.Player
	return p.Velocity[YAxis] >= 0 && (len(p.perches) > 0 || b.supported())
}

// passPlayer completes a step, and runs the collision functions for it.
func (w *World) passPlayer(b *body, axis Axis) error {
	o, p := b.mover, b.mover.Player
	p.OnPath, p.lastStep, o.Axis = b.onPath(), b.commit(), axis
	p.perches, p.leaning = p.perches[:0], 0
	w.wrapObject(o)
	err := w.pass(o, w.colliders, w.collide)
	p.lastStep = geom.Point{}
	b.restart(o.MainBox())
	return err
}

// land notes what the player has ended up on. A floor takes its downward speed,
// so that gravity does not build up while it stands.
func (b *body) land() {
	o, p := b.mover, b.mover.Player
	p.floors, p.stoodAt = p.floors[:0], o.Origin()
	if p.OnPath = b.onPath(); !p.OnPath {
		return
	}
	o.halt(YAxis)
	b.supported()
	p.floors = append(append(p.floors, b.w.blockers...), p.perches...)
	for _, floor := range p.floors {
		b.w.noteBump(o, geom.Bottom, floor)
	}
}

// Block makes the object's Main box solid to a player, for one call of its
// collision function. A step that goes past touching is undone, and a player
// that is deeper in is pushed out by the shortest way.
func Block(player, o *Object) error {
	a, b, ok := mainBoxes(player, o)
	if !ok || player.Player == nil || player == o || !a.Overlaps(b) {
		return nil
	}
	var err error
	if side := a.Facing(b); a.Depth(side, b) > 1 {
		err = expel(player, a, o, b)
		a, b, _ = mainBoxes(player, o)
	}
	p := player.Player
	switch inFromSides := min(a.Depth(geom.Right, b), a.Depth(geom.Left, b)); {
	case inFromSides > 1 && a.Depth(geom.Bottom, b) == 1:
		if !slices.Contains(p.perches, o) {
			p.perches = append(p.perches, o)
		}
		p.OnPath = p.Velocity[YAxis] >= 0
	case inFromSides == 1:
		p.leaning = a.Depth(geom.Right, b) - a.Depth(geom.Left, b)
		p.leaning = min(max(p.leaning, -1), 1)
	}
	return err
}

// expel takes a player whose box a is more than touching b back to where they touch.
func expel(player *Object, a geom.Box, o *Object, b geom.Box) error {
	p, w := player.Player, player.world
	side, undo := a.Facing(b), false
	if p.lastStep != (geom.Point{}) && player.Axis != NoAxis {
		along := [...]int{p.lastStep.X, p.lastStep.Y}[player.Axis]
		if stepped := sideToward(player.Axis, along > 0); a.Depth(stepped, b) == 2 {
			side, undo = stepped, true
		}
	}
	if rise := a.Depth(geom.Bottom, b) - 1; undo && side < geom.Bottom && p.OnPath && rise <= int(p.FloorTolerance) {
		// A low edge is a step of the path, if there is room above.
		if body := w.newBody(player, a); body.probe(a.Add(geom.Point{Y: -rise}), false) == nothing {
			side, undo = geom.Bottom, false
		}
	}
	w.noteBump(player, side, o)
	if player.heading(side) {
		player.halt(axisOf(side))
	}
	if undo {
		player.shift(geom.Point{}.Sub(p.lastStep))
		p.lastStep = geom.Point{}
		w.wrapObject(player)
		return nil
	}
	out, depth := side.Opposite().Step(), a.Depth(side, b)-1
	return Shove(player, o, out.X*depth, out.Y*depth)
}
