// Package pairs finds all the overlaps among many boxes at once, where asking a
// grid about each box would spend its time waiting for memory.
//
// The method is sweep and prune. The plane is cut into horizontal strips. Each
// gets the boxes that cross it, sorted by their left edges, and a box is tested
// against only the next few: those that start before it ends.
package pairs

import (
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
)

const (
	stripShift = 5
	// The strips repeat down the plane, so that it has no bounds.
	strips = 128
	// indexBits is the part of a sort key that says which box it is.
	indexBits = 16
	// fewKeys is a number of keys so small that a comparison sort beats the radix sort.
	fewKeys = 48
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
	items           []item
	keys, keyBuffer []uint64
	pairBuffer      []Pair
	// strips has the items of each set that cross each strip.
	strips *[2][strips][]item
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
func (f *Finder) Between(list []Pair) []Pair {
	f.fillStrips()
	for strip := range strips {
		firsts, seconds := f.strips[First][strip], f.strips[Second][strip]
		for len(firsts) > 0 && len(seconds) > 0 {
			if firsts[0].box.X1 <= seconds[0].box.X1 {
				list, firsts = appendOverlaps(list, &firsts[0], seconds, strip), firsts[1:]
			} else {
				list, seconds = appendOverlaps(list, &seconds[0], firsts, strip), seconds[1:]
			}
		}
	}
	return list
}

// Among is Between for boxes that are all in the first set. The lower id comes first in a pair.
func (f *Finder) Among(list []Pair) []Pair {
	f.fillStrips()
	for strip, items := range &f.strips[First] {
		for i := 1; i < len(items); i++ {
			if items[i].box.X1 <= items[i-1].box.X2 {
				list = appendOverlaps(list, &items[i-1], items[i:], strip)
			}
		}
	}
	return list
}

// fillStrips moves the items to the strips that they cross, from left to right.
func (f *Finder) fillStrips() {
	if f.strips == nil {
		f.strips = new([2][strips][]item)
	}
	for strip := range strips {
		f.strips[First][strip], f.strips[Second][strip] = f.strips[First][strip][:0], f.strips[Second][strip][:0]
	}
	for _, key := range f.sorted() {
		it := &f.items[uint16(key)]
		set, top := &f.strips[it.set&1], it.box.Y1>>stripShift
		for y, bottom := top, min(it.box.Y2>>stripShift, top+strips-1); y <= bottom; y++ {
			set[y&(strips-1)] = append(set[y&(strips-1)], *it)
		}
	}
	f.items = f.items[:0]
}

// appendOverlaps pairs an item with those of a strip that start no further left.
func appendOverlaps(list []Pair, it *item, later []item, strip int) []Pair {
	for i := 0; i < len(later) && later[i].box.X1 <= it.box.X2; i++ {
		// Two boxes may share several strips. The one where they start to overlap reports them.
		a, b := it, &later[i]
		top := max(a.box.Y1, b.box.Y1)
		if top > min(a.box.Y2, b.box.Y2) || top>>stripShift&(strips-1) != strip {
			continue
		}
		if a.set > b.set || a.set == b.set && a.id > b.id {
			a, b = b, a
		}
		list = append(list, Of(int(a.id), int(b.id)))
	}
	return list
}

// sorted is a key for each item, by left edge, with the item's index in its low bits.
func (f *Finder) sorted() []uint64 {
	left := math.MaxInt
	for i := range f.items {
		left = min(left, f.items[i].box.X1)
	}
	keys := f.keys[:0]
	for i := range f.items {
		keys = append(keys, uint64(f.items[i].box.X1-left)<<indexBits|uint64(i))
	}
	f.keys = keys
	radixSort(keys, &f.keyBuffer, indexBits)
	return keys
}

// Sort puts pairs in order.
func (f *Finder) Sort(list []Pair) { radixSort(list, &f.pairBuffer, 0) }

// radixSort sorts keys that are already in the order of their bits below lowest.
func radixSort[Key Pair | uint64](keys []Key, buffer *[]Key, lowest uint) {
	if len(keys) <= fewKeys {
		slices.Sort(keys)
		return
	}
	var all Key
	for _, key := range keys {
		all |= key
	}
	*buffer = slices.Grow((*buffer)[:0], len(keys))
	from, to := keys, (*buffer)[:len(keys)]
	for shift := lowest; all>>shift != 0; shift += 8 {
		sortByByte(to, from, shift)
		from, to = to, from
	}
	copy(keys, from)
}

// sortByByte is one pass of a radix sort.
func sortByByte[Key Pair | uint64](to, from []Key, shift uint) {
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
