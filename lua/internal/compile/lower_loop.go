package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// startPass emits the instruction that a while, a repeat or a goto jumps back to.
func (l *lowerer) startPass(at syntax.Pos, cost int) *vm.Op {
	l.begin(at)
	l.starts = false // The condition or the first statement comes next.
	return l.emit(l.tick(vm.OpTick, l.place(at), max(loopCycles+cost, minLoopCycles)))
}

// loop has what body emits lead back to start, and goes on from the breaks in it and the exits that it returns.
func (l *lowerer) loop(start *vm.Op, body func() exits) {
	outer := l.breaks
	l.breaks = nil
	ends := body()
	l.flow.leadTo(start)
	l.flow, l.breaks = append(ends, l.breaks...), outer
}

func (l *lowerer) whileLoop(s *syntax.While) {
	l.loop(l.startPass(s.Pos, cycles(s.Body...)+cycles(s.Cond)), func() exits {
		l.begin(s.Cond.Position())
		fails := l.branch(s.Cond)
		l.block(s.Body)
		return fails
	})
}

func (l *lowerer) repeatLoop(s *syntax.Repeat) {
	l.loop(l.startPass(s.Pos, cycles(s.Body...)+cycles(s.Cond)), func() (holds exits) {
		l.statements(s.Body)
		l.begin(s.Cond.Position())
		fails := l.branch(s.Cond)
		holds, l.flow = l.flow, fails
		return holds
	})
}

func (l *lowerer) numericFor(s *syntax.NumericFor) {
	first, exprs := l.top, []syntax.Expr{s.Start, s.Stop, s.Step}
	var bounds [3]vm.Operand
	var sites [3]*vm.Site
	for i, e := range l.splitList(exprs) {
		bounds[i], sites[i] = l.operand(e), l.site(exprs[i])
	}
	v := l.vm
	l.do(func(f *vm.Frame) vm.Value {
		var n [3]float64
		for i := range bounds {
			bound := bounds[i].Get(f)
			if !bound.IsNumber() {
				bound = v.LoopBound(bound, [...]string{"initial value", "limit", "step"}[i], sites[i])
			}
			n[i] = bound.Float()
		}
		*f.Slot(first), *f.Slot(first + 1), *f.Slot(first + 2), *f.Slot(first + 3) = vm.Exact(n[0]-n[2]), vm.Exact(n[1]), vm.Exact(n[2]), vm.Nil
		return vm.Nil
	})
	l.setTop(first + 4)
	l.begin(s.Pos)
	step := l.emit(l.tick(vm.OpLoop, l.place(s.Pos), loopCycles+cycles(s.Body...)))
	step.Slot = first
	l.forBody(step, step, []*syntax.Var{s.Var}, s.Body)
}

func (l *lowerer) genericFor(s *syntax.GenericFor) {
	state := l.top
	vars := state + 3
	l.pushValues(s.Values, 3, s.Pos)
	l.reserve(vars + 2)
	l.begin(s.Pos)
	call := l.emit(&vm.Op{
		Kind: vm.OpIterate, Value: vm.Operand{Slot: state}, Slot: vars, Want: len(s.Vars),
		List: vm.List{Base: vars, First: vars, Values: []vm.Operand{{Slot: state + 1}, {Slot: state + 2}}},
		Site: l.named(s.Values[0].Position(), "iterator", ""),
	})
	if !l.uses(FastPaths) {
		call.Kind = vm.OpCall
	}
	l.setTop(vars + len(s.Vars))
	advance := l.emit(l.tick(vm.OpAdvance, l.place(s.Pos), loopCycles+callCycles+cycles(s.Body...)))
	advance.Slot = vars
	l.forBody(call, advance, s.Vars, s.Body)
}

// forBody emits the body of a for loop, whose variables are in the last slots taken. The test ends it.
func (l *lowerer) forBody(start, test *vm.Op, vars []*syntax.Var, body []syntax.Stmt) {
	l.loop(start, func() exits {
		l.declare(vars, l.top-len(vars))
		l.box(vars)
		l.statements(body)
		return exits{&test.Else}
	})
}
