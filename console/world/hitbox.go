package world

import (
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
)

const maxHitboxes = 32

var errTooManyHitboxes = fmt.Errorf("an object may have %d hitboxes", maxHitboxes)

// HitboxOptions is where a hitbox is and how big, in the object's own pixels.
type HitboxOptions struct {
	// X and Y move its centre from the picture's.
	X, Y float64
	// Width and Height count only with HasWidth and HasHeight. Otherwise it follows the picture.
	Width, Height       float64
	HasWidth, HasHeight bool
	Enabled, Oval       bool
	// Box is the type of box that it counts as.
	Box BoxType
}

// Hitbox is a part of an object that can be touched.
type Hitbox struct {
	owner   *Object
	options HitboxOptions
}

// AddHitbox gives the object one more hitbox. One of type Main replaces the frame's Main box for Lua.
func (o *Object) AddHitbox(options HitboxOptions) (*Hitbox, error) {
	if len(o.hitboxes) == maxHitboxes {
		return nil, errTooManyHitboxes
	}
	h := &Hitbox{owner: o}
	o.hitboxes = append(o.hitboxes, h)
	h.Set(options)
	return h, nil
}

// HasHitboxes reports whether the object was given any of type Main, enabled or not.
func (o *Object) HasHitboxes() bool {
	return slices.ContainsFunc(o.hitboxes, func(h *Hitbox) bool { return h.options.Box == Main })
}

// Options is the hitbox as it is now.
func (h *Hitbox) Options() HitboxOptions { return h.options }

// Set changes the hitbox, from the next test on.
func (h *Hitbox) Set(to HitboxOptions) {
	to.X, to.Y = clampOr(to.X, maxPosition, h.options.X), clampOr(to.Y, maxPosition, h.options.Y)
	to.Width = math.Max(clampOr(to.Width, maxPosition, h.options.Width), 0)
	to.Height = math.Max(clampOr(to.Height, maxPosition, h.options.Height), 0)
	h.options = to
	h.owner.changed()
}

func (h *Hitbox) shape() geom.Shape {
	size := h.owner.picture.size.Floor().Vec()
	if h.options.HasWidth {
		size.X = h.options.Width
	}
	if h.options.HasHeight {
		size.Y = h.options.Height
	}
	return geom.Upright(h.owner.picture.centre().Add(geom.Vec{X: h.options.X, Y: h.options.Y}), size.Mul(0.5), h.options.Oval)
}
