package compile

import (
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

func (u *Unit) operation(event string, at syntax.Pos, x, y syntax.Expr) *vm.Operation {
	return &vm.Operation{Operator: u.vm.Operator(event), At: u.place(at), Left: u.site(x), Right: u.site(y)}
}

// number returns e if it is a numeral, perhaps negated.
func (u *Unit) number(e syntax.Expr) (n float64, ok bool) {
	switch e := e.(type) {
	case *syntax.Const:
		n, ok = e.Value.(float64)
	case *syntax.Paren:
		return u.number(e.X)
	case *syntax.Unary:
		if e.Op == "-" {
			n, ok = u.number(e.X)
			n = u.vm.Operator("__unm").Apply(n, n)
		}
	}
	return n, ok
}

func (h *helper) unary(e *syntax.Unary) eval {
	if n, ok := h.number(e); ok {
		return constant(constValue(&syntax.Const{Value: n}))
	}
	if e.Op == "not" {
		return truthValue(h.test(e))
	}
	v, x := h.vm, h.value(e.X)
	if e.Op == "#" {
		at, operand := h.place(e.Pos), h.site(e.X)
		return func(f *vm.Frame) vm.Value { return v.Length(x(f), at, operand) }
	}
	op := h.operation(unaryEvents[e.Op], e.Pos, e.X, e.X)
	return func(f *vm.Frame) vm.Value {
		a := x(f)
		if n, ok := a.AsNumber(); ok {
			return vm.Exact(op.Apply(n, n))
		}
		return v.Operate(op, a, a)
	}
}

func truthValue(holds test) eval { return func(f *vm.Frame) vm.Value { return vm.Bool(holds(f)) } }

func (h *helper) binary(e *syntax.Binary) eval {
	event, ok := binaryEvents[e.Op]
	if !ok {
		return truthValue(h.comparison(e))
	}
	op := h.operation(event, e.Pos, e.X, e.Y)
	if h.uses(FastPaths) {
		return h.arithmetic(e, op)
	}
	v, x, y := h.vm, h.value(e.X), h.value(e.Y)
	return func(f *vm.Frame) vm.Value { return v.Operate(op, x(f), y(f)) }
}

func (h *helper) logic(e *syntax.Logic) eval {
	x, y, and := h.value(e.X), h.value(e.Y), e.And
	return func(f *vm.Frame) vm.Value {
		if a := x(f); a.Truth() != and {
			return a
		}
		return y(f)
	}
}

func (h *helper) concat(e *syntax.Concat) eval {
	v, parts, at := h.vm, h.values(e.Parts), h.place(e.Pos)
	sites := make([]*vm.Site, len(parts))
	for i, part := range e.Parts {
		sites[i] = h.site(part)
	}
	return func(f *vm.Frame) vm.Value {
		base := f.Top()
		for _, part := range parts {
			f.Push(part(f))
		}
		return v.Concat(f.Pop(base), sites, at)
	}
}

// test compiles a pure expression for its truth.
func (h *helper) test(e syntax.Expr) test {
	switch e := e.(type) {
	case *syntax.Paren:
		return h.test(e.X)
	case *syntax.Unary:
		if e.Op == "not" {
			x := h.test(e.X)
			return func(f *vm.Frame) bool { return !x(f) }
		}
	case *syntax.Logic:
		x, y := h.test(e.X), h.test(e.Y)
		if e.And {
			return func(f *vm.Frame) bool { return x(f) && y(f) }
		}
		return func(f *vm.Frame) bool { return x(f) || y(f) }
	case *syntax.Binary:
		if binaryEvents[e.Op] == "" {
			return h.comparison(e)
		}
	}
	value := h.value(e)
	return func(f *vm.Frame) bool { return value(f).Truth() }
}

// ordering is <, <=, > or >= for any values.
func (u *Unit) ordering(e *syntax.Binary) func(a, b vm.Value) bool {
	v, orEqual := u.vm, len(e.Op) == 2
	op := &vm.Operation{At: u.place(e.Pos), Left: u.site(e.X), Right: u.site(e.Y)}
	if e.Op[0] == '<' {
		return func(a, b vm.Value) bool { return v.Less(op, a, b, orEqual) }
	}
	op.Left, op.Right = op.Right, op.Left
	return func(a, b vm.Value) bool { return v.Less(op, b, a, orEqual) }
}

func (h *helper) comparison(e *syntax.Binary) test {
	if e.Op == "==" || e.Op == "~=" {
		return h.equality(e)
	}
	x, holds, less, orEqual := h.value(e.X), h.ordering(e), e.Op[0] == '<', len(e.Op) == 2
	if n, ok := h.number(e.Y); ok {
		return func(f *vm.Frame) bool {
			a := x(f)
			if m, ok := a.AsNumber(); ok {
				return inOrder(m, n, less, orEqual)
			}
			return holds(a, vm.Exact(n))
		}
	}
	y := h.value(e.Y)
	return func(f *vm.Frame) bool {
		a, b := x(f), y(f)
		if m, n, ok := vm.Numbers(a, b); ok {
			return inOrder(m, n, less, orEqual)
		}
		return holds(a, b)
	}
}

func inOrder(m, n float64, less, orEqual bool) bool {
	if !less {
		m, n = n, m
	}
	return m < n || orEqual && m == n
}

func (h *helper) equality(e *syntax.Binary) test {
	v, x, wanted := h.vm, h.value(e.X), e.Op == "=="
	if c, ok := e.Y.(*syntax.Const); ok {
		b := constValue(c)
		return func(f *vm.Frame) bool { return x(f).Same(b) == wanted }
	}
	y, at := h.value(e.Y), h.place(e.Pos)
	return func(f *vm.Frame) bool {
		a, b := x(f), y(f)
		if m, n, ok := vm.Numbers(a, b); ok {
			return m == n == wanted
		}
		return v.Equal(a, b, at) == wanted
	}
}
