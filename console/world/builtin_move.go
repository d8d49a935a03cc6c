package world

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

const allTests = TestLeft | TestRight | TestFloor | TestCeiling

// The flags of a floor-following object, by geom.Side.
var (
	testFlags = [...]int32{geom.Right: TestRight, geom.Left: TestLeft, geom.Bottom: TestFloor, geom.Top: TestCeiling}
	hitFlags  = [...]int32{geom.Right: HitRight, geom.Left: HitLeft, geom.Bottom: HitFloor, geom.Top: HitCeiling}
)

// moveBuiltIn is an object's built-in movement, or its drift if it has none.
func (w *World) moveBuiltIn(o *Object) error {
	switch o.objectType.Move {
	case cart.MoveNormal:
		velocity, count := o.counters()
		addVelocity(velocity, count)
		o.shift(geom.Point{X: int(count[XAxis] / subpixels), Y: int(count[YAxis] / subpixels)})
		count[XAxis], count[YAxis] = count[XAxis]%subpixels, count[YAxis]%subpixels
	case cart.MoveProjectile:
		return w.fly(o)
	case cart.MoveFloorNormal, cart.MoveFloorProjectile:
		return w.walk(o)
	default:
		if o.velocity != (geom.Vec{}) && o.movedIn != w.state.frame {
			o.SetPosition(o.position.X+o.velocity.X, o.position.Y+o.velocity.Y)
		}
	}
	return nil
}

// fly is the built-in movement of a projectile that nothing stops.
func (w *World) fly(o *Object) error {
	stepper := newStepper(o)
	for side, ok := stepper.next(); ok; side, ok = stepper.next() {
		o.shift(side.Step())
		if err := w.finishProjectileStep(o, side); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) finishProjectileStep(o *Object, side geom.Side) error {
	o.Axis = axisOf(side)
	w.wrapObject(o)
	return w.notifyListeners(o, &w.scratch.projectileListeners, w.collideProjectile)
}

// walk is the built-in movement that follows floors.
func (w *World) walk(o *Object) error {
	if err := o.beginMove(); err != nil {
		return err
	}
	o.flags &^= HitLeft | HitRight | HitFloor | HitCeiling
	b := w.newBody(o, o.MainBox())
	if o.flags&allTests == allTests {
		b.escapeOverlap()
	}
	stepper := newStepper(o)
	if o.Extra[extraEdgeTimer] > 0 {
		o.Extra[extraEdgeTimer]++
		o.Extra[extraCount] = 0
	}
	for side, ok := stepper.next(); ok; side, ok = stepper.next() {
		from := b.box
		if !b.stepWalker(side) || !o.objectType.isProjectile() {
			continue
		}
		if err := b.followProjectileRoute(b.takeBack(from, side)); err != nil {
			return err
		}
	}
	if o.flags&TestFloor != 0 && o.Velocity().Y >= 0 {
		if found, floors := b.ahead(b.box, geom.Bottom); found != nothing {
			o.flags |= HitFloor
			o.halt(YAxis)
			b.bump(geom.Bottom, floors)
		}
	}
	b.commit()
	if o.flags&TestFloor != 0 {
		b.attachToCarrier()
	}
	return o.endMove()
}

// followProjectileRoute takes a projectile along a route, until a projectile function moves or stops it.
func (b *body) followProjectileRoute(r route) error {
	o := b.mover
	for i := range r.length() {
		side, velocity := r.step(i), o.Velocity()
		b.box = b.box.Add(side.Step())
		b.commit()
		b.w.wrapObject(o)
		at := o.Origin()
		err := b.w.finishProjectileStep(o, side)
		b.restart(o.MainBox())
		if err != nil || !o.alive || o.Origin() != at || o.Velocity() != velocity && !o.heading(r.ahead) {
			return err
		}
	}
	return nil
}

func (b *body) stepWalker(side geom.Side) bool {
	o, across := b.mover, isHorizontal(side)
	b.sticksToFloor = o.flags&TestFloor != 0 && o.Velocity().Y >= 0
	if across && b.sticksToFloor && o.flags&FloorWait != 0 && b.atDrop(side) {
		o.startWaiting()
		return false
	}
	tested := o.flags&testFlags[side] != 0
	// One that ignores walls still follows its floor up a slope.
	var moved bool
	var blockers []*Object
	if tested || across && b.sticksToFloor {
		moved, blockers = b.step(side)
	}
	if moved {
		return true
	}
	if !tested {
		b.detour, b.box = geom.Point{}, b.box.Add(side.Step())
		return true
	}
	o.flags |= hitFlags[side]
	b.bump(side, blockers)
	if across && o.flags&WallWait != 0 {
		o.startWaiting()
	} else {
		o.halt(axisOf(side))
	}
	return false
}

// startWaiting holds the object at an edge, with its velocity, until a script clears the timer.
func (o *Object) startWaiting() { o.Extra[extraEdgeTimer], o.Extra[extraCount] = 1, 0 }
