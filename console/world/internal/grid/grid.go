// Package grid finds the boxes that overlap a box, without looking at the others.
//
// It is a hierarchical spatial hash.
// A box is stored once, under the cell of its top left corner, in the finest of
// several grids whose cells are at least its size. Moving it is then a relink at
// most, whatever its size. Each grid's cells wrap round a square table, so the
// plane has no bounds and the memory follows the number of boxes.
package grid

import (
	"math/bits"

	"github.com/fc/fc/console/geom"
)

const (
	finestShift = 3 // the finest cells are 8 pixels wide
	levelShift  = 2 // each level's are four times the last's
	// fewBoxes is a number of boxes so small that testing them all beats a lookup.
	fewBoxes = 8
)

// Entry names a box in a Grid. The zero Entry is none.
type Entry int32

type entry struct {
	box            geom.Box
	next, previous Entry
	bucket         int32
	level          int8
	id             uint16
}

type level struct {
	// heads is a square table, with the first entry of each bucket.
	heads    []Entry
	sideBits uint
	shift    uint
	count    int
	// span is the most that any box here has extended past its corner.
	span geom.Point
}

// Grid holds boxes, each with an id. The zero Grid is empty and ready.
type Grid struct {
	entries []entry
	free    Entry
	levels  []level
}

// Put stores a box that is not empty. It moves e if that is not zero, and returns the entry.
func (g *Grid) Put(e Entry, id uint16, box geom.Box) Entry {
	span := geom.Point{X: box.X2 - box.X1, Y: box.Y2 - box.Y1}
	n := (bits.Len64(uint64(span.X|span.Y)>>finestShift) + levelShift - 1) / levelShift
	for len(g.levels) <= n {
		g.levels = append(g.levels, level{heads: make([]Entry, 1), shift: uint(finestShift + levelShift*len(g.levels))})
	}
	l := &g.levels[n]
	l.span = geom.Point{X: max(l.span.X, span.X), Y: max(l.span.Y, span.Y)}
	if e == 0 {
		e = g.allocate()
	} else if old := &g.entries[e]; int(old.level) == n && old.bucket == l.bucket(box) {
		old.box = box
		return e
	} else {
		g.unlink(e)
	}
	it := &g.entries[e]
	it.box, it.level, it.id = box, int8(n), id
	g.link(l, e)
	if l.count*8 > len(l.heads) {
		g.growTable(n)
	}
	return e
}

// Remove takes a box out. The zero Entry does nothing.
func (g *Grid) Remove(e Entry) {
	if e != 0 {
		g.unlink(e)
		g.entries[e] = entry{level: -1, next: g.free}
		g.free = e
	}
}

// Find appends the id of each box that overlaps area, once, in no set order.
func (g *Grid) Find(ids []uint16, area geom.Box) []uint16 {
	if len(g.entries) <= fewBoxes {
		return g.findAmongAll(ids, area)
	}
	start, entries := len(ids), g.entries
	for n := range g.levels {
		l := &g.levels[n]
		if l.count == 0 {
			continue
		}
		shift, sideBits := l.shift&63, l.sideBits&63
		mask := 1<<sideBits - 1
		left, top := (area.X1-l.span.X)>>shift, (area.Y1-l.span.Y)>>shift
		right, bottom := min(area.X2>>shift, left+mask), min(area.Y2>>shift, top+mask)
		if (right-left+1)*(bottom-top+1) > 2*len(entries) {
			return g.findAmongAll(ids[:start], area)
		}
		for y := top; y <= bottom; y++ {
			row := l.heads[(y&mask)<<sideBits:]
			for x := left; x <= right; x++ {
				for e := row[x&mask]; e != 0; e = entries[e].next {
					if entries[e].box.Overlaps(area) {
						ids = append(ids, entries[e].id)
					}
				}
			}
		}
	}
	return ids
}

func (g *Grid) findAmongAll(ids []uint16, area geom.Box) []uint16 {
	for i := range g.entries {
		if it := &g.entries[i]; it.level >= 0 && it.box.Overlaps(area) {
			ids = append(ids, it.id)
		}
	}
	return ids
}

func (l *level) bucket(box geom.Box) int32 {
	shift, sideBits := l.shift&63, l.sideBits&63
	mask := 1<<sideBits - 1
	return int32((box.Y1>>shift&mask)<<sideBits | box.X1>>shift&mask)
}

func (g *Grid) allocate() Entry {
	if e := g.free; e != 0 {
		g.free = g.entries[e].next
		return e
	}
	if g.entries == nil {
		// Entry 0 is none. Links may be written to it, which spares a test.
		g.entries = []entry{{level: -1}}
	}
	g.entries = append(g.entries, entry{})
	return Entry(len(g.entries) - 1)
}

func (g *Grid) link(l *level, e Entry) {
	it := &g.entries[e]
	it.bucket = l.bucket(it.box)
	it.previous, it.next = 0, l.heads[it.bucket]
	g.entries[it.next].previous, l.heads[it.bucket] = e, e
	l.count++
}

func (g *Grid) unlink(e Entry) {
	it := &g.entries[e]
	l := &g.levels[it.level]
	if it.previous == 0 {
		l.heads[it.bucket] = it.next
	} else {
		g.entries[it.previous].next = it.next
	}
	g.entries[it.next].previous = it.previous
	l.count--
}

// growTable doubles the side of level n's table.
func (g *Grid) growTable(n int) {
	l := &g.levels[n]
	l.sideBits++
	l.heads, l.count = make([]Entry, 1<<(2*l.sideBits)), 0
	for e := range g.entries {
		if int(g.entries[e].level) == n {
			g.link(l, Entry(e))
		}
	}
}
