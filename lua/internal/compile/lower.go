package compile

import (
	"slices"
	"strconv"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// maxConstants bounds a function's constants, since gopher-lua searches them in
// order as it compiles. Later helpers are reached through one that takes their number.
const maxConstants = 400

// lowerer lowers one function.
type lowerer struct {
	*Unit
	fn   *syntax.Function
	self *vm.Site
	// at is the statement being lowered.
	at  syntax.Pos
	out []ast.Stmt
	// held are temporaries that have yet to be computed, in the order of evaluation.
	held []binding
	// tick is fuel that has yet to be spent.
	tick *tick
	// waiting are statements that the next helper does first.
	waiting []waiting
	// openTests counts the conditions with calls that enclose the statement.
	openTests int

	ids map[any]string
	// constants take the place of the strings that stand for them in gopher-lua's tree.
	constants []glua.LValue
	known     map[any]int
	overflow  *overflow
}

type binding struct {
	temp  *syntax.Var
	value syntax.Expr
}

type tick struct {
	cycles int
	site   *vm.Site
}

func newLowerer(u *Unit, f *syntax.Function) *lowerer {
	return &lowerer{Unit: u, fn: f, at: f.Pos, self: u.named(f.Pos, "function", f.Name), ids: map[any]string{}, known: map[any]int{}}
}

func (l *lowerer) function(body []syntax.Stmt) ast.Expr {
	l.spend(l.self, callCycles+cycles(body...))
	l.box(l.fn.Params...)
	l.statements(body)
	l.flushPending()
	function := &ast.FunctionExpr{ParList: &ast.ParList{Names: l.names(l.fn.Params), HasVargs: l.fn.Vararg}, Stmts: l.out}
	function.SetLine(l.vm.AddSite(l.self))
	return function
}

// finish puts the real constants in, and frees the room that the compiler left spare.
func (l *lowerer) finish(proto *glua.FunctionProto) *Code {
	for i, constant := range proto.Constants {
		if text, ok := constant.(glua.LString); ok {
			index, _ := strconv.Atoi(string(text))
			proto.Constants[i] = l.constants[index]
		}
	}
	proto.IsVarArg &^= glua.VarArgNeedsArg
	proto.Code, proto.DbgSourcePositions = slices.Clone(proto.Code), slices.Clone(proto.DbgSourcePositions)
	proto.DbgCalls, proto.DbgLocals = nil, nil
	code := &Code{Proto: proto}
	captures := l.names(l.fn.Captures)
	for i, name := range proto.DbgUpvalues {
		captured := l.fn.Captures[slices.Index(captures, name)]
		code.Upvalues = append(code.Upvalues, captured)
		proto.DbgUpvalues[i] = captured.Name
	}
	// A digest knows a function by its SourceName, and its upvalues by their names.
	proto.SourceName = l.fn.Line.At(l.fn.Col).String()
	if l.self != nil {
		l.self.Registers = proto.NumUsedRegisters
	}
	return code
}

// id returns a variable's or label's name for gopher-lua, which no other has.
func (l *lowerer) id(thing any) string {
	if l.ids[thing] == "" {
		l.ids[thing] = "v" + strconv.Itoa(len(l.ids))
	}
	return l.ids[thing]
}

func (l *lowerer) names(vars []*syntax.Var) []string {
	names := make([]string, len(vars))
	for i, v := range vars {
		names[i] = l.id(v)
	}
	return names
}

func (l *lowerer) register(v *syntax.Var) ast.Expr { return &ast.IdentExpr{Value: l.id(v)} }

func (l *lowerer) registers(vars []*syntax.Var) []ast.Expr {
	registers := make([]ast.Expr, len(vars))
	for i, v := range vars {
		registers[i] = l.register(v)
	}
	return registers
}

// hasRoom reports whether the function has this constant, or may gain it.
func (l *lowerer) hasRoom(key any) bool {
	_, known := l.known[key]
	return known || len(l.known) < maxConstants
}

func (l *lowerer) constant(value glua.LValue) ast.Expr {
	index, known := l.known[value]
	if !known {
		index = len(l.constants)
		l.known[value], l.constants = index, append(l.constants, value)
	}
	return &ast.StringExpr{Value: strconv.Itoa(index)}
}

// overflow is the helpers that have no constant of their own.
type overflow struct {
	helpers  []glua.LGFunction
	dispatch glua.LValue
}

// digitBase keeps few the constants that number an overflow's helpers.
const digitBase = 512

func (o *overflow) call(thread *glua.LState) int {
	index := int(thread.ToNumber(1))*digitBase + int(thread.ToNumber(2))
	thread.Remove(1)
	thread.Remove(1)
	return o.helpers[index](thread)
}

// callGo returns a call of a Go function.
func (l *lowerer) callGo(fn glua.LGFunction, args ...ast.Expr) *ast.FuncCallExpr {
	callee := vm.Native(fn).Box()
	if !l.hasRoom(callee) {
		if l.overflow == nil {
			l.overflow = &overflow{}
			l.overflow.dispatch = vm.Native(l.overflow.call).Box()
		}
		index := len(l.overflow.helpers)
		l.overflow.helpers = append(l.overflow.helpers, fn)
		digits := []ast.Expr{l.constant(glua.LNumber(index / digitBase)), l.constant(glua.LNumber(index % digitBase))}
		callee, args = l.overflow.dispatch, append(digits, args...)
	}
	return l.callAt(l.place(l.at), l.constant(callee), args)
}

func (l *lowerer) callAt(site *vm.Site, callee ast.Expr, args []ast.Expr) *ast.FuncCallExpr {
	call := &ast.FuncCallExpr{Func: callee, Args: args}
	call.SetLine(l.vm.AddSite(site))
	return call
}

// spend has the code that comes next spend fuel first.
func (l *lowerer) spend(site *vm.Site, cycles int) {
	l.flushPending()
	if !l.options.Hidden {
		l.tick = &tick{cycles, site}
	}
	if !l.uses(SharedTicks) {
		l.flushPending()
	}
}

// flushPending spends the fuel, and does the statements, that no helper has taken on.
func (l *lowerer) flushPending() {
	if l.tick != nil || len(l.waiting) > 0 {
		l.out = append(l.out, &ast.FuncCallStmt{Expr: l.finishHelper(newHelper(l.Unit))})
	}
}

func (l *lowerer) emit(statement ast.Stmt) {
	l.flushPending()
	l.out = append(l.out, statement)
}

// gather returns the statements that write emits.
func (l *lowerer) gather(write func()) []ast.Stmt {
	outer := l.out
	l.out = nil
	write()
	inner := l.out
	l.out = outer
	return inner
}

// branch is gather for statements that may not run, or may run again.
func (l *lowerer) branch(write func()) []ast.Stmt {
	l.flushPending()
	return l.gather(func() {
		write()
		l.flushPending()
	})
}

// scoped frees the registers that write declares.
func (l *lowerer) scoped(write func()) {
	l.flush()
	if inner := l.gather(write); len(inner) > 0 {
		l.out = append(l.out, &ast.DoBlockStmt{Stmts: inner})
	}
}

// temp makes a variable that errors name as they would origin.
func (l *lowerer) temp(origin syntax.Expr) *syntax.Local {
	v := &syntax.Var{Pos: origin.Position()}
	l.origins[v] = origin
	return &syntax.Local{Pos: v.Pos, Var: v}
}

// declare emits "local vars=values". What cannot fail or be seen need not wait for fuel.
func (l *lowerer) declare(vars []*syntax.Var, values ...ast.Expr) {
	if callsAtEnd(values) {
		l.flushPending()
	}
	l.out = append(l.out, &ast.LocalAssignStmt{Names: l.names(vars), Exprs: values})
}

// assign emits "vars=values" for registers.
func (l *lowerer) assign(vars []*syntax.Var, values ...ast.Expr) {
	if callsAtEnd(values) || len(l.waiting) > 0 {
		l.flushPending()
	}
	if len(values) == 1 && (len(vars) == 1 || callsAtEnd(values)) {
		l.out = append(l.out, &ast.AssignStmt{Lhs: l.registers(vars), Rhs: values})
		return
	}
	// gopher-lua would write each variable before it read the next value.
	temps := make([]*syntax.Var, len(vars))
	for i := range temps {
		temps[i] = &syntax.Var{}
	}
	l.declare(temps, values...)
	for i := range slices.Backward(vars) {
		l.assign(vars[i:i+1], l.register(temps[i]))
	}
}

func callsAtEnd(values []ast.Expr) bool {
	if len(values) == 0 {
		return false
	}
	_, isCall := values[len(values)-1].(*ast.FuncCallExpr)
	return isCall
}

// bind declares vars with the values that compute gives, and frees its temporaries.
func (l *lowerer) bind(vars []*syntax.Var, compute func() []ast.Expr) {
	l.flush()
	var values []ast.Expr
	before := l.gather(func() { values = compute() })
	if len(before) == 0 {
		l.declare(vars, values...)
		return
	}
	l.declare(vars)
	l.out = append(l.out, &ast.DoBlockStmt{Stmts: append(before, l.gather(func() { l.assign(vars, values...) })...)})
}

// box puts the values of the variables that need cells into new ones.
func (l *lowerer) box(vars ...*syntax.Var) {
	for _, v := range vars {
		if Boxed(v) {
			l.assign([]*syntax.Var{v}, l.callGo(newCell, l.register(v)))
		}
	}
}

func newCell(thread *glua.LState) int {
	thread.Push(vm.NewCell(vm.Unbox(thread.Get(1))).Box())
	return 1
}

// helper starts a helper, which first computes what is held.
func (l *lowerer) helper() *helper {
	h := newHelper(l.Unit)
	for _, b := range l.held {
		h.let(b.temp, b.value)
	}
	l.held = nil
	return h
}

// finishHelper returns the call of h, which must be emitted before any other.
func (l *lowerer) finishHelper(h *helper) *ast.FuncCallExpr {
	first := l.takeWaiting(h)
	if len(h.slots) > len(vm.Frame{}.Slots) {
		panic(tooLarge{l.at, tooManyValues})
	}
	var fuel tick
	if l.tick != nil {
		fuel = *l.tick
	}
	fn := h.build(fuel, vm.Point{Function: l.self, At: l.place(first), Entry: fuel.site == l.self})
	l.tick = nil
	return l.callGo(fn, l.registers(h.inputs)...)
}
