package world

import (
	"fmt"
	"math"

	"github.com/fc/fc/console/geom"
)

const maxHitboxes = 32

var errTooManyHitboxes = fmt.Errorf("an object may have %d hitboxes", maxHitboxes)

// changed notes that anything about the object's measures may differ.
func (o *Object) changed() {
	if !o.stale {
		o.stale = true
		o.moved()
	}
}

// moved notes that the object is somewhere else.
func (o *Object) moved() {
	if o.indexed && !o.unfiled {
		o.refileLater()
	}
	for _, child := range o.children {
		child.changed()
	}
}

func (o *Object) measure() {
	if o.stale {
		o.remeasure()
	}
}

func (o *Object) remeasure() {
	o.stale = false
	o.world.cycles += testCycles * (1 + len(o.hitboxes))
	if o.objectType.isTiled() && o.look == Blank {
		area := o.tiles().area()
		o.size, o.corner, o.main = geom.Point{X: area.X2 + 1, Y: area.Y2 + 1}.Vec(), geom.Point{}, area
	}
	if o.transform = o.ownTransform(); o.parent != nil {
		o.hangOnParent()
	} else {
		o.arrive(o.position.Floor())
	}
	o.measureShapes()
	o.measureReach()
}

// hangOnParent puts at where the object would be, unturned, with its centre where it is drawn.
func (o *Object) hangOnParent() {
	o.parent.measure()
	t := o.parent.transform.After(geom.Shift(o.position.Floor().Vec())).After(o.transform)
	corner := t.Point(o.centre()).Sub(o.centre())
	whole := geom.Vec{X: within(corner.X, maxPosition, 0), Y: within(corner.Y, maxPosition, 0)}.Floor()
	t.Origin = t.Origin.Sub(whole.Vec())
	o.transform = t
	o.arrive(o.parent.at.Add(whole))
}

func (o *Object) measureShapes() {
	o.shapes, o.extent, o.plain = o.shapes[:0], noBox, false
	if !o.alive {
		return
	}
	if len(o.hitboxes) == 0 {
		shape := o.main.Rect().Shape()
		shape.Oval = o.look == OvalPanel
		o.addShape(shape)
	}
	for _, h := range o.hitboxes {
		if h.options.Enabled {
			o.addShape(h.shape())
		}
	}
	o.plain = len(o.shapes) == 1 && o.shapes[0].FillsBounds() && o.shapes[0].Bounds() == o.extent.Rect()
}

func (o *Object) addShape(own geom.Shape) {
	if shape, pixels, ok := o.asDrawn(own); ok {
		o.shapes, o.extent = append(o.shapes, shape), cover(o.extent, pixels)
	}
}

// asDrawn turns and scales a shape with the object, and reports whether it still has area.
func (o *Object) asDrawn(own geom.Shape) (shape geom.Shape, pixels geom.Box, ok bool) {
	shape = own.Add(o.drawnOffset(0).Vec()).Under(o.transform)
	pixels = shape.Bounds().Pixels()
	return shape, pixels, !shape.Flat() && !pixels.Empty()
}

// cover grows a box, which may be empty, to take in another.
func cover(box, more geom.Box) geom.Box {
	if box.Empty() {
		return more
	}
	return box.Union(more)
}

// Origin is the pixel of the object's position in the world, whatever its parents do.
func (o *Object) Origin() geom.Point {
	o.measure()
	return o.at
}

// Bounds is the pixels round all that Lua measures the object by. It is empty if there is nothing.
func (o *Object) Bounds() geom.Box {
	o.measure()
	return o.extent.Add(o.at)
}

// Shapes appends what Lua measures the object by, in the world's coordinates:
// its enabled hitboxes or, if it was given none, its Main box.
func (o *Object) Shapes(list []geom.Shape) []geom.Shape {
	o.measure()
	for _, shape := range o.shapes {
		list = append(list, shape.Add(o.at.Vec()))
	}
	return list
}

// HitboxOptions is where a hitbox is and how big, in the object's own pixels.
type HitboxOptions struct {
	// X and Y move its centre from the picture's.
	X, Y float64
	// Width and Height count only with HasWidth and HasHeight. Otherwise it follows the picture.
	Width, Height       float64
	HasWidth, HasHeight bool
	Enabled, Oval       bool
}

// Hitbox is a part of an object that can be touched.
type Hitbox struct {
	owner   *Object
	options HitboxOptions
}

// AddHitbox gives the object one more hitbox. From then on its Main box does not count for Lua.
func (o *Object) AddHitbox(options HitboxOptions) (*Hitbox, error) {
	if len(o.hitboxes) == maxHitboxes {
		return nil, errTooManyHitboxes
	}
	h := &Hitbox{owner: o}
	o.hitboxes = append(o.hitboxes, h)
	h.Set(options)
	return h, nil
}

// HasHitboxes reports whether the object was given any, enabled or not.
func (o *Object) HasHitboxes() bool { return len(o.hitboxes) > 0 }

// Options is the hitbox as it is now.
func (h *Hitbox) Options() HitboxOptions { return h.options }

// Set changes the hitbox, from the next test on.
func (h *Hitbox) Set(to HitboxOptions) {
	to.X, to.Y = within(to.X, maxPosition, h.options.X), within(to.Y, maxPosition, h.options.Y)
	to.Width = math.Max(within(to.Width, maxPosition, h.options.Width), 0)
	to.Height = math.Max(within(to.Height, maxPosition, h.options.Height), 0)
	h.options = to
	h.owner.changed()
}

func (h *Hitbox) shape() geom.Shape {
	size := h.owner.size.Floor().Vec()
	if h.options.HasWidth {
		size.X = h.options.Width
	}
	if h.options.HasHeight {
		size.Y = h.options.Height
	}
	return geom.Upright(h.owner.centre().Add(geom.Vec{X: h.options.X, Y: h.options.Y}), size.Mul(0.5), h.options.Oval)
}
