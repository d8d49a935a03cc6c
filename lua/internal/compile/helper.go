package compile

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// The compiled forms of pure expressions.
type (
	eval func(*vm.Frame) vm.Value
	test func(*vm.Frame) bool
	step func(*vm.Frame)
	// evalAll's values last until the frame's next Push.
	evalAll func(*vm.Frame) []vm.Value
)

// helper builds one Go function for gopher-lua to call. That loads its
// arguments into the frame's slots, takes the steps, and returns the results.
type helper struct {
	*Unit
	// inputs are the registers that it is called with.
	inputs []*syntax.Var
	slots  map[*syntax.Var]uint8
	read   map[*syntax.Var]bool

	steps   []step
	results []eval
	// rest are any number of further results, and truth is a lone true or false.
	rest  evalAll
	truth test
	// yields says that its last step is a call of yield.
	yields bool
}

func newHelper(u *Unit) *helper {
	return &helper{Unit: u, slots: map[*syntax.Var]uint8{}, read: map[*syntax.Var]bool{}}
}

// slot returns where a register or a temporary is to be read.
func (h *helper) slot(v *syntax.Var) uint8 {
	if _, ok := h.slots[v]; !ok {
		h.slots[v] = uint8(len(h.inputs))
		h.inputs = append(h.inputs, v)
	}
	h.read[v] = true
	return h.slots[v]
}

// ownSlot takes one from the top, for a temporary that never reaches a register.
func (h *helper) ownSlot(v *syntax.Var) uint8 {
	h.slots[v] = uint8(len(vm.Frame{}.Slots) - 1 - (len(h.slots) - len(h.inputs)))
	return h.slots[v]
}

func (h *helper) let(temp *syntax.Var, e syntax.Expr) {
	value := h.value(e)
	slot := h.ownSlot(temp)
	h.steps = append(h.steps, func(f *vm.Frame) { f.Slots[slot] = value(f) })
}

func (h *helper) discard(e syntax.Expr) {
	h.steps = append(h.steps, h.perform(e.(*syntax.Call)))
	h.yields = h.builtin(e.(*syntax.Call)) == "yield"
}

func (h *helper) perform(call *syntax.Call) step {
	values := h.callBuiltin(call)
	return func(f *vm.Frame) { values(f) }
}

// addResults adds results. With spread, the last may be any number of them.
func (h *helper) addResults(list []syntax.Expr, spread bool) {
	for i, e := range list {
		if spread && i == len(list)-1 && h.spreads(e) {
			h.rest = h.callBuiltin(e.(*syntax.Call))
		} else {
			h.results = append(h.results, h.value(e))
		}
	}
}

// addTempResults makes results of temporaries, of which the later may use the earlier.
func (h *helper) addTempResults(held []binding) {
	for _, b := range held {
		h.results = append(h.results, h.value(b.value))
		h.ownSlot(b.temp)
	}
	for i, b := range held {
		if h.read[b.temp] {
			value, slot := h.results[i], h.slots[b.temp]
			h.results[i] = func(f *vm.Frame) vm.Value {
				f.Slots[slot] = value(f)
				return f.Slots[slot]
			}
		}
	}
}

func (h *helper) setCondition(e syntax.Expr) { h.truth = h.test(e) }

// entry is what every helper does first.
type entry struct {
	vm     *vm.VM
	point  vm.Point
	fuel   tick
	inputs int
}

func (e *entry) enter(thread *glua.LState) *vm.Frame {
	e.vm.ProfileAt(&e.point)
	if e.fuel.cycles > 0 {
		e.vm.Tick(e.fuel.cycles, e.fuel.site)
	}
	f := e.vm.Frame()
	for i := range e.inputs {
		f.Slots[uint8(i)] = vm.Unbox(thread.Get(i + 1))
	}
	return f
}

// build has a short form for each of the usual kinds of helper.
func (h *helper) build(fuel tick, point vm.Point) glua.LGFunction {
	e := &entry{h.vm, point, fuel, len(h.inputs)}
	steps, results, rest, truth := h.steps, h.results, h.rest, h.truth
	switch {
	case h.yields:
		return func(thread *glua.LState) int {
			runSteps(e.enter(thread), steps)
			return e.vm.Yield(thread)
		}
	case truth != nil:
		return func(thread *glua.LState) int {
			f := e.enter(thread)
			runSteps(f, steps)
			thread.Push(glua.LBool(truth(f)))
			return 1
		}
	case len(results) == 0 && rest == nil:
		return func(thread *glua.LState) int {
			runSteps(e.enter(thread), steps)
			return 0
		}
	}
	return func(thread *glua.LState) int {
		f := e.enter(thread)
		runSteps(f, steps)
		for _, result := range results {
			thread.Push(result(f).Box())
		}
		if rest == nil {
			return len(results)
		}
		others := rest(f)
		e.vm.PushResults(thread, others)
		return len(results) + len(others)
	}
}

func runSteps(f *vm.Frame, steps []step) {
	for _, step := range steps {
		step(f)
	}
}

// value compiles a pure expression for its first value.
func (h *helper) value(e syntax.Expr) eval {
	switch e := e.(type) {
	case *syntax.Const:
		return constant(constValue(e))
	case *syntax.Local:
		return h.local(e.Var)
	case *syntax.Paren:
		return h.value(e.X)
	case *syntax.Index:
		return h.index(e)
	case *syntax.Unary:
		return h.unary(e)
	case *syntax.Binary:
		return h.binary(e)
	case *syntax.Logic:
		return h.logic(e)
	case *syntax.Concat:
		return h.concat(e)
	case *syntax.Table:
		return h.table(e)
	case blankTable:
		return h.blankTable(e.Table)
	case *syntax.Function:
		return h.closure(e)
	case loopBound:
		v, value, site := h.vm, h.value(e.Expr), h.site(e.Expr)
		return func(f *vm.Frame) vm.Value { return v.LoopBound(value(f), e.what, site) }
	}
	return h.firstResult(e.(*syntax.Call))
}

func (h *helper) values(list []syntax.Expr) []eval {
	values := make([]eval, len(list))
	for i, e := range list {
		values[i] = h.value(e)
	}
	return values
}

func constant(value vm.Value) eval { return func(*vm.Frame) vm.Value { return value } }

func (h *helper) local(v *syntax.Var) eval {
	if v.Top {
		cell := h.vm.Local(v.Name, v.Nth)
		return func(*vm.Frame) vm.Value { return cell.Value }
	}
	slot := h.slot(v)
	if Boxed(v) {
		return func(f *vm.Frame) vm.Value { return f.Slots[slot].AsCell().Value }
	}
	return func(f *vm.Frame) vm.Value { return f.Slots[slot] }
}

// inSlot returns e's slot if it is a plain local.
func (h *helper) inSlot(e syntax.Expr) (slot uint8, ok bool) {
	if local, ok := e.(*syntax.Local); ok && isStable(local) {
		return h.slot(local.Var), true
	}
	return 0, false
}

// inCell returns e's cell if it is a top-level local.
func (h *helper) inCell(e syntax.Expr) *vm.Cell {
	if local, ok := e.(*syntax.Local); ok && local.Var.Top {
		return h.vm.Local(local.Var.Name, local.Var.Nth)
	}
	return nil
}

func (h *helper) closure(e *syntax.Function) eval {
	v, code, site := h.vm, h.code(e), h.place(e.Pos)
	proto, slots, self := code.Proto, make([]uint8, len(code.Upvalues)), -1
	for i, upvalue := range code.Upvalues {
		if upvalue == e.Self && !Boxed(upvalue) {
			self = i
		} else {
			slots[i] = h.slot(upvalue)
		}
	}
	return func(f *vm.Frame) vm.Value {
		v.AllocAt(vm.FunctionBytes*(1+len(slots)), site)
		return vm.NewClosure(proto, func(closure vm.Value, i int) vm.Value {
			if i == self {
				return closure
			}
			return f.Slots[slots[i]]
		})
	}
}
