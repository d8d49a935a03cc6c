// Package world is the machine's objects: what they look like, how they move
// and when they meet. Lua and Headcannon script both act on this one world.
//
// Coordinates are the map's pixels. Any method may be called from inside a
// script function or a rule's callback, but for Step and EndFrame.
package world

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
)

// Limits of the world.
const (
	MaxObjects = 1 << slotBits
	MaxPlayers = 2
)

const slotBits = 12

var (
	errTooManyObjects = fmt.Errorf("there are already %d objects, the most that can be alive at once", MaxObjects)
	errTooManyPlayers = fmt.Errorf("there are already %d players, the most that can be alive at once", MaxPlayers)
)

// Parts are the parts of the machine that the world uses.
type Parts struct {
	Mem   *mem.RAM
	Gfx   *gfx.Device
	Font  *gfx.Font
	Audio *audio.Chip
	// Spend counts work in the machine's cycles. Its error ends the step.
	Spend func(cycles int) error
}

// World holds the objects. It is not safe for concurrent use.
type World struct {
	// Paused holds objects and rules.
	Paused bool
	// Bounds keep the camera in. LoopX and LoopY join their opposite edges.
	Bounds       geom.Box
	LoopX, LoopY bool
	// Background is the colour that Draw clears to.
	Background int
	Camera     Camera
	// ActivityRange is how far beyond the screen an object still counts as near it.
	ActivityRange int
	// OnStep, if set, is called after each pixel step of a player or projectile,
	// once the step's collision functions have run.
	OnStep func(mover *Object) `digest:"-"`
	// Backdrop, if set, is called by Draw between clearing the screen and drawing the map.
	Backdrop func() error `digest:"-"`

	parts  Parts         `digest:"-"`
	script Script        `digest:"-"`
	defs   *cart.Objects `digest:"-"`
	types  []objectType  `digest:"-"`

	// slots holds the living by the low bits of their pointers.
	slots     []*Object
	freeSlots []uint16
	players   [MaxPlayers]*Object
	spawned   int
	// frame numbers the frames from 1, and steps counts those that were not paused.
	frame, steps int

	kinds `digest:"-"`
	rulebook
	broadPhase `digest:"-"`
	levels
	lists        `digest:"-"`
	surroundings `digest:"-"`
	printShop    `digest:"-"`
	cycles       int
}

// New makes an empty world for a cart's definitions.
func New(defs *cart.Objects, parts Parts) *World {
	w := &World{parts: parts, frame: 1, ActivityRange: 64, script: noScript{}}
	w.level, w.nextLevel, w.solid.name = noLevel, noLevel, solidTag
	w.Camera.Window = geom.Box{}.Add(geom.Point{X: gfx.Size / 2, Y: gfx.Size / 2})
	w.Bounds = w.area()
	w.define(defs)
	return w
}

// Definitions is the __objects__ section in use.
func (w *World) Definitions() *cart.Objects { return w.defs }

// InUse reports whether the cart has definitions or levels, or has ever spawned an object.
func (w *World) InUse() bool {
	return w.spawned > 0 || len(w.defs.Definitions) > 0 || len(w.defs.Levels) > 0
}

// Count is the number of living objects.
func (w *World) Count() int { return len(w.slots) - len(w.freeSlots) }

// Player is the player with that number, or nil.
func (w *World) Player(n int) *Object {
	if n < 0 || n >= MaxPlayers {
		return nil
	}
	return w.players[n]
}

// ByPointer is the living object with that Pointer, or nil.
func (w *World) ByPointer(pointer int32) *Object {
	if slot := int(pointer) & (MaxObjects - 1); slot < len(w.slots) {
		if o := w.slots[slot]; o != nil && o.Pointer() == pointer {
			return o
		}
	}
	return nil
}

// Cycles returns the rough cost, in cycles of the machine, of the work that has not been spent yet.
func (w *World) Cycles() int {
	cycles := w.cycles
	w.cycles = 0
	return cycles
}

// Spawn makes an object or player of a type: an index of the definitions.
func (w *World) Spawn(typeNumber int, x, y float64) (*Object, error) {
	t := &w.types[typeNumber]
	number := 0
	for t.Player && w.players[number] != nil {
		if number++; number == MaxPlayers {
			return nil, errTooManyPlayers
		}
	}
	o, err := w.SpawnBlank(x, y)
	if err != nil {
		return nil, err
	}
	if t.Player {
		o.Player = &Player{Number: number, FloorTolerance: slopeTolerance, CeilingTolerance: slopeTolerance}
		w.players[number] = o
	}
	o.become(t)
	return o, nil
}

// SpawnBlank makes an object with no definition, which has no picture until it is given one.
func (w *World) SpawnBlank(x, y float64) (*Object, error) {
	if w.Count() == MaxObjects {
		return nil, errTooManyObjects
	}
	if len(w.freeSlots) == 0 {
		w.freeSlots, w.slots = append(w.freeSlots, uint16(len(w.slots))), append(w.slots, nil)
	}
	last := len(w.freeSlots) - 1
	w.spawned++
	o := newObject(w, w.freeSlots[last], geom.Vec{X: x, Y: y})
	w.slots[o.slot], w.freeSlots = o, w.freeSlots[:last]
	w.reorder = true
	w.cycles += spawnCycles
	o.join(&w.everything)
	return o, nil
}

// Destroy ends the object and its children. Its fields can still be read and
// written, but it touches nothing and is never called again.
func (o *Object) Destroy() {
	if !o.alive {
		return
	}
	w := o.world
	o.alive, o.lettering, w.reorder = false, nil, true
	w.slots[o.slot], w.freeSlots = nil, append(w.freeSlots, o.slot)
	if o.Player != nil {
		w.players[o.Player.Number] = nil
	}
	o.leaveAll()
	children := o.children
	o.children = nil
	for _, child := range children {
		child.Destroy()
	}
	o.leaveParent()
	o.changed()
}

// Reset clears the objects, the rules and the pause.
func (w *World) Reset() {
	w.destroyAll()
	w.cancelRules()
	w.Paused = false
	w.Camera.reset(w.Bounds)
}

func (w *World) destroyAll() {
	for _, o := range w.slots {
		if o != nil {
			o.Destroy()
		}
	}
	w.cycles += len(w.slots)
}

// Costs in the machine's cycles, where a Lua instruction is about two.
const (
	spawnCycles = 64
	testCycles  = 4
)
