package world

import (
	"github.com/fc/fc/console/geom"
)

// Destroy is the game's way to end the object and its children. It tells the watches
// first, and keeps any error of theirs for DestroyError. Afterwards the object's fields can
// still be read and written, but it touches nothing and is never called again.
func (o *Object) Destroy() {
	if !o.alive || o.dying {
		return
	}
	w := o.world
	o.dying = true
	// This comes first, so that an observer that saves the game saves it too.
	w.rememberDestroyed(o.onceKey)
	if len(w.state.watches) > 0 && w.scratch.destroyErr == nil {
		if err := w.notifyWatches(Destroying, o); err != nil {
			w.scratch.destroyErr = err
		}
	}
	o.end((*Object).Destroy)
}

// Discard ends the object and its children as a change of level does: no watch
// is told, and a placement that is marked once will be placed again.
func (o *Object) Discard() { o.end((*Object).Discard) }

func (o *Object) end(endChild func(*Object)) {
	if !o.alive {
		return
	}
	w := o.world
	o.alive, o.picture.bitmap = false, nil
	w.index.orderChanged = true
	w.state.slots[o.slot], w.state.freeSlots = nil, append(w.state.freeSlots, o.slot)
	if o.Player != nil {
		w.state.players[o.Player.Number] = nil
	}
	o.leaveAll()
	children := o.children
	o.children = nil
	for _, child := range children {
		endChild(child)
	}
	o.leaveParent()
	o.changed()
}

// kept reports whether the object outlives a change of level.
func (o *Object) kept() bool { return o.objectType.Keep || o.parent != nil && o.parent.kept() }

// leaveLevel discards all but the kept objects.
func (w *World) leaveLevel() {
	for _, o := range w.state.slots {
		if o == nil || !o.kept() {
			continue
		}
		o.placement, o.ride = nil, ride{}
		if o.parent != nil && !o.parent.kept() {
			at := o.Origin().Vec()
			_ = o.SetParent(nil) // Having no parent is always allowed.
			o.SetPosition(at.X, at.Y)
		}
	}
	for _, o := range w.state.slots {
		if o != nil && !o.kept() {
			o.Discard()
		}
	}
	w.charge(len(w.state.slots))
}

// Reset clears the objects, the rules, the pause, and the memory of what has been destroyed.
func (w *World) Reset() {
	for _, o := range w.state.slots {
		if o != nil {
			o.Discard()
		}
	}
	w.charge(len(w.state.slots))
	w.cancelRules()
	for _, watch := range w.state.watches {
		watch.Cancel()
	}
	w.state.watches, w.state.destroyed = nil, nil
	w.Paused = false
	w.Camera.Offset, w.Camera.Lag, w.Camera.shake = geom.Point{}, 0, shake{}
	w.Camera.reset(w.Bounds)
}
