package vm

import (
	"maps"
	"slices"
)

// Closure is a Lua function that the cart can still reach.
type Closure struct {
	*Function
	// Running is set if a call of it may be under way, in which case its code must not change.
	Running bool
}

// Closures lists the cart's functions, in no order.
func (vm *VM) Closures() []Closure {
	var closures []Closure
	heap := vm.visitHeap(func(v Value) {
		if fn := v.AsFunction(); fn != nil && fn.Proto != nil {
			closures = append(closures, Closure{Function: fn})
		}
	})
	running := map[*Function]bool{}
	for _, t := range heap.threads {
		for f := range t.frames {
			running[f.function] = true
		}
	}
	for i := range closures {
		closures[i].Running = running[closures[i].Function]
	}
	return closures
}

// Checkpoint returns a function that puts every table and variable back as it is
// now. Coroutines and iterators that have moved on in between are not put back.
func (vm *VM) Checkpoint() (restore func()) {
	type savedTable struct {
		table    *Table
		contents Table
	}
	var tables []savedTable
	cells := map[*Cell]Value{}
	vm.visitHeap(func(v Value) {
		switch ref := v.object().(type) {
		case *Table:
			tables = append(tables, savedTable{ref, ref.clone()})
		case *Cell:
			cells[ref] = ref.Value
		}
	})
	memory, lastError := vm.memory, vm.coroutines.lastError
	return func() {
		for _, saved := range tables {
			*saved.table = saved.contents
		}
		for cell, v := range cells {
			cell.Value = v
		}
		vm.memory, vm.coroutines.lastError = memory, lastError
	}
}

func (t *Table) clone() Table {
	copied := *t
	copied.array, copied.entries, copied.index = slices.Clone(t.array), slices.Clone(t.entries), t.index.clone()
	copied.order = t.order.clone()
	return copied
}

// Scope is a set of top-level locals: the cells of each name, in the order of their declarations.
type Scope map[string][]*Cell

// Scope returns a copy of the set of top-level locals. It shares their cells.
func (vm *VM) Scope() Scope {
	scope := maps.Clone(vm.locals)
	for name, cells := range scope {
		scope[name] = slices.Clip(cells)
	}
	return scope
}

// SetScope replaces the set of top-level locals.
func (vm *VM) SetScope(scope Scope) { vm.locals = scope }

// Trim drops the locals of each name beyond its count.
func (s Scope) Trim(counts map[string]int) {
	for name, cells := range s {
		if count := min(counts[name], len(cells)); count == 0 {
			delete(s, name)
		} else {
			s[name] = cells[:count:count]
		}
	}
}
