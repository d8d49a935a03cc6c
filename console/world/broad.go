package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/pairs"
)

// broadPhase finds, by their bounds alone, the pairs that a rule needs to test.
type broadPhase struct {
	// firsts and seconds are the objects on the rule's two sides, in spawn order. A candidate is an index into each.
	firsts, seconds []*Object
	candidates      []pairs.Pair
	finder          pairs.Finder
}

// findCandidates lists, in spawn order, every pair that may be touching now.
func (w *World) findCandidates(first, second party) {
	broad := &w.scratch.broad
	broad.firsts, broad.seconds, broad.candidates = broad.firsts[:0], broad.seconds[:0], broad.candidates[:0]
	if first.kind != nil && second.kind != nil {
		w.pairKinds(first, second)
		return
	}
	broad.firsts, broad.seconds = w.appendParty(broad.firsts, first, second), w.appendParty(broad.seconds, second, first)
	for i := range broad.firsts {
		for j := range broad.seconds {
			broad.candidates = append(broad.candidates, pairs.Of(i, j))
		}
	}
}

// appendParty appends the party's object, or those of its kind that may be touching the other party's object.
func (w *World) appendParty(list []*Object, p, other party) []*Object {
	if p.kind == nil {
		return append(list, p.object)
	}
	for _, slot := range w.near(p.kind, other.object.boundsOf(other.box)) {
		list = append(list, w.state.slots[slot])
	}
	for _, bump := range other.object.bumps {
		if p.has(bump.other) {
			list = append(list, bump.other)
		}
	}
	slices.SortFunc(list, bySerial)
	return slices.Compact(list)
}

func (w *World) pairKinds(first, second party) {
	broad := &w.scratch.broad
	if first.kind.count == 0 || second.kind.count == 0 {
		return
	}
	broad.firsts, broad.seconds = append(broad.firsts, first.kind.list()...), append(broad.seconds, second.kind.list()...)
	switch {
	case first == second:
		w.addBounds(pairs.First, broad.firsts, first.box)
		broad.candidates = broad.finder.Among(broad.candidates)
	case first.kind == second.kind && !w.loops():
		w.addBothBounds(broad.firsts, first.box, second.box)
		broad.candidates = broad.finder.Between(broad.candidates)
	default:
		w.addBounds(pairs.First, broad.firsts, first.box)
		w.addBounds(pairs.Second, broad.seconds, second.box)
		broad.candidates = broad.finder.Between(broad.candidates)
	}
	// A bump is a touch, though the two do not overlap.
	for _, a := range w.state.bumped {
		i, isFirst := slices.BinarySearchFunc(broad.firsts, a, bySerial)
		for _, bump := range a.bumps {
			j, isSecond := slices.BinarySearchFunc(broad.seconds, bump.other, bySerial)
			if isFirst && isSecond && (first != second || i < j) {
				broad.candidates = append(broad.candidates, pairs.Of(i, j))
			}
		}
	}
	w.charge(len(broad.firsts) + len(broad.seconds) + len(w.state.bumped) + testCycles*len(broad.candidates))
	broad.finder.Sort(broad.candidates)
	broad.candidates = slices.Compact(broad.candidates)
}

func (w *World) addBounds(set pairs.Set, list []*Object, which BoxType) {
	finder, looped := &w.scratch.broad.finder, w.loops()
	for id, o := range list {
		// Neither Bounds nor boundsOf can be inlined, and most rules are on Main boxes.
		o.measure()
		bounds := o.extent.Add(o.origin)
		if which != Main {
			bounds = o.boundsOf(which)
		}
		switch {
		case bounds.Empty():
		case looped:
			w.addCopies(set, id, bounds)
		default:
			finder.Add(set, id, bounds)
		}
	}
}

// addBothBounds is addBounds for both sets at once, so that each object is fetched from memory only once.
func (w *World) addBothBounds(list []*Object, first, second BoxType) {
	finder := &w.scratch.broad.finder
	for id, o := range list {
		if bounds := o.boundsOf(first); !bounds.Empty() {
			finder.Add(pairs.First, id, bounds)
		}
		if bounds := o.boundsOf(second); !bounds.Empty() {
			finder.Add(pairs.Second, id, bounds)
		}
	}
}

// addCopies adds each copy of the bounds that reaches into the loop: four at most.
func (w *World) addCopies(set pairs.Set, id int, bounds geom.Box) {
	size, loop := w.period(), bounds
	if size.X != 0 {
		bounds.X2, loop.X1, loop.X2 = min(bounds.X2, bounds.X1+size.X-1), w.Bounds.X1, w.Bounds.X2
	}
	if size.Y != 0 {
		bounds.Y2, loop.Y1, loop.Y2 = min(bounds.Y2, bounds.Y1+size.Y-1), w.Bounds.Y1, w.Bounds.Y2
	}
	w.eachCopy(bounds, loop, func(shift geom.Point) { w.scratch.broad.finder.Add(set, id, bounds.Add(shift)) })
}
