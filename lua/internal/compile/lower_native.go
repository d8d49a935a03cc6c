package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
)

// native returns a constant or a register for gopher-lua, or nil.
func (l *lowerer) native(e syntax.Expr) ast.Expr {
	if n, ok := l.number(e); ok {
		return l.nativeConst(&syntax.Const{Value: n})
	}
	switch e := e.(type) {
	case *syntax.Const:
		return l.nativeConst(e)
	case *syntax.Local:
		if isStable(e) {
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

// nativeTest is native for a condition. Arithmetic and order are left to helpers
// even on registers: leaving them to gopher-lua measured no faster.
func (l *lowerer) nativeTest(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *syntax.Paren:
		return l.nativeTest(e.X)
	case *syntax.Const:
		// gopher-lua would judge the string that stands for it.
		if constValue(e).Truth() {
			return &ast.TrueExpr{}
		}
		return &ast.FalseExpr{}
	case *syntax.Unary:
		if x := l.nativeTest(e.X); x != nil && e.Op == "not" {
			return &ast.UnaryNotOpExpr{Expr: x}
		}
	case *syntax.Binary:
		// With a constant, __eq does not come into it.
		if _, constant := e.Y.(*syntax.Const); constant && (e.Op == "==" || e.Op == "~=") {
			if x, y := l.native(e.X), l.native(e.Y); x != nil && y != nil {
				return &ast.RelationalOpExpr{Operator: e.Op, Lhs: x, Rhs: y}
			}
		}
	}
	return l.native(e)
}
