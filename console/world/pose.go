package world

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/detmath"
)

const (
	maxScale = 1 << 15
	// maxFamilyDepth is the longest chain of parents, the child included.
	maxFamilyDepth = 16
)

var (
	errParentCycle = errors.New("an object cannot be its own parent, nor the child of one of its children")
	errDeadParent  = errors.New("the parent has been destroyed")
	errDeepFamily  = fmt.Errorf("parents and children may nest %d deep", maxFamilyDepth)
)

// pose is how an object is turned and scaled.
type pose struct {
	angle, sin, cos float64
	scale           geom.Vec
}

func newPose() pose { return pose{cos: 1, scale: geom.Vec{X: 1, Y: 1}} }

// Angle is in turns, anticlockwise.
func (o *Object) Angle() float64 { return o.pose.angle }

// SetAngle turns the object about its picture's centre.
func (o *Object) SetAngle(turns float64) {
	turns = clampOr(turns, math.MaxFloat64, o.pose.angle)
	if turns != o.pose.angle {
		o.pose.angle, o.pose.sin, o.pose.cos = turns, detmath.Sin(turns), detmath.Cos(turns)
		o.changed()
	}
}

// Scale is 1, 1 at the picture's own size.
func (o *Object) Scale() geom.Vec { return o.pose.scale }

// SetScale grows the object about its picture's centre. A negative scale mirrors it.
func (o *Object) SetScale(x, y float64) {
	o.pose.scale = geom.Vec{X: clampOr(x, maxScale, o.pose.scale.X), Y: clampOr(y, maxScale, o.pose.scale.Y)}
	o.changed()
}

// Parent is the object that this one moves, turns, grows and ends with, or nil.
func (o *Object) Parent() *Object { return o.parent }

// SetParent takes nil for none. The position keeps its numbers, which now count from the parent's.
func (o *Object) SetParent(parent *Object) error {
	if parent == o.parent || !o.alive {
		return nil
	}
	depth := o.familyHeight()
	for above := parent; above != nil; above = above.parent {
		if above == o {
			return errParentCycle
		}
		depth++
	}
	switch {
	case parent != nil && !parent.alive:
		return errDeadParent
	case depth > maxFamilyDepth:
		return errDeepFamily
	}
	before := o.Origin()
	o.recordBeforeMove()
	o.leaveParent()
	o.parent = parent
	if parent != nil {
		o.world.state.parentsUsed = true
		parent.children = append(parent.children, o)
	}
	o.changed()
	o.shiftHistory(o.Origin().Sub(before))
	return nil
}

func (o *Object) leaveParent() {
	if o.parent == nil {
		return
	}
	if i := slices.Index(o.parent.children, o); i >= 0 {
		o.parent.children = slices.Delete(o.parent.children, i, i+1)
		o.world.charge(i / 4)
	}
}

// familyHeight is the number of generations from the object down, itself included.
func (o *Object) familyHeight() int {
	o.world.charge(len(o.children))
	below := 0
	for _, child := range o.children {
		below = max(below, child.familyHeight())
	}
	return below + 1
}

// ownTransform mirrors, scales and turns about the picture's centre. Tiles stay as they are.
func (o *Object) ownTransform() geom.Transform {
	if o.objectType.Tiled() {
		return geom.Shift(geom.Vec{})
	}
	scale := o.pose.scale
	if o.flags&FlipX != 0 {
		scale.X = -scale.X
	}
	if o.flags&FlipY != 0 {
		scale.Y = -scale.Y
	}
	t := geom.Transform{U: geom.Vec{X: o.pose.cos, Y: -o.pose.sin}.Mul(scale.X), V: geom.Vec{X: o.pose.sin, Y: o.pose.cos}.Mul(scale.Y)}
	centre := o.picture.centre()
	t.Origin = centre.Sub(t.Direction(centre))
	return t
}
