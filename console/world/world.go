package world

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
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
	// Enter, if set, is called when an object enters a trigger. Its error ends the step.
	Enter func(*cart.Trigger, *Object) error
}

// World holds the objects. It is not safe for concurrent use.
type World struct {
	// Paused stops the objects from moving and the rules from running.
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
	OnStep func(mover *Object) `digest:"-" snapshot:"-"`
	// Backdrop, if set, is called by Draw between clearing the screen and drawing the map.
	Backdrop func() error `digest:"-"`

	state   worldState
	index   worldIndex `digest:"-"`
	scratch scratch    `digest:"-"`
	wiring  wiring     `digest:"-"`
}

// worldState is, with World's exported fields, all that the next frame depends on.
type worldState struct {
	// slots holds the living objects, by the low bits of their pointers.
	slots     []*Object
	freeSlots []uint16
	players   [MaxPlayers]*Object
	// spawned counts the objects ever made.
	spawned int
	// parentsUsed is set once any object has been given a parent.
	parentsUsed bool

	// frame numbers the frames from 1, and steps counts those that were not paused.
	frame, steps int
	// cycles is the cost of the work that has not been passed to the machine yet.
	cycles int

	level, nextLevel int
	// music is the pattern that a level started, plus one.
	music int

	// levelIsNew is set from the loading of a level until StartLevel.
	levelIsNew bool
	// destroyed has the onceKey of each object that the game has destroyed.
	destroyed map[string]bool

	rules   []*Rule
	watches []*Watch
	// unannounced are the placed objects that the watches have yet to hear of.
	unannounced []*Object
	triggers    []trigger
	// bumped are the objects that have bumps.
	bumped []*Object
	// unsettled are the solids and movers that have moved since settle last ran, and
	// chainPushes counts the times that one has been asked to give way to another.
	unsettled   []*Object
	chainPushes int
	// cameraAtFrameEnd is where the cart left its camera.
	cameraAtFrameEnd geom.Point
	// textBytes is the size of the text bitmaps made since they were last all dropped.
	textBytes int
}

// worldIndex finds objects quickly. All of it could be rebuilt from the state.
type worldIndex struct {
	// named has the kinds that have a member or that a rule names.
	named map[string]*kind
	// These kinds always exist.
	all, tiled, solid, movers, listeners kind
	// ordered is the living objects by priority, unless orderChanged is set.
	ordered      []*Object
	orderChanged bool
	// gridQueue is the objects whose places in the grids are out of date.
	gridQueue []*Object
}

// scratch means nothing between frames. It is kept so that a steady frame allocates nothing.
type scratch struct {
	// Each loop that runs the cart's code has its own list, which spawning and destroying leave alone.
	stepping, drawn, triggering          []*Object
	playerListeners, projectileListeners listeners
	runningRules                         []*Rule
	broad                                broadPhase
	// departures counts the times that an object has left a kind, so that a rule can tell whether any has.
	departures int

	// nearTiled and nearSolid are the objects round the mover, and blockers holds the result of probe.
	nearTiled, nearSolid, blockers []*Object
	// pushable are the movers round a solid that has moved.
	pushable []*Object
	// gridChanges counts the objects that have been queued for the grids.
	gridChanges int
	// found holds the result of near.
	found []uint16
	boxes []geom.Box
	// textScreen is a screen that the cart cannot see, in textMem. They are nil until a text needs a bitmap.
	textScreen *gfx.Device
	textMem    *mem.RAM

	depths []depth
	search pathSearch
	// destroyErr is what DestroyError returns.
	destroyErr error

	// drawing is set while the objects are being drawn, and metered inside Metered.
	drawing, metered bool
}

// wiring is what the world was given. Only Link and Swap change it.
type wiring struct {
	Parts
	script Script
	defs   *cart.Objects
	// types has an entry for each of the definitions.
	types []objectType
}

// New makes an empty world for a cart's definitions.
func New(defs *cart.Objects, parts Parts) *World {
	w := &World{
		ActivityRange: 64,
		state:         worldState{frame: 1, level: noLevel, nextLevel: noLevel},
		index:         worldIndex{solid: kind{name: solidTag}},
		wiring:        wiring{Parts: parts, script: noScript{}},
	}
	w.Camera.Window = geom.Box{}.Add(geom.Point{X: dims.ScreenSize / 2, Y: dims.ScreenSize / 2})
	w.Bounds = w.area()
	w.define(defs)
	return w
}

// Definitions is the __objects__ section in use.
func (w *World) Definitions() *cart.Objects { return w.wiring.defs }

// InUse reports whether the cart has definitions or levels, or has ever spawned an object.
func (w *World) InUse() bool {
	return w.state.spawned > 0 || len(w.wiring.defs.Definitions) > 0 || len(w.wiring.defs.Levels) > 0
}

// Count is the number of living objects.
func (w *World) Count() int { return len(w.state.slots) - len(w.state.freeSlots) }

// Player is the player with that number, or nil.
func (w *World) Player(n int) *Object {
	if n < 0 || n >= MaxPlayers {
		return nil
	}
	return w.state.players[n]
}

// ByPointer is the living object with that Pointer, or nil.
func (w *World) ByPointer(pointer int32) *Object {
	if slot := int(pointer) & (MaxObjects - 1); slot < len(w.state.slots) {
		if o := w.state.slots[slot]; o != nil && o.Pointer() == pointer {
			return o
		}
	}
	return nil
}

// Spawn makes an object or player of a type, an index of the definitions, and announces it.
func (w *World) Spawn(typeNumber int, x, y float64) (*Object, error) {
	o, err := w.Create(typeNumber, x, y)
	if err != nil {
		return nil, err
	}
	return o, o.Announce()
}

// Create is Spawn for a caller that has more to set up, and will then call Announce.
func (w *World) Create(typeNumber int, x, y float64) (*Object, error) {
	t := &w.wiring.types[typeNumber]
	number := 0
	for t.Player && w.state.players[number] != nil {
		number++
		if number == MaxPlayers {
			return nil, errTooManyPlayers
		}
	}
	o, err := w.SpawnBlank(x, y)
	if err != nil {
		return nil, err
	}
	if t.Player {
		o.Player = &Player{Number: number, FloorTolerance: slopeTolerance, CeilingTolerance: slopeTolerance}
		w.state.players[number] = o
	}
	o.initFromType(t)
	return o, nil
}

// SpawnBlank is Create for an object with no definition, which has no picture until it is given one.
func (w *World) SpawnBlank(x, y float64) (*Object, error) {
	if w.Count() == MaxObjects {
		return nil, errTooManyObjects
	}
	if len(w.state.freeSlots) == 0 {
		w.state.freeSlots, w.state.slots = append(w.state.freeSlots, uint16(len(w.state.slots))), append(w.state.slots, nil)
	}
	last := len(w.state.freeSlots) - 1
	w.state.spawned++
	o := newObject(w, w.state.freeSlots[last], geom.Vec{X: x, Y: y})
	w.state.slots[o.slot], w.state.freeSlots = o, w.state.freeSlots[:last]
	w.index.orderChanged = true
	w.charge(spawnCycles)
	o.join(&w.index.all)
	return o, nil
}
