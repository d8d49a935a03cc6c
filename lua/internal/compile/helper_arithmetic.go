package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// The commonest operators are written out, since a call for each would cost more than the sum itself.

func (h *helper) arithmetic(e *syntax.Binary, op *vm.Operation) eval {
	v, x := h.vm, h.value(e.X)
	if n, ok := h.number(e.Y); ok {
		return byConstant(v, op, x, n)
	}
	y := h.value(e.Y)
	switch {
	case v.Fixed:
		return fixedArithmetic(v, op, x, y)
	case e.Op == "+":
		return func(f *vm.Frame) vm.Value {
			a, b := x(f), y(f)
			if m, n, ok := vm.Numbers(a, b); ok {
				return vm.Exact(m + n)
			}
			return v.Operate(op, a, b)
		}
	case e.Op == "-":
		return func(f *vm.Frame) vm.Value {
			a, b := x(f), y(f)
			if m, n, ok := vm.Numbers(a, b); ok {
				return vm.Exact(m - n)
			}
			return v.Operate(op, a, b)
		}
	case e.Op == "*":
		return func(f *vm.Frame) vm.Value {
			a, b := x(f), y(f)
			if m, n, ok := vm.Numbers(a, b); ok {
				return vm.Exact(m * n)
			}
			return v.Operate(op, a, b)
		}
	}
	return anyArithmetic(v, op, x, y)
}

func fixedArithmetic(v *vm.VM, op *vm.Operation, x, y eval) eval {
	switch op.Event {
	case "__add":
		return func(f *vm.Frame) vm.Value {
			a, b := x(f), y(f)
			if m, n, ok := vm.Numbers(a, b); ok {
				return vm.Exact(vm.Wrap(m + n))
			}
			return v.Operate(op, a, b)
		}
	case "__sub":
		return func(f *vm.Frame) vm.Value {
			a, b := x(f), y(f)
			if m, n, ok := vm.Numbers(a, b); ok {
				return vm.Exact(vm.Wrap(m - n))
			}
			return v.Operate(op, a, b)
		}
	}
	return anyArithmetic(v, op, x, y)
}

func anyArithmetic(v *vm.VM, op *vm.Operation, x, y eval) eval {
	apply := op.Apply
	return func(f *vm.Frame) vm.Value {
		a, b := x(f), y(f)
		if m, n, ok := vm.Numbers(a, b); ok {
			return vm.Exact(apply(m, n))
		}
		return v.Operate(op, a, b)
	}
}

func byConstant(v *vm.VM, op *vm.Operation, x eval, n float64) eval {
	apply := op.Apply
	return func(f *vm.Frame) vm.Value {
		a := x(f)
		if m, ok := a.AsNumber(); ok {
			return vm.Exact(apply(m, n))
		}
		return v.Operate(op, a, vm.Exact(n))
	}
}

// updateField compiles "o.name+=e", however it was written, to find the field once. It is nil for any other assignment.
func (h *helper) updateField(target *syntax.Index, e syntax.Expr) step {
	sum, ok := e.(*syntax.Binary)
	if !ok || binaryEvents[sum.Op] == "" {
		return nil
	}
	old, ok := sum.X.(*syntax.Index)
	local, isLocal := target.Object.(*syntax.Local)
	key, named := target.Name()
	if !ok || !isLocal || !named || !isVar(old.Object, local.Var) {
		return nil
	}
	if oldKey, named := old.Name(); !named || oldKey != key {
		return nil
	}
	v, object, operand, op := h.vm, h.value(local), h.value(sum.Y), h.operation(binaryEvents[sum.Op], sum.Pos, sum.X, sum.Y)
	reading, writing := h.access(old), h.access(target)
	name, apply := reading.Name, op.Apply
	return func(f *vm.Frame) {
		o := object(f)
		var a vm.Value
		if held := name.Cached(o); held != nil {
			a = *held
		} else {
			a = v.Index(o, name.Value(), reading)
		}
		b := operand(f)
		// The operand may have moved the field.
		if m, n, ok := vm.Numbers(a, b); !ok {
			v.SetIndex(o, name.Value(), v.Operate(op, a, b), writing)
		} else if held := name.Cached(o); held != nil {
			*held = vm.Exact(apply(m, n))
		} else {
			v.SetIndex(o, name.Value(), vm.Exact(apply(m, n)), writing)
		}
	}
}
