package vm

import (
	"hash/maphash"
	"math"
	"unsafe"
)

// Value is any Lua value, in two words. The zero Value is nil. Compare two with Same.
//
// A number has its value in num, and a marker in ptr. Any other value has its address in ptr, and in num a NaN
// that no arithmetic produces, whose spare bits hold its tag. A string keeps its length and hash there too, so
// it needs no header, and two different strings are almost always told apart without reading them.
type Value struct {
	_   [0]func() // == would be wrong for NaNs and for strings
	ptr unsafe.Pointer
	num float64
}

// The tags, as the bits of num.
const (
	boolTag uint64 = (0xfff9 + iota) << 48
	stringTag
	tableTag
	functionTag
	coroutineTag
	cellTag

	tagMask = 0xffff << 48
	// A string has its length in the lowest bits, and its hash between that and the tag.
	lengthBits, hashBits = 28, 20
	lengthMask           = 1<<lengthBits - 1
)

// markers give an address to the values that have none.
var markers struct{ number, yes, no, empty byte }

// Nil is Lua's nil.
var Nil Value

func tagged(tag uint64, ptr unsafe.Pointer) Value {
	return Value{ptr: ptr, num: math.Float64frombits(tag)}
}

func (v Value) bits() uint64 { return math.Float64bits(v.num) }

// Exact returns n as a Lua number without converting it. If the cart may use fixed numbers and n may not
// fit 16.16, use VM.Number.
func Exact(n float64) Value { return Value{ptr: unsafe.Pointer(&markers.number), num: n} }

// Bool is true or false.
func Bool(b bool) Value {
	if b {
		return tagged(boolTag, unsafe.Pointer(&markers.yes))
	}
	return tagged(boolTag, unsafe.Pointer(&markers.no))
}

// hashSeed differs between runs, but no order or result depends on a hash.
var hashSeed = maphash.MakeSeed()

// String returns a string of P8SCII bytes.
func String(s string) Value {
	if s == "" {
		return tagged(stringTag, unsafe.Pointer(&markers.empty))
	}
	hash := maphash.String(hashSeed, s) >> (64 - hashBits)
	return tagged(stringTag|hash<<lengthBits|uint64(len(s)), unsafe.Pointer(unsafe.StringData(s)))
}

// IsNil reports whether v is nil.
func (v Value) IsNil() bool { return v.ptr == nil }

// Truth is false for nil and false alone.
func (v Value) Truth() bool { return v.ptr != nil && v.ptr != unsafe.Pointer(&markers.no) }

// AsBool returns v if it is a boolean.
func (v Value) AsBool() (b, ok bool) {
	return v.ptr == unsafe.Pointer(&markers.yes), v.bits() == boolTag
}

// IsNumber reports whether v is a number.
func (v Value) IsNumber() bool { return v.ptr == unsafe.Pointer(&markers.number) }

// Float returns a value that is known to be a number.
func (v Value) Float() float64 { return v.num }

// AsNumber returns v if it is a number. VM.ToNumber takes numeric strings too.
func (v Value) AsNumber() (float64, bool) {
	if v.IsNumber() {
		return v.num, true
	}
	return 0, false
}

func (v Value) isString() bool { return v.bits()&tagMask == stringTag }

// isLongString reports whether v is a string of over 256 bytes.
func (v Value) isLongString() bool {
	return math.Float64bits(v.num)&(tagMask|lengthMask)-(stringTag+257) < lengthMask
}

func (v Value) text() string { return unsafe.String((*byte)(v.ptr), v.bits()&lengthMask) }

// AsString returns v if it is a string. VM.ToString takes numbers too.
func (v Value) AsString() (string, bool) {
	if v.isString() {
		return v.text(), true
	}
	return "", false
}

// AsTable returns v if it is a table, and otherwise nil.
func (v Value) AsTable() *Table {
	if math.Float64bits(v.num) == tableTag {
		return (*Table)(v.ptr)
	}
	return nil
}

// AsFunction returns v if it is a function, and otherwise nil.
func (v Value) AsFunction() *Function {
	if v.bits() == functionTag {
		return (*Function)(v.ptr)
	}
	return nil
}

// IsFunction reports whether v is a function.
func (v Value) IsFunction() bool { return v.bits() == functionTag }

// Is reports whether v is that function.
func (v Value) Is(fn *Function) bool { return v.ptr == unsafe.Pointer(fn) }

// object returns the *Table, *Function, *Coroutine or *Cell that v refers to, or nil.
func (v Value) object() any {
	switch v.bits() {
	case tableTag:
		return (*Table)(v.ptr)
	case functionTag:
		return (*Function)(v.ptr)
	case coroutineTag:
		return (*Coroutine)(v.ptr)
	case cellTag:
		return (*Cell)(v.ptr)
	}
	return nil
}

// Same is rawequal.
func (v Value) Same(w Value) bool {
	if v.IsNumber() {
		return w.IsNumber() && v.num == w.num
	}
	return math.Float64bits(v.num) == math.Float64bits(w.num) && (v.ptr == w.ptr || v.sameText(w))
}

// sameText compares two values that have the same bits in num and different addresses.
func (v Value) sameText(w Value) bool { return v.isString() && v.text() == w.text() }

// IsNaN reports whether v is the number that equals nothing.
func (v Value) IsNaN() bool { return v.IsNumber() && math.IsNaN(v.num) }

var (
	nilType, booleanType, numberType, stringType = String("nil"), String("boolean"), String("number"), String("string")
	tableType, threadType, functionType          = String("table"), String("thread"), String("function")
)

// Type returns what type(v) gives.
func (v Value) Type() Value {
	switch v.bits() & tagMask {
	case boolTag:
		return booleanType
	case stringTag:
		return stringType
	case tableTag:
		return tableType
	case coroutineTag:
		return threadType
	case functionTag:
		return functionType
	}
	if v.IsNil() {
		return nilType
	}
	return numberType
}

// TypeName is Type for a message.
func (v Value) TypeName() string { return v.Type().text() }

// Floor rounds n down, and clamps it to the range of an int32. NaN gives 0.
func Floor(n float64) int {
	if n > math.MinInt32 && n < math.MaxInt32 {
		return int(math.Floor(n))
	}
	if n > 0 {
		return math.MaxInt32
	}
	if n < 0 {
		return math.MinInt32
	}
	return 0
}
