package world

import "github.com/fc/fc/console/geom"

// moveOnPaths is the built-in movement of a player that is tracing.
func (o *Object) moveOnPaths() error {
	o.flags &^= HitLeft | HitRight | HitFloor | HitCeiling
	t := o.newTracer()
	o.absorbVelocity()
	err := t.keepHold()
	switch {
	case err != nil:
	case o.Player.attached():
		err = t.run()
	case o.Tracing():
		err = t.fly()
	}
	if err == nil && !t.stepped && o.alive {
		_, err = t.finishPlayerStep(NoAxis, false)
		o.absorbVelocity()
	}
	if err == nil {
		err = t.keepHold()
	}
	if err != nil {
		return err
	}
	t.noteFloors()
	t.attachToCarrier()
	if o.Player.attached() {
		o.flags |= hitFlags[o.footSide()]
	}
	o.turnPicture()
	return nil
}

// advance takes a pixel step. It reports whether the collision functions have left the player's course as it was.
func (t *tracer) advance(side geom.Side) (steady bool, err error) {
	o, p := t.mover, t.mover.Player
	was, wasOn, plane, box := p.path, p.OnPath, o.Plane(), o.mirror(o.picture.main)
	t.box, t.stepped, p.contacts.ledByGround = t.box.Add(side.Step()), true, p.OnPath
	disturbed, err := t.finishPlayerStep(axisOf(side), false)
	o.absorbVelocity()
	sameWay := was.speed > 0 == (p.path.speed > 0) && was.speed < 0 == (p.path.speed < 0)
	sameGround := p.OnPath == wasOn && p.path.tracing && p.path.side == was.side && o.Plane() == plane
	return err == nil && o.alive && !disturbed && sameWay && sameGround && o.mirror(o.picture.main) == box, err
}

func (t *tracer) holding() bool { return t.mover.alive && t.mover.Player.attached() }

// standsOnBlock is for ground that a collision function makes, which tracing cannot see.
func (t *tracer) standsOnBlock() bool {
	return t.mover.footSide() == geom.Bottom && len(t.mover.Player.contacts.blocksBelow) > 0
}

// keepHold brings an attached player back onto its surface after anything may have moved either, or detaches it.
func (t *tracer) keepHold() error {
	if !t.holding() {
		return nil
	}
	o, p := t.mover, t.mover.Player
	// A Main box that has changed, as when the player curls up, needs that much more room to reach the surface.
	down, box := p.path.side, o.mirror(o.picture.main)
	slack := abs(box.Depth(down, p.path.box) - p.path.box.Depth(down, p.path.box))
	p.path.box = box
	if !t.surface(down.Opposite(), maxEject+slack) {
		p.setCourse(0, p.path.angle)
		o.letGo()
		return nil
	}
	depth, found := t.surfaceWithin(t.box, down, tolerance(p)+slack)
	if !found && down == geom.Bottom && t.overBlock() {
		depth = 1
	}
	for ; depth > 0 && !t.standsOnBlock(); depth-- {
		if steady, err := t.advance(down); !steady {
			return err
		}
	}
	switch {
	case t.standsOnBlock():
		p.setCourse(int64(p.path.speed), 0)
	case found:
		angle, _ := t.survey(t.box, down)
		p.setCourse(int64(p.path.speed), angle)
	default:
		o.letGo()
	}
	return nil
}

// surface gets a box that is inside something out of it, toward up if it can. It reports false if the box is wedged.
func (t *tracer) surface(up geom.Side, reach int) bool {
	defer t.commit()
	t.stuckIn = noBox
	if !t.blocked(t.box, false) {
		return true
	}
	for distance := 1; distance <= reach; distance++ {
		if out := moveBy(t.box, up, distance); !t.blocked(out, false) && t.canEscapeTo(out) {
			t.box = out
			return true
		}
	}
	t.escapeOverlap()
	return t.stuckIn.Empty()
}

// run takes an attached player as many strides as its speed pays for.
func (t *tracer) run() error {
	o, p := t.mover, &t.mover.Player.path
	o.SetPathCount(p.count + max(p.speed, -p.speed))
	for t.holding() && p.speed != 0 {
		// A stride on a slope is longer than a pixel.
		cost := int32(subpixels * subpixels / max(cosines[uint8(p.angle-baseAngles[p.side])], subpixels/maxSlopeTolerance))
		if p.count < cost {
			break
		}
		p.count -= cost
		if err := t.takeStride(); err != nil {
			return err
		}
	}
	if p.speed == 0 {
		p.count = 0
	}
	return nil
}

func (t *tracer) takeStride() error {
	o, p := t.mover, t.mover.Player
	down, onBlock := p.path.side, t.standsOnBlock()
	ahead := leading(down, p.path.speed > 0)
	s := t.plan(t.box, down, ahead)
	if s.meets == deadEnd {
		t.stopAt(ahead)
		return nil
	}
	if !onBlock && t.leaveAtLip(down, ahead) {
		return nil
	}
	for i := range s.length() {
		if i > s.stepsBefore && s.after == down && t.standsOnBlock() {
			break
		}
		steady, err := t.advance(s.step(i))
		if err != nil {
			return err
		}
		if !steady {
			return t.keepHold()
		}
	}
	if s.meets == drop || t.standsOnBlock() {
		return t.keepHold()
	}
	angle, _ := t.survey(t.box, down)
	p.setCourse(int64(p.path.speed), angle)
	if side := sideAt(down, angle); side != down {
		p.path.side = side
		o.changed()
	}
	return nil
}

func (t *tracer) leaveAtLip(down, ahead geom.Side) bool {
	angle, found := t.lip(down, ahead)
	if found {
		p, step := t.mover.Player, ahead.Step()
		p.setCourse(int64(p.path.speed), angle)
		t.mover.letGo()
		// The stride that was paid for is taken in the air. Otherwise a slow player would land where it left, for ever.
		p.Count = [2]int32{int32(step.X) * (subpixels - 1), int32(step.Y) * (subpixels - 1)}
	}
	return found
}

// stopAt ends the player's movement toward a side that is blocked.
func (t *tracer) stopAt(side geom.Side) {
	t.mover.flags |= hitFlags[side]
	t.bump(side, t.blockers(side))
	t.mover.halt(axisOf(side))
}
