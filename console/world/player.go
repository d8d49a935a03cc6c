package world

import (
	"cmp"

	"github.com/fc/fc/console/geom"
)

// Player is what a player has beyond an object.
type Player struct {
	Number int
	// Velocity is in 1/256 pixel a frame, and Count holds the fraction carried, by Axis.
	Velocity, Count [2]int32
	// OnPath says that the player stands on a floor or, if it is tracing, is attached to any surface.
	OnPath bool
	// FloorTolerance and CeilingTolerance are the pixels that the player rises or
	// sinks, for one pixel across, to follow a slope. At most 8 count.
	FloorTolerance, CeilingTolerance int32
	// Variables are a0, a1 and so on.
	Variables [PlayerVariables]int32
	// Gained is what items have added to c0, c1 and so on.
	Gained [PlayerVariables]int32

	contacts contacts
	path     path
	// upright is the transform that its hitboxes follow: the object's, without the turn of its path.
	upright geom.Transform `digest:"-"`
}

// contacts is what a player rests against.
//
// A block is an object whose collision function calls Block. Tiles and solid
// objects stop a player just outside them, but a block lets it in by one pixel,
// because that overlap is what a script's tests call touching.
type contacts struct {
	// lastStep is the pixel step that the collision functions are now running for, and zero at other times.
	lastStep geom.Point
	// ledByGround says that the shape of the ground, and not the velocity, chose that step's side.
	ledByGround bool
	// slope is the side to which the ground last led it. That counts for slopeRun more level steps.
	slope    geom.Side
	slopeRun int
	// blocksBelow are the blocks that the player stood on after its last pixel step.
	blocksBelow []*Object
	// sidePush is the way out of a block that it touches from the side: -1 for left, 1 for right, or 0.
	sidePush int
	// floors are the objects that it stood on when its last move ended. They count while it is at stoodAt.
	floors  []*Object
	stoodAt geom.Point
}

// levelRun is how many level steps make a player's last slope forgotten.
const levelRun = 8

// movePlayer is a player's built-in movement.
func (w *World) movePlayer(o *Object) error {
	if err := o.beginMove(); err != nil {
		return err
	}
	move := o.moveOnFloors
	if o.Tracing() {
		move = o.moveOnPaths
	}
	if err := move(); err != nil {
		return err
	}
	return o.endMove()
}

// moveOnFloors is the built-in movement of a player that is not tracing.
func (o *Object) moveOnFloors() error {
	b := o.world.newBody(o, o.MainBox())
	b.escapeOverlap()
	b.commit()
	stepped := false
	stepper := newStepper(o)
	for side, ok := stepper.next(); ok && !o.Tracing(); side, ok = stepper.next() {
		from := b.box
		if !b.stepPlayer(side) {
			o.halt(axisOf(side))
			continue
		}
		stepped = true
		if err := b.followRoute(b.takeBack(from, side)); err != nil {
			return err
		}
	}
	if !stepped {
		if _, err := b.finishPlayerStep(NoAxis, false); err != nil {
			return err
		}
	}
	b.land()
	b.attachToCarrier()
	return nil
}

// followRoute takes a player along a route, with the collision functions after each pixel.
func (b *body) followRoute(r route) error {
	o, c := b.mover, &b.mover.Player.contacts
	across, velocity := isHorizontal(r.ahead), o.Player.Velocity
	c.noteSlope(r)
	for i := range r.length() {
		side := r.step(i)
		if i > 0 && (!b.canStep(b.box, side) || i > r.stepsBefore && side == geom.Bottom && b.onPath()) {
			break
		}
		from := o.Origin()
		b.box, c.ledByGround = b.box.Add(side.Step()), i != r.stepsBefore
		disturbed, err := b.finishPlayerStep(axisOf(side), across && b.wasOnPath && i < r.length()-1)
		if err != nil || !o.alive {
			return err
		}
		if i < r.stepsBefore && o.Origin() == from {
			// A block has undone the detour, so there is no way on.
			o.halt(axisOf(r.ahead))
		}
		now := o.Player.Velocity
		if disturbed || now[YAxis] < 0 && velocity[YAxis] >= 0 || i < r.stepsBefore && !o.heading(r.ahead) && now != velocity {
			if across && r.length() > 1 {
				return b.returnToFloor()
			}
			break
		}
	}
	if across && b.sinkOntoBlock() {
		_, err := b.finishPlayerStep(YAxis, false)
		return err
	}
	return nil
}

// returnToFloor brings down a player whose route over a slope was cut short.
func (b *body) returnToFloor() error {
	depth, _ := b.floorBelow(b.box)
	for o := b.mover; depth > 0 && o.alive && b.wasOnPath && o.Player.Velocity[YAxis] >= 0 && !b.onPath(); depth-- {
		b.box, o.Player.contacts.ledByGround = b.box.Add(geom.Bottom.Step()), true
		if disturbed, err := b.finishPlayerStep(YAxis, depth > 1); err != nil || disturbed {
			return err
		}
	}
	return nil
}

func (c *contacts) noteSlope(r route) {
	switch {
	case !isHorizontal(r.ahead):
		c.slopeRun = 0
	case r.stepsBefore > 0:
		c.slope, c.slopeRun = r.before, levelRun
	case r.stepsAfter > 0:
		c.slope, c.slopeRun = r.after, levelRun
	default:
		c.slopeRun = max(c.slopeRun-1, 0)
	}
}

// ledToward reports whether the ground has just led the player a pixel to a side. It is false for nil.
func (p *Player) ledToward(side geom.Side) bool {
	return p != nil && p.contacts.ledByGround && p.contacts.lastStep == side.Step()
}

// travel is the sign of the way that the player goes on an axis. On a slope that is
// up or down with the ground, whatever gravity has added to its velocity.
func (p *Player) travel(axis Axis) int {
	if c := &p.contacts; axis == YAxis && c.slopeRun > 0 && (p.OnPath || c.ledByGround) {
		return c.slope.Step().Y
	}
	return cmp.Compare(p.Velocity[axis], 0)
}

func (b *body) stepPlayer(side geom.Side) bool {
	p := b.mover.Player
	b.sticksToFloor, b.onBlock = p.Velocity[YAxis] >= 0, len(p.contacts.blocksBelow) > 0
	if isHorizontal(side) {
		b.wasOnPath = b.onPath()
	}
	moved, blockers := b.step(side)
	if !moved && !isHorizontal(side) && p.contacts.sidePush != 0 {
		moved, blockers = b.stepClearOfBlock(side)
	}
	if !moved {
		b.bump(side, blockers)
	}
	return moved
}

func (b *body) onPath() bool {
	p := b.mover.Player
	if p.path.tracing {
		return p.OnPath
	}
	return p.Velocity[YAxis] >= 0 && (len(p.contacts.blocksBelow) > 0 || b.supported())
}

// finishPlayerStep moves the player to where its pixel step has put the body, and runs the collision
// functions for it. It reports whether they moved it. One that is midRoute is on its path, though off the ground.
func (b *body) finishPlayerStep(axis Axis, midRoute bool) (disturbed bool, err error) {
	w, o, p := b.w, b.mover, b.mover.Player
	p.OnPath, o.Axis = midRoute && !p.path.tracing || b.onPath(), axis
	p.contacts.lastStep = b.commit()
	p.contacts.blocksBelow, p.contacts.sidePush = p.contacts.blocksBelow[:0], 0
	w.wrapObject(o)
	at := o.Origin()
	err = w.notifyListeners(o, &w.scratch.playerListeners, w.collide)
	p.contacts.lastStep, p.contacts.ledByGround = geom.Point{}, false
	b.restart(o.MainBox())
	return o.Origin() != at, err
}

// land notes what the player has ended up on. A floor takes its downward speed,
// so that gravity does not build up while it stands.
func (b *body) land() {
	o, p := b.mover, b.mover.Player
	p.OnPath = b.onPath()
	if p.OnPath && !p.path.tracing {
		o.halt(YAxis)
	}
	b.noteFloors()
}

func (b *body) noteFloors() {
	o, c := b.mover, &b.mover.Player.contacts
	c.floors, c.stoodAt = c.floors[:0], o.Origin()
	if o.Player.OnPath {
		c.floors = append(append(c.floors, b.blockers(o.footSide())...), c.blocksBelow...)
		b.bump(o.footSide(), c.floors)
	}
}
