package world

// DropCaches throws away all that is not state, as if the world had just been restored from a copy of its state.
func (w *World) DropCaches() {
	w.scratch = scratch{}
	w.index.gridQueue, w.index.ordered, w.index.orderChanged = nil, nil, true
	kinds := []*kind{&w.index.all, &w.index.tiled, &w.index.solid, &w.index.movers, &w.index.listeners}
	for _, k := range w.index.named {
		kinds = append(kinds, k)
	}
	for _, k := range kinds {
		k.members, k.unsorted, k.grid, k.gridBounds = nil, true, nil, noBox
	}
	for _, o := range w.state.slots {
		if o == nil {
			continue
		}
		o.cache, o.reach, o.extent, o.shapes = cacheFlags{dirty: true}, noBox, noBox, nil
		for i := range o.kinds {
			m := &o.kinds[i]
			m.entry, m.kind.members = 0, append(m.kind.members, o)
		}
	}
}
