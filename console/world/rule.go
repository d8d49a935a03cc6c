package world

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	maxRules = 8 * MaxObjects
	// maxPairs is the most touching pairs that a start or end rule remembers.
	maxPairs = 1 << 20
	// pairCycles is the cost of a pair that touches, before its callback.
	pairCycles = 16
)

var (
	errTooManyRules = fmt.Errorf("there are already %d collision rules; make a rule once, not in every frame", maxRules)
	errTooManyPairs = fmt.Errorf("more than %d pairs are touching under one start or end rule", maxPairs)
)

// When is the frames of a touch in which a rule calls.
type When uint8

// The choices of When.
const (
	WhileTouching When = iota
	OnStart
	// OnEnd is the first frame in which two living objects are no longer a touching pair.
	OnEnd
)

// Party is one side of a rule: an object, or else every object of a kind, or of any for "".
type Party struct {
	Object *Object
	Kind   string
	// Box is the boxes by which a collision rule measures this side.
	Box BoxType
}

// Handler is what a rule calls.
type Handler interface {
	// Meet gets the pair in the rule's order, and the side of a that met b.
	Meet(a, b *Object, side geom.Side) error
	// Blame gives a fault of the rule itself the place where the rule was made.
	Blame(error) error
}

// Rule calls its handler for pairs of objects that touch.
type Rule struct {
	world         *World `digest:"-"`
	first, second party
	when          When
	ended         bool
	// handler belongs to the language that made the rule, which answers for its state.
	handler Handler `digest:"-"`
	// before is the pairs that touched when it last ran, in order, and now those found so far in this run.
	before, now []touch
}

// party is a Party with its kind looked up. Its object or its kind is nil.
type party struct {
	object *Object
	kind   *kind
	box    BoxType
}

// touch is a pair that touches, with the side of a that met b when it began.
type touch struct {
	a, b *Object
	side geom.Side
}

func (p party) has(o *Object) bool {
	if p.kind != nil {
		return o.is(p.kind)
	}
	return o == p.object && o.alive
}

func (p party) gone() bool { return p.object != nil && !p.object.alive }

func (t touch) compare(u touch) int { return cmp.Or(bySerial(t.a, u.a), bySerial(t.b, u.b)) }

// AddRule makes a rule, which runs after those made before it. It ends when an
// object that it names is destroyed.
func (w *World) AddRule(a, b Party, when When, handler Handler) (*Rule, error) {
	if len(w.state.rules) == maxRules {
		w.charge(maxRules)
		w.dropEndedRules()
		if len(w.state.rules) == maxRules {
			return nil, errTooManyRules
		}
	}
	r := &Rule{world: w, first: w.party(a), second: w.party(b), when: when, handler: handler}
	for _, sides := range [...][2]party{{r.first, r.second}, {r.second, r.first}} {
		if p, other := sides[0], sides[1]; p.kind != nil && p.box != Main && other.object != nil {
			p.kind.findAllBoxes()
		}
	}
	w.state.rules = append(w.state.rules, r)
	return r, nil
}

func (w *World) party(p Party) party {
	if p.Object != nil {
		return party{object: p.Object, box: p.Box}
	}
	k := w.ensureKind(p.Kind)
	k.rules++
	return party{kind: k, box: p.Box}
}

// release undoes party, when its rule ends.
func (w *World) release(p party) {
	if p.kind != nil {
		p.kind.rules--
		w.forgetIfUnused(p.kind)
	}
}

// Cancel ends the rule at once. It may be called again.
func (r *Rule) Cancel() {
	if r.ended {
		return
	}
	r.ended = true
	r.handler, r.before, r.now = nil, nil, nil
	r.world.release(r.first)
	r.world.release(r.second)
}

// Handlers visits the handler of each rule that has not ended.
func (w *World) Handlers(visit func(Handler)) {
	for _, r := range w.state.rules {
		if !r.ended {
			visit(r.handler)
		}
	}
}

func (w *World) cancelRules() {
	for _, r := range w.state.rules {
		r.Cancel()
	}
	w.dropEndedRules()
}

func (w *World) dropEndedRules() {
	w.state.rules = slices.DeleteFunc(w.state.rules, func(r *Rule) bool {
		if r.first.gone() || r.second.gone() {
			r.Cancel()
		}
		return r.ended
	})
}

func (w *World) runRules() error {
	w.dropEndedRules()
	for _, o := range w.state.bumped {
		for i := range o.bumps {
			o.bumps[i].seenByRules = true
		}
	}
	w.scratch.runningRules = append(w.scratch.runningRules[:0], w.state.rules...)
	for _, r := range w.scratch.runningRules {
		if err := r.run(); err != nil {
			return err
		}
	}
	return nil
}

// run lists the candidate pairs first, and tests each just before its callback.
// So a pair that an earlier callback has parted is skipped, and one that it has
// brought together from afar waits for the next frame.
func (r *Rule) run() error {
	w, broad := r.world, &r.world.scratch.broad
	if r.ended {
		return nil
	}
	w.findCandidates(r.first, r.second)
	departures := w.scratch.departures
	for _, candidate := range broad.candidates {
		i, j := candidate.Split()
		a, b := broad.firsts[i], broad.seconds[j]
		stillMembers := w.scratch.departures == departures || r.first.has(a) && r.second.has(b)
		if stillMembers && r.touching(a, b) {
			if err := r.meet(a, b); err != nil || r.ended {
				return err
			}
		}
		if err := r.spendIfDue(); err != nil {
			return err
		}
	}
	if err := r.spendIfDue(); err != nil {
		return err
	}
	return r.finish()
}

func (r *Rule) touching(a, b *Object) bool {
	if r.first.box == Main && r.second.box == Main {
		return touchingForRules(a, b)
	}
	return outlinesOverlap(a, r.first.box, b, r.second.box)
}

func (r *Rule) spendIfDue() error {
	if r.world.state.cycles <= maxUnspentCycles {
		return nil
	}
	if err := r.world.spend(); err != nil {
		return r.handler.Blame(fmt.Errorf("with %d pairs to test, %w", len(r.world.scratch.broad.candidates), err))
	}
	return nil
}

func (r *Rule) meet(a, b *Object) error {
	r.world.charge(pairCycles)
	if r.when == WhileTouching {
		return r.handler.Meet(a, b, sideMet(a, r.first.box, b, r.second.box))
	}
	if len(r.now) == maxPairs {
		return r.handler.Blame(errTooManyPairs)
	}
	t := touch{a: a, b: b}
	if i, old := slices.BinarySearchFunc(r.before, t, touch.compare); old {
		r.now = append(r.now, r.before[i])
		return nil
	}
	t.side = sideMet(a, r.first.box, b, r.second.box)
	r.now = append(r.now, t)
	if r.when == OnEnd {
		return nil
	}
	return r.handler.Meet(a, b, t.side)
}

// finish remembers the pairs that touch now, and tells an OnEnd rule of those that have parted.
func (r *Rule) finish() error {
	earlier := r.before
	r.before, r.now = r.now, r.before[:0]
	if r.when != OnEnd {
		return nil
	}
	for _, t := range earlier {
		_, lasts := slices.BinarySearchFunc(r.before, t, touch.compare)
		if !lasts && !r.ended && t.a.alive && t.b.alive {
			if err := r.handler.Meet(t.a, t.b, t.side); err != nil {
				return err
			}
		}
	}
	return nil
}
