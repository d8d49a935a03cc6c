package world

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/detmath"
)

// rightingRate is how fast the picture turns upright in the air, in 1/256 turn a frame.
const rightingRate = 2

// DrawAngle is how far a player's picture is turned about its Main box, in 1/256 turn.
func (o *Object) DrawAngle() int32 { return o.pathState().drawAngle }

// SetDrawAngle lasts until a tracing player's next move, unless its definition's turn_step is 0.
func (o *Object) SetDrawAngle(angle int32) {
	angle &= fullTurn - 1
	if o.Player != nil && angle != o.DrawAngle() {
		o.Player.path.drawAngle = angle
		o.changed()
	}
}

// turnPicture follows a tracing player's move.
func (o *Object) turnPicture() {
	switch step := int32(cmp.Or(o.objectType.TurnStep, cart.DefaultTurnStep)); {
	case step == cart.NoTurning || !o.Tracing():
	case o.Player.OnPath:
		// Rounding from upright treats left and right alike.
		tilt := turnFrom(0, o.PathAngle())
		rounded := (max(tilt, -tilt) + step/2) / step * step
		if tilt < 0 {
			rounded = -rounded
		}
		o.SetDrawAngle(rounded)
	default:
		o.SetDrawAngle(o.DrawAngle() + min(max(turnFrom(o.DrawAngle(), 0), -rightingRate), rightingRate))
	}
}

// lean turns a player about its Main box's centre. The box stays upright, so a tall
// player is also moved away from a wall, which keeps its feet on it.
func (o *Object) lean(angle int32) geom.Transform {
	turns, box := float64(angle)/fullTurn, o.mirror(o.picture.main).Rect()
	sin, cos := detmath.Sin(turns), detmath.Cos(turns)
	t := geom.Transform{U: geom.Vec{X: cos, Y: -sin}, V: geom.Vec{X: sin, Y: cos}}
	centre := geom.Vec{X: box.X1 + box.X2, Y: box.Y1 + box.Y2}.Mul(0.5)
	excess := (box.Y2 - box.Y1 - (box.X2 - box.X1)) / 2
	t.Origin = centre.Sub(t.Direction(centre)).Sub(t.V.Mul(excess * max(sin, -sin)))
	return t
}

// applyLean turns a player's transform, and so its picture and its children, but not its hitboxes.
func (o *Object) applyLean() {
	o.Player.upright = o.transform
	if angle := o.DrawAngle(); angle != 0 {
		o.transform = o.lean(angle).After(o.transform)
	}
}

// orient mirrors an Attack or Hurt box, and turns it with a player that is on a wall or a ceiling.
func (o *Object) orient(box geom.Box) geom.Box {
	box = o.mirror(box)
	if o.footSide() == geom.Bottom || box.Empty() {
		return box
	}
	t, r := o.lean(baseAngles[o.footSide()]), box.Rect()
	a, b := t.Point(geom.Vec{X: r.X1, Y: r.Y1}).Floor(), t.Point(geom.Vec{X: r.X2, Y: r.Y2}).Floor()
	return geom.Box{X1: min(a.X, b.X), Y1: min(a.Y, b.Y), X2: max(a.X, b.X) - 1, Y2: max(a.Y, b.Y) - 1}
}
