package vm

import (
	"maps"

	glua "github.com/yuin/gopher-lua"
)

// Closure is a Lua function that the cart can still reach.
type Closure struct {
	*glua.LFunction
	// Running says that a call of it may be under way, so its code must stay as it is.
	Running bool
}

// Closures lists the cart's functions, in no order.
func (vm *VM) Closures() []Closure {
	var closures []Closure
	c := vm.census()
	for fn := range c.functions {
		if !fn.IsG {
			closures = append(closures, Closure{fn, c.running[fn] || c.missedCalls})
		}
	}
	return closures
}

// Checkpoint gives a function that puts the globals and top-level locals back as they are now.
func (vm *VM) Checkpoint() (restore func()) {
	locals, values, globals := maps.Clone(vm.locals), map[*Cell]Value{}, NewTable(0, 0)
	for _, cells := range locals {
		for _, cell := range cells {
			values[cell] = cell.Value
		}
	}
	for key, v := range vm.Globals.All {
		globals.Set(key, v)
	}
	return func() {
		vm.locals = locals
		for cell, v := range values {
			cell.Value = v
		}
		globals.Meta = vm.Globals.Meta
		*vm.Globals = *globals
	}
}

// KeepLocals forgets the top-level locals of each name beyond its count.
func (vm *VM) KeepLocals(counts map[string]int) {
	for name, cells := range vm.locals {
		if count := min(counts[name], len(cells)); count == 0 {
			delete(vm.locals, name)
		} else {
			vm.locals[name] = cells[:count:count]
		}
	}
}
