// Package pairs finds all the overlaps among many boxes at once, where asking a
// grid about each box would spend its time waiting for memory.
//
// It sorts the boxes by their left edges and sweeps across them. The plane is
// cut into level strips, and a box meets only those of its strips that the sweep
// has not yet passed the end of.
package pairs

import (
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	stripShift = 5
	// The strips repeat down the plane, so that it has no bounds.
	strips = 128
	// indexBits is the part of a sort key that says which box it is.
	indexBits = 16
	// fewBoxes is a number that is quicker to sort by comparing.
	fewBoxes = 48
)

// Pair is two ids. Pairs sort by the first, then by the second.
type Pair uint32

// Of is the pair of two ids, each below 65536.
func Of(first, second int) Pair { return Pair(first<<16 | second) }

// Split gives the two ids.
func (p Pair) Split() (first, second int) { return int(p >> 16), int(p & 0xffff) }

// Set says which of the two sets a box is in.
type Set uint8

// The sets.
const (
	First Set = iota
	Second
)

type item struct {
	box geom.Box
	id  uint16
	set Set
}

// Finder gathers up to 65536 boxes, then pairs them. The zero Finder is ready, and it reuses its memory.
type Finder struct {
	items       []item
	keys, spare []uint64
	// open has, for each set and strip, the items that the sweep is within.
	open *[2][strips][]uint16
}

// Add takes a box that is not empty. An id may have several.
func (f *Finder) Add(set Set, id int, box geom.Box) {
	// Filling it in place is several times quicker than copying one that has just been built.
	f.items = append(f.items, item{})
	it := &f.items[len(f.items)-1]
	it.box, it.id, it.set = box, uint16(id), set
}

// Between appends each overlap of a box of the first set with one of the
// second, in no set order, and forgets the boxes.
func (f *Finder) Between(list []Pair) []Pair { return f.sweep(list, 1) }

// Among is Between for boxes that are all in the first set. The lower id comes first in a pair.
func (f *Finder) Among(list []Pair) []Pair { return f.sweep(list, 0) }

// sweep pairs each set with itself if across is 0, and with the other if it is 1.
func (f *Finder) sweep(list []Pair, across Set) []Pair {
	if len(f.items) == 0 {
		return list
	}
	if f.open == nil {
		f.open = new([2][strips][]uint16)
	}
	items := f.items
	for _, key := range f.sorted() {
		it := &items[uint16(key)]
		top := it.box.Y1 >> stripShift
		for y := top; y <= min(it.box.Y2>>stripShift, top+strips-1); y++ {
			strip := y & (strips - 1)
			open, kept := f.open[(it.set^across)&1][strip], 0
			for _, i := range open {
				other := &items[i]
				if open[kept] = i; other.box.X2 >= it.box.X1 {
					kept++
				}
				// Two boxes may share several strips. The one where they start to overlap reports them.
				if other.box.Overlaps(it.box) && max(other.box.Y1, it.box.Y1)>>stripShift&(strips-1) == strip {
					list = append(list, pairOf(it, other))
				}
			}
			f.open[(it.set^across)&1][strip] = open[:kept]
			f.open[it.set&1][strip] = append(f.open[it.set&1][strip], uint16(key))
		}
	}
	for strip := range strips {
		f.open[First][strip], f.open[Second][strip] = f.open[First][strip][:0], f.open[Second][strip][:0]
	}
	f.items = items[:0]
	return list
}

func pairOf(a, b *item) Pair {
	if a.set > b.set || a.set == b.set && a.id > b.id {
		a, b = b, a
	}
	return Of(int(a.id), int(b.id))
}

// sorted is a key for each item, by left edge, with the item's index in its low bits.
func (f *Finder) sorted() []uint64 {
	left := f.items[0].box.X1
	for i := range f.items {
		left = min(left, f.items[i].box.X1)
	}
	keys, all := f.keys[:0], uint64(0)
	for i := range f.items {
		key := uint64(f.items[i].box.X1-left)<<indexBits | uint64(i)
		keys, all = append(keys, key), all|key
	}
	if f.keys = keys; len(keys) <= fewBoxes {
		slices.Sort(keys)
		return keys
	}
	f.spare = slices.Grow(f.spare[:0], len(keys))
	spare := f.spare[:len(keys)]
	for shift := indexBits; all>>shift != 0; shift += 8 {
		sortByByte(spare, keys, uint(shift))
		keys, spare = spare, keys
	}
	return keys
}

// sortByByte is one pass of a radix sort.
func sortByByte(to, from []uint64, shift uint) {
	var next [256]int32
	for _, key := range from {
		next[byte(key>>(shift&63))]++
	}
	var start int32
	for i, count := range &next {
		next[i], start = start, start+count
	}
	for _, key := range from {
		slot := &next[byte(key>>(shift&63))]
		to[*slot] = key
		*slot++
	}
}
