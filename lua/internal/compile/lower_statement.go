package compile

import (
	"slices"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
)

func (l *lowerer) statements(body []syntax.Stmt) {
	for i, s := range body {
		l.at = s.Position()
		switch s := s.(type) {
		case *syntax.Declare:
			l.declaration(s)
		case *syntax.Label:
			l.emit(&ast.LabelStmt{Name: l.id(s)})
			if s.Loops {
				l.spend(l.place(s.Pos), max(loopCycles+cycles(untilNextLoop(body[i+1:])...), minLoopCycles))
			}
		default:
			if !l.postpone(s) {
				l.scoped(func() { l.statement(s) })
			}
		}
	}
	// They may read locals whose block ends here.
	if len(l.waiting) > 0 {
		l.flushPending()
	}
}

// untilNextLoop returns the statements up to the next label that a goto jumps back to. Their fuel is spent
// at the label before them.
func untilNextLoop(body []syntax.Stmt) []syntax.Stmt {
	for i, s := range body {
		if label, ok := s.(*syntax.Label); ok && label.Loops {
			return body[:i]
		}
	}
	return body
}

func (l *lowerer) statement(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.Call:
		l.callStatement(s)
	case *syntax.Assign:
		l.assignment(s.Targets, s.Values)
	case *syntax.CompoundAssign:
		target, value := l.updated(s)
		l.assignment([]syntax.Expr{target}, []syntax.Expr{value})
	case *syntax.Do:
		l.statements(s.Body)
	case *syntax.If:
		l.ifChain(s.Clauses, s.Else, nil)
	case *syntax.While:
		l.whileLoop(s)
	case *syntax.Repeat:
		l.loop(s.Pos, cycles(s.Body...)+cycles(s.Cond), func() {
			l.statements(s.Body)
			l.breakIf(s.Cond)
		})
	case *syntax.NumericFor:
		l.numericFor(s)
	case *syntax.GenericFor:
		l.genericFor(s)
	case *syntax.Return:
		l.emit(&ast.ReturnStmt{Exprs: l.values(s.Values, true)})
	case *syntax.Break:
		l.emit(&ast.BreakStmt{})
	case *syntax.Goto:
		l.emit(&ast.GotoStmt{Label: l.id(s.Label)})
	}
}

// updated gives a compound assignment as a plain one.
func (l *lowerer) updated(s *syntax.CompoundAssign) (target, value syntax.Expr) {
	target = l.holdTarget(s.Target, nil)
	return target, syntax.Operation(s.Pos, s.Op, target, &syntax.Paren{Pos: s.Pos, X: s.Value})
}

func (l *lowerer) callStatement(call *syntax.Call) {
	if !l.direct(call) {
		l.emit(&ast.FuncCallStmt{Expr: l.openList(call)})
		return
	}
	rest := l.splitParts(call)
	h := l.helper()
	h.discard(rest)
	l.emit(&ast.FuncCallStmt{Expr: l.finishHelper(h)})
}

func (l *lowerer) declaration(s *syntax.Declare) {
	var targets []syntax.Expr
	for _, v := range s.Vars {
		targets = append(targets, &syntax.Local{Pos: v.Pos, Var: v})
	}
	if len(s.Values) == 1 {
		if f, ok := s.Values[0].(*syntax.Function); ok && f.Self != nil && Boxed(f.Self) {
			l.declare(s.Vars)
			l.box(f.Self)
			l.assignment(targets, s.Values)
			return
		}
	}
	if s.Vars[0].Top {
		l.scoped(func() { l.assignment(targets, s.Values) })
		return
	}
	l.bind(s.Vars, func() []ast.Expr { return l.values(s.Values, len(s.Vars) > len(s.Values)) })
	l.box(s.Vars...)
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
			return l.copyOf(e)
		case l.ownLocal(e), isLocal && e == index.Object:
			return e
		}
		return l.hold(l.hoistCalls(e))
	}
	object := part(index.Object)
	return &syntax.Index{Pos: index.Pos, Object: object, Key: part(index.Key), Form: index.Form}
}

func isVar(e syntax.Expr, v *syntax.Var) bool {
	local, ok := e.(*syntax.Local)
	return ok && local.Var == v
}

func (l *lowerer) assignment(targets, values []syntax.Expr) {
	spread := len(targets) > len(values) && len(values) > 0 && l.spreads(values[len(values)-1])
	var registers []*syntax.Var
	for _, target := range targets {
		if isStable(target) {
			registers = append(registers, target.(*syntax.Local).Var)
		}
	}
	if len(registers) == len(targets) {
		l.assign(registers, l.values(values, spread)...)
		return
	}
	if len(targets) == 1 && len(values) == 1 && l.callsIn(targets[0])+l.callsIn(values[0]) == 0 {
		l.store(targets, values)
		return
	}
	held := make([]syntax.Expr, len(targets))
	for i, target := range targets {
		held[i] = l.holdTarget(target, targets)
	}
	l.storeAll(held, l.holdValues(values, len(targets), spread))
}

// holdValues gives count values that no store can change.
func (l *lowerer) holdValues(values []syntax.Expr, count int, spread bool) []syntax.Expr {
	if len(values) == 1 && count == 1 {
		return []syntax.Expr{l.hoistCalls(values[0])}
	}
	var held []syntax.Expr
	calls := l.callsInAll(values)
	for i, e := range values {
		if spread && i == len(values)-1 {
			return append(held, l.spreadOut(e, count-i)...)
		}
		rest := l.hoistCallsAmong(e, calls)
		if _, constant := rest.(*syntax.Const); !constant {
			rest = l.copyOf(rest)
		}
		held = append(held, rest)
	}
	for len(held) < count {
		held = append(held, &syntax.Const{Pos: l.at})
	}
	return held[:count]
}

func (l *lowerer) spreadOut(e syntax.Expr, count int) []syntax.Expr {
	var temps []syntax.Expr
	var vars []*syntax.Var
	for range count {
		temp := l.temp(e)
		temps, vars = append(temps, temp), append(vars, temp.Var)
	}
	l.declare(vars, l.arguments([]syntax.Expr{e})...)
	return temps
}

// storeAll stores from the last to the first, as Lua does.
func (l *lowerer) storeAll(targets, values []syntax.Expr) {
	slices.Reverse(targets)
	slices.Reverse(values)
	if len(targets) > maxValuesAtOnce {
		l.flush()
	}
	for start := 0; start < len(targets); start += maxValuesAtOnce {
		end := min(start+maxValuesAtOnce, len(targets))
		l.store(targets[start:end], values[start:end])
	}
}

// store makes one helper of pure assignments. It returns the values that are for registers.
func (l *lowerer) store(targets, values []syntax.Expr) {
	h := l.helper()
	var registers []*syntax.Var
	for i, target := range targets {
		if isStable(target) {
			registers = append(registers, target.(*syntax.Local).Var)
			h.addResults(values[i:i+1], false)
		} else {
			h.steps = append(h.steps, h.store(target, values[i]))
		}
	}
	call := l.finishHelper(h)
	if len(registers) == 0 {
		l.emit(&ast.FuncCallStmt{Expr: call})
	} else {
		l.assign(registers, call)
	}
}

// ifChain keeps the outcome of each condition with calls in one register, for a chain may be long.
func (l *lowerer) ifChain(clauses []syntax.Clause, otherwise []syntax.Stmt, outcome *syntax.Var) {
	if len(clauses) == 0 {
		l.statements(otherwise)
		return
	}
	var test ast.Expr
	cond := clauses[0].Cond
	l.at = cond.Position()
	if before := l.gather(func() { test = l.condition(cond) }); len(before) > 0 {
		test, outcome = l.keepOutcome(before, test, outcome)
		defer func(tests int) { l.openTests = tests }(l.openTests - 1)
	}
	then := l.branch(func() { l.statements(clauses[0].Body) })
	rest := l.branch(func() { l.ifChain(clauses[1:], otherwise, outcome) })
	l.emit(&ast.IfStmt{Condition: test, Then: then, Else: rest})
}

// keepOutcome emits what comes before a test. Only the outer few may leave their temporaries in registers.
func (l *lowerer) keepOutcome(before []ast.Stmt, test ast.Expr, outcome *syntax.Var) (ast.Expr, *syntax.Var) {
	const maxOpenTests = 3
	l.openTests++
	if l.openTests <= maxOpenTests && len(before) == 1 {
		l.out = append(l.out, before...)
		return test, outcome
	}
	if outcome == nil {
		outcome = &syntax.Var{}
		l.declare([]*syntax.Var{outcome})
	}
	keep := l.gather(func() { l.assign([]*syntax.Var{outcome}, test) })
	l.emit(&ast.DoBlockStmt{Stmts: append(before, keep...)})
	return l.register(outcome), outcome
}

// loop repeats what body emits until it breaks.
func (l *lowerer) loop(at syntax.Pos, cost int, body func()) {
	pass := l.branch(func() {
		l.spend(l.place(at), max(loopCycles+cost, minLoopCycles))
		body()
	})
	l.emit(&ast.WhileStmt{Condition: &ast.TrueExpr{}, Stmts: pass})
}

func (l *lowerer) breakIf(cond syntax.Expr) {
	l.at = cond.Position()
	l.scoped(func() { l.emit(&ast.IfStmt{Condition: l.condition(cond), Then: []ast.Stmt{&ast.BreakStmt{}}}) })
}

func (l *lowerer) whileLoop(s *syntax.While) {
	l.loop(s.Pos, cycles(s.Body...)+cycles(s.Cond), func() {
		l.breakIf(&syntax.Unary{Pos: s.Cond.Position(), Op: "not", X: s.Cond})
		l.statements(s.Body)
	})
}

// loopBound is a node for the start, limit or step of a numeric for, made a number.
type loopBound struct {
	syntax.Expr
	what string
}

func (l *lowerer) numericFor(s *syntax.NumericFor) {
	var temps []*syntax.Var
	var bounds [3]ast.Expr
	exprs := []syntax.Expr{s.Start, s.Stop, s.Step}
	for i, e := range exprs {
		if c, ok := e.(*syntax.Const); ok && isNumber(c) {
			bounds[i] = l.native(c)
		}
		if bounds[i] == nil {
			temps = append(temps, &syntax.Var{})
		}
	}
	if len(temps) > 0 {
		l.bind(temps, func() []ast.Expr {
			var checked []syntax.Expr
			for i, e := range l.hoistCallsInList(exprs) {
				if bounds[i] == nil {
					bounds[i] = l.register(temps[len(checked)])
					checked = append(checked, loopBound{e, [...]string{"initial value", "limit", "step"}[i]})
				}
			}
			return l.pureValues(checked, false)
		})
	}
	pass := l.branch(func() {
		l.spend(l.place(s.Pos), loopCycles+cycles(s.Body...))
		l.box(s.Var)
		l.statements(s.Body)
	})
	l.emit(&ast.NumberForStmt{Name: l.id(s.Var), Init: bounds[0], Limit: bounds[1], Step: bounds[2], Stmts: pass})
}

func isNumber(c *syntax.Const) bool {
	_, ok := c.Value.(float64)
	return ok
}

// genericFor calls the iterator itself, since gopher-lua's own loop cannot yield in one.
func (l *lowerer) genericFor(s *syntax.GenericFor) {
	state := []*syntax.Var{{}, {}, {}}
	l.bind(state, func() []ast.Expr { return l.values(s.Values, len(s.Values) < len(state)) })
	site := l.named(s.Values[0].Position(), "iterator", "")
	pass := l.branch(func() {
		l.declare(s.Vars, l.callAt(site, l.register(state[0]), l.registers(state[1:])))
		ended := &ast.RelationalOpExpr{Operator: "==", Lhs: l.register(s.Vars[0]), Rhs: l.constant(glua.LNil)}
		l.emit(&ast.IfStmt{Condition: ended, Then: []ast.Stmt{&ast.BreakStmt{}}})
		l.assign(state[2:], l.register(s.Vars[0]))
		l.spend(l.place(s.Pos), loopCycles+callCycles+cycles(s.Body...))
		l.box(s.Vars...)
		l.statements(s.Body)
	})
	l.emit(&ast.WhileStmt{Condition: &ast.TrueExpr{}, Stmts: pass})
}
