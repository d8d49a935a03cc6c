package world

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// switchReach is how far a plane switch's line runs to each side of its centre.
const switchReach = 32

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
		newStride(o)
		_, count := o.counters()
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

// collide is an object's part in a player's step.
func (w *World) collide(o, player *Object) error {
	switch o.objectType.Collide {
	case cart.CollideItem:
		if BoxesOverlap(player, Main, o, Main, false) {
			// The script still gets its turn, so the item ends after that.
			defer o.Destroy()
			if err := w.collect(o, player); err != nil {
				return err
			}
		}
	case cart.CollidePlaneSwitchH:
		w.switchPlane(o, player, YAxis)
	case cart.CollidePlaneSwitchV:
		w.switchPlane(o, player, XAxis)
	}
	if f := o.objectType.scripts.Collide; f != NoFunction {
		return w.script.Collide(f, o, player)
	}
	return nil
}

// strike is an object's part in a projectile's step.
func (w *World) strike(o, projectile *Object) error {
	if f := o.objectType.scripts.Projectile; f != NoFunction {
		return w.script.Projectile(f, o, projectile)
	}
	return nil
}

func (w *World) collect(item, player *Object) error {
	t := item.objectType
	id, amount, most := t.settings[0], t.settings[1], t.settings[2]
	if len(t.Constants) > 0 {
		if sum := int64(w.script.PlayerVariable(player, id)) + int64(amount); most == 0 || sum <= int64(most) {
			w.script.SetPlayerVariable(player, id, int32(sum))
		}
	}
	item.PlaySound(0)
	if len(t.Objects) == 0 {
		return nil
	}
	if w.Count() == MaxObjects {
		item.Destroy()
	}
	at := item.Origin().Vec()
	_, err := w.Spawn(t.Objects[0], at.X, at.Y)
	return item.blame("objects", err)
}

// switchLine is a plane switch's line, from the object's position.
func (o *Object) switchLine() (line geom.Box, ok bool) {
	switch o.objectType.Collide {
	case cart.CollidePlaneSwitchH:
		line = geom.Box{X1: -switchReach, X2: switchReach}
	case cart.CollidePlaneSwitchV:
		line = geom.Box{Y1: -switchReach, Y2: switchReach}
	default:
		return line, false
	}
	if o.look != Blank && (o.look != Sprite || o.sprite != cart.NoSprite) {
		line = line.Add(o.area().Centre())
	}
	return line, true
}

// SwitchLine is the line in the world of an object that is a plane switch.
func (o *Object) SwitchLine() (line geom.Box, ok bool) {
	line, ok = o.switchLine()
	return line.Add(o.Origin()), ok
}

// switchPlane goes by the player's velocity on the axis that crosses the line.
func (w *World) switchPlane(o, player *Object, axis Axis) {
	backward, forward, needsPath := o.objectType.settings[0], o.objectType.settings[1], o.objectType.settings[2] != 0
	line, _ := o.SwitchLine()
	box := player.MainBox()
	switch v := player.Player.Velocity[axis]; {
	case box.Empty() || !w.nearest(line, box).Overlaps(box) || needsPath && !player.Player.OnPath:
	case v < 0:
		player.SetPlane(int(backward))
	case v > 0:
		player.SetPlane(int(forward))
	}
}
