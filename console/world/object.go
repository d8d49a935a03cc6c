package world

import (
	"math"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

const (
	// LeastExtra is the number of Extra variables that every object has.
	LeastExtra = 16
	// PlayerVariables is the number of user variables that a player has.
	PlayerVariables = 64
	// maxPosition keeps positions within what a script can hold.
	maxPosition = math.MaxInt32
	// subpixels is the parts of a pixel that the velocities and counts of scripts are in.
	subpixels = 256
)

// The bits of an object's flags.
const (
	FlipX int32 = 1 << iota
	FlipY
	// The Test bits say what stops an object whose built-in movement follows floors.
	TestLeft
	TestRight
	TestFloor
	TestCeiling
	// FloorWait and WallWait halt it at a drop or a wall, and start its edge timer.
	FloorWait
	WallWait
	// The Hit bits say what its last move met.
	HitLeft
	HitRight
	HitFloor
	HitCeiling
)

// The Extra variables of the built-in movement functions.
const (
	extraVelocity  = 0 // X, then Y
	extraCount     = 2 // X, then Y
	extraPlane     = 4
	extraEdgeTimer = 5
)

// Axis is a direction of movement.
type Axis int8

// The axes, with the numbers that scripts use.
const (
	NoAxis Axis = iota - 1
	XAxis
	YAxis
)

// Object is a thing in the world: a player, an object with a definition, or one
// made on the spot. A setter ignores NaN, and keeps a value within its limits.
type Object struct {
	// The fields that every frame reads are here, and the rest in details: with
	// thousands of objects, a frame spends its time waiting for memory.

	// What it is.
	world      *World `digest:"-"`
	objectType *objectType
	// Player is nil unless the object is one.
	Player *Player
	serial int
	slot   uint16
	alive  bool
	// dying is set once Destroy has begun.
	dying bool

	// How it takes part in a frame.

	// frozen is set for a step that the object sits out, being far off the screen.
	frozen      bool
	rangeStatus rangeStatus
	// tracked says that its motion is kept up to date, and listens that it is among the listeners that are found by place.
	tracked, listens bool
	Visible          bool
	// Axis is that of a player's or projectile's last step.
	Axis Axis
	// Offscreen is what becomes of the object beyond the activity range.
	Offscreen cart.Offscreen
	// Mode, unless it is NoFunction, runs in place of the definition's movement function.
	Mode  Function
	flags int32
	// Mark is Object_Tag: a value for scripts to use as they like.
	Mark int32

	// What is worked out from the rest. See measure.go.
	cache cacheFlags `digest:"-"`
	// origin is the pixel of the position in the world. The boxes and shapes are
	// relative to it, so that a move leaves them as they are.
	origin geom.Point `digest:"-"`
	// reach is what Reach returns, and extent what Bounds returns.
	reach, extent geom.Box `digest:"-"`
	// combat has the outlines of the Attack and Hurt boxes, or is nil if nothing has asked for them.
	combat *[2]outline `digest:"-"`

	// How it moves.
	position, velocity geom.Vec
	history            history
	// movedIn is the last frame in which Move was called.
	movedIn int
	bumps   []bump

	// Its family and its animations.
	parent   *Object
	children []*Object
	tracks   []track

	// What the game keeps in it.

	// Extra has at least LeastExtra variables.
	Extra []int32
	// Lua and Script are for each language's own state. The world only asks whether Lua is a FieldStore.
	Lua, Script any `digest:"-"`

	*details
}

// details are the parts of an object that a plain move does not need.
type details struct {
	kinds           []membership
	priority, plane int
	picture         picture
	pose            pose
	hitboxes        []*Hitbox
	ride            ride
	motion          motion
	// ignoring is what its last move passed through, and so what does not push it either.
	ignoring Party
	// fields is the game's own data, until Lua takes it over. It is replaced, never changed.
	fields cart.Fields
	// id and onceKey come from the placement. idIsKind says that the id is not also a tag.
	id, onceKey string
	idIsKind    bool
	// placement is the entry of the level that made the object, or nil. Only Swap reads it.
	placement *cart.Placement `digest:"-"`

	// These two are worked out from the rest. transform takes the object's own
	// pixels to where they are drawn, and shapes is what Shapes returns.
	transform geom.Transform `digest:"-"`
	shapes    []geom.Shape   `digest:"-"`

	// inline is where the slices start out, so that most objects allocate nothing more.
	inline struct {
		kinds  [3]membership
		tracks [1]track
		shapes [1]geom.Shape
		extra  [LeastExtra]int32
	} `digest:"-"`
}

func newObject(w *World, slot uint16, position geom.Vec) *Object {
	o := &Object{alive: true, cache: cacheFlags{dirty: true}, Visible: true, Axis: NoAxis, Mode: NoFunction, details: new(details)}
	o.world, o.slot, o.serial, o.objectType = w, slot, w.state.spawned, &blankType
	o.kinds, o.tracks, o.shapes, o.Extra = o.inline.kinds[:0], o.inline.tracks[:0], o.inline.shapes[:0], o.inline.extra[:]
	o.pose, o.picture = newPose(), newPicture()
	o.SetPosition(position.X, position.Y)
	o.history = stillAt(o.origin, w.state.steps)
	return o
}

// clampOr is v kept from -limit to limit, or old if v is NaN.
func clampOr(v, limit, old float64) float64 {
	switch {
	case v >= -limit && v <= limit:
		return v
	case math.IsNaN(v):
		return old
	}
	return math.Copysign(limit, v)
}

// Alive reports whether the object has not been destroyed.
func (o *Object) Alive() bool { return o.alive }

// Serial counts spawns from 1, and so gives their order.
func (o *Object) Serial() int { return o.serial }

// Pointer is the object as a script's variable holds it. It is above 0.
func (o *Object) Pointer() int32 {
	const generations = 1<<(31-slotBits) - 1
	return int32(o.serial%generations+1)<<slotBits | int32(o.slot)
}

// Position is the picture's top left, from the parent's position if there is a parent.
func (o *Object) Position() geom.Vec { return o.position }

// SetPosition puts the object somewhere, through anything in between.
func (o *Object) SetPosition(x, y float64) {
	o.position = geom.Vec{X: clampOr(x, maxPosition, o.position.X), Y: clampOr(y, maxPosition, o.position.Y)}
	if o.parent != nil {
		o.changed()
	} else if at := o.position.Floor(); at != o.origin {
		o.recordBeforeMove()
		o.origin = at
		o.moved()
	}
}

func (o *Object) shift(by geom.Point) { o.shiftBy(by.Vec()) }

// shiftBy moves the object in the world's directions, whatever its parent makes of them.
func (o *Object) shiftBy(by geom.Vec) {
	if o.parent != nil {
		o.parent.measure()
		by = o.parent.transform.UndoDirection(by)
	}
	o.SetPosition(o.position.X+by.X, o.position.Y+by.Y)
}

// Place sets the position on one axis, and clears the fraction that a player or
// a built-in movement function carries there.
func (o *Object) Place(axis Axis, to float64) {
	if axis == XAxis {
		o.SetPosition(to, o.position.Y)
	} else {
		o.SetPosition(o.position.X, to)
	}
	if _, count := o.counters(); count != nil {
		count[axis] = 0
	}
}

// counters are the velocity and count, in 1/256 pixel, of an object that moves
// by pixel steps. The count is the distance still to go. They are nil for an
// object that drifts, which is to add its velocity to its position.
func (o *Object) counters() (velocity, count *[2]int32) {
	switch {
	case o.Player != nil:
		return &o.Player.Velocity, &o.Player.Count
	case o.objectType.movesByExtra():
		return (*[2]int32)(o.Extra[extraVelocity:]), (*[2]int32)(o.Extra[extraCount:])
	}
	return nil, nil
}

// Velocity is in pixels a frame, wherever the object keeps it.
func (o *Object) Velocity() geom.Vec {
	if velocity, _ := o.counters(); velocity != nil {
		return geom.Vec{X: float64(velocity[XAxis]), Y: float64(velocity[YAxis])}.Mul(1.0 / subpixels)
	}
	return o.velocity
}

// SetVelocity takes pixels a frame.
func (o *Object) SetVelocity(x, y float64) {
	old := o.Velocity()
	if velocity, _ := o.counters(); velocity != nil {
		velocity[XAxis] = int32(math.Round(clampOr(x*subpixels, math.MaxInt32, old.X*subpixels)))
		velocity[YAxis] = int32(math.Round(clampOr(y*subpixels, math.MaxInt32, old.Y*subpixels)))
		return
	}
	o.velocity = geom.Vec{X: clampOr(x, maxPosition, old.X), Y: clampOr(y, maxPosition, old.Y)}
}

// Flags is Object_Flags.
func (o *Object) Flags() int32 { return o.flags }

// SetFlags sets all of Object_Flags.
func (o *Object) SetFlags(flags int32) {
	if (o.flags^flags)&(FlipX|FlipY) != 0 {
		o.changed()
	}
	o.flags = flags
}

// SetFlag turns some of the flags on or off.
func (o *Object) SetFlag(bits int32, on bool) {
	if on {
		o.SetFlags(o.flags | bits)
	} else {
		o.SetFlags(o.flags &^ bits)
	}
}

// Priority orders the objects: a lower one runs and is drawn first.
func (o *Object) Priority() int { return o.priority }

// SetPriority counts from the next step or drawing.
func (o *Object) SetPriority(priority int) {
	if priority != o.priority {
		o.priority, o.world.index.orderChanged = priority, true
	}
}

// Plane is the tile plane that stops the object. Outside 0-5, none does.
func (o *Object) Plane() int {
	if o.objectType.followsFloors() {
		return int(o.Extra[extraPlane])
	}
	return o.plane
}

// SetPlane sets the plane, wherever the object keeps it.
func (o *Object) SetPlane(plane int) {
	o.plane = plane
	if o.objectType.followsFloors() {
		o.Extra[extraPlane] = int32(plane)
	}
}
