package world

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// collide is an object's part in a player's step.
func (w *World) collide(o, player *Object) error {
	switch o.objectType.Collide {
	case cart.CollideItem:
		if BoxesOverlap(player, Main, o, Main, false) {
			// The item is destroyed only after its script's collision function has run.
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
		return w.wiring.script.Collide(f, o, player)
	}
	return nil
}

// collideProjectile is an object's part in a projectile's step.
func (w *World) collideProjectile(o, projectile *Object) error {
	if f := o.objectType.scripts.Projectile; f != NoFunction {
		return w.wiring.script.Projectile(f, o, projectile)
	}
	return nil
}

// collect gives an item to a player, plays its sound, and spawns what it leaves behind.
func (w *World) collect(item, player *Object) error {
	t := item.objectType
	id, amount, limit := t.settings[0], t.settings[1], t.settings[2]
	if len(t.Constants) > 0 {
		if sum := int64(w.wiring.script.PlayerVariable(player, id)) + int64(amount); limit == 0 || sum <= int64(limit) {
			w.wiring.script.SetPlayerVariable(player, id, int32(sum))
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
	return item.locateError("objects", err)
}

// switchLine is a plane switch's line, from the object's position.
func (o *Object) switchLine() (line geom.Box, ok bool) {
	reach := cmp.Or(o.objectType.Reach, cart.DefaultReach)
	switch o.objectType.Collide {
	case cart.CollidePlaneSwitchH:
		line = geom.Box{X1: -reach, X2: reach}
	case cart.CollidePlaneSwitchV:
		line = geom.Box{Y1: -reach, Y2: reach}
	default:
		return line, false
	}
	if o.picture.look != Blank && (o.picture.look != Sprite || o.picture.sprite != cart.NoSprite) {
		line = line.Add(o.picture.area().Centre())
	}
	return line, true
}

// SwitchLine is the line in the world of an object that is a plane switch.
func (o *Object) SwitchLine() (line geom.Box, ok bool) {
	line, ok = o.switchLine()
	return line.Add(o.Origin()), ok
}

// switchPlane puts a player that is on the line into one of two planes, by its direction along axis.
func (w *World) switchPlane(o, player *Object, axis Axis) {
	backward, forward, needsPath := o.objectType.settings[0], o.objectType.settings[1], o.objectType.settings[2] != 0
	line, _ := o.SwitchLine()
	box := player.MainBox()
	switch v := player.Player.travel(axis); {
	case box.Empty() || !w.nearestCopy(line, box).Overlaps(box) || needsPath && !player.Player.OnPath:
	case v < 0:
		player.SetPlane(int(backward))
	case v > 0:
		player.SetPlane(int(forward))
	}
}
