package world

import (
	"cmp"
	"slices"
)

// depth is an object's place in the drawing order of a level that is sorted by y.
type depth struct {
	priority, bottom, serial int
	object                   *Object
}

// sortByDepth orders the objects of each priority by their feet, if the level asks for that.
func (w *World) sortByDepth(objects []*Object) {
	if w.state.level == noLevel || !w.wiring.defs.Levels[w.state.level].SortByY {
		return
	}
	depths, view := w.scratch.depths[:0], w.visible()
	for _, o := range objects {
		box := o.moveBox()
		if box.Empty() {
			box = o.picture.area().Add(o.origin)
		}
		depths = append(depths, depth{o.priority, w.nearestCopy(box, view).Y2, o.serial, o})
	}
	slices.SortFunc(depths, func(a, b depth) int {
		return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(a.bottom, b.bottom), cmp.Compare(a.serial, b.serial))
	})
	for i := range depths {
		objects[i] = depths[i].object
	}
	w.scratch.depths = depths
	w.charge(testCycles * len(objects))
}
