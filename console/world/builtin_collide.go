package world

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// switchReach is how far a plane switch's line runs to each side of its centre.
const switchReach = 32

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
