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

// startAtRest forgets what has moved or bumped so far.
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
// object, and then runs the collision rules.
func (w *World) Step() error {
	if w.Paused || w.state.spawned == 0 {
		return nil
	}
	w.updateCamera()
	// The array is copied, so that a player spawned in this step waits for the next.
	players := w.state.players
	w.collectObjects()
	// The cart may have moved a platform since the last step, and its riders go with it.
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
	// Now the platforms have made their own moves.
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

// EndFrame comes after the frame is drawn, and loads a level that was asked for.
func (w *World) EndFrame() {
	w.endCameraFrame()
	w.confirmAbsences()
	w.dropEndedWatches()
	w.clearBumps(false)
	w.state.frame++
	// Cycles that were too few to spend must not add up, over a long pause, to more than a frame allows.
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

// collectObjects lists the objects of this step, and the listeners among them.
// An object that is far off the screen is frozen or destroyed, if it has asked to be.
func (w *World) collectObjects() {
	s := &w.scratch
	s.stepping = append(s.stepping[:0], w.byPriority()...)
	s.playerListeners.reset()
	s.projectileListeners.reset()
	w.charge(len(s.stepping))
	for _, o := range s.stepping {
		w.applyOffscreen(o)
		if !o.frozen {
			w.addListener(o)
		}
	}
}

func (w *World) updatePlayer(o *Object) error {
	if o == nil || !o.alive {
		return nil
	}
	if err := w.movePlayer(o); err != nil {
		return err
	}
	return w.finishUpdate(o)
}

func (w *World) updateObject(o *Object) error {
	if !o.alive {
		return nil
	}
	o.recordAfterPlayers()
	if o.frozen {
		o.fixTiledSize()
	}
	if o.frozen || o.Player != nil {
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
	f := t.scripts.Move
	if o.Mode != NoFunction {
		f = o.Mode
	}
	if f != NoFunction && o.alive {
		err = w.wiring.script.Move(f, o)
	}
	if t.isTiled() {
		o.updateTiledSize()
	}
	if w.loops() {
		w.wrapObject(o)
	}
	if err == nil && w.state.cycles > maxUnspentCycles {
		err = o.locateError("move", w.spend())
	}
	return err
}
