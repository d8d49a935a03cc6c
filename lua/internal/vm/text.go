package vm

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"weak"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/numeral"
)

// BytesPerCycle is how much text is copied or compared for one cycle of fuel.
const BytesPerCycle = 16

// bigArithmeticCycles is the fuel for converting a number that strconv has no quick way with.
const bigArithmeticCycles = 1536

// characters are the strings of one byte.
var characters = func() (all [256]Value) {
	for i := range all {
		all[i] = String(string([]byte{byte(i)}))
	}
	return all
}()

// Character returns the string of the one byte b.
func Character(b byte) Value { return characters[b] }

// Number returns n as a Lua number, converted to 16.16 if the cart uses fixed numbers.
func (vm *VM) Number(n float64) Value {
	if vm.Fixed {
		n = fix.FromFloat(n).Float()
	}
	return Exact(n)
}

// ToNumber returns v if it is a number or a numeric string, and otherwise 0.
func (vm *VM) ToNumber(v Value) (n float64, ok bool) {
	if v.IsNumber() {
		return v.num, true
	}
	return vm.parse(v)
}

func (vm *VM) parse(v Value) (float64, bool) {
	if s, ok := v.AsString(); ok {
		return vm.ParseNumber(s)
	}
	return 0, false
}

// ParseNumber reads a numeral, as 16.16 if the cart uses fixed numbers.
func (vm *VM) ParseNumber(s string) (n float64, ok bool) {
	const longestNumeral = 1 << 10
	if len(s) > longestNumeral {
		return 0, false
	}
	n, ok = numeral.Parse(s, vm.Fixed)
	vm.Machine.Surcharge(parseCycles(s, ok))
	return n, ok
}

// parseCycles is the fuel for reading s. Many digits or a large exponent may need arithmetic of arbitrary precision.
func parseCycles(s string, isNumeral bool) int {
	const exactDigits = 19
	cycles := 4 + len(s)/2
	if isNumeral && (len(s) > exactDigits || hasLongExponent(s)) {
		cycles += bigArithmeticCycles + len(s)
	}
	return cycles
}

// hasLongExponent reports whether a numeral may be near the ends of a double's range.
func hasLongExponent(s string) bool {
	const shortest = len("1e100")
	if len(s) < shortest || strings.ContainsAny(s, "xX") {
		return false
	}
	at := strings.IndexAny(s, "eE")
	return at >= 0 && len(strings.TrimLeft(s[at+1:], "+-")) > 2
}

// ToString returns v if it is a string or a number.
func (vm *VM) ToString(v Value) (string, bool) {
	if n, ok := v.AsNumber(); ok {
		vm.text = vm.appendNumber(vm.text[:0], n)
		return string(vm.text), true
	}
	return v.AsString()
}

// NumberText returns a number as a cart would see it, and uses no fuel.
func NumberText(n float64) string { return string(appendNumber(nil, n)) }

// appendNumber also counts the fuel.
func (vm *VM) appendNumber(text []byte, n float64) []byte {
	const wholeCycles, fractionCycles, manyDigits = 3, 10, 1e12
	switch size := math.Abs(n); {
	case size < 1<<53 && n == math.Floor(n):
		vm.Machine.Surcharge(wholeCycles)
	case size < manyDigits:
		vm.Machine.Surcharge(fractionCycles)
	default:
		vm.Machine.Surcharge(bigArithmeticCycles)
	}
	return appendNumber(text, n)
}

// appendNumber writes a whole number in full, and any other to four decimals.
func appendNumber(text []byte, n float64) []byte {
	switch {
	case math.Abs(n) < 1<<53 && n == math.Floor(n):
		return strconv.AppendInt(text, int64(n), 10)
	case math.IsNaN(n):
		return append(text, "nan"...)
	case math.IsInf(n, 1):
		return append(text, "inf"...)
	case math.IsInf(n, -1):
		return append(text, "-inf"...)
	}
	text = bytes.TrimRight(strconv.AppendFloat(text, n, 'f', 4, 64), "0")
	return bytes.TrimSuffix(text, []byte("."))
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

// addresses hands out serial numbers in place of real addresses, which would differ from run to run.
type addresses struct {
	known map[any]uint32
	last  uint32
}

// Address returns the number that identifies a table, function or coroutine in tostr and tostring.
func (vm *VM) Address(v Value) uint32 {
	const weakPointerCycles = 128
	vm.Machine.Surcharge(weakPointerCycles)
	var key any
	switch ref := v.object().(type) {
	case *Table:
		key = weak.Make(ref)
	case *Coroutine:
		key = weak.Make(ref)
	case *Function:
		key = weak.Make(ref)
	}
	a := &vm.addresses
	if address, ok := a.known[key]; ok {
		return address
	}
	a.last++
	if a.last&(a.last-1) == 0 || a.last%(1<<16) == 0 {
		a.dropCollected()
	}
	a.known[key] = 0x10000 + a.last*16
	return a.known[key]
}

func (a *addresses) dropCollected() {
	alive := map[any]uint32{}
	for key, address := range a.known {
		if !isCollected[Table](key) && !isCollected[Coroutine](key) && !isCollected[Function](key) {
			alive[key] = address
		}
	}
	a.known = alive
}

func isCollected[T any](key any) bool {
	pointer, ok := key.(weak.Pointer[T])
	return ok && pointer.Value() == nil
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
