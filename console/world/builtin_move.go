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
		accrue(velocity, count)
		o.shift(geom.Point{X: int(count[XAxis] / unit), Y: int(count[YAxis] / unit)})
		count[XAxis], count[YAxis] = count[XAxis]%unit, count[YAxis]%unit
	case cart.MoveProjectile:
		return w.fly(o)
	case cart.MoveFloorNormal, cart.MoveFloorProjectile:
		return w.walk(o)
	default:
		if o.velocity != (geom.Vec{}) && o.movedIn != w.frame {
			o.SetPosition(o.position.X+o.velocity.X, o.position.Y+o.velocity.Y)
		}
	}
	return nil
}

func (w *World) fly(o *Object) error {
	stride := newStride(o)
	for side, ok := stride.next(); ok; side, ok = stride.next() {
		o.shift(side.Step())
		if err := w.passProjectile(o, side); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) passProjectile(o *Object, side geom.Side) error {
	o.Axis = axisOf(side)
	w.wrapObject(o)
	return w.pass(o, w.targets, w.strike)
}

// walk is the built-in movement that follows floors.
func (w *World) walk(o *Object) error {
	o.flags &^= HitLeft | HitRight | HitFloor | HitCeiling
	b := w.newBody(o, o.MainBox())
	if o.flags&allTests == allTests {
		b.settle()
	}
	stride := newStride(o)
	if o.Extra[extraEdgeTimer] > 0 {
		o.Extra[extraEdgeTimer]++
		o.Extra[extraCount] = 0
	}
	for side, ok := stride.next(); ok; side, ok = stride.next() {
		if !b.stepWalker(side) || !o.objectType.isProjectile() {
			continue
		}
		b.commit()
		if err := w.passProjectile(o, side); err != nil {
			return err
		}
		b.restart(o.MainBox())
	}
	if o.flags&TestFloor != 0 && o.Velocity().Y >= 0 && b.supported() {
		o.flags |= HitFloor
		o.halt(YAxis)
		b.bump(geom.Bottom)
	}
	b.commit()
	if o.flags&TestFloor != 0 {
		b.board()
	}
	return nil
}

func (b *body) stepWalker(side geom.Side) bool {
	o, across := b.mover, side < geom.Bottom
	b.clings = o.flags&TestFloor != 0 && o.Velocity().Y >= 0
	if across && b.clings && o.flags&FloorWait != 0 && b.atDrop(side) {
		o.startWaiting()
		return false
	}
	tested := o.flags&testFlags[side] != 0
	// One that ignores walls still follows its floor up a slope.
	if (tested || across && b.clings) && b.step(side) {
		return true
	}
	if !tested {
		b.box = b.box.Add(side.Step())
		return true
	}
	o.flags |= hitFlags[side]
	b.bump(side)
	if across && o.flags&WallWait != 0 {
		o.startWaiting()
	} else {
		o.halt(axisOf(side))
	}
	return false
}

// startWaiting holds the object at an edge, with its velocity, until a script clears the timer.
func (o *Object) startWaiting() { o.Extra[extraEdgeTimer], o.Extra[extraCount] = 1, 0 }
