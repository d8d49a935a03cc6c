package vm

import (
	"math"

	glua "github.com/yuin/gopher-lua"
)

// Value is any Lua value. The zero Value is nil. Unlike gopher-lua's own
// values, a number needs no allocation. Compare two with Same.
type Value struct {
	// ref is nil, or the value as gopher-lua holds it. For a number it only marks the type, and the value is in
	// num. It may still be the box that num came in, which Box then uses again.
	ref glua.LValue
	num float64
}

// Nil is Lua's nil.
var Nil Value

// Exact returns n as a Lua number without converting it. If the cart may use fixed numbers and n may not
// fit 16.16, use VM.Number.
func Exact(n float64) Value { return Value{glua.LNumber(0), n} }

// Bool is true or false.
func Bool(b bool) Value { return Value{ref: glua.LBool(b)} }

// String returns a string of P8SCII bytes.
func String(s string) Value { return Value{ref: glua.LString(s)} }

// IsNil reports whether v is nil.
func (v Value) IsNil() bool { return v.ref == nil }

// Truth is false for nil and false alone.
func (v Value) Truth() bool {
	if b, ok := v.ref.(glua.LBool); ok {
		return bool(b)
	}
	return v.ref != nil
}

// AsBool returns v if it is a boolean.
func (v Value) AsBool() (b, ok bool) {
	boxed, ok := v.ref.(glua.LBool)
	return bool(boxed), ok
}

// AsNumber returns v if it is a number. VM.ToNumber takes numeric strings too.
func (v Value) AsNumber() (float64, bool) {
	_, ok := v.ref.(glua.LNumber)
	return v.num, ok
}

// Numbers returns a and b if both are numbers.
func Numbers(a, b Value) (m, n float64, ok bool) {
	_, aIsNumber := a.ref.(glua.LNumber)
	_, bIsNumber := b.ref.(glua.LNumber)
	return a.num, b.num, aIsNumber && bIsNumber
}

// AsString returns v if it is a string. VM.ToString takes numbers too.
func (v Value) AsString() (string, bool) {
	s, ok := v.ref.(glua.LString)
	return string(s), ok
}

// AsTable returns v if it is a table, and otherwise nil.
func (v Value) AsTable() *Table {
	t, _ := v.ref.(*Table)
	return t
}

// IsFunction reports whether v is a function.
func (v Value) IsFunction() bool {
	_, ok := v.ref.(*glua.LFunction)
	return ok
}

// IsSameFunction is Same for a w that is known to be a function.
func (v Value) IsSameFunction(w Value) bool {
	fn, _ := v.ref.(*glua.LFunction)
	return fn == w.ref.(*glua.LFunction)
}

// Same is rawequal.
func (v Value) Same(w Value) bool {
	switch ref := v.ref.(type) {
	case glua.LNumber:
		_, ok := w.ref.(glua.LNumber)
		return ok && v.num == w.num
	case *Table:
		return ref == w.AsTable()
	}
	return v.ref == w.ref
}

// IsNaN reports whether v is the number that equals nothing.
func (v Value) IsNaN() bool { return math.IsNaN(v.num) }

// Type returns what type(v) gives.
func (v Value) Type() Value {
	switch v.ref.(type) {
	case nil:
		return String("nil")
	case glua.LBool:
		return String("boolean")
	case glua.LNumber:
		return String("number")
	case glua.LString:
		return String("string")
	case *Table:
		return String("table")
	case *Coroutine:
		return String("thread")
	}
	return String("function")
}

// TypeName is Type for a message.
func (v Value) TypeName() string {
	name, _ := v.Type().AsString()
	return name
}

// Unbox takes a value from gopher-lua.
func Unbox(boxed glua.LValue) Value {
	if n, ok := boxed.(glua.LNumber); ok {
		return Value{boxed, float64(n)}
	}
	if _, ok := boxed.(*glua.LNilType); ok {
		return Value{}
	}
	return Value{ref: boxed}
}

// Box hands the value to gopher-lua.
func (v Value) Box() glua.LValue {
	if n, ok := v.ref.(glua.LNumber); ok && float64(n) != v.num {
		return boxNumber(v.num)
	}
	if v.ref == nil {
		return glua.LNil
	}
	return v.ref
}

const minBoxed = -256

// wholeBoxes are the common whole numbers, boxed once.
var wholeBoxes = func() (boxes [2048]glua.LValue) {
	for i := range boxes {
		boxes[i] = glua.LNumber(i + minBoxed)
	}
	return boxes
}()

func boxNumber(n float64) glua.LValue {
	if i := int(n); float64(i) == n && uint(i-minBoxed) < uint(len(wholeBoxes)) {
		return wholeBoxes[i-minBoxed]
	}
	return glua.LNumber(n)
}

// Floor rounds n down, and clamps it to the range of an int32. NaN gives 0.
func Floor(n float64) int {
	if n > math.MinInt32 && n < math.MaxInt32 {
		i := int(n)
		if float64(i) > n {
			i--
		}
		return i
	}
	if n > 0 {
		return math.MaxInt32
	}
	if n < 0 {
		return math.MinInt32
	}
	return 0
}
