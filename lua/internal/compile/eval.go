package compile

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// A closure that runs often captures one pointer to a struct. Go would load each captured variable on entry, and
// save it across every call. Small functions that make closures are marked noinline, since Go inlines nothing
// into the copy of a closure that inlining makes.

// operand compiles a pure expression for its first value. It may use the slots from top on as scratch space.
func (l *lowerer) operand(e syntax.Expr) vm.Operand {
	if slot, ok := l.slotOf(e); ok {
		return vm.Operand{Slot: slot}
	}
	if n, ok := l.number(e); ok {
		return constant(vm.Exact(n))
	}
	switch e := e.(type) {
	case *syntax.Const:
		return constant(l.constValue(e))
	case *syntax.Paren:
		return l.operand(e.X)
	case *syntax.Local:
		return l.local(e.Var)
	}
	return vm.Operand{Eval: l.eval(e)}
}

func (l *lowerer) eval(e syntax.Expr) vm.Eval {
	switch e := e.(type) {
	case *syntax.Index:
		return l.index(e)
	case *syntax.Unary:
		return l.unary(e)
	case *syntax.Binary:
		return l.binary(e)
	case *syntax.Logic:
		return l.logic(e)
	case *syntax.Concat:
		return l.concat(e)
	case *syntax.Table:
		return l.table(e)
	case *syntax.Function:
		return l.closure(e)
	}
	return l.callBuiltin(e.(*syntax.Call))
}

// row compiles pure expressions, whose first values go in the slots from next on.
func (l *lowerer) row(base, next int, values []syntax.Expr) vm.List {
	list := vm.List{Base: base, First: next, Values: make([]vm.Operand, len(values))}
	top := l.top
	for i, e := range values {
		l.top = max(top, next+i)
		list.Values[i] = l.operand(e)
	}
	l.top = top
	l.reserve(next + len(values))
	return list
}

// pureList is row for a list whose last value may be any number of them.
func (l *lowerer) pureList(base, next int, values []syntax.Expr) vm.List {
	list := l.row(base, next, values)
	list.Spreads = len(values) > 0 && isCall(values[len(values)-1])
	return list
}

func constant(v vm.Value) vm.Operand { return vm.Operand{Ref: &v} }

func (u *Unit) constValue(c *syntax.Const) vm.Value {
	switch v := c.Value.(type) {
	case bool:
		return vm.Bool(v)
	case float64:
		return vm.Exact(v)
	case string:
		return u.vm.Intern(v)
	}
	return vm.Nil
}

// number returns e if it is a numeral, perhaps negated.
func (u *Unit) number(e syntax.Expr) (n float64, ok bool) {
	switch e := e.(type) {
	case *syntax.Const:
		n, ok = e.Value.(float64)
	case *syntax.Paren:
		return u.number(e.X)
	case *syntax.Unary:
		if e.Op == "-" {
			n, ok = u.number(e.X)
			n = u.vm.Operator("__unm").Apply(n, n)
		}
	}
	return n, ok
}

// slotOf returns the slot that holds the value of e, if there is one.
func (l *lowerer) slotOf(e syntax.Expr) (slot int, ok bool) {
	switch e := e.(type) {
	case *temp:
		return e.slot, true
	case *syntax.Local:
		slot, ok = l.slots[e.Var]
		return slot, ok && !Boxed(e.Var)
	}
	return 0, false
}

// storage reads the slot or upvalue of a variable that is not top-level. That holds its cell if it is boxed.
func (l *lowerer) storage(v *syntax.Var) vm.Operand {
	if slot, own := l.slots[v]; own {
		return vm.Operand{Slot: slot}
	}
	i := slices.Index(l.fn.Captures, v)
	return vm.Operand{Eval: func(f *vm.Frame) vm.Value { return f.Upvalue(i) }}
}

func (l *lowerer) local(v *syntax.Var) vm.Operand {
	if v.Top {
		return vm.Operand{Ref: &l.scope[v.Name][v.Nth].Value}
	}
	if !Boxed(v) {
		return l.storage(v)
	}
	if slot, own := l.slots[v]; own {
		return vm.Operand{Eval: func(f *vm.Frame) vm.Value { return f.Slot(slot).AsCell().Value }}
	}
	i := slices.Index(l.fn.Captures, v)
	return vm.Operand{Eval: func(f *vm.Frame) vm.Value { return f.Upvalue(i).AsCell().Value }}
}

// store compiles an assignment to anything but a slot.
func (l *lowerer) store(target, e syntax.Expr) vm.Eval {
	if index, ok := target.(*syntax.Index); ok {
		return l.storeIndex(index, e)
	}
	v, value := target.(*syntax.Local).Var, new(l.operand(e))
	if v.Top {
		ref := l.local(v).Ref
		return func(f *vm.Frame) vm.Value {
			*ref = value.Get(f)
			return vm.Nil
		}
	}
	cell := new(l.storage(v))
	return func(f *vm.Frame) vm.Value {
		x := value.Get(f)
		cell.Get(f).AsCell().Value = x
		return vm.Nil
	}
}

func (l *lowerer) closure(e *syntax.Function) vm.Eval {
	v, proto, site := l.vm, l.Code[e].Proto, l.place(e.Pos)
	if !l.uses(LazyFunctions) && proto.Entry == nil {
		proto.Compile()
	}
	upvalues, self := make([]vm.Operand, len(e.Captures)), -1
	for i, captured := range e.Captures {
		if captured == e.Self && !Boxed(captured) {
			self = i
		} else {
			upvalues[i] = l.storage(captured)
		}
	}
	return func(f *vm.Frame) vm.Value {
		v.AllocAt(vm.FunctionBytes*(1+len(upvalues)), site)
		fn := vm.NewClosure(proto)
		for i := range upvalues {
			if i == self {
				fn.Upvalues[i] = fn.Value()
			} else {
				fn.Upvalues[i] = upvalues[i].Get(f)
			}
		}
		return fn.Value()
	}
}

func (l *lowerer) logic(e *syntax.Logic) vm.Eval {
	if and, ok := e.X.(*syntax.Logic); ok && and.And && !e.And {
		return l.choice(and.X, and.Y, e.Y)
	}
	n := &struct {
		x, y vm.Operand
		and  bool
	}{l.operand(e.X), l.operand(e.Y), e.And}
	return func(f *vm.Frame) vm.Value {
		if a := n.x.Get(f); a.Truth() != n.and {
			return a
		}
		return n.y.Get(f)
	}
}

// choice compiles "condition and x or y".
func (l *lowerer) choice(condition, x, y syntax.Expr) vm.Eval {
	n := &struct {
		holds vm.Test
		x, y  vm.Operand
	}{l.test(condition), l.operand(x), l.operand(y)}
	return func(f *vm.Frame) vm.Value {
		if n.holds(f) {
			if a := n.x.Get(f); a.Truth() {
				return a
			}
		}
		return n.y.Get(f)
	}
}

func (l *lowerer) concat(e *syntax.Concat) vm.Eval {
	v, parts, at := l.vm, new(l.row(l.top, l.top, e.Parts)), l.place(e.Pos)
	sites := make([]*vm.Site, len(e.Parts))
	for i, part := range e.Parts {
		sites[i] = l.site(part)
	}
	return func(f *vm.Frame) vm.Value { return v.Concat(f.Slots(parts.Base, parts.Fill(f)), sites, at) }
}
