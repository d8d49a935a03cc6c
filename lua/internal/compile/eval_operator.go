package compile

import (
	"math"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

var (
	binaryEvents = map[string]string{
		"+": "__add", "-": "__sub", "*": "__mul", "/": "__div", `\`: "__idiv", "%": "__mod", "^": "__pow",
		"&": "__and", "|": "__or", "^^": "__xor", "<<": "__shl", ">>": "__shr", ">>>": "__lshr", "<<>": "__rotl", ">><": "__rotr",
	}
	unaryEvents = map[string]string{"-": "__unm", "~": "__not", "@": "__peek", "%": "__peek2", "$": "__peek4"}
)

// operation is an operator with its operands.
type operation struct {
	x, y vm.Operand
	// limit is the size from which a result has to wrap or saturate.
	limit float64
	vm    *vm.VM
	vm.Operation
}

func (l *lowerer) operation(event string, at syntax.Pos, x, y syntax.Expr) *operation {
	n := &operation{vm: l.vm, limit: math.Inf(1), Operation: vm.Operation{At: l.place(at), Left: l.site(x), Right: l.site(y)}}
	if event != "" {
		n.Operator = l.vm.Operator(event)
	}
	if l.vm.Fixed {
		n.limit = 1 << 15
	}
	return n
}

// apply works on any values.
func (n *operation) apply(a, b vm.Value) vm.Value {
	if a.IsNumber() && b.IsNumber() {
		return vm.Exact(n.Apply(a.Float(), b.Float()))
	}
	return n.vm.Operate(&n.Operation, a, b)
}

func (l *lowerer) unary(e *syntax.Unary) vm.Eval {
	if e.Op == "not" {
		return truthValue(l.test(e))
	}
	n := l.operation(unaryEvents[e.Op], e.Pos, e.X, e.X)
	n.x = l.operand(e.X)
	if e.Op == "#" {
		return func(f *vm.Frame) vm.Value {
			a := n.x.Get(f)
			if t := a.AsTable(); t != nil && t.Meta == nil {
				if length := float64(t.Len()); length < n.limit {
					return vm.Exact(length)
				}
			}
			return n.vm.Length(a, n.At, n.Left)
		}
	}
	return func(f *vm.Frame) vm.Value {
		a := n.x.Get(f)
		if a.IsNumber() {
			return vm.Exact(n.Apply(a.Float(), a.Float()))
		}
		return n.apply(a, a)
	}
}

//go:noinline
func truthValue(holds vm.Test) vm.Eval {
	return func(f *vm.Frame) vm.Value { return vm.Bool(holds(f)) }
}

func (l *lowerer) binary(e *syntax.Binary) vm.Eval {
	event, ok := binaryEvents[e.Op]
	if !ok {
		return truthValue(l.comparison(e))
	}
	n := l.operation(event, e.Pos, e.X, e.Y)
	n.x, n.y = l.operand(e.X), l.operand(e.Y)
	if !l.uses(FastPaths) {
		return func(f *vm.Frame) vm.Value { return n.vm.Operate(&n.Operation, n.x.Get(f), n.y.Get(f)) }
	}
	forms := floatForms
	if l.vm.Fixed {
		forms = fixedForms
	}
	if form := forms[e.Op]; form != nil {
		return form(n)
	}
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if a.IsNumber() && b.IsNumber() {
			return vm.Exact(n.Apply(a.Float(), b.Float()))
		}
		return n.apply(a, b)
	}
}

// The commonest operators are written out for their usual cases, since a call would cost more than the sum itself.
// Within the range of 16.16, a double holds each product exactly, and each quotient closely enough to round it.
var (
	floatForms = map[string]func(*operation) vm.Eval{"+": add, "-": subtract, "*": multiply, "/": divide, `\`: floorDivide, "%": modulo}
	fixedForms = map[string]func(*operation) vm.Eval{"+": add, "-": subtract, "*": multiplyFixed, "/": divideFixed, `\`: floorDivide, "%": modulo}
)

// one is 1 in 16.16.
const one = 1 << 16

func add(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if r := a.Float() + b.Float(); a.IsNumber() && b.IsNumber() && math.Abs(r) < n.limit {
			return vm.Exact(r)
		}
		return n.apply(a, b)
	}
}

func subtract(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if r := a.Float() - b.Float(); a.IsNumber() && b.IsNumber() && math.Abs(r) < n.limit {
			return vm.Exact(r)
		}
		return n.apply(a, b)
	}
}

func multiply(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if a.IsNumber() && b.IsNumber() {
			return vm.Exact(a.Float() * b.Float())
		}
		return n.apply(a, b)
	}
}

func multiplyFixed(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if r := a.Float() * b.Float(); a.IsNumber() && b.IsNumber() && math.Abs(r) < n.limit {
			return vm.Exact(math.Floor(r*one) / one)
		}
		return n.apply(a, b)
	}
}

func divide(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if a.IsNumber() && b.IsNumber() && b.Float() != 0 {
			return vm.Exact(a.Float() / b.Float())
		}
		return n.apply(a, b)
	}
}

func divideFixed(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if r := a.Float() / b.Float(); a.IsNumber() && b.IsNumber() && math.Abs(r) < n.limit {
			return vm.Exact(math.Trunc(r*one) / one)
		}
		return n.apply(a, b)
	}
}

func floorDivide(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		if r := a.Float() / b.Float(); a.IsNumber() && b.IsNumber() && r >= 0 && r < n.limit {
			return vm.Exact(math.Floor(r))
		}
		return n.apply(a, b)
	}
}

func modulo(n *operation) vm.Eval {
	return func(f *vm.Frame) vm.Value {
		a, b := n.x.Get(f), n.y.Get(f)
		x, y := a.Float(), b.Float()
		if r := x - float64(math.Floor(x/y)*y); a.IsNumber() && b.IsNumber() && r >= 0 && r < y {
			return vm.Exact(r)
		}
		return n.apply(a, b)
	}
}
