package vm

import (
	"slices"

	"github.com/fc/fc/internal/fix"
)

// picoOrder gives pairs the order that it has on PICO-8, for a table whose entries all have numbers as keys.
// That is the order of the nodes in Lua 5.2's hash table, so it follows where each key would have gone there.
// The values stay in the table. Strings have no such order, since PICO-8 hashes them differently in each run.
type picoOrder struct {
	nodes []node
	// free is where the search for an unused node goes on, downwards.
	free int
}

// node keeps its key after that has been deleted, until another takes its place.
type node struct {
	key float64
	// next is the following node of those that collided, counted from 1.
	next int32
	used bool
}

// setInPicoOrder is Set for a table that has no entries yet. It starts the order if the key becomes one.
func (t *Table) setInPicoOrder(key, v Value) {
	t.Set(key, v)
	if len(t.entries) == 1 && key.IsNumber() {
		t.order = &picoOrder{nodes: make([]node, t.capacity), free: int(t.capacity)}
		t.order.place(t, t.entries[0].key.num)
	}
}

// home returns the node at which the search for key starts.
func (o *picoOrder) home(key float64) int {
	raw := int64(fix.FromFloat(key))
	return int(uint32(max(raw, -raw)) % uint32(max(len(o.nodes)-1, 1)))
}

// find returns key's node, or -1.
func (o *picoOrder) find(key float64) int {
	i := o.home(key)
	for i >= 0 && (!o.nodes[i].used || o.nodes[i].key != key) {
		i = int(o.nodes[i].next) - 1
	}
	return i
}

func (n node) value(t *Table) Value {
	if !n.used {
		return Nil
	}
	return t.lookup(Exact(n.key))
}

// stored follows a store under a key that had no value. Even nil takes a node. If the store made the array part
// grow, PICO-8 has rehashed.
func (o *picoOrder) stored(t *Table, key float64, grew bool) {
	if grew || o.find(key) < 0 && !o.place(t, key) {
		o.rehash(t, key)
	}
}

func (o *picoOrder) rehash(t *Table, newKey float64) {
	var keys []float64
	for _, n := range slices.Backward(o.nodes) {
		if n.key != newKey && !n.value(t).IsNil() {
			keys = append(keys, n.key)
		}
	}
	if t.Slot(Exact(newKey)) == nil {
		keys = append(keys, newKey)
	}
	if len(keys) == 0 {
		t.order = nil
		return
	}
	o.nodes = make([]node, powerOfTwo(len(keys)))
	o.free = len(o.nodes)
	for _, key := range keys {
		o.place(t, key)
	}
}

// place gives key a node, or reports that none is left.
func (o *picoOrder) place(t *Table, key float64) bool {
	home := o.home(key)
	there := &o.nodes[home]
	if there.value(t).IsNil() {
		there.key, there.used = key, true
		return true
	}
	for o.free > 0 && o.nodes[o.free-1].used {
		o.free--
	}
	if o.free == 0 {
		return false
	}
	o.free--
	before := o.home(there.key)
	if before == home {
		o.nodes[o.free] = node{key, there.next, true}
		there.next = int32(o.free + 1)
		return true
	}
	// The key that is there belongs elsewhere, so it makes way.
	for int(o.nodes[before].next) != home+1 {
		before = int(o.nodes[before].next) - 1
	}
	o.nodes[before].next = int32(o.free + 1)
	o.nodes[o.free], *there = *there, node{key: key, used: true}
	return true
}

// next is Table.next for the entries. After a key of the array part, it starts from the first.
func (o *picoOrder) next(t *Table, key Value, gaps int) (next, v Value, allGaps int) {
	first := 0
	if !key.IsNil() && t.Slot(key) == nil {
		first = o.find(key.num) + 1
		if first == 0 {
			return Nil, Nil, 0
		}
	}
	for i, n := range o.nodes[first:] {
		if v := n.value(t); !v.IsNil() {
			return Exact(n.key), v, gaps + i
		}
	}
	return Nil, Nil, gaps + len(o.nodes) - first
}

func (o *picoOrder) clone() *picoOrder {
	if o == nil {
		return nil
	}
	return &picoOrder{slices.Clone(o.nodes), o.free}
}
