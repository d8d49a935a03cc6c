package world

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// outline is an object's boxes of one type as Lua measures them: where they are drawn, from its origin.
type outline struct {
	extent geom.Box
	// An object that is neither turned nor scaled has boxes, which are quicker to make and to test. Its shapes are made when they are needed.
	boxes  []geom.Box
	shapes []geom.Shape
}

// combatOutline is the outline of the Attack or the Hurt boxes. Only objects that are asked for one pay for it.
func (o *Object) combatOutline(which BoxType) *outline {
	o.measure()
	if o.cache.combatMeasured&which == 0 {
		o.measureCombat(which)
	}
	return &o.combat[which-Attack]
}

func (o *Object) measureCombat(which BoxType) {
	if o.combat == nil {
		o.combat = new([2]outline)
	}
	o.cache.combatMeasured |= which
	out := &o.combat[which-Attack]
	*out = outline{extent: noBox, boxes: out.boxes[:0], shapes: out.shapes[:0]}
	if !o.alive {
		return
	}
	if o.parent == nil && o.pose == newPose() && len(o.hitboxes) == 0 && !o.objectType.Tiled() {
		out.boxes = o.Boxes(out.boxes, which, o.objectType.Draw == cart.DrawOffset)
		for i := range out.boxes {
			out.boxes[i] = out.boxes[i].Add(geom.Point{}.Sub(o.origin))
			out.extent = extend(out.extent, out.boxes[i])
		}
		return
	}
	add := func(own geom.Shape, slot int) {
		if shape, pixels, ok := o.asDrawn(own, slot); ok {
			out.shapes, out.extent = append(out.shapes, shape), extend(out.extent, pixels)
		}
	}
	for slot := range o.tracks {
		frame := o.tracks[slot].frame
		for _, box := range boxesOf(frame, which) {
			own := frameBox(frame, box)
			if o.footSide() != geom.Bottom {
				// add mirrors the box again.
				own = o.mirror(o.orient(own.Add(o.drawnOffset(slot)))).Add(geom.Point{}.Sub(o.drawnOffset(slot)))
			}
			add(own.Rect().Shape(), slot)
		}
	}
	for _, h := range o.hitboxes {
		if h.options.Enabled && h.options.Box == which {
			add(h.shape(), 0)
		}
	}
}

// boundsOf is Bounds for the boxes of any type.
func (o *Object) boundsOf(which BoxType) geom.Box {
	if which == Main {
		return o.Bounds()
	}
	return o.combatOutline(which).extent.Add(o.origin)
}

// shapesOf is the shapes of a type, from the object's origin. boundsOf must have measured them.
func (o *Object) shapesOf(which BoxType) []geom.Shape {
	if which == Main {
		return o.shapes
	}
	out := &o.combat[which-Attack]
	for _, box := range out.boxes[min(len(out.shapes), len(out.boxes)):] {
		out.shapes = append(out.shapes, box.Rect().Shape())
	}
	return out.shapes
}

// plainBoxes is shapesOf as upright boxes, or nil if they are not such. It may use the space that it is given.
func (o *Object) plainBoxes(which BoxType, space *[1]geom.Box) []geom.Box {
	switch {
	case which != Main:
		return o.combat[which-Attack].boxes
	case !o.cache.isBox:
		return nil
	}
	space[0] = o.extent
	return space[:]
}

// ShapesOf is Shapes for the boxes of any type.
func (o *Object) ShapesOf(list []geom.Shape, which BoxType) []geom.Shape {
	o.boundsOf(which)
	for _, shape := range o.shapesOf(which) {
		list = append(list, shape.Add(o.origin.Vec()))
	}
	return list
}

// BoxesTouch is Touching for boxes of any type. A blocked move counts only between Main boxes.
func BoxesTouch(a *Object, boxA BoxType, b *Object, boxB BoxType) bool {
	if boxA == Main && boxB == Main {
		return Touching(a, b)
	}
	defer a.world.endQuery(a.world.state.cycles)
	return outlinesOverlap(a, boxA, b, boxB)
}

func outlinesOverlap(a *Object, boxA BoxType, b *Object, boxB BoxType) bool {
	boundsA, boundsB := a.boundsOf(boxA), b.boundsOf(boxB)
	shift := a.world.shiftToNearest(boundsB, boundsA)
	if !boundsA.Overlaps(boundsB.Add(shift)) || a == b || boundsA.Empty() || boundsB.Empty() {
		return false
	}
	if boxA == Main && boxB == Main && a.cache.isBox && b.cache.isBox {
		return true
	}
	apart := b.origin.Add(shift).Sub(a.origin)
	var spaceA, spaceB [1]geom.Box
	if boxesA, boxesB := a.plainBoxes(boxA, &spaceA), b.plainBoxes(boxB, &spaceB); len(boxesA) > 0 && len(boxesB) > 0 {
		a.world.charge(len(boxesA) * len(boxesB))
		return anyBoxesOverlap(boxesA, boxesB, apart)
	}
	shapesA, shapesB := a.shapesOf(boxA), b.shapesOf(boxB)
	a.world.charge(testCycles * len(shapesA) * len(shapesB))
	return slices.ContainsFunc(shapesB, func(s geom.Shape) bool { return slices.ContainsFunc(shapesA, s.Add(apart.Vec()).Overlaps) })
}

func anyBoxesOverlap(firsts, seconds []geom.Box, apart geom.Point) bool {
	for _, a := range firsts {
		for _, b := range seconds {
			if a.Overlaps(b.Add(apart)) {
				return true
			}
		}
	}
	return false
}
