package world

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// listeners are the objects that are told of each pixel step of a player, or of a projectile, in one step of the world.
type listeners struct {
	// all is in the order in which they are told.
	all []*Object
	// everywhere indexes those that are told of every step. The others do nothing
	// about a mover whose Reach does not overlap their own, and are found by place.
	everywhere []uint16
	// bySlot indexes those others. An entry counts only if it leads back to the slot's object.
	bySlot []uint16
	// found holds the result of around.
	found []uint16
}

func (l *listeners) reset() { l.all, l.everywhere = l.all[:0], l.everywhere[:0] }

func (l *listeners) add(o *Object, nearOnly bool) {
	index := uint16(len(l.all))
	l.all = append(l.all, o)
	if !nearOnly {
		l.everywhere = append(l.everywhere, index)
		return
	}
	if l.bySlot == nil {
		l.bySlot = make([]uint16, MaxObjects)
	}
	l.bySlot[o.slot] = index
	if !o.listens {
		o.listens = true
		o.join(&o.world.index.listeners)
	}
}

// mayListen is a quick test, which spares most objects a call of addListener.
func (t *objectType) mayListen() bool {
	return t.Collide != cart.CollideNone || t.scripts.Collide != NoFunction || t.scripts.Projectile != NoFunction
}

// addListener lists an object that has a collision or projectile function.
func (w *World) addListener(o *Object) {
	t := o.objectType
	scripted := t.scripts.Collide != NoFunction
	if scripted || t.Collide != cart.CollideNone && t.Collide != cart.CollideTiled {
		w.scratch.playerListeners.add(o, !scripted || t.scripts.CollideNear)
	}
	if t.scripts.Projectile != NoFunction {
		w.scratch.projectileListeners.add(o, t.scripts.ProjectileNear)
	}
}

// around is the indices, in order, of the listeners that could care about a mover in area. It is valid until the next call.
func (w *World) around(l *listeners, area geom.Box) []uint16 {
	if len(l.everywhere) == len(l.all) {
		return l.everywhere
	}
	found := l.found[:0]
	for _, slot := range w.near(&w.index.listeners, area) {
		if i := l.bySlot[slot]; int(i) < len(l.all) && l.all[i] == w.state.slots[slot] {
			found = append(found, i)
		}
	}
	if len(found) == 0 {
		return l.everywhere
	}
	l.found = append(found, l.everywhere...)
	slices.Sort(l.found)
	l.found = slices.Compact(l.found)
	return l.found
}

// notifyListeners follows a pixel step of a player or projectile, the mover. It
// calls notify for each listener that could care, and then OnStep.
func (w *World) notifyListeners(mover *Object, l *listeners, notify func(o, mover *Object) error) error {
	reach := mover.Reach()
	due := w.around(l, reach)
	w.charge(testCycles + len(due)/4)
	for changes := w.scratch.gridChanges; len(due) > 0; {
		index := due[0]
		due = due[1:]
		o := l.all[index]
		if !o.alive || o == mover {
			continue
		}
		if err := notify(o, mover); err != nil || !mover.alive {
			return err
		}
		// The listener may have moved the mover, or another listener.
		if mover.Reach() != reach || w.scratch.gridChanges != changes {
			// Whether a grid has changed depends on the caches, so looking again is free.
			cycles := w.state.cycles
			reach = mover.Reach()
			due = w.around(l, reach)
			next, _ := slices.BinarySearch(due, index+1)
			due, changes, w.state.cycles = due[next:], w.scratch.gridChanges, cycles
		}
	}
	if mover.Player != nil && len(w.state.triggers) > 0 {
		if err := w.testPlayerTriggers(mover); err != nil || !mover.alive {
			return err
		}
	}
	// The cycles are taken out first, so that a debugger that stops in OnStep cannot lose them.
	cycles := w.Cycles()
	if w.OnStep != nil {
		w.OnStep(mover)
	}
	return mover.locateError("move", w.wiring.Spend(cycles+w.Cycles()))
}
