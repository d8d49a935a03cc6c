package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// builtinCall is a direct call. Like vm.Apply, it gives the first result and notes in the frame how many there are.
type builtinCall struct {
	callee vm.Operand
	// expected is the built-in. The cart may have replaced it in a way that the source does not show.
	expected *vm.Function
	formula  func(a, b, c float64) float64
	args     vm.List
	direct   vm.Func
	vm       *vm.VM
	site     *vm.Site
}

func (l *lowerer) callBuiltin(call *syntax.Call) vm.Eval {
	name := l.builtin(call)
	n := &builtinCall{
		callee: l.operand(call.Func), args: l.pureList(l.top, l.top, call.Args), site: l.site(call.Func),
		vm: l.vm, expected: l.vm.Builtin(name).AsFunction(), direct: l.vm.BuiltinFunc(name), formula: l.vm.BuiltinFormula(name),
	}
	switch count := len(call.Args); {
	case n.formula == nil || count == 0 || count > 3:
		return func(f *vm.Frame) vm.Value {
			fn := n.direct
			if callee := n.callee.Get(f); !callee.Is(n.expected) {
				fn = vm.Replacement(callee)
			}
			return n.vm.Apply(f, fn, f.Slots(n.args.Base, n.args.Fill(f)), n.site)
		}
	case count == 1:
		x := &n.args.Values[0]
		return func(f *vm.Frame) vm.Value {
			callee, a := n.callee.Get(f), x.Get(f)
			if !callee.Is(n.expected) || !a.IsNumber() || n.args.Spreads && f.Results != 1 {
				return n.call(f, callee, a)
			}
			f.Results = 1
			return vm.Exact(n.formula(a.Float(), 0, 0))
		}
	case count == 2:
		xs := (*[2]vm.Operand)(n.args.Values)
		return func(f *vm.Frame) vm.Value {
			callee, a, b := n.callee.Get(f), xs[0].Get(f), xs[1].Get(f)
			if !callee.Is(n.expected) || !a.IsNumber() || !b.IsNumber() || n.args.Spreads && f.Results != 1 {
				return n.call(f, callee, a, b)
			}
			f.Results = 1
			return vm.Exact(n.formula(a.Float(), b.Float(), 0))
		}
	}
	xs := (*[3]vm.Operand)(n.args.Values)
	return func(f *vm.Frame) vm.Value {
		callee, a, b, c := n.callee.Get(f), xs[0].Get(f), xs[1].Get(f), xs[2].Get(f)
		if !callee.Is(n.expected) || !a.IsNumber() || !b.IsNumber() || !c.IsNumber() || n.args.Spreads && f.Results != 1 {
			return n.call(f, callee, a, b, c)
		}
		f.Results = 1
		return vm.Exact(n.formula(a.Float(), b.Float(), c.Float()))
	}
}

// call finishes a call that the formula cannot make, once the arguments have been evaluated.
func (n *builtinCall) call(f *vm.Frame, callee vm.Value, args ...vm.Value) vm.Value {
	fn := n.direct
	if !callee.Is(n.expected) {
		fn = vm.Replacement(callee)
	}
	copy(f.Slots(n.args.Base, len(args)), args)
	rest := vm.List{Base: n.args.Base, First: n.args.Base + len(args), Spreads: n.args.Spreads}
	return n.vm.Apply(f, fn, f.Slots(rest.Base, rest.Fill(f)), n.site)
}

// spreadResults puts so many results of a direct call in the slots from first on.
//
//go:noinline
func (l *lowerer) spreadResults(call vm.Eval, first, count int) vm.Eval {
	v := l.vm
	return func(f *vm.Frame) vm.Value {
		result := call(f)
		slots := f.Slots(first, count)
		clear(slots)
		slots[0] = result
		if f.Results > 1 {
			copy(slots, v.Results())
		}
		return vm.Nil
	}
}
