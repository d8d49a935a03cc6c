package vm

import (
	"math"
	"slices"
)

// Name is a constant string key with an inline cache. It remembers the index at which it was last found,
// since tables that were built alike have it at the same index.
type Name struct {
	key       Value
	lastIndex int
	hash      uint32
}

// Intern returns s as a value whose bytes all equal constants share, so that they compare by address.
func (vm *VM) Intern(s string) Value {
	if len(s) == 1 {
		return characters[s[0]]
	}
	known, ok := vm.interned[s]
	if !ok {
		known = String(s)
		vm.interned[s] = known
	}
	return known
}

// Name prepares s for quick use as a key.
func (vm *VM) Name(s string) Name {
	key := vm.Intern(s)
	return Name{key: key, hash: hashOf(key)}
}

// Value returns the name as a Lua string.
func (n *Name) Value() Value { return n.key }

// Cached returns a pointer to the name's value in object, or nil if the cache misses or the value is nil.
func (n *Name) Cached(object *Value) *Value {
	if math.Float64bits(object.num) == tableTag {
		return n.cached((*Table)(object.ptr).entries)
	}
	return nil
}

func (n *Name) cached(entries []entry) *Value {
	if uint(n.lastIndex) < uint(len(entries)) {
		// A prefix of the name has its address too.
		if e := &entries[n.lastIndex]; e.key.ptr == n.key.ptr && e.value.ptr != nil && math.Float64bits(e.key.num) == math.Float64bits(n.key.num) {
			return &e.value
		}
	}
	return nil
}

// find returns a pointer to the name's value in t, or nil, and updates the cache.
func (n *Name) find(t *Table) *Value {
	i := t.position(n.key, n.hash)
	if i < 0 {
		return nil
	}
	e := &t.entries[i]
	n.lastIndex, e.key.ptr = i, n.key.ptr
	return &e.value
}

// get is t[name], raw.
func (n *Name) get(t *Table) Value {
	if t.filter&filterBit(n.hash) == 0 {
		return Nil
	}
	slot := n.cached(t.entries)
	if slot == nil {
		slot = n.find(t)
		if slot == nil {
			return Nil
		}
	}
	return *slot
}

// set is t[name]=v, raw.
func (n *Name) set(t *Table, v Value) {
	if slot := n.find(t); slot != nil {
		*slot = v
	} else if !v.IsNil() {
		t.insert(n.key, n.hash, v)
	}
}

// Layout is a template for the tables of a constructor whose keys are all distinct names, such as
// {x=1,y=2}.
type Layout struct{ template *Table }

// NewLayout prepares the keys.
func NewLayout(names []Value) Layout {
	template := NewTable(0, len(names))
	for _, name := range names {
		template.entries = append(template.entries, entry{key: name})
	}
	template.reindex()
	return Layout{template}
}

// New makes a table with the given value for each key.
func (l Layout) New(values []Value) *Table {
	t := newRecord(len(values))
	t.capacity, t.filter, t.index = l.template.capacity, l.template.filter, l.template.index.clone()
	for i, v := range values {
		t.entries[i] = entry{l.template.entries[i].key, v}
	}
	// A key that was given nil must not keep a place in the order of pairs.
	if slices.ContainsFunc(values, Value.IsNil) {
		t.dropEntries()
		t.reindex()
	}
	return t
}

// newRecord makes a table with so many entries. The usual sizes take one allocation.
func newRecord(count int) *Table {
	switch count {
	case 0:
		return &Table{}
	case 1, 2:
		return withEntries(count, func(room *[2]entry) []entry { return room[:] })
	case 3, 4:
		return withEntries(count, func(room *[4]entry) []entry { return room[:] })
	case 5, 6:
		return withEntries(count, func(room *[6]entry) []entry { return room[:] })
	case 7, 8:
		return withEntries(count, func(room *[8]entry) []entry { return room[:] })
	}
	return &Table{entries: make([]entry, count)}
}

func withEntries[Array any](count int, slice func(*Array) []entry) *Table {
	both := new(struct {
		table Table
		room  Array
	})
	both.table.entries = slice(&both.room)[:count]
	return &both.table
}
