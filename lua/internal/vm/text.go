package vm

import (
	"fmt"
	"strconv"
)

// BytesPerCycle is how much text is copied or compared for one cycle of fuel.
const BytesPerCycle = 16

// characters are the strings of one byte.
var characters = func() (all [256]Value) {
	for i := range all {
		all[i] = String(string([]byte{byte(i)}))
	}
	return all
}()

// Character returns the string of the one byte b.
func Character(b byte) Value { return characters[b] }

// ToString returns v if it is a string or a number.
func (vm *VM) ToString(v Value) (string, bool) {
	if n, ok := v.AsNumber(); ok {
		vm.text = vm.appendNumber(vm.text[:0], n)
		return string(vm.text), true
	}
	return v.AsString()
}

// Tostr implements tostr. It may run __tostring, so it must be called from inside a Func.
func (vm *VM) Tostr(v Value) string {
	if s, ok := vm.TryTostr(v); ok {
		return s
	}
	return "[" + v.TypeName() + "]"
}

// TryTostr returns the text of a string, a number, a boolean or a table with __tostring, and false for
// other values.
func (vm *VM) TryTostr(v Value) (string, bool) {
	if handler := v.Metamethod("__tostring"); !handler.IsNil() {
		v = vm.Callback(handler, v)
	}
	if b, ok := v.AsBool(); ok {
		return strconv.FormatBool(b), true
	}
	return vm.ToString(v)
}

// NewString is String for newly made text. It counts the text against the cart's memory and fuel.
func (vm *VM) NewString(s string) Value {
	if len(s) == 1 {
		return characters[s[0]]
	}
	vm.Alloc(stringBytes + len(s))
	vm.Machine.Surcharge(3)
	if len(s) >= BytesPerCycle {
		vm.spend(len(s) / BytesPerCycle)
	}
	return String(s)
}

// Concat joins values, each of which came from the site at the same index.
func (vm *VM) Concat(values []Value, sites []*Site, at *Site) Value {
	vm.frame.site = at
	if joined, ok := vm.join(values); ok {
		return joined
	}
	last := len(values) - 1
	right, rightSite := values[last], sites[last]
	for i := last - 1; i >= 0; i-- {
		right, rightSite = vm.concatPair(values[i], right, sites[i], rightSite), at
	}
	return right
}

func (vm *VM) concatPair(a, b Value, aSite, bSite *Site) Value {
	if joined, ok := vm.join([]Value{a, b}); ok {
		return joined
	}
	if handler := eitherMetamethod(a, b, "__concat"); !handler.IsNil() {
		return vm.Callback(handler, a, b)
	}
	if _, ok := vm.ToString(a); ok {
		a, aSite = b, bSite
	}
	vm.failOn("concatenate", a, aSite)
	return Nil
}

func (vm *VM) join(values []Value) (Value, bool) {
	text := vm.text[:0]
	for _, v := range values {
		switch {
		case v.isString():
			if len(text)+len(v.text()) > maxStringBytes {
				vm.raiseFatal(fmt.Errorf("out of memory: a string may have %d MB", maxStringBytes>>20))
			}
			text = append(text, v.text()...)
		case v.IsNumber():
			text = vm.appendNumber(text, v.num)
		default:
			return Nil, false
		}
	}
	vm.text = text
	return vm.NewString(string(text)), true
}

// SpendOnString spends fuel on hashing or comparing v, if it is a long string.
func (vm *VM) SpendOnString(v Value, site *Site) {
	if v.isLongString() {
		vm.spendOnText(v, site)
	}
}

func (vm *VM) spendOnText(v Value, site *Site) {
	vm.frame.site = site
	vm.spend(len(v.text()) / BytesPerCycle)
}
