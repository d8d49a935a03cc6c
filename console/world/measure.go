package world

import "github.com/fc/fc/console/geom"

// cacheFlags describe an object's measures: its origin, transform, shapes, extent and reach.
type cacheFlags struct {
	// dirty says that the measures are out of date.
	dirty bool
	// isBox says that the shapes are exactly the pixels of the extent.
	isBox bool
	// inGrid says that one of the object's kinds may have a grid, and queued that the object is in the gridQueue.
	inGrid, queued bool
	// combatMeasured has the bits of Attack and of Hurt, if their outlines are up to date.
	combatMeasured BoxType
}

// changed must follow anything that may alter the object's measures. It charges
// for measuring again, so that the cost does not depend on whether or when that is done.
func (o *Object) changed() {
	o.world.charge(testCycles * (1 + len(o.hitboxes)))
	o.cache.dirty = true
	o.picture.sizeFromTiles = o.picture.look == Blank && o.objectType.Tiled()
	o.moved()
}

// moved must follow a change of origin.
func (o *Object) moved() {
	if o.tracked {
		o.noteMotion()
	}
	if o.cache.inGrid && !o.cache.queued {
		o.queueForGrids()
	}
	for _, child := range o.children {
		child.changed()
	}
}

// measure brings the measures up to date.
func (o *Object) measure() {
	if o.cache.dirty {
		o.remeasure()
	}
}

func (o *Object) remeasure() {
	// Nothing calls changed when a script writes an object's tiles, or when the
	// parent of a destroyed child moves, so those objects are measured every time.
	o.cache.dirty = o.picture.sizeFromTiles || !o.alive && o.parent != nil
	if o.picture.sizeFromTiles {
		area := o.tiles().area()
		o.picture.size, o.picture.corner, o.picture.main = geom.Point{X: area.X2 + 1, Y: area.Y2 + 1}.Vec(), geom.Point{}, area
	}
	o.transform = o.ownTransform()
	if o.parent != nil {
		o.applyParentTransform()
	} else {
		o.origin = o.position.Floor()
	}
	o.cache.combatMeasured = 0
	if o.Player != nil {
		o.applyLean()
	}
	o.measureShapes()
	o.measureReach()
}

// updateTiledSize ends a tiled object's update, and gives it the size that its tiles now have.
func (o *Object) updateTiledSize() {
	o.pinTiledSize()
	if o.picture.look == Blank && o.picture.main != o.tiles().area() {
		o.changed()
		o.pinTiledSize()
	}
}

// pinTiledSize makes a size that is following the tiles keep its present value.
func (o *Object) pinTiledSize() {
	if o.cache.dirty && o.picture.sizeFromTiles {
		o.remeasure()
		o.picture.sizeFromTiles = false
	}
}

// applyParentTransform moves, turns and scales a child with its parent. Its origin
// becomes the corner that it would have, unturned, with its centre where it is drawn.
func (o *Object) applyParentTransform() {
	o.parent.measure()
	t := o.parent.transform.After(geom.Shift(o.position.Floor().Vec())).After(o.transform)
	corner := t.Point(o.picture.centre()).Sub(o.picture.centre())
	whole := geom.Vec{X: clampOr(corner.X, maxPosition, 0), Y: clampOr(corner.Y, maxPosition, 0)}.Floor()
	t.Origin = t.Origin.Sub(whole.Vec())
	o.transform, o.origin = t, o.parent.origin.Add(whole)
}

func (o *Object) measureShapes() {
	o.shapes, o.extent, o.cache.isBox = o.shapes[:0], noBox, false
	if !o.alive {
		return
	}
	if !o.HasHitboxes() {
		shape := o.picture.main.Rect().Shape()
		shape.Oval = o.picture.look == OvalPanel
		o.addShape(shape)
	}
	for _, h := range o.hitboxes {
		if h.options.Enabled && h.options.Box == Main {
			o.addShape(h.shape())
		}
	}
	o.cache.isBox = len(o.shapes) == 1 && o.shapes[0].FillsBounds() && o.shapes[0].Bounds() == o.extent.Rect()
}

func (o *Object) addShape(own geom.Shape) {
	if shape, pixels, ok := o.asDrawn(own, 0); ok {
		o.shapes, o.extent = append(o.shapes, shape), extend(o.extent, pixels)
	}
}

// asDrawn turns and scales a shape of an animation slot with the object, and reports whether it still has area.
func (o *Object) asDrawn(own geom.Shape, slot int) (shape geom.Shape, pixels geom.Box, ok bool) {
	t := &o.transform
	if o.Player != nil {
		t = &o.Player.upright
	}
	shape = own.Add(o.drawnOffset(slot).Vec()).Under(*t)
	pixels = shape.Bounds().Pixels()
	return shape, pixels, !shape.Flat() && !pixels.Empty()
}

// extend grows a box, which may be empty, to take in another.
func extend(box, more geom.Box) geom.Box {
	if box.Empty() {
		return more
	}
	return box.Union(more)
}

// Origin is the pixel of the object's position in the world, whatever its parents do.
func (o *Object) Origin() geom.Point {
	o.measure()
	return o.origin
}

// Bounds is the pixels round all that Lua measures the object by. It is empty if there is nothing.
func (o *Object) Bounds() geom.Box {
	o.measure()
	return o.extent.Add(o.origin)
}

// Shapes appends what Lua measures the object by, in the world's coordinates:
// its enabled hitboxes or, if it was given none, its Main box.
func (o *Object) Shapes(list []geom.Shape) []geom.Shape { return o.ShapesOf(list, Main) }

// Reach covers the object's position and all its boxes, with a pixel to spare.
// A script's test of two objects is false unless their reaches overlap.
func (o *Object) Reach() geom.Box {
	o.measure()
	return o.reach.Add(o.origin)
}
