package compile

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

func (l *lowerer) block(body []syntax.Stmt) { l.scoped(func() { l.statements(body) }) }

func (l *lowerer) statements(body []syntax.Stmt) {
	for i, s := range body {
		switch s := s.(type) {
		case *syntax.Declare:
			l.begin(s.Pos)
			l.declaration(s)
		case *syntax.Label:
			l.flow = append(l.flow, l.gotos[s]...)
			if s.Loops {
				l.labels[s] = l.startPass(s.Pos, cycles(untilNextLoop(body[i+1:])...))
			}
		case *syntax.Do:
			l.block(s.Body)
		default:
			l.begin(s.Position())
			l.scoped(func() { l.statement(s) })
		}
	}
}

func (l *lowerer) statement(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.Call:
		if l.open(s) {
			l.expand(s, 0)
		} else {
			l.do(l.operand(l.split(s)).Eval)
		}
	case *syntax.Assign:
		l.assignment(s.Targets, s.Values)
	case *syntax.CompoundAssign:
		target := l.holdTarget(s.Target, nil)
		l.assign(target, syntax.Operation(s.Pos, s.Op, target, &syntax.Paren{Pos: s.Pos, X: s.Value}))
	case *syntax.If:
		l.ifChain(s)
	case *syntax.While:
		l.whileLoop(s)
	case *syntax.Repeat:
		l.repeatLoop(s)
	case *syntax.NumericFor:
		l.numericFor(s)
	case *syntax.GenericFor:
		l.genericFor(s)
	case *syntax.Return:
		l.returnValues(s.Values)
	case *syntax.Break:
		l.emit(&vm.Op{Kind: vm.OpJump})
		l.breaks = append(l.breaks, l.divert()...)
	case *syntax.Goto:
		l.emit(&vm.Op{Kind: vm.OpJump})
		if label := l.labels[s.Label]; label != nil {
			l.divert().leadTo(label)
		} else {
			l.gotos[s.Label] = append(l.gotos[s.Label], l.divert()...)
		}
	}
}

func (l *lowerer) returnValues(values []syntax.Expr) {
	base := l.top
	switch {
	case len(values) == 1 && isCall(values[0]) && l.open(values[0]):
		l.expand(values[0], vm.All).Kind = vm.OpTailCall
		l.emit(&vm.Op{Kind: vm.OpReturn, List: vm.List{Base: base, First: base, Open: true}})
	case len(values) == 1 && !isCall(values[0]) && !l.open(values[0]):
		l.emit(&vm.Op{Kind: vm.OpReturnOne, Value: l.operand(l.split(values[0]))})
	default:
		l.emit(&vm.Op{Kind: vm.OpReturn, List: l.list(base, base, values)})
	}
	l.divert()
}

func isCall(e syntax.Expr) bool {
	_, ok := e.(*syntax.Call)
	return ok
}

func (l *lowerer) ifChain(s *syntax.If) {
	var done exits
	for _, clause := range s.Clauses {
		l.begin(clause.Cond.Position())
		fails := l.branch(clause.Cond)
		l.block(clause.Body)
		done, l.flow = append(done, l.flow...), fails
	}
	l.block(s.Else)
	l.flow = append(done, l.flow...)
}

func (l *lowerer) declaration(s *syntax.Declare) {
	first := l.top
	var targets []syntax.Expr
	for _, v := range s.Vars {
		targets = append(targets, &syntax.Local{Pos: v.Pos, Var: v})
	}
	if s.Vars[0].Top {
		l.scoped(func() { l.assignment(targets, s.Values) })
		return
	}
	values := s.Values
	// The cell of a "local function" has to be there before the closure that holds it.
	early := len(values) == 1 && isBoxedFunction(values[0])
	if early {
		values = nil
	}
	l.pushValues(values, len(s.Vars), s.Pos)
	l.declare(s.Vars, first)
	l.box(s.Vars)
	if early {
		l.assign(targets[0], s.Values[0])
	}
}

func isBoxedFunction(e syntax.Expr) bool {
	f, ok := e.(*syntax.Function)
	return ok && f.Self != nil && Boxed(f.Self)
}

// holdTarget evaluates a target's table and key, once, unless they are locals that no other target changes.
func (l *lowerer) holdTarget(target syntax.Expr, all []syntax.Expr) syntax.Expr {
	index, ok := target.(*syntax.Index)
	if !ok {
		return target
	}
	part := func(e syntax.Expr) syntax.Expr {
		local, isLocal := e.(*syntax.Local)
		switch {
		case isLocal && slices.ContainsFunc(all, func(other syntax.Expr) bool { return isVar(other, local.Var) }):
			return l.push(e)
		case l.ownLocal(e), isLocal && e == index.Object:
			return e
		}
		return l.hold(e)
	}
	object := part(index.Object)
	return &syntax.Index{Pos: index.Pos, Object: object, Key: part(index.Key), Form: index.Form}
}

func isVar(e syntax.Expr, v *syntax.Var) bool {
	local, ok := e.(*syntax.Local)
	return ok && local.Var == v
}

func (l *lowerer) assignment(targets, values []syntax.Expr) {
	single := len(targets) == 1 && len(values) == 1
	if single && l.pure(targets[0]) && l.pure(values[0]) {
		l.assign(targets[0], values[0])
		return
	}
	held := make([]syntax.Expr, len(targets))
	for i, target := range targets {
		held[i] = l.holdTarget(target, targets)
	}
	if single {
		l.assign(held[0], values[0])
		return
	}
	first := l.top
	l.pushValues(values, len(targets), targets[0].Position())
	// Lua stores from the last to the first.
	for i, target := range slices.Backward(held) {
		l.assign(target, &temp{first + i, target})
	}
}

// assign stores a value in a pure target.
func (l *lowerer) assign(target, value syntax.Expr) {
	slot, inSlot := l.slotOf(target)
	switch {
	case inSlot && l.open(value):
		l.expand(value, 1).Slot = slot
	case inSlot:
		l.set(slot, l.operand(l.split(value)))
	default:
		l.do(l.store(target, l.split(value)))
	}
}
