package compile

import (
	"math"

	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// mostNativeOperators is how many of gopher-lua's instructions cost about as much as a helper.
const mostNativeOperators = 5

// native is a constant or a register for gopher-lua, or nil.
func (l *lowerer) native(e syntax.Expr) ast.Expr {
	if n, ok := l.number(e); ok {
		return l.nativeConst(&syntax.Const{Value: n})
	}
	switch e := e.(type) {
	case *syntax.Const:
		return l.nativeConst(e)
	case *syntax.Local:
		if steady(e) {
			return l.register(e.Var)
		}
	case *syntax.Paren:
		return l.native(e.X)
	}
	return nil
}

func (l *lowerer) nativeConst(e *syntax.Const) ast.Expr {
	if value := constValue(e).Box(); l.hasRoom(value) {
		return l.constant(value)
	}
	return nil
}

// translator leaves a few operators on registers to gopher-lua, where its results are ours.
// Each method gives nil for what it cannot translate.
type translator struct {
	*lowerer
	operators int
}

// translator allows no operator while fuel is owed, since a helper is needed for that anyway.
func (l *lowerer) translator() *translator {
	if l.tick != nil || l.options.Hidden || !l.uses(NativeOperators) {
		return &translator{lowerer: l}
	}
	return &translator{l, mostNativeOperators}
}

func (t *translator) value(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *syntax.Paren:
		return t.value(e.X)
	case *syntax.Binary:
		divisor, _ := t.number(e.Y)
		if t.vm.Fixed || e.Op != "+" && e.Op != "-" && e.Op != "*" && (e.Op != "/" || divisor == 0) {
			return nil
		}
		return t.arithmetic(e, e.Op, func() vm.Fallback {
			v, op := t.vm, t.operation(binaryEvents[e.Op], e.Pos, e.X, e.Y)
			return func(a, b vm.Value) vm.Value { return v.Operate(op, a, b) }
		})
	}
	return t.native(e)
}

func (t *translator) arithmetic(e *syntax.Binary, operator string, fallback func() vm.Fallback) ast.Expr {
	if t.operators--; t.operators < 0 {
		return nil
	}
	x, y := t.value(e.X), t.value(e.Y)
	if x == nil || y == nil {
		return nil
	}
	result := &ast.ArithmeticOpExpr{Operator: operator, Lhs: x, Rhs: y}
	result.SetLine(t.vm.MarkOperator(t.place(e.Pos), fallback()))
	return result
}

func (t *translator) test(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *syntax.Paren:
		return t.test(e.X)
	case *syntax.Unary:
		if e.Op == "not" {
			return negation(t.test(e.X))
		}
	case *syntax.Logic:
		if t.operators--; t.operators < 0 {
			return nil
		}
		if x, y := t.test(e.X), t.test(e.Y); x != nil && y != nil {
			return &ast.LogicalOpExpr{Operator: map[bool]string{true: "and", false: "or"}[e.And], Lhs: x, Rhs: y}
		}
	case *syntax.Binary:
		return t.comparison(e)
	case *syntax.Const:
		// gopher-lua would judge the string that stands for it.
		if constValue(e).Truth() {
			return &ast.TrueExpr{}
		}
		return &ast.FalseExpr{}
	}
	return t.native(e)
}

func negation(test ast.Expr) ast.Expr {
	if test == nil {
		return nil
	}
	return &ast.UnaryNotOpExpr{Expr: test}
}

func (t *translator) comparison(e *syntax.Binary) ast.Expr {
	_, isConst := e.Y.(*syntax.Const)
	limit, isNumber := t.number(e.Y)
	switch e.Op {
	case "==", "~=":
		// With a constant, __eq does not come into it.
		if x, y := t.native(e.X), t.native(e.Y); x != nil && y != nil && (isConst || isNumber) {
			return &ast.RelationalOpExpr{Operator: e.Op, Lhs: x, Rhs: y}
		}
	case "<", ">":
		return t.order(e)
	case "<=", ">=":
		// Infinity less itself is not 0.
		if t.vm.Fixed || isNumber && !math.IsInf(limit, 0) {
			return t.order(e)
		}
	}
	return nil
}

// order has x<y as x-y<0, because gopher-lua asks us about an odd subtraction but not an odd comparison.
func (t *translator) order(e *syntax.Binary) ast.Expr {
	difference := t.arithmetic(e, "-", func() vm.Fallback {
		holds, less := t.ordering(e), e.Op[0] == '<'
		return func(a, b vm.Value) vm.Value {
			if holds(a, b) == less {
				return vm.Exact(-1)
			}
			return vm.Exact(1)
		}
	})
	if zero := t.nativeConst(&syntax.Const{Value: 0.0}); zero != nil && difference != nil {
		return &ast.RelationalOpExpr{Operator: e.Op, Lhs: difference, Rhs: zero}
	}
	return nil
}
