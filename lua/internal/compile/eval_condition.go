package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// test compiles a pure expression for its truth.
func (l *lowerer) test(e syntax.Expr) vm.Test {
	switch e := e.(type) {
	case *syntax.Paren:
		return l.test(e.X)
	case *syntax.Unary:
		if e.Op == "not" {
			x := l.test(e.X)
			return func(f *vm.Frame) bool { return !x(f) }
		}
	case *syntax.Logic:
		x, y := l.test(e.X), l.test(e.Y)
		if e.And {
			return func(f *vm.Frame) bool { return x(f) && y(f) }
		}
		return func(f *vm.Frame) bool { return x(f) || y(f) }
	case *syntax.Binary:
		if binaryEvents[e.Op] == "" {
			return l.comparison(e)
		}
	}
	value := new(l.operand(e))
	return func(f *vm.Frame) bool { return value.Get(f).Truth() }
}

func (l *lowerer) comparison(e *syntax.Binary) vm.Test {
	n := l.operation("", e.Pos, e.X, e.Y)
	n.x, n.y = l.operand(e.X), l.operand(e.Y)
	if e.Op[0] == '>' {
		n.Left, n.Right = n.Right, n.Left
	}
	switch e.Op {
	case "<":
		return func(f *vm.Frame) bool {
			a, b := n.x.Get(f), n.y.Get(f)
			if a.IsNumber() && b.IsNumber() {
				return a.Float() < b.Float()
			}
			return n.vm.Less(&n.Operation, a, b, false)
		}
	case "<=":
		return func(f *vm.Frame) bool {
			a, b := n.x.Get(f), n.y.Get(f)
			if a.IsNumber() && b.IsNumber() {
				return a.Float() <= b.Float()
			}
			return n.vm.Less(&n.Operation, a, b, true)
		}
	case ">":
		return func(f *vm.Frame) bool {
			a, b := n.x.Get(f), n.y.Get(f)
			if a.IsNumber() && b.IsNumber() {
				return a.Float() > b.Float()
			}
			return n.vm.Less(&n.Operation, b, a, false)
		}
	case ">=":
		return func(f *vm.Frame) bool {
			a, b := n.x.Get(f), n.y.Get(f)
			if a.IsNumber() && b.IsNumber() {
				return a.Float() >= b.Float()
			}
			return n.vm.Less(&n.Operation, b, a, true)
		}
	}
	_, withConstant := e.Y.(*syntax.Const)
	return equality(n, e.Op == "==", withConstant)
}

// equality needs neither __eq nor fuel to compare with a constant.
//
//go:noinline
func equality(n *operation, wanted, withConstant bool) vm.Test {
	return func(f *vm.Frame) bool {
		a, b := n.x.Get(f), n.y.Get(f)
		if a.IsNumber() && b.IsNumber() {
			return a.Float() == b.Float() == wanted
		}
		if withConstant {
			return a.Same(b) == wanted
		}
		return n.vm.Equal(a, b, n.At) == wanted
	}
}
