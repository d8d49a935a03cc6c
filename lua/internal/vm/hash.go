package vm

import (
	"hash/maphash"
	"math"
	"math/bits"
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// maxLinearSearch is the largest number of entries that a table searches in order.
const maxLinearSearch = 8

// hashSeed differs between runs, but no order or result depends on a hash.
var hashSeed = maphash.MakeSeed()

type entry struct {
	key  glua.LValue
	hash uint32
	// name is the id of the Name that has been seen to equal key, or 0.
	name  uint32
	value Value
}

func hashString(s string) uint32 { return uint32(maphash.String(hashSeed, s)) }

func hashOf(key Value) uint32 {
	switch k := key.ref.(type) {
	case glua.LNumber:
		pattern := math.Float64bits(key.num + 0) // the sum makes -0 into 0
		return uint32((pattern ^ pattern>>32) * 0x9e3779b97f4a7c15 >> 32)
	case glua.LString:
		return hashString(string(k))
	case *Table:
		return uint32(maphash.Comparable(hashSeed, k))
	}
	return uint32(maphash.Comparable(hashSeed, key.ref))
}

// search returns the position of the entry with this hash that matches, or -1.
func (t *Table) search(hash uint32, matches func(*entry) bool) int {
	if t.index == nil {
		for i := range t.entries {
			if e := &t.entries[i]; e.hash == hash && matches(e) {
				return i
			}
		}
		return -1
	}
	mask := uint32(len(t.index) - 1)
	for slot := hash & mask; t.index[slot] != 0; slot = (slot + 1) & mask {
		i := int(t.index[slot] - 1)
		if e := &t.entries[i]; e.hash == hash && matches(e) {
			return i
		}
	}
	return -1
}

func (t *Table) position(key Value, hash uint32) int {
	return t.search(hash, func(e *entry) bool { return Unbox(e.key).Same(key) })
}

func (t *Table) find(key Value, hash uint32) *entry {
	if i := t.position(key, hash); i >= 0 {
		return &t.entries[i]
	}
	return nil
}

func (t *Table) findString(s string, hash uint32) *entry {
	if i := t.search(hash, func(e *entry) bool { return e.key == glua.LString(s) }); i >= 0 {
		return &t.entries[i]
	}
	return nil
}

// insert adds a key that the table lacks.
func (t *Table) insert(key Value, hash uint32, v Value) {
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
	t.entries = append(t.entries, entry{key: key.Box(), hash: hash, value: v})
	t.link(len(t.entries) - 1)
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
	t.reindex()
}

// dropEntries drops the deleted entries, and those that the array part now has room for.
func (t *Table) dropEntries() {
	t.entries = slices.DeleteFunc(t.entries, func(e entry) bool {
		key := Unbox(e.key)
		if t.Slot(key) != nil {
			t.store(int(key.num)-1, e.value)
			return true
		}
		return e.value.IsNil()
	})
}

func (t *Table) bestArraySize(newKey Value) int {
	const maxBits = 26
	var counts [maxBits + 1]int32
	total := t.used
	count := func(key Value) {
		n, ok := key.AsNumber()
		if ok && n >= 1 && n <= 1<<maxBits && n == math.Floor(n) {
			counts[bits.Len(uint(n)-1)]++
			total++
		}
	}
	count(newKey)
	for i := range t.entries {
		if e := &t.entries[i]; !e.value.IsNil() {
			count(Unbox(e.key))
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
	if size > cap(t.array) {
		t.array = append(make([]Value, 0, max(size, 4)), t.array...)
	}
	was := len(t.array)
	t.array = t.array[:size]
	clear(t.array[was:])
}

func (t *Table) reindex() {
	t.index = nil
	if t.capacity > maxLinearSearch {
		t.index = make([]int32, 2*t.capacity)
		for i := range t.entries {
			t.link(i)
		}
	}
}

func (t *Table) link(i int) {
	if t.index == nil {
		return
	}
	mask := uint32(len(t.index) - 1)
	slot := t.entries[i].hash & mask
	for t.index[slot] != 0 {
		slot = (slot + 1) & mask
	}
	t.index[slot] = int32(i + 1)
}
