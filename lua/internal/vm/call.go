package vm

import (
	"fmt"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/fix"
)

// Func is a function of the Lua API, written in Go.
type Func func(c *Call)

// Decl declares one name of the Lua API. Binding, the reference, editor help
// and "did you mean" all come from it.
type Decl struct {
	// Name is a global's name. A name such as "o:move" or "o.x" documents a
	// method or field and is not made a global: VM.Builtin gives its function.
	Name string
	// Signature is as the reference shows it: "circ(x,y,[r],[col])".
	Signature string
	// Help is one or two sentences.
	Help string
	// Example is a few lines of Lua that run without error in an empty cart.
	Example string
	// Topic is the reference's heading, filled in from the list of topics.
	Topic string
	// Extension hides the name from a cart without extensions.
	Extension bool
	// Unreserved marks a name that was free in the first release. It is predefined only in a
	// cart that never assigns it, so that an old cart may go on using the name for its own ends.
	Unreserved bool
	// Func is nil for a name that is only documented here, such as a callback.
	Func Func
	// Formula stands in for Func where the result is a number that depends on the arguments alone.
	Formula *Formula
}

// Formula is a function of up to three numbers, for each kind of number.
type Formula struct {
	Float, Fixed func(a, b, c float64) float64
}

// Call is one call of a Func: its arguments, counted from 0, and its results.
// It is reused, so a Func must not keep it, nor the slice of Args.
//
// As on PICO-8, a numeric string counts as a number, and anything else that is
// not a number as 0. The Or forms give their default for nil or a missing argument.
type Call struct {
	*VM
	// Args are the arguments as given.
	Args    []Value
	results []Value
	// There is a Call for each level of Go calling Lua, which all threads share, since no yield crosses one.
	depth int
	inner *Call
}

// Len returns the number of arguments, nils included.
func (c *Call) Len() int { return len(c.Args) }

// Arg returns argument i, or nil.
func (c *Call) Arg(i int) Value {
	if i < len(c.Args) {
		return c.Args[i]
	}
	return Nil
}

// Has reports whether argument i is there and not nil.
func (c *Call) Has(i int) bool { return i < len(c.Args) && !c.Args[i].IsNil() }

// Float returns argument i as a number.
func (c *Call) Float(i int) float64 {
	if i < len(c.Args) && c.Args[i].IsNumber() {
		return c.Args[i].num
	}
	n, _ := c.ToNumber(c.Arg(i))
	return n
}

// Int returns the floor of argument i, held to the range of an int32.
func (c *Call) Int(i int) int {
	if i < len(c.Args) && c.Args[i].IsNumber() {
		return Floor(c.Args[i].num)
	}
	return Floor(c.Float(i))
}

// Fix returns argument i as 16.16, wrapped into range.
func (c *Call) Fix(i int) fix.Num { return fix.FromFloat(c.Float(i)) }

// FloatOr is Float with a default.
func (c *Call) FloatOr(i int, otherwise float64) float64 {
	if !c.Has(i) {
		return otherwise
	}
	return c.Float(i)
}

// IntOr is Int with a default.
func (c *Call) IntOr(i, otherwise int) int {
	if !c.Has(i) {
		return otherwise
	}
	return c.Int(i)
}

// FixOr is Fix with a default.
func (c *Call) FixOr(i int, otherwise fix.Num) fix.Num {
	if !c.Has(i) {
		return otherwise
	}
	return c.Fix(i)
}

// Bool reports whether argument i is neither nil nor false.
func (c *Call) Bool(i int) bool { return c.Arg(i).Truth() }

// Str returns argument i, in P8SCII, if it is a string or a number.
func (c *Call) Str(i int) (string, bool) { return c.ToString(c.Arg(i)) }

// Text is tostr of argument i, in P8SCII: "[nil]" for nil.
func (c *Call) Text(i int) string { return c.Tostr(c.Arg(i)) }

// Table returns argument i if it is a table, and otherwise nil.
func (c *Call) Table(i int) *Table { return c.Arg(i).AsTable() }

// Return adds a result. A Func that adds none returns nothing.
func (c *Call) Return(v Value) { c.results = append(c.results, v) }

// ReturnAll adds several results.
func (c *Call) ReturnAll(values []Value) { c.results = append(c.results, values...) }

// ReturnInt adds a whole number as a result.
func (c *Call) ReturnInt(n int) { c.Return(c.Number(float64(n))) }

// ReturnFloat adds a number as a result.
func (c *Call) ReturnFloat(n float64) { c.Return(c.Number(n)) }

// ReturnFix adds a 16.16 number as a result.
func (c *Call) ReturnFix(n fix.Num) { c.Return(Exact(n.Float())) }

// ReturnBool adds true or false as a result.
func (c *Call) ReturnBool(b bool) { c.Return(Bool(b)) }

// ReturnString adds a P8SCII string as a result.
func (c *Call) ReturnString(s string) { c.Return(String(s)) }

// Fail raises an error at the caller's line. The text is UTF-8. It does not return.
func (c *Call) Fail(format string, args ...any) { c.Check(fmt.Errorf(format, args...)) }

// Check raises err, unless it is nil. A *source.Error that has a place keeps
// it and gains the Lua calls; any other error is placed at the caller's line.
func (c *Call) Check(err error) {
	if err != nil {
		c.raise(err)
	}
}

// Spend counts the call's work, in PICO-8's cycles. The frame may end inside it.
func (c *Call) Spend(cycles int) { c.spend(cycles) }

// Position is the place in the cart from which the function was called.
func (c *Call) Position() source.Pos {
	for _, at := range c.frame.traceback {
		return at.Pos()
	}
	return source.Pos{}
}
