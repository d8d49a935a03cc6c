package vm

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/numeral"
)

// bigArithmeticCycles is the fuel for converting a number that strconv has no quick way with.
const bigArithmeticCycles = 1536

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
