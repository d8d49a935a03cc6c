package world

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/geom"
)

// lists are kept from frame to frame, so that a steady frame allocates nothing.
// Each loop that runs a cart's code has its own, which spawning and destroying leave alone.
type lists struct {
	// ordered is the living by priority, unless reorder is set.
	ordered []*Object
	reorder bool
	// actors take part in this step. Of them, colliders hear of players' steps and targets of projectiles'.
	actors             []*Object
	colliders, targets []collider
	drawn              []*Object
	drawing            bool
	boxes              []geom.Box
}

type collider struct {
	*Object
	// nearOnly says that it does nothing about a mover that is out of its reach.
	nearOnly bool
}

// inOrder is the living by priority, then by spawn order.
func (w *World) inOrder() []*Object {
	if w.reorder {
		clear(w.ordered)
		w.ordered, w.reorder = append(w.ordered[:0], w.everything.list()...), false
		slices.SortFunc(w.ordered, func(a, b *Object) int { return cmp.Or(cmp.Compare(a.priority, b.priority), bySerial(a, b)) })
	}
	return w.ordered
}

// Step is the world's part of a frame: each player, then each object, then the rules.
func (w *World) Step() error {
	if w.Paused || w.spawned == 0 {
		return nil
	}
	w.follow()
	players := w.players
	w.muster()
	if err := w.carry(); err != nil {
		return err
	}
	for _, o := range players {
		if err := w.stepPlayer(o); err != nil {
			return err
		}
	}
	for _, o := range w.actors {
		if err := w.stepObject(o); err != nil {
			return err
		}
	}
	if err := w.carry(); err != nil {
		return err
	}
	err := w.runRules()
	w.steps++
	w.follow()
	return err
}

// muster lists who takes part in the step.
func (w *World) muster() {
	w.actors, w.colliders, w.targets = append(w.actors[:0], w.inOrder()...), w.colliders[:0], w.targets[:0]
	w.cycles += len(w.actors)
	for _, o := range w.actors {
		o.frozen = o.Offscreen != cart.OffscreenRun && o.Player == nil && !w.OnScreen(o, w.ActivityRange)
		if o.frozen {
			if o.Offscreen == cart.OffscreenDestroy {
				o.Destroy()
			}
			continue
		}
		t := o.objectType
		if scripted := t.scripts.Collide != NoFunction; scripted || t.Collide != cart.CollideNone && t.Collide != cart.CollideTiled {
			w.colliders = append(w.colliders, collider{o, !scripted || t.scripts.CollideNear})
		}
		if t.scripts.Projectile != NoFunction {
			w.targets = append(w.targets, collider{o, t.scripts.ProjectileNear})
		}
	}
}

func (w *World) stepPlayer(o *Object) error {
	if o == nil || !o.alive {
		return nil
	}
	if err := w.movePlayer(o); err != nil {
		return err
	}
	return w.finishTurn(o)
}

func (w *World) stepObject(o *Object) error {
	if !o.alive {
		return nil
	}
	o.notePlayersPassed()
	if o.frozen || o.Player != nil {
		return nil
	}
	if err := w.moveBuiltIn(o); err != nil {
		return err
	}
	return w.finishTurn(o)
}

// finishTurn is what follows the built-in movement: the animations, then the script.
func (w *World) finishTurn(o *Object) (err error) {
	t := o.objectType
	if len(o.tracks) > 0 && t.Move != cart.MoveNone {
		o.animate()
	}
	f := t.scripts.Move
	if o.Mode != NoFunction {
		f = o.Mode
	}
	if f != NoFunction && o.alive {
		err = w.script.Move(f, o)
	}
	if t.isTiled() && o.look == Blank && o.main != o.tiles().area() {
		o.changed()
	}
	if w.LoopX || w.LoopY {
		w.wrapObject(o)
	}
	if err == nil && w.cycles > payEvery {
		err = w.pay(o)
	}
	return err
}

// pass tells each listener of a mover's step.
func (w *World) pass(mover *Object, listeners []collider, tell func(o, mover *Object) error) error {
	w.cycles += testCycles + len(listeners)/4
	reach, looped := mover.Reach(), w.LoopX || w.LoopY
	for _, c := range listeners {
		if c.nearOnly {
			its := c.Reach()
			if looped {
				its = w.nearest(its, reach)
			}
			if !its.Overlaps(reach) {
				continue
			}
		}
		if !c.alive || c.Object == mover {
			continue
		}
		if err := tell(c.Object, mover); err != nil || !mover.alive {
			return err
		}
		reach = mover.Reach()
	}
	if w.OnStep != nil {
		w.OnStep(mover)
	}
	return w.pay(mover)
}

// Reach covers the object's position and all its boxes, with a pixel to spare.
func (o *Object) Reach() geom.Box {
	o.measure()
	return o.reach.Add(o.at)
}

// payEvery is the cycles that may gather before they are spent.
const payEvery = 1 << 12

// pay spends the work done so far. Running out is put down to the object's definition.
func (w *World) pay(o *Object) error { return o.blame("move", w.parts.Spend(w.Cycles())) }

// blame places an error at a key of the object's definition, unless it has a place.
func (o *Object) blame(key string, err error) error {
	if err == nil {
		return nil
	}
	if _, placed := errors.AsType[*source.Error](err); placed || o.Type() < 0 {
		return err
	}
	return source.Errorf(o.objectType.At(key), "object '%s': %v", o.objectType.Name, err)
}

// Begin comes between the cart's set-up and its first frame, and loads a level that the set-up asked for.
func (w *World) Begin() {
	w.loadNextLevel()
	w.clearBumps(true)
	for _, o := range w.everything.list() {
		o.measure()
		o.forgetTrail()
		o.movedIn = 0
	}
}

// EndFrame comes after the frame is drawn, and loads a level that was asked for.
func (w *World) EndFrame() {
	w.clearBumps(false)
	// Work that was too little to spend must not add up, over a long pause, to one frame's too much.
	w.frame, w.cycles = w.frame+1, 0
	w.loadNextLevel()
}
