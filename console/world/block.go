package world

import (
	"cmp"
	"slices"

	"github.com/fc/fc/console/geom"
)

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
		err = pushOutOfBlock(player, a, o, b)
		a, b, _ = mainBoxes(player, o)
	}
	p := player.Player
	switch inFromSides := min(a.Depth(geom.Right, b), a.Depth(geom.Left, b)); {
	case inFromSides > 1 && a.Depth(geom.Bottom, b) == 1:
		if !slices.Contains(p.contacts.blocksBelow, o) {
			p.contacts.blocksBelow = append(p.contacts.blocksBelow, o)
		}
		if !p.path.tracing {
			p.OnPath = p.Velocity[YAxis] >= 0
		}
	case inFromSides == 1:
		p.contacts.sidePush = cmp.Compare(a.Depth(geom.Right, b), a.Depth(geom.Left, b))
	}
	return err
}

// pushOutOfBlock moves a player, whose box a is more than one pixel into the block's box b, back
// until they only touch. If its last pixel step is what took it in, that step is undone.
func pushOutOfBlock(player *Object, a geom.Box, o *Object, b geom.Box) error {
	p, w := player.Player, player.world
	side, undo := a.Facing(b), false
	if p.contacts.lastStep != (geom.Point{}) && player.Axis != NoAxis {
		along := [...]int{p.contacts.lastStep.X, p.contacts.lastStep.Y}[player.Axis]
		if stepped := sideToward(player.Axis, along > 0); a.Depth(stepped, b) == 2 {
			side, undo = stepped, true
		}
	}
	rise := a.Depth(geom.Bottom, b) - 1
	if undo && isHorizontal(side) && p.OnPath && player.footSide() == geom.Bottom && rise <= int(p.FloorTolerance) {
		// The player walks up onto a low edge, if there is room above.
		body := w.newBody(player, a)
		if !body.blocked(a.Add(geom.Point{Y: -rise}), false) {
			side, undo = geom.Bottom, false
		}
	}
	w.noteBump(player, side, o)
	if p.path.tracing {
		player.flags |= hitFlags[side]
	}
	// On a path, a block under the feet is ground, and one that undoes any other step is a wall.
	if p.attached() && side != p.path.side && (undo || player.heading(side)) || !p.attached() && player.heading(side) {
		player.halt(axisOf(side))
	}
	if undo {
		player.shift(geom.Point{}.Sub(p.contacts.lastStep))
		p.contacts.lastStep = geom.Point{}
		w.wrapObject(player)
		return nil
	}
	out, depth := side.Opposite().Step(), a.Depth(side, b)-1
	return Shove(player, o, out.X*depth, out.Y*depth)
}

// stepClearOfBlock is step for a player that goes up or down while it touches a
// block's side. Being a pixel into the block, it would catch on a tile that is
// flush with it, so it first moves that pixel out.
func (b *body) stepClearOfBlock(side geom.Side) (moved bool, blockers []*Object) {
	way := sideToward(XAxis, b.mover.Player.contacts.sidePush > 0)
	if out := b.box.Add(way.Step()); b.canStep(b.box, way) && b.canStep(out, side) {
		b.detour, b.box = way.Step(), out.Add(side.Step())
		return true, nil
	}
	return false, b.blockers(side)
}

// sinkOntoBlock keeps a player on the ground as it walks from a tile onto a block
// of the same height. It stands a pixel lower on the block, so it takes one step down.
func (b *body) sinkOntoBlock() bool {
	if !b.wasOnPath || !b.sticksToFloor || b.onPath() || !b.overBlock() {
		return false
	}
	moved, _ := b.step(geom.Bottom)
	return moved
}

// overBlock reports whether an object that may be a block is directly under the box.
func (b *body) overBlock() bool {
	under, listeners := b.box.Beyond(geom.Bottom), &b.w.scratch.playerListeners
	return slices.ContainsFunc(b.w.around(listeners, under), func(i uint16) bool {
		c := listeners.all[i]
		_, box, ok := mainBoxes(b.mover, c)
		return ok && c.objectType.scripts.Collide != NoFunction && box.Y1 == under.Y1 && box.Overlaps(under)
	})
}
