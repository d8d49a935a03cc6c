package vm

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
)

// Name is a constant string key with an inline cache. It remembers the index at which it was last found,
// since tables that were built alike have it at the same index.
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

// Value returns the name as a Lua string.
func (n *Name) Value() Value { return Value{ref: n.key} }

// Cached returns a pointer to the name's value in object, or nil if the cache misses or the value is nil.
func (n *Name) Cached(object Value) *Value {
	if t, ok := object.ref.(*Table); ok && uint(n.lastIndex) < uint(len(t.entries)) {
		if e := &t.entries[n.lastIndex]; e.name == n.id && e.value.ref != nil {
			return &e.value
		}
	}
	return nil
}

// Find returns a pointer to the name's value in t, or nil, and updates the cache.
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

// Layout is a template for the tables of a constructor whose keys are all distinct names, such as
// {x=1,y=2}.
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

// FieldAt returns where a table that a Layout has just made keeps its ith key's value.
func (t *Table) FieldAt(i int) *Value { return &t.entries[i].value }

// DropNils must be called once a Layout's table is filled. It removes the keys that were given nil, which
// must not keep a place in the order of pairs.
func (t *Table) DropNils() {
	for i := range t.entries {
		if t.entries[i].value.IsNil() {
			t.dropEntries()
			t.reindex()
			return
		}
	}
}
