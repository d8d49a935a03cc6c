package world

import (
	"cmp"
	"slices"

	"github.com/fc/fc/cart"
)

// Begin comes between the cart's set-up and its first frame, and loads a level
// that the set-up asked for. What the set-up moved does not count as motion or as a collision.
func (w *World) Begin() {
	w.loadNextLevel()
	w.startAtRest()
}

// startAtRest forgets how objects have moved so far, and which have blocked each other.
func (w *World) startAtRest() {
	w.clearBumps(true)
	for _, o := range w.index.all.list() {
		o.clearHistory()
		o.movedIn = 0
	}
	w.forgetMotion()
	w.trackSolids()
}

// Step is the world's part of a frame: it moves each player, then each other
// object, and then runs the level's triggers and the collision rules.
func (w *World) Step() error {
	if w.Paused || w.state.spawned == 0 {
		return nil
	}
	w.updateCamera()
	// The array is copied, so that a player spawned in this step waits for the next.
	players := w.state.players
	w.collectObjects()
	// The cart may have moved a solid object since the last step. It now carries
	// what stands on it, and pushes what is in its way.
	if err := w.settleAll(); err != nil {
		return err
	}
	for _, o := range players {
		if err := w.updatePlayer(o); err != nil {
			return err
		}
	}
	for _, o := range w.scratch.stepping {
		if err := w.updateObject(o); err != nil {
			return err
		}
	}
	// The same again, for the moves that solid objects have just made by themselves.
	if err := w.settleAll(); err != nil {
		return err
	}
	if err := w.testObjectTriggers(); err != nil {
		return err
	}
	err := w.runRules()
	w.state.steps++
	w.recordChildPositions()
	w.updateCamera()
	return err
}

// EndFrame comes after the frame is drawn. It drops what lasts for only one frame,
// advances the animated tiles, and loads a level that was asked for.
func (w *World) EndFrame() {
	w.advanceShake()
	w.destroyOutOfRange()
	w.dropEndedWatches()
	w.clearBumps(false)
	w.state.frame++
	// Work is charged to the cart in batches. What is left over is dropped, or over a
	// long pause it would add up to more than one frame may use.
	w.state.cycles = 0
	if !w.Paused {
		w.wiring.Gfx.AnimateTiles()
	}
	w.loadNextLevel()
}

// byPriority is the living objects by priority, then in the order of spawning.
func (w *World) byPriority() []*Object {
	index := &w.index
	if index.orderChanged {
		index.orderChanged = false
		clear(index.ordered)
		index.ordered = append(index.ordered[:0], index.all.list()...)
		slices.SortFunc(index.ordered, func(a, b *Object) int { return cmp.Or(cmp.Compare(a.priority, b.priority), bySerial(a, b)) })
	}
	return index.ordered
}

// collectObjects lists the objects of this step, and the listeners among them: those
// with a function to run after each pixel that a player or projectile moves.
// An object that is far off the screen is frozen or destroyed, if it has asked to be.
func (w *World) collectObjects() {
	s := &w.scratch
	s.stepping = append(s.stepping[:0], w.byPriority()...)
	s.playerListeners.reset()
	s.projectileListeners.reset()
	w.charge(len(s.stepping))
	for _, o := range s.stepping {
		o.frozen = false
		if o.Offscreen != cart.OffscreenRun {
			w.applyOffscreen(o)
		}
		if !o.frozen && o.objectType.mayListen() {
			w.addListener(o)
		}
	}
}

// updatePlayer takes nil for a player that has not been spawned.
func (w *World) updatePlayer(o *Object) error {
	if o == nil || !o.alive {
		return nil
	}
	if err := w.movePlayer(o); err != nil {
		return err
	}
	return w.finishUpdate(o)
}

// updateObject moves an object, unless it is frozen or is a player, which has moved already.
func (w *World) updateObject(o *Object) error {
	if !o.alive {
		return nil
	}
	o.measure()
	o.recordAfterPlayers()
	if o.frozen {
		o.pinTiledSize()
		return nil
	}
	if o.Player != nil {
		return nil
	}
	if err := w.moveBuiltIn(o); err != nil {
		return err
	}
	return w.finishUpdate(o)
}

// finishUpdate follows an object's built-in movement. It advances the animations,
// runs the script's movement function, and keeps the object inside a looping level.
func (w *World) finishUpdate(o *Object) (err error) {
	t := o.objectType
	if len(o.tracks) > 0 && t.Move != cart.MoveNone {
		o.animate()
	}
	move := t.scripts.Move
	if o.Mode != NoFunction {
		move = o.Mode // A script has given this object a movement function of its own.
	}
	if move != NoFunction && o.alive {
		err = w.wiring.script.Move(move, o)
	}
	if t.Tiled() {
		o.updateTiledSize()
	}
	if w.loops() {
		w.wrapObject(o)
	}
	// The work so far is charged to the cart, which fails here if its frame has run for too long.
	if err == nil && w.state.cycles > maxUnspentCycles {
		err = o.locateError("move", w.spend())
	}
	return err
}
