package vm

import (
	"math"

	"github.com/fc/fc/internal/detmath"
	"github.com/fc/fc/internal/fix"
)

// Operator is one of the operators on numbers.
type Operator struct {
	// Event is its metamethod.
	Event string
	// Apply works on numbers of the cart's kind. A unary operator ignores b.
	Apply func(a, b float64) float64
	// bitwise is for the wording of errors.
	bitwise bool
}

// Operator returns the operator that has this metamethod.
func (vm *VM) Operator(event string) Operator {
	if peek := vm.peeker(event); peek != nil {
		return Operator{Event: event, Apply: peek}
	}
	if apply := BitOperator(event, vm.Fixed); apply != nil {
		return Operator{Event: event, Apply: apply, bitwise: true}
	}
	if vm.Fixed {
		return Operator{Event: event, Apply: fixedArithmetic[event]}
	}
	return Operator{Event: event, Apply: floatArithmetic[event]}
}

func (vm *VM) peeker(event string) func(a, _ float64) float64 {
	ram := vm.Machine.Mem
	switch event {
	case "__peek":
		return func(a, _ float64) float64 { return float64(ram.Peek(Floor(a))) }
	case "__peek2":
		return func(a, _ float64) float64 { return float64(ram.Peek2(Floor(a))) }
	case "__peek4":
		return func(a, _ float64) float64 { return fix.Num(ram.Peek4(Floor(a))).Float() }
	}
	return nil
}

// Wrap brings the sum or difference of two 16.16 numbers back into range.
func Wrap(n float64) float64 {
	if n >= 32768 {
		return n - 65536
	}
	if n < -32768 {
		return n + 65536
	}
	return n
}

// Raw returns the 16.16 form of a number that is known to have one.
func Raw(n float64) fix.Num { return fix.Num(n * 65536) }

var fixedArithmetic = map[string]func(a, b float64) float64{
	"__add":  func(a, b float64) float64 { return Wrap(a + b) },
	"__sub":  func(a, b float64) float64 { return Wrap(a - b) },
	"__mul":  func(a, b float64) float64 { return Raw(a).Mul(Raw(b)).Float() },
	"__div":  func(a, b float64) float64 { return Raw(a).Div(Raw(b)).Float() },
	"__idiv": func(a, b float64) float64 { return Raw(a).FloorDiv(Raw(b)).Float() },
	"__mod":  func(a, b float64) float64 { return Raw(a).Mod(Raw(b)).Float() },
	"__pow":  func(a, b float64) float64 { return Raw(a).Pow(Raw(b)).Float() },
	"__unm":  func(a, _ float64) float64 { return Wrap(0 - a) },
}

var floatArithmetic = map[string]func(a, b float64) float64{
	"__add":  func(a, b float64) float64 { return a + b },
	"__sub":  func(a, b float64) float64 { return a - b },
	"__mul":  func(a, b float64) float64 { return a * b },
	"__div":  divide,
	"__idiv": func(a, b float64) float64 { return math.Floor(divide(a, b)) },
	"__mod":  modulo,
	"__pow":  power,
	"__unm":  func(a, _ float64) float64 { return 0 - a },
}

// divide gives PICO-8's largest number for a division by zero, not infinity.
func divide(a, b float64) float64 {
	switch {
	case b != 0:
		return a / b
	case a < 0:
		return -fix.Max.Float()
	}
	return fix.Max.Float()
}

// modulo is never negative, and 0 for a divisor of 0.
func modulo(a, b float64) float64 {
	b = math.Abs(b)
	r := a - float64(math.Floor(a/b)*b)
	if r < 0 {
		r += b
	}
	if r >= 0 && r < b {
		return r
	}
	return 0
}

// power gives 0 for a root of a negative number, as sqrt does.
func power(a, b float64) float64 {
	if a == 0 && b < 0 {
		return divide(1, 0)
	}
	if r := detmath.Pow(a, b); !math.IsNaN(r) {
		return r
	}
	return 0
}

// Operation is a use of an operator in the code.
type Operation struct {
	Operator
	At, Left, Right *Site
}

// Operate applies an operator to any values. A unary one takes its operand twice.
func (vm *VM) Operate(op *Operation, a, b Value) Value {
	x, aIsNumber := vm.ToNumber(a)
	y, bIsNumber := vm.ToNumber(b)
	if aIsNumber && bIsNumber {
		return Exact(op.Apply(x, y))
	}
	if handler := eitherMetamethod(a, b, op.Event); !handler.IsNil() {
		vm.frame.site = op.At
		return vm.Callback(handler, a, b)
	}
	action, site := "perform arithmetic on", op.Left
	if op.bitwise {
		action = "perform bitwise operation on"
	}
	if aIsNumber {
		a, site = b, op.Right
	}
	vm.failOn(action, a, site)
	return Nil
}

// Equal is a==b.
func (vm *VM) Equal(a, b Value, at *Site) bool {
	vm.SpendOnString(b, at)
	if a.Same(b) {
		return true
	}
	s, t := a.AsTable(), b.AsTable()
	if s == nil || t == nil || s.Meta == nil || t.Meta == nil {
		return false
	}
	handler := a.metamethod(eqEvent)
	if handler.IsNil() || !handler.Same(b.metamethod(eqEvent)) {
		return false
	}
	vm.frame.site = at
	return vm.Callback(handler, a, b).Truth()
}

// Less is a<b, or a<=b if orEqual.
func (vm *VM) Less(op *Operation, a, b Value, orEqual bool) bool {
	if x, ok := a.AsNumber(); ok {
		if y, ok := b.AsNumber(); ok {
			return x < y || orEqual && x == y
		}
	}
	vm.frame.site = op.At
	if x, ok := a.AsString(); ok {
		if y, ok := b.AsString(); ok {
			vm.spend(min(len(x), len(y)) / BytesPerCycle)
			return x < y || orEqual && x == y
		}
	}
	if handler := eitherMetamethod(a, b, "__le"); orEqual && !handler.IsNil() {
		return vm.Callback(handler, a, b).Truth()
	}
	if handler := eitherMetamethod(b, a, "__lt"); orEqual && !handler.IsNil() {
		return !vm.Callback(handler, b, a).Truth()
	}
	if handler := eitherMetamethod(a, b, "__lt"); !handler.IsNil() {
		return vm.Callback(handler, a, b).Truth()
	}
	vm.failCompare(op, a, b)
	return false
}

func (vm *VM) failCompare(op *Operation, a, b Value) {
	what := a.TypeName() + " with " + b.TypeName()
	if a.TypeName() == b.TypeName() {
		what = "two " + a.TypeName() + " values"
	}
	culprit, site := a, op.Left
	if _, isNumber := a.AsNumber(); isNumber || b.IsNil() && !a.IsNil() {
		culprit, site = b, op.Right
	}
	if site == nil || site.Kind == "" {
		vm.failAt(op.At, "attempt to compare %s", what)
		return
	}
	vm.failAt(site, "attempt to compare %s (%s '%s' is a %s value)%s", what, site.Kind, site.Name, culprit.TypeName(), vm.advice(culprit, site))
}

// LoopBound gives a for loop's start, limit or step as a number.
func (vm *VM) LoopBound(v Value, what string, site *Site) Value {
	n, ok := vm.ToNumber(v)
	switch {
	case ok:
	case site == nil || site.Kind == "":
		vm.failAt(site, "'for' %s must be a number", what)
	default:
		vm.failAt(site, "'for' %s must be a number (%s '%s' is a %s value)%s", what, site.Kind, site.Name, v.TypeName(), vm.advice(v, site))
	}
	return Exact(n)
}
