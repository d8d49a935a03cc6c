package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// exits are links of instructions that wait to be told where they lead.
type exits []**vm.Op

func (e exits) leadTo(op *vm.Op) {
	for _, link := range e {
		*link = op
	}
}

// lowerer compiles one function.
type lowerer struct {
	*Unit
	fn    *syntax.Function
	proto *vm.Proto

	// flow leads to the next instruction, and breaks to the one after the innermost loop.
	flow, breaks exits
	// gotos wait for labels further on, and labels are those that a goto may jump back to.
	gotos  map[*syntax.Label]exits
	labels map[*syntax.Label]*vm.Op

	// top is the first free slot. Slots are taken and freed as a stack, and each is filled when it is taken.
	top    int
	slots  map[*syntax.Var]int
	locals *vm.Local

	// point is the statement being lowered, and starts says that it has no instruction yet.
	point  *vm.Point
	starts bool
	purity map[syntax.Expr]bool
}

// temp is a node for a value that waits in a slot. Errors name it as they would its origin.
type temp struct {
	slot   int
	origin syntax.Expr
}

// Position implements syntax.Node.
func (t *temp) Position() syntax.Pos { return t.origin.Position() }

func lower(u *Unit, f *syntax.Function, body []syntax.Stmt, proto *vm.Proto) {
	l := &lowerer{
		Unit: u, fn: f, proto: proto, flow: exits{&proto.Entry},
		gotos: map[*syntax.Label]exits{}, labels: map[*syntax.Label]*vm.Op{},
		slots: map[*syntax.Var]int{}, purity: map[syntax.Expr]bool{},
	}
	l.setTop(len(f.Params))
	l.declare(f.Params, 0)
	first := f.Pos
	if len(body) > 0 {
		first = body[0].Position()
	}
	if !l.options.Hidden {
		l.point = &vm.Point{Function: proto.Site, At: l.place(first), Entry: true}
		l.emit(l.tick(vm.OpTick, proto.Site, callCycles+cycles(body...)))
	}
	l.begin(first)
	l.starts = false
	if !l.uses(LeafCalls) {
		l.emit(&vm.Op{Kind: vm.OpHost})
	}
	l.box(f.Params)
	l.statements(body)
	l.emit(&vm.Op{Kind: vm.OpReturn})
}

// begin starts a statement.
func (l *lowerer) begin(at syntax.Pos) {
	if !l.options.Hidden {
		l.point, l.starts = &vm.Point{Function: l.proto.Site, At: l.place(at)}, true
	}
}

// emit adds an instruction. The slots below top must be filled when it starts.
func (l *lowerer) emit(op *vm.Op) *vm.Op {
	op.Live, op.Locals, op.Point, op.Statement = l.top, l.locals, l.point, l.starts
	l.flow.leadTo(op)
	l.flow, l.starts = exits{&op.Next}, false
	return op
}

// divert returns the flow, which then no longer leads to the next instruction.
func (l *lowerer) divert() exits {
	flow := l.flow
	l.flow = nil
	return flow
}

// tick returns an instruction that spends fuel.
func (l *lowerer) tick(kind vm.OpKind, site *vm.Site, cycles int) *vm.Op {
	if l.options.Hidden {
		cycles = 0
	}
	return &vm.Op{Kind: kind, Site: site, Cycles: cycles}
}

func (l *lowerer) do(effect vm.Eval) { l.emit(&vm.Op{Kind: vm.OpDo, Value: vm.Operand{Eval: effect}}) }

func (l *lowerer) set(slot int, value vm.Operand) {
	l.emit(&vm.Op{Kind: vm.OpSet, Slot: slot, Value: value})
}

func (l *lowerer) setTop(top int) {
	l.top = top
	l.reserve(top)
}

// reserve makes the frame at least so large.
func (l *lowerer) reserve(slots int) { l.proto.Size = max(l.proto.Size, slots) }

// declare brings variables into scope, whose values are in the slots from first on.
func (l *lowerer) declare(vars []*syntax.Var, first int) {
	for i, v := range vars {
		l.slots[v] = first + i
		l.locals = &vm.Local{Name: v.Name, Slot: first + i, Outer: l.locals}
	}
}

// box puts the values of the variables that need cells into new ones.
func (l *lowerer) box(vars []*syntax.Var) {
	for _, v := range vars {
		slot := l.slots[v]
		if Boxed(v) {
			l.set(slot, vm.Operand{Eval: func(f *vm.Frame) vm.Value { return vm.NewCell(*f.Slot(slot)) }})
		}
	}
}

// scoped frees the slots and variables that write takes.
func (l *lowerer) scoped(write func()) {
	top, locals := l.top, l.locals
	write()
	l.top, l.locals = top, locals
}
