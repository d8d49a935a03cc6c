package vm

import (
	"math"
	"math/bits"
	"slices"
)

// maxLinearSearch is the largest number of entries that a table searches in order.
const maxLinearSearch = 8

type entry struct{ key, value Value }

// index finds a large table's entries by hash. It is a cache.
type index struct {
	// slots hold the positions of entries, from 1.
	slots []int32
	// cursor is the position of the key that next gave last.
	cursor int
}

// asKey makes -0 into 0.
func asKey(v Value) Value {
	if v.num == 0 {
		v.num = 0
	}
	return v
}

func hashOf(key Value) uint32 {
	pattern := key.bits()
	if pattern >= tableTag {
		pattern = uint64(uintptr(key.ptr)) // Go's heap does not move
	}
	return uint32((pattern ^ pattern>>29) * 0x9e3779b97f4a7c15 >> 32)
}

// filterBit is the bit of Table.filter for a key with this hash.
func filterBit(hash uint32) uint64 { return 1 << (hash >> 26) }

// position returns where key is among the entries, or -1.
func (t *Table) position(key Value, hash uint32) int {
	if t.filter&filterBit(hash) == 0 {
		return -1
	}
	if t.index == nil {
		for i := range t.entries {
			if k := &t.entries[i].key; k.bits() == key.bits() && (k.ptr == key.ptr || k.sameText(key)) {
				return i
			}
		}
		return -1
	}
	slots := t.index.slots
	mask := uint32(len(slots) - 1)
	for slot := hash & mask; slots[slot] != 0; slot = (slot + 1) & mask {
		i := int(slots[slot] - 1)
		if k := &t.entries[i].key; k.bits() == key.bits() && (k.ptr == key.ptr || k.sameText(key)) {
			return i
		}
	}
	return -1
}

// lookup is Get for a key that is not in the array part.
func (t *Table) lookup(key Value) Value {
	key = asKey(key)
	if i := t.position(key, hashOf(key)); i >= 0 {
		return t.entries[i].value
	}
	return Nil
}

// insert adds a key that the table lacks.
func (t *Table) insert(key Value, hash uint32, v Value) {
	if !key.IsNumber() {
		t.order = nil
	}
	if len(t.entries) == int(t.capacity) {
		t.rehash(key)
		if t.Slot(key) != nil {
			t.store(int(key.num)-1, v)
			return
		}
	}
	if t.entries == nil {
		t.entries = make([]entry, 0, 4)
	}
	t.entries = append(t.entries, entry{key, v})
	t.link(len(t.entries)-1, hash)
}

// rehash makes room for one more key. It drops deleted entries, and grows the
// array part over the whole keys that would then fill more than half of it.
func (t *Table) rehash(newKey Value) {
	t.growArray(t.bestArraySize(newKey))
	before := len(t.entries)
	t.dropEntries()
	need := len(t.entries)
	if t.Slot(newKey) == nil {
		need++
	}
	if len(t.entries) < before {
		need += need / 4 // or a full table that gains and loses keys would rehash for each
	}
	t.capacity = 0
	if need > 0 {
		t.capacity = powerOfTwo(need)
	}
	if cap(t.entries) > 4*int(t.capacity)+maxLinearSearch {
		t.entries = slices.Clone(t.entries)
	}
	if len(t.entries) < before || t.index != nil || t.capacity > maxLinearSearch {
		t.reindex()
	}
}

// dropEntries drops the deleted entries, and those that the array part now has room for.
func (t *Table) dropEntries() {
	kept := 0
	for _, e := range t.entries {
		if t.Slot(e.key) != nil {
			t.store(int(e.key.num)-1, e.value)
		} else if !e.value.IsNil() {
			t.entries[kept] = e
			kept++
		}
	}
	clear(t.entries[kept:])
	t.entries = t.entries[:kept]
}

func (t *Table) bestArraySize(newKey Value) int {
	const maxBits = 26
	var counts [maxBits + 1]int32
	total := t.used
	count := func(key Value) {
		// Only a number has such a num.
		if n := key.num; n >= 1 && n <= 1<<maxBits && n == math.Floor(n) {
			counts[bits.Len(uint(n)-1)]++
			total++
		}
	}
	count(newKey)
	for i := range t.entries {
		if e := &t.entries[i]; !e.value.IsNil() {
			count(e.key)
		}
	}
	best, within := len(t.array), t.used
	for bit := 0; bit <= maxBits && within < total; bit++ {
		within += counts[bit]
		if counts[bit] > 0 && within > 1<<bit/2 {
			best = 1 << bit
		}
	}
	return best
}

func (t *Table) growArray(size int) {
	was := len(t.array)
	if size > cap(t.array) {
		grown := make([]Value, size, max(size, 4))
		copy(grown, t.array)
		t.array = grown
	} else if size != was {
		t.array = t.array[:size]
		clear(t.array[was:])
	}
}

func (t *Table) reindex() {
	t.index, t.filter = nil, 0
	if t.capacity > maxLinearSearch {
		t.index = &index{slots: make([]int32, 2*t.capacity)}
	}
	for i := range t.entries {
		t.link(i, hashOf(t.entries[i].key))
	}
}

func (t *Table) link(i int, hash uint32) {
	t.filter |= filterBit(hash)
	if t.index == nil {
		return
	}
	slots := t.index.slots
	mask := uint32(len(slots) - 1)
	slot := hash & mask
	for slots[slot] != 0 {
		slot = (slot + 1) & mask
	}
	slots[slot] = int32(i + 1)
}

func (x *index) clone() *index {
	if x == nil {
		return nil
	}
	return &index{slots: slices.Clone(x.slots)}
}
