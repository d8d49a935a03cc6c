package world

import (
	"slices"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/grid"
)

// near is the slots of the kind's members whose bounds overlap area, in no set
// order. It is valid until the next call.
//
// Bringing the grids up to date is free: each change that made it necessary has been charged for.
func (w *World) near(k *kind, area geom.Box) []uint16 {
	if k.count == 0 || area.Empty() {
		return nil
	}
	if k.grid == nil {
		k.grid, k.gridBounds = new(grid.Grid), noBox
		for _, o := range k.list() {
			o.cache.inGrid = true
			o.queueForGrids()
		}
	}
	if len(w.index.gridQueue) > 0 {
		w.updateGrids()
	}
	found := w.scratch.found[:0]
	if w.loops() {
		found = w.findInLoop(found, k, area)
	} else {
		found = k.grid.Find(found, area)
	}
	w.scratch.found = found
	w.charge(testCycles + len(found))
	return found
}

func (o *Object) queueForGrids() {
	if o.cache.queued {
		return
	}
	index := &o.world.index
	if len(index.gridQueue) >= 2*MaxObjects {
		index.gridQueue = slices.DeleteFunc(index.gridQueue, func(o *Object) bool { return !o.alive })
	}
	o.cache.queued = true
	o.world.scratch.gridChanges++
	index.gridQueue = append(index.gridQueue, o)
}

// updateGrids moves each queued object to its present place in the grids of its kinds.
func (w *World) updateGrids() {
	queue, kept := w.index.gridQueue, 0
	for _, o := range queue {
		if o.alive {
			o.updateGrids()
		}
		// An object that is dirty even after measuring can change without notice, so it stays in the queue.
		o.cache.queued = o.alive && o.cache.dirty
		if o.cache.queued {
			queue[kept] = o
			kept++
		}
	}
	clear(queue[kept:])
	w.index.gridQueue = queue[:kept]
}

func (o *Object) updateGrids() {
	for i := range o.kinds {
		m := &o.kinds[i]
		if m.kind.grid == nil {
			continue
		}
		if bounds := o.boundsIn(m.kind); bounds.Empty() {
			m.kind.grid.Remove(m.entry)
			m.entry = 0
		} else {
			m.entry = m.kind.grid.Put(m.entry, o.slot, bounds)
			m.kind.gridBounds = extend(m.kind.gridBounds, bounds)
		}
	}
}

// boundsIn is the box by which the object is found among a kind.
func (o *Object) boundsIn(k *kind) geom.Box {
	switch k {
	case &o.world.index.listeners:
		return o.Reach()
	case &o.world.index.movers:
		return o.sweptBodyBox()
	}
	bounds := o.Bounds()
	for which := Attack; k.findsAllBoxes && which <= Hurt; which++ {
		if more := o.boundsOf(which); !more.Empty() {
			bounds = extend(bounds, more)
		}
	}
	return bounds
}

// findAllBoxes makes near find the kind's members by their Attack and Hurt boxes too.
func (k *kind) findAllBoxes() {
	if k.findsAllBoxes {
		return
	}
	k.findsAllBoxes = true
	if k.grid != nil {
		for _, o := range k.list() {
			o.queueForGrids()
		}
	}
}

// findInLoop looks under every copy of area. A grid holds each member where it
// is, which may be outside the loop, so the grid's bounds say which copies matter.
func (w *World) findInLoop(found []uint16, k *kind, area geom.Box) []uint16 {
	// Whether every member must be looked at depends on the grid's past, so a share of that is always charged.
	const membersPerCycle = 32
	w.charge(k.count / membersPerCycle)

	const maxPeriods = 4
	size, bounds := w.period(), k.gridBounds
	if size.X != 0 && bounds.X2-bounds.X1+area.X2-area.X1 > maxPeriods*size.X ||
		size.Y != 0 && bounds.Y2-bounds.Y1+area.Y2-area.Y1 > maxPeriods*size.Y {
		return w.findAmongAll(found, k, area)
	}
	w.eachCopy(area, bounds, func(shift geom.Point) { found = k.grid.Find(found, area.Add(shift)) })
	slices.Sort(found)
	return slices.Compact(found)
}

// findAmongAll looks at every member. It also measures the grid's bounds afresh, which otherwise only grow.
func (w *World) findAmongAll(found []uint16, k *kind, area geom.Box) []uint16 {
	k.gridBounds = noBox
	for _, o := range k.list() {
		if bounds := o.boundsIn(k); !bounds.Empty() {
			k.gridBounds = extend(k.gridBounds, bounds)
			if w.nearestCopy(bounds, area).Overlaps(area) {
				found = append(found, o.slot)
			}
		}
	}
	return found
}
