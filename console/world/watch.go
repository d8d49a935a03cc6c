package world

import (
	"fmt"
	"slices"
)

var errTooManyWatches = fmt.Errorf("there are already %d on_spawn and on_destroy rules; make a rule once, not in every frame", maxRules)

// Event is a moment in an object's life.
type Event uint8

// The events.
const (
	Spawned Event = iota
	// Destroying comes just before the game destroys an object, while it is still alive.
	Destroying
)

// Observer is what a Watch calls.
type Observer interface {
	Notify(o *Object) error
}

// Watch is a rule that calls its observer at an event in the life of each object of a party.
type Watch struct {
	world *World `digest:"-"`
	party party
	event Event
	// since is the last serial when the watch was made. It has heard of the spawning of those objects.
	since int
	ended bool
	// observer belongs to the language that made the watch, which answers for its state.
	observer Observer `digest:"-"`
}

// AddWatch makes a watch, which is called after those made before it. One for
// Spawned is called at once for the objects that are alive already.
func (w *World) AddWatch(p Party, event Event, observer Observer) (*Watch, error) {
	if len(w.state.watches) == maxRules {
		w.charge(maxRules)
		w.dropEndedWatches()
		if len(w.state.watches) == maxRules {
			return nil, errTooManyWatches
		}
	}
	watch := &Watch{world: w, party: w.party(p), event: event, since: w.state.spawned, observer: observer}
	w.state.watches = append(w.state.watches, watch)
	if event != Spawned {
		return watch, nil
	}
	alive := []*Object{p.Object}
	if watch.party.kind != nil {
		alive = slices.Clone(watch.party.kind.list())
	}
	for _, o := range alive {
		if err := watch.notify(o); err != nil {
			watch.Cancel()
			return nil, err
		}
	}
	return watch, nil
}

// Cancel ends the watch at once. It may be called again.
func (watch *Watch) Cancel() {
	if !watch.ended {
		watch.ended, watch.observer = true, nil
		watch.world.release(watch.party)
	}
}

func (watch *Watch) notify(o *Object) error {
	watch.world.charge(1)
	if watch.ended || !watch.party.has(o) {
		return nil
	}
	watch.world.charge(pairCycles)
	return watch.observer.Notify(o)
}

// Observers visits the observer of each watch that has not ended.
func (w *World) Observers(visit func(Observer)) {
	for _, watch := range w.state.watches {
		if !watch.ended {
			visit(watch.observer)
		}
	}
}

// dropEndedWatches makes a new list, since an observer may be running in a loop over the old one.
func (w *World) dropEndedWatches() {
	over := func(watch *Watch) bool {
		if watch.party.gone() {
			watch.Cancel()
		}
		return watch.ended
	}
	if slices.ContainsFunc(w.state.watches, over) {
		w.state.watches = slices.DeleteFunc(slices.Clone(w.state.watches), over)
	}
}

func (w *World) notifyWatches(event Event, o *Object) error {
	for _, watch := range w.state.watches {
		if watch.event == event && (event != Spawned || o.serial > watch.since) {
			if err := watch.notify(o); err != nil {
				return err
			}
		}
	}
	return nil
}

// Announce tells the watches of an object from Create or SpawnBlank, once it has been set up.
func (o *Object) Announce() error { return o.world.notifyWatches(Spawned, o) }

// Flush runs the cart's code that could not run where it fell due, by announcing the
// objects that a level or a Swap has placed. It first returns any error of an observer
// that Destroy called.
func (w *World) Flush() error {
	if err := w.DestroyError(); err != nil {
		return err
	}
	for len(w.state.unannounced) > 0 {
		o := w.state.unannounced[0]
		w.state.unannounced = w.state.unannounced[1:]
		if err := o.Announce(); err != nil {
			return err
		}
	}
	return nil
}

// DestroyError returns the first error of an observer that Destroy called, and forgets it.
func (w *World) DestroyError() error {
	err := w.scratch.destroyErr
	w.scratch.destroyErr = nil
	return err
}
