package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

// outline is an object's boxes of one type as Lua measures them: where they are drawn, from its origin.
type outline struct {
	extent geom.Box
	// isBox says that the shapes are exactly the pixels of the extent.
	isBox  bool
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
	*out = outline{extent: noBox, shapes: out.shapes[:0]}
	if !o.alive {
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
	out.isBox = fillsExtent(out.shapes, out.extent)
}

func fillsExtent(shapes []geom.Shape, extent geom.Box) bool {
	return len(shapes) == 1 && shapes[0].FillsBounds() && shapes[0].Bounds() == extent.Rect()
}

// BoundsOf is Bounds for the boxes of any type.
func (o *Object) BoundsOf(which BoxType) geom.Box {
	if which == Main {
		return o.Bounds()
	}
	return o.combatOutline(which).extent.Add(o.origin)
}

// shapesOf is the shapes of a type, from the object's origin. BoundsOf must have measured them.
func (o *Object) shapesOf(which BoxType) (shapes []geom.Shape, isBox bool) {
	if which == Main {
		return o.shapes, o.cache.isBox
	}
	out := &o.combat[which-Attack]
	return out.shapes, out.isBox
}

// ShapesOf is Shapes for the boxes of any type.
func (o *Object) ShapesOf(list []geom.Shape, which BoxType) []geom.Shape {
	o.BoundsOf(which)
	shapes, _ := o.shapesOf(which)
	for _, shape := range shapes {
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
	boundsA, boundsB := a.BoundsOf(boxA), b.BoundsOf(boxB)
	shift := a.world.shiftToNearest(boundsB, boundsA)
	if !boundsA.Overlaps(boundsB.Add(shift)) || a == b || boundsA.Empty() || boundsB.Empty() {
		return false
	}
	shapesA, aIsBox := a.shapesOf(boxA)
	shapesB, bIsBox := b.shapesOf(boxB)
	if aIsBox && bIsBox {
		return true
	}
	apart := b.origin.Add(shift).Sub(a.origin).Vec()
	a.world.charge(testCycles * len(shapesA) * len(shapesB))
	return slices.ContainsFunc(shapesB, func(s geom.Shape) bool { return slices.ContainsFunc(shapesA, s.Add(apart).Overlaps) })
}
