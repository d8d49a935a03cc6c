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

// search gives the position of the entry with this hash that matches, or -1.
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

// Name is a string key at one place in the code. It remembers where it was last
// found, which in tables that were built alike is where it is again.
type Name struct {
	key       glua.LValue
	hash, id  uint32
	lastIndex int
}

// Name prepares s for quick use as a key.
func (vm *VM) Name(s string) *Name {
	known, ok := vm.names[s]
	if !ok {
		known = Name{key: glua.LString(s), hash: hashString(s), id: uint32(len(vm.names) + 1)}
		vm.names[s] = known
	}
	return &known
}

// Value is the name as a Lua string.
func (n *Name) Value() Value { return Value{ref: n.key} }

// Cached is where object keeps the name's value, if it is a table that has it in the same place as last time.
func (n *Name) Cached(object Value) *Value {
	if t, ok := object.ref.(*Table); ok && uint(n.lastIndex) < uint(len(t.entries)) {
		if e := &t.entries[n.lastIndex]; e.name == n.id && e.value.ref != nil {
			return &e.value
		}
	}
	return nil
}

// Find is where t keeps the name, or nil.
func (n *Name) Find(t *Table) *Value {
	i := t.search(n.hash, func(e *entry) bool { return e.name == n.id || e.key == n.key })
	if i < 0 {
		return nil
	}
	n.lastIndex, t.entries[i].name = i, n.id
	return &t.entries[i].value
}

// Get is t[name], raw.
func (n *Name) Get(t *Table) Value {
	slot := n.Cached(t.Value())
	if slot == nil {
		slot = n.Find(t)
		if slot == nil {
			return Nil
		}
	}
	return *slot
}

// Set is t[name]=v, raw.
func (n *Name) Set(t *Table, v Value) {
	if slot := n.Find(t); slot != nil {
		*slot = v
	} else if !v.IsNil() {
		t.insert(n.Value(), n.hash, v)
		t.entries[len(t.entries)-1].name = n.id
	}
}

// Layout is the keys of a constructor that has only distinct names for keys.
type Layout struct{ template *Table }

// NewLayout prepares the keys.
func NewLayout(names []*Name) Layout {
	template := NewTable(0, len(names))
	for _, n := range names {
		template.entries = append(template.entries, entry{key: n.key, hash: n.hash, name: n.id})
	}
	template.reindex()
	return Layout{template}
}

// New makes a table with a place for each key, which FieldAt gives.
func (l Layout) New() *Table {
	var t *Table
	// The usual sizes take one allocation.
	switch count := len(l.template.entries); count {
	case 0:
		return &Table{}
	case 1, 2:
		both := new(struct {
			Table
			fields [2]entry
		})
		t, both.entries = &both.Table, both.fields[:count]
	case 3, 4:
		both := new(struct {
			Table
			fields [4]entry
		})
		t, both.entries = &both.Table, both.fields[:count]
	default:
		t = &Table{entries: make([]entry, count), index: slices.Clone(l.template.index)}
	}
	copy(t.entries, l.template.entries)
	t.capacity = l.template.capacity
	return t
}

// FieldAt is where a table that a Layout has just made keeps its ith key's value.
func (t *Table) FieldAt(i int) *Value { return &t.entries[i].value }

// DropNils ends the filling of a Layout's table. A key that was given nil must
// not keep its place in the order.
func (t *Table) DropNils() {
	for i := range t.entries {
		if t.entries[i].value.IsNil() {
			t.dropEntries()
			t.reindex()
			return
		}
	}
}
