package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// callBuiltin calls a built-in's Go function, or whatever has taken its name in a way that the source does not show.
func (h *helper) callBuiltin(call *syntax.Call) evalAll {
	name := h.builtin(call)
	callee, site := h.value(call.Func), h.site(call.Func)
	expected, direct := h.vm.Builtin(name), h.vm.BuiltinFunc(name)
	args, rest := call.Args, evalAll(nil)
	if last := len(args) - 1; last >= 0 && h.spreads(args[last]) {
		args, rest = args[:last], h.callBuiltin(args[last].(*syntax.Call))
	}
	values := h.values(args)
	return func(f *vm.Frame) []vm.Value {
		fn := direct
		if actual := callee(f); !actual.IsSameFunction(expected) {
			fn = vm.Replacement(actual)
		}
		base := f.Top()
		for _, value := range values {
			f.Push(value(f))
		}
		if rest != nil {
			f.PushAll(rest(f))
		}
		return f.Apply(fn, base, site)
	}
}

func (h *helper) firstResult(call *syntax.Call) eval {
	if formula := h.formula(call); formula != nil {
		return formula
	}
	results := h.callBuiltin(call)
	return func(f *vm.Frame) vm.Value { return first(results(f)) }
}

func first(values []vm.Value) vm.Value {
	if len(values) == 0 {
		return vm.Nil
	}
	return values[0]
}

// formula calls a function of numbers without gathering arguments or results. It is nil for any other call.
func (h *helper) formula(call *syntax.Call) eval {
	const maxArgs = 3
	name, count := h.builtin(call), len(call.Args)
	v, formula, expected := h.vm, h.vm.BuiltinFormula(name), h.vm.Builtin(name)
	if formula == nil || count == 0 || count > maxArgs || h.spreads(call.Args[count-1]) {
		return nil
	}
	callee, site, args := h.value(call.Func), h.site(call.Func), h.values(call.Args)
	replaced := func(f *vm.Frame, actual vm.Value) vm.Value {
		base := f.Top()
		for _, arg := range args {
			f.Push(arg(f))
		}
		return first(f.Apply(vm.Replacement(actual), base, site))
	}
	return func(f *vm.Frame) vm.Value {
		if actual := callee(f); !actual.IsSameFunction(expected) {
			return replaced(f, actual)
		}
		var n [maxArgs]float64
		for i, arg := range args {
			n[i], _ = v.ToNumber(arg(f))
		}
		return vm.Exact(formula(n[0], n[1], n[2]))
	}
}
