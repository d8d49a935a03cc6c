package compile

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
)

// Past these, an expression is taken a piece at a time, so that its temporaries fit the registers.
const (
	maxCallsAtOnce  = 6
	maxValuesAtOnce = 16
)

// hoistCalls emits the calls in e, and gives the pure expression that is left.
func (l *lowerer) hoistCalls(e syntax.Expr) syntax.Expr { return l.hoistCallsAmong(e, l.callsIn(e)) }

// hoistCallsAmong is hoistCalls for a part of a list that has so many calls in all.
func (l *lowerer) hoistCallsAmong(e syntax.Expr, calls int) syntax.Expr {
	if calls <= maxCallsAtOnce || l.callsIn(e) == 0 || l.spreads(e) && !l.open(e) {
		return l.split(e)
	}
	l.flush()
	result := l.temp(e)
	l.declare([]*syntax.Var{result.Var})
	l.into(result.Var, e)
	return result
}

// into computes e in a register. A long chain of operators needs no other.
func (l *lowerer) into(v *syntax.Var, e syntax.Expr) {
	soFar := func(left syntax.Expr) syntax.Expr {
		l.into(v, left)
		l.origins[v] = left
		return &syntax.Local{Pos: left.Position(), Var: v}
	}
	whole := e
	switch e := e.(type) {
	case *syntax.Binary:
		if l.callsIn(e.X) > 0 {
			whole = &syntax.Binary{Pos: e.Pos, Op: e.Op, X: soFar(e.X), Y: e.Y}
		}
	case *syntax.Logic:
		if l.callsIn(e) > 0 {
			soFar(e.X)
			l.shortCircuit(v, e)
			l.origins[v] = e
			return
		}
	}
	l.scoped(func() {
		if l.open(whole) {
			l.assign([]*syntax.Var{v}, l.openList(whole))
		} else {
			l.assign([]*syntax.Var{v}, l.pureValues([]syntax.Expr{l.split(whole)}, false)...)
		}
	})
	l.origins[v] = e
}

// shortCircuit replaces v, the left operand, with the right one if e asks for that.
func (l *lowerer) shortCircuit(v *syntax.Var, e *syntax.Logic) {
	test := l.register(v)
	if !e.And {
		test = &ast.UnaryNotOpExpr{Expr: test}
	}
	right := l.branch(func() { l.into(v, e.Y) })
	l.emit(&ast.IfStmt{Condition: test, Then: right})
}

// split is hoistCalls without the care for registers.
func (l *lowerer) split(e syntax.Expr) syntax.Expr {
	if l.callsIn(e) == 0 {
		return e
	}
	if l.open(e) {
		result, list := l.temp(e), l.openList(e)
		l.declare([]*syntax.Var{result.Var}, list)
		return result
	}
	rest := l.splitParts(e)
	l.calls[rest] = 0
	if l.standsAlone(e) {
		rest = l.hold(rest)
		l.flush()
	}
	return rest
}

func (l *lowerer) splitParts(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.Paren:
		return &syntax.Paren{Pos: e.Pos, X: l.hoistCalls(e.X)}
	case *syntax.Unary:
		return &syntax.Unary{Pos: e.Pos, Op: e.Op, X: l.hoistCalls(e.X)}
	case *syntax.Binary:
		x, y := l.operands(e.X, e.Y, l.ownLocal(e.X))
		return &syntax.Binary{Pos: e.Pos, Op: e.Op, X: x, Y: y}
	case *syntax.Index:
		_, late := e.Object.(*syntax.Local)
		object, key := l.operands(e.Object, e.Key, late)
		return &syntax.Index{Pos: e.Pos, Object: object, Key: key, Form: e.Form}
	case *syntax.Concat:
		return &syntax.Concat{Pos: e.Pos, Parts: l.hoistCallsInList(e.Parts)}
	case *syntax.Call:
		return &syntax.Call{Pos: e.Pos, Func: e.Func, Args: l.hoistCallsInList(e.Args)}
	case *syntax.Table:
		return l.splitTable(e)
	}
	logic := e.(*syntax.Logic)
	if l.callsIn(logic.Y) == 0 {
		return &syntax.Logic{Pos: logic.Pos, And: logic.And, X: l.hoistCalls(logic.X), Y: logic.Y}
	}
	result := l.temp(e)
	l.bind([]*syntax.Var{result.Var}, func() []ast.Expr { return l.values([]syntax.Expr{logic.X}, false) })
	l.shortCircuit(result.Var, logic)
	l.origins[result.Var] = e
	return result
}

// operands is hoistCallsInList for an operator. As in Lua, some variables are read late, when the operator runs.
func (l *lowerer) operands(x, y syntax.Expr, late bool) (syntax.Expr, syntax.Expr) {
	if late {
		return x, l.hoistCalls(y)
	}
	both := l.hoistCallsInList([]syntax.Expr{x, y})
	return both[0], both[1]
}

func (l *lowerer) ownLocal(e syntax.Expr) bool {
	if paren, ok := e.(*syntax.Paren); ok {
		return l.ownLocal(paren.X)
	}
	local, ok := e.(*syntax.Local)
	return ok && local.Var.Owner == l.fn
}

// hoistCallsInList is hoistCalls for a list. A value that comes before a call is copied, since the call
// might change it.
func (l *lowerer) hoistCallsInList(list []syntax.Expr) []syntax.Expr {
	lastCall := -1
	for i, e := range list {
		if l.callsIn(e) > 0 {
			lastCall = i
		}
	}
	rest, calls := slices.Clone(list), l.callsInAll(list)
	for i := range lastCall + 1 {
		rest[i] = l.hoistCallsAmong(list[i], calls)
		if i < lastCall {
			rest[i] = l.hold(rest[i])
		}
	}
	return rest
}

// isStable reports whether no call can change the value of e.
func isStable(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Const:
		return true
	case *syntax.Local:
		return !e.Var.Top && !Boxed(e.Var)
	}
	return false
}

// hold fixes the place of a pure expression in the order of evaluation.
func (l *lowerer) hold(e syntax.Expr) syntax.Expr {
	if isStable(e) {
		return e
	}
	return l.copyOf(e)
}

func (l *lowerer) copyOf(e syntax.Expr) syntax.Expr {
	temp := l.temp(e)
	l.held = append(l.held, binding{temp.Var, e})
	return temp
}

// flush computes what is held, in one helper.
func (l *lowerer) flush() {
	if len(l.held) == 0 {
		return
	}
	var temps []*syntax.Var
	h := newHelper(l.Unit)
	for _, b := range l.held {
		temps = append(temps, b.temp)
	}
	h.addTempResults(l.held)
	l.held = nil
	l.declare(temps, l.finishHelper(h))
}

// operand is e for gopher-lua, which may use it after the next flush.
func (l *lowerer) operand(e syntax.Expr) ast.Expr {
	e = l.hold(l.hoistCalls(e))
	if l.native(e) == nil {
		e = l.copyOf(e)
	}
	return l.native(e)
}

// openList is "..." or a call, for the statement that is emitted next.
func (l *lowerer) openList(e syntax.Expr) ast.Expr {
	call, ok := e.(*syntax.Call)
	if !ok {
		l.flush()
		l.spendOnVarargs()
		return &ast.Comma3Expr{}
	}
	var callee ast.Expr
	var args []ast.Expr
	if method := call.Method(); method != nil {
		object := l.hold(l.hoistCalls(method.Object))
		args = []ast.Expr{l.operand(object)}
		callee = l.operand(&syntax.Index{Pos: method.Pos, Object: object, Key: method.Key, Form: syntax.Method})
	} else {
		callee = l.operand(call.Func)
	}
	return l.callAt(l.site(call.Func), callee, append(args, l.arguments(call.Args)...))
}

// spendOnVarargs spends fuel by the length of "...", which may be thousands.
func (l *lowerer) spendOnVarargs() {
	if l.options.Hidden {
		return
	}
	v, site := l.vm, l.place(l.at)
	pay := func(thread *glua.LState) int {
		v.TickVarargs(thread.GetTop(), site)
		return 0
	}
	l.emit(&ast.FuncCallStmt{Expr: l.callGo(pay, &ast.Comma3Expr{})})
}

// arguments leaves nothing held.
func (l *lowerer) arguments(list []syntax.Expr) []ast.Expr {
	// The pure values at the end of a long list come from one helper, and take no registers.
	direct := len(list)
	if direct > 0 && l.spreads(list[direct-1]) {
		direct--
	}
	for len(list) > maxValuesAtOnce && direct > 0 && l.callsIn(list[direct-1]) == 0 && !l.open(list[len(list)-1]) {
		direct--
	}
	var args []ast.Expr
	calls := l.callsInAll(list)
	for _, e := range list[:direct] {
		args = append(args, l.operand(l.hoistCallsAmong(e, calls)))
	}
	switch tail := list[direct:]; {
	case len(tail) == 0:
		l.flush()
		return args
	case l.open(tail[0]):
		return append(args, l.openList(tail[0]))
	default:
		h := newHelper(l.Unit)
		tail = l.hoistCallsInList(tail)
		l.flush()
		h.addResults(tail, true)
		return append(args, l.finishHelper(h))
	}
}

// values returns a list for the statement that is emitted next. With spread, its last may be any number of values.
func (l *lowerer) values(list []syntax.Expr, spread bool) []ast.Expr {
	if len(list) > 0 && l.open(list[len(list)-1]) {
		return l.arguments(list)
	}
	return l.pureValues(l.hoistCallsInList(list), spread)
}

func (l *lowerer) pureValues(list []syntax.Expr, spread bool) []ast.Expr {
	var natives []ast.Expr
	for _, e := range list {
		natives = append(natives, l.native(e))
	}
	if len(l.held) == 0 && len(list) <= maxValuesAtOnce && !slices.Contains(natives, nil) {
		return natives
	}
	h := l.helper()
	h.addResults(list, spread)
	return []ast.Expr{l.finishHelper(h)}
}

// condition returns a test for the statement that is emitted next.
func (l *lowerer) condition(e syntax.Expr) ast.Expr {
	if l.open(e) {
		return l.openList(e)
	}
	e = l.hoistCalls(e)
	if test := l.nativeTest(e); test != nil && len(l.held) == 0 {
		return test
	}
	h := l.helper()
	h.setCondition(e)
	return l.finishHelper(h)
}
