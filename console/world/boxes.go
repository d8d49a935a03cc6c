package world

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// BoxType is one of the three kinds of box that a frame has.
type BoxType uint8

// The types, with the numbers that scripts use.
const (
	Main BoxType = iota
	Attack
	Hurt
)

// mirror flips a box about the picture's centre, as the object is flipped.
func (o *Object) mirror(b geom.Box) geom.Box {
	if o.flags&(FlipX|FlipY) == 0 {
		return b
	}
	area := o.picture.area()
	if o.flags&FlipX != 0 {
		b.X1, b.X2 = area.X1+area.X2-b.X2, area.X1+area.X2-b.X1
	}
	if o.flags&FlipY != 0 {
		b.Y1, b.Y2 = area.Y1+area.Y2-b.Y2, area.Y1+area.Y2-b.Y1
	}
	return b
}

// MainBox is the Main box in the world, mirrored but never turned or scaled. It is empty if there is none.
func (o *Object) MainBox() geom.Box {
	o.measure()
	return o.mirror(o.picture.main).Add(o.origin)
}

// Boxes appends the boxes of one type, in the world's coordinates. Main is the
// primary animation's alone; the others come from every animation.
func (o *Object) Boxes(list []geom.Box, which BoxType, withOffsets bool) []geom.Box {
	o.measure()
	if which == Main {
		if o.picture.main.Empty() {
			return list
		}
		return append(list, o.mirror(o.picture.main.Add(o.offset(0, withOffsets))).Add(o.origin))
	}
	for slot := range o.tracks {
		frame := o.tracks[slot].frame
		for _, box := range boxesOf(frame, which) {
			list = append(list, o.orient(frameBox(frame, box).Add(o.offset(slot, withOffsets))).Add(o.origin))
		}
	}
	return list
}

func boxesOf(frame *cart.Frame, which BoxType) []cart.Box {
	switch {
	case frame == nil:
		return nil
	case which == Attack:
		return frame.Attack
	}
	return frame.Hurt
}

func (o *Object) offset(slot int, counted bool) geom.Point {
	if !counted || slot >= len(o.tracks) {
		return geom.Point{}
	}
	return o.tracks[slot].Offset
}

func (o *Object) measureReach() {
	var reach geom.Box // the position itself
	reach = reach.Union(o.mirror(o.picture.main)).Union(o.mirror(o.picture.main.Add(o.offset(0, true))))
	for slot := range o.tracks {
		frame := o.tracks[slot].frame
		for which := Attack; which <= Hurt; which++ {
			for _, box := range boxesOf(frame, which) {
				own := frameBox(frame, box)
				reach = reach.Union(o.orient(own)).Union(o.orient(own.Add(o.offset(slot, true))))
			}
		}
	}
	if line, ok := o.switchLine(); ok {
		reach = reach.Union(line)
	}
	o.reach = reach.Grow(1)
}

// mainBoxes is the two Main boxes, with the object's on the mover's side of any seam.
func mainBoxes(mover, o *Object) (moverBox, objectBox geom.Box, ok bool) {
	moverBox, objectBox = mover.MainBox(), o.MainBox()
	ok = mover.alive && o.alive && !moverBox.Empty() && !objectBox.Empty()
	return moverBox, o.world.nearestCopy(objectBox, moverBox), ok
}

// BoxesOverlap is the test of the Collide Ifs: whether any box of the mover's
// shares a pixel with any of the object's. Like the other tests of boxes, it
// sees across a loop's seam, and is false for a destroyed object.
func BoxesOverlap(mover *Object, moverType BoxType, o *Object, objectType BoxType, withOffsets bool) bool {
	if !mover.alive || !o.alive {
		return false
	}
	if moverType == Main && objectType == Main && !withOffsets {
		a, b, ok := mainBoxes(mover, o)
		return ok && a.Overlaps(b)
	}
	w := o.world
	defer w.endQuery(w.state.cycles)
	w.scratch.boxes = mover.Boxes(w.scratch.boxes[:0], moverType, withOffsets)
	split := len(w.scratch.boxes)
	w.scratch.boxes = o.Boxes(w.scratch.boxes, objectType, withOffsets)
	w.charge(split * (len(w.scratch.boxes) - split))
	for _, a := range w.scratch.boxes[:split] {
		for _, b := range w.scratch.boxes[split:] {
			if a.Overlaps(w.nearestCopy(b, a)) {
				return true
			}
		}
	}
	return false
}

// SideInside reports whether a side of the mover's Main box has a pixel in the object's.
func SideInside(mover *Object, side geom.Side, o *Object) bool {
	a, b, ok := mainBoxes(mover, o)
	return ok && a.Edge(side).Overlaps(b)
}

// PositionInside reports whether the mover's position is in the object's Main box.
func PositionInside(mover, o *Object) bool {
	point, box := geom.Box{}.Add(mover.Origin()), o.MainBox()
	return mover.alive && o.alive && !box.Empty() && point.Overlaps(o.world.nearestCopy(box, point))
}

// SideTouches reports whether a side of the mover's Main box is on the same row
// or column as the facing side of the object's, and shares a pixel with it.
func SideTouches(mover *Object, side geom.Side, o *Object) bool {
	a, b, ok := mainBoxes(mover, o)
	return ok && a.Depth(side, b) == 1 && a.Overlaps(b)
}

// Impacts is SideTouches for a mover whose velocity is toward that side, or a player that the ground has just led that way.
func Impacts(mover *Object, side geom.Side, o *Object) bool {
	return SideTouches(mover, side, o) && (mover.heading(side) || mover.Player.ledToward(side))
}

// heading reports whether the velocity is toward a side.
func (o *Object) heading(side geom.Side) bool {
	v := o.Velocity()
	return [...]float64{geom.Right: v.X, geom.Left: -v.X, geom.Bottom: v.Y, geom.Top: -v.Y}[side] > 0
}

// Stomps reports whether the Main boxes overlap now, and the player's was wholly above the object's last frame.
func Stomps(player, o *Object) bool {
	a, b, ok := mainBoxes(player, o)
	return ok && a.Overlaps(b) && a.Y2-player.movedSincePlayers().Y < b.Y1-o.movedSincePlayers().Y
}
