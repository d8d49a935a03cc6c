package vm

import "unsafe"

// Function is a Lua closure, a Go function or an iterator.
type Function struct {
	// Proto is nil unless the function is written in Lua.
	Proto *Proto
	// Upvalues hold the variables that Proto.Upvalues names. One that is assigned to is in a Cell.
	Upvalues []Value
	// native is a Go function, and state what it keeps. An iterator has only a state, which is an *Iterator.
	native Func
	state  Container
	mark   uint32
}

// Value returns the function as a Lua value.
func (fn *Function) Value() Value { return tagged(functionTag, unsafe.Pointer(fn)) }

// NewFunction makes a Lua function that calls fn. If fn needs state, use NewGoClosure.
func (vm *VM) NewFunction(fn Func) Value { return (&Function{native: fn}).Value() }

// NewGoClosure is NewFunction for a function with state, which the heap walk and the digest then find.
func (vm *VM) NewGoClosure(state Container, fn Func) Value {
	return (&Function{native: fn, state: state}).Value()
}

// Iterator is the state of a loop over a list or a string.
type Iterator struct {
	// Over is the list or string, and Last the item that was returned last.
	Over, Last Value
	Index      int
	next       func(*Call, *Iterator) Value `digest:"-"`
}

// VisitValues implements Container.
func (it *Iterator) VisitValues(visit func(Value)) {
	visit(it.Over)
	visit(it.Last)
}

// NewIterator makes a function of no arguments and one result. It is a quicker NewGoClosure.
func (vm *VM) NewIterator(start Iterator, next func(*Call, *Iterator) Value) Value {
	vm.Alloc(2 * FunctionBytes)
	both := &struct {
		Function
		Iterator
	}{Iterator: start}
	both.state, both.next = &both.Iterator, next
	return both.Value()
}

// NewClosure makes a function of compiled code. The caller fills in its upvalues.
func NewClosure(proto *Proto) *Function {
	count := len(proto.Upvalues)
	if count == 0 || count > 2 {
		return &Function{Proto: proto, Upvalues: make([]Value, count)}
	}
	both := new(struct {
		Function
		upvalues [2]Value
	})
	both.Proto, both.Upvalues = proto, both.upvalues[:count]
	return &both.Function
}

// Cell holds a variable that outlives its slot: a top-level local, or a local that is both captured by a
// closure and assigned to.
type Cell struct {
	Value Value
	mark  uint32 `digest:"-"`
}

// NewCell makes a cell, as a value that a slot or an upvalue can hold.
func NewCell(v Value) Value { return (&Cell{Value: v}).value() }

func (c *Cell) value() Value { return tagged(cellTag, unsafe.Pointer(c)) }

// AsCell returns the cell that NewCell made, and nil for any other value.
func (v Value) AsCell() *Cell {
	if v.bits() == cellTag {
		return (*Cell)(v.ptr)
	}
	return nil
}
