package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/pairs"
)

// broadPhase finds the pairs that a rule needs to test.
type broadPhase struct {
	// firsts and seconds are in spawn order, and candidates index them.
	firsts, seconds []*Object
	candidates      []pairs.Pair
	finder          pairs.Finder
}

// findCandidates lists, in spawn order, every pair that may be touching now.
func (w *World) findCandidates(first, second party) {
	w.firsts, w.seconds, w.candidates = w.firsts[:0], w.seconds[:0], w.candidates[:0]
	if first.kind != nil && second.kind != nil {
		w.pairKinds(first.kind, second.kind)
		return
	}
	w.firsts, w.seconds = w.appendParty(w.firsts, first, second.object), w.appendParty(w.seconds, second, first.object)
	for i := range w.firsts {
		for j := range w.seconds {
			w.candidates = append(w.candidates, pairs.Of(i, j))
		}
	}
}

// appendParty appends the party's object, or those of its kind that may be touching another.
func (w *World) appendParty(list []*Object, p party, other *Object) []*Object {
	if p.kind == nil {
		return append(list, p.object)
	}
	for _, slot := range w.near(p.kind, other.Bounds()) {
		list = append(list, w.slots[slot])
	}
	for _, bump := range other.bumps {
		if p.has(bump.other) {
			list = append(list, bump.other)
		}
	}
	slices.SortFunc(list, bySerial)
	return slices.Compact(list)
}

func (w *World) pairKinds(first, second *kind) {
	if first.count == 0 || second.count == 0 {
		return
	}
	w.firsts, w.seconds = append(w.firsts, first.list()...), append(w.seconds, second.list()...)
	w.addBounds(pairs.First, w.firsts)
	if first == second {
		w.candidates = w.finder.Among(w.candidates)
	} else {
		w.addBounds(pairs.Second, w.seconds)
		w.candidates = w.finder.Between(w.candidates)
	}
	for _, a := range w.bumped {
		i, isFirst := slices.BinarySearchFunc(w.firsts, a, bySerial)
		for _, bump := range a.bumps {
			if j, isSecond := slices.BinarySearchFunc(w.seconds, bump.other, bySerial); isFirst && isSecond && (first != second || i < j) {
				w.candidates = append(w.candidates, pairs.Of(i, j))
			}
		}
	}
	w.cycles += len(w.firsts) + len(w.seconds) + len(w.bumped) + testCycles*len(w.candidates)
	slices.Sort(w.candidates)
	w.candidates = slices.Compact(w.candidates)
}

func (w *World) addBounds(set pairs.Set, list []*Object) {
	looped := w.LoopX || w.LoopY
	for id, o := range list {
		switch bounds := o.Bounds(); {
		case bounds.Empty():
		case looped:
			w.addCopies(set, id, bounds)
		default:
			w.finder.Add(set, id, bounds)
		}
	}
}

// addCopies adds each copy of the bounds that reaches into the loop: four at most.
func (w *World) addCopies(set pairs.Set, id int, bounds geom.Box) {
	size, lap := w.period(), bounds
	if size.X != 0 {
		bounds.X2, lap.X1, lap.X2 = min(bounds.X2, bounds.X1+size.X-1), w.Bounds.X1, w.Bounds.X2
	}
	if size.Y != 0 {
		bounds.Y2, lap.Y1, lap.Y2 = min(bounds.Y2, bounds.Y1+size.Y-1), w.Bounds.Y1, w.Bounds.Y2
	}
	w.copies(bounds, lap, func(shift geom.Point) { w.finder.Add(set, id, bounds.Add(shift)) })
}
