package vm

import (
	"math/bits"
	"unsafe"
)

// Table is a Lua table. It replaces gopher-lua's, which computes lengths differently from Lua 5.2, never
// frees a deleted key, and takes a gigabyte for one large integer key.
//
// Its methods are raw: they ignore Meta and Host. The zero Table is empty.
type Table struct {
	// array is sized as Lua 5.2 sizes it, since # on a table with holes depends on that.
	array []Value
	// entries are the other keys, oldest first. A deleted one stays until the next rehash.
	entries []entry
	// index finds entries by hash, once there are too many to scan.
	index *index
	// filter has a bit set for the hash of each entry, so most keys that are absent need no search.
	filter uint64
	// order, if set, replaces that of the entries.
	order *picoOrder
	// Meta is the metatable, or nil.
	Meta *Table
	// Host, if set, gives the table fields that live in Go.
	Host Host
	// used is the number of values in array that are not nil. All items from index top on are nil.
	used, top int32
	// capacity is how many entries there may be before a rehash.
	capacity int32
	// mark is the last heap walk that reached the table.
	mark uint32
}

// Host gives a table live fields and methods. It is asked about each string key
// that the table itself lacks, ahead of the metatable.
type Host interface {
	Container
	// Overhead returns the bytes of Go data that only this table may be keeping alive.
	Overhead() int
	// Get reads a field, or reports that it has none of that name.
	Get(name string) (v Value, ok bool)
	// Set writes a field, or reports that it has none of that name, and the
	// table then keeps the value. An error is raised at the assignment.
	Set(name string, v Value) (ok bool, err error)
	// Names lists the fields and methods, for "did you mean".
	Names() []string
}

// NewTable makes a table with room for so many list items and other fields.
func NewTable(items, fields int) *Table {
	var t *Table
	switch {
	case items == 0:
		t = &Table{}
	case items <= 4:
		both := new(struct {
			Table
			items [4]Value
		})
		t, both.array = &both.Table, both.items[:items]
	default:
		t = &Table{array: make([]Value, items)}
	}
	if fields > 0 {
		t.entries, t.capacity = make([]entry, 0, fields), powerOfTwo(fields)
		t.reindex()
	}
	return t
}

// NewList makes a table that takes over items as its elements.
func NewList(items []Value) *Table {
	t := &Table{}
	t.SetList(items)
	return t
}

// SetList makes items the elements of a table that has none yet.
func (t *Table) SetList(items []Value) {
	t.array, t.used, t.top = items, 0, 0
	for i, item := range items {
		if !item.IsNil() {
			t.used, t.top = t.used+1, int32(i+1)
		}
	}
}

// SetTail puts values after the first count items, in an array part that has room for them all.
func (t *Table) SetTail(count int, values []Value) {
	if size := count + len(values); size > len(t.array) {
		t.growArray(size)
		t.dropEntries()
		t.reindex()
	}
	for i, v := range values {
		t.store(count+i, v)
	}
}

// Value returns the table as a Lua value.
func (t *Table) Value() Value { return tagged(tableTag, unsafe.Pointer(t)) }

// Get is t[key].
func (t *Table) Get(key Value) Value {
	if slot := t.Slot(key); slot != nil {
		return *slot
	}
	return t.lookup(key)
}

// Slot returns a pointer to key's item in the array part, or nil. The caller may replace one value with
// another through it, but must neither write nil nor overwrite nil.
func (t *Table) Slot(key Value) *Value {
	// Any other value than a number has 0 or a NaN in num.
	if i := int(key.num); float64(i) == key.num && uint(i-1) < uint(len(t.array)) {
		return &t.array[i-1]
	}
	return nil
}

// At is t[i].
func (t *Table) At(i int) Value {
	if uint(i-1) < uint(len(t.array)) {
		return t.array[i-1]
	}
	return t.lookup(Exact(float64(i)))
}

// Field is t[name].
func (t *Table) Field(name string) Value { return t.lookup(String(name)) }

// Set is t[key]=v, for a key that is neither nil nor NaN.
func (t *Table) Set(key, v Value) {
	if t.Slot(key) != nil {
		t.store(int(key.num)-1, v)
		return
	}
	key = asKey(key)
	hash, old, items := hashOf(key), Nil, len(t.array)
	if i := t.position(key, hash); i >= 0 {
		old, t.entries[i].value = t.entries[i].value, v
	} else if !v.IsNil() {
		t.insert(key, hash, v)
	}
	if t.order != nil && old.IsNil() && key.IsNumber() {
		t.order.stored(t, key.num, len(t.array) > items)
	}
}

// SetAt is t[i]=v.
func (t *Table) SetAt(i int, v Value) {
	if uint(i-1) < uint(len(t.array)) {
		t.store(i-1, v)
	} else {
		t.Set(Exact(float64(i)), v)
	}
}

// SetField is t[name]=v.
func (t *Table) SetField(name string, v Value) { t.Set(String(name), v) }

func (t *Table) store(i int, v Value) {
	switch was := t.array[i]; {
	case was.IsNil() && !v.IsNil():
		t.used, t.top = t.used+1, max(t.top, int32(i+1))
	case !was.IsNil() && v.IsNil():
		t.used--
		if t.top == int32(i+1) {
			t.top--
		}
	}
	t.array[i] = v
}

// Len is #t: the border that Lua 5.2 finds.
func (t *Table) Len() int {
	size := len(t.array)
	if size > 0 && t.array[size-1].IsNil() {
		if t.used == t.top {
			return int(t.top)
		}
		return t.border(0, size)
	}
	if len(t.entries) == 0 {
		return size
	}
	present, absent := size, size+1
	for absent < 1<<30 && !t.At(absent).IsNil() {
		present, absent = absent, absent*2
	}
	return t.border(present, absent)
}

func (t *Table) border(present, absent int) int {
	for absent-present > 1 {
		if middle := (present + absent) / 2; t.At(middle).IsNil() {
			absent = middle
		} else {
			present = middle
		}
	}
	return present
}

// Insert moves t[i..last] up by one and puts v at i.
func (t *Table) Insert(i, last int, v Value) {
	if i <= last && last < len(t.array) && t.used == t.top && last == int(t.top) {
		t.store(last, t.array[last-1])
		copy(t.array[i:last], t.array[i-1:])
	} else {
		for ; last >= i; last-- {
			t.SetAt(last+1, t.At(last))
		}
	}
	t.SetAt(i, v)
}

// IsDense reports whether the list has no holes, so that Insert and Remove can move it as a block.
func (t *Table) IsDense() bool { return t.used == t.top && t.Len() == int(t.top) }

// Remove moves t[i+1..last] down by one, over t[i].
func (t *Table) Remove(i, last int) {
	if t.used == t.top && last <= int(t.top) {
		copy(t.array[i-1:], t.array[i:last])
	} else {
		for ; i < last; i++ {
			t.SetAt(i, t.At(i+1))
		}
	}
	t.SetAt(last, Nil)
}

// Next returns the pair after key: the list first, then the other keys, oldest
// first or in PICO-8's order. It gives a nil key at the end, and after a key that is gone.
func (t *Table) Next(key Value) (next, v Value) {
	next, v, _ = t.next(key)
	return next, v
}

func (t *Table) next(key Value) (next, v Value, gaps int) {
	place := 0
	if t.Slot(key) != nil {
		place = int(key.num)
	} else if !key.IsNil() {
		i := t.resumeAt(asKey(key))
		if i < 0 {
			return Nil, Nil, 0
		}
		place = len(t.array) + i + 1
	}
	for ; place < int(t.top); place, gaps = place+1, gaps+1 {
		if v := t.array[place]; !v.IsNil() {
			return Exact(float64(place + 1)), v, gaps
		}
	}
	if t.order != nil {
		return t.order.next(t, key, gaps)
	}
	for i := max(place-len(t.array), 0); i < len(t.entries); i, gaps = i+1, gaps+1 {
		if e := &t.entries[i]; !e.value.IsNil() {
			if t.index != nil {
				t.index.cursor = i
			}
			return e.key, e.value, gaps
		}
	}
	return Nil, Nil, gaps
}

// resumeAt returns the position of key, which is most likely the one that next gave last.
func (t *Table) resumeAt(key Value) int {
	if t.index != nil && t.index.cursor < len(t.entries) && t.entries[t.index.cursor].key.Same(key) {
		return t.index.cursor
	}
	return t.position(key, hashOf(key))
}

// All yields the pairs in the order of Next.
func (t *Table) All(yield func(key, v Value) bool) {
	for key, v := t.Next(Nil); !key.IsNil() && yield(key, v); {
		key, v = t.Next(key)
	}
}

func powerOfTwo(atLeast int) int32 { return 1 << bits.Len(uint(atLeast-1)) }
