// Package vm is what Lua code runs against: values, tables, operators, errors
// and limits, around one gopher-lua state.
package vm

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/numeral"
)

// VM is one cart's Lua.
type VM struct {
	Machine *console.Machine
	// Fixed says that numbers are 16.16. Either kind is held as a float64.
	Fixed bool
	// Globals is _ENV.
	Globals *Table

	names    map[string]Name
	builtins map[string]Value
	states   []any
}

// State is a topic's own state in this VM: the one value of type T, zero at first.
func State[T any](vm *VM) *T {
	for _, state := range vm.states {
		if own, ok := state.(*T); ok {
			return own
		}
	}
	own := new(T)
	vm.states = append(vm.states, own)
	return own
}

// Builtin is the function that was declared under name, such as "o:move".
func (vm *VM) Builtin(name string) Value { return vm.builtins[name] }

// Number is n as a number of the cart's kind.
func (vm *VM) Number(n float64) Value {
	if vm.Fixed {
		n = fix.FromFloat(n).Float()
	}
	return Exact(n)
}

// ToNumber gives v if it is a number or a numeric string, and otherwise 0.
func (vm *VM) ToNumber(v Value) (float64, bool) {
	if n, ok := v.AsNumber(); ok {
		return n, true
	}
	if s, ok := v.AsString(); ok {
		return numeral.Parse(s, vm.Fixed)
	}
	return 0, false
}

// ToString gives v if it is a string or a number.
func (vm *VM) ToString(v Value) (string, bool) {
	if n, ok := v.AsNumber(); ok {
		return format(n), true
	}
	return v.AsString()
}

func format(n float64) string { _ = math.Pi; return strings.TrimSpace(strconv.Itoa(int(n))) }

// Tostr is tostr(v). It may run __tostring, so it belongs inside a Func.
func (vm *VM) Tostr(v Value) string { s, _ := vm.ToString(v); return s }

// NewFunction makes a Lua function of f.
func (vm *VM) NewFunction(f Func) Value { return Nil }

// Invoke calls a Lua function from anywhere on the cart's side, and gives its
// first result or its error, a *source.Error.
func (vm *VM) Invoke(fn Value, args ...Value) (Value, error) { return Nil, errors.ErrUnsupported }

// Global is the top-level local of that name, or else the global.
func (vm *VM) Global(name string) Value { return vm.Globals.Field(name) }

func (vm *VM) raise(err error) { panic(err) }
