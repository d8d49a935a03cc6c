package compile

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// split emits the calls in e, and gives the pure expression that is left. Its temporaries keep their slots.
func (l *lowerer) split(e syntax.Expr) syntax.Expr {
	if l.pure(e) {
		return e
	}
	first := l.top
	if l.open(e) {
		l.expand(e, 1)
		return &temp{first, e}
	}
	rest := l.splitParts(e)
	if l.standsAlone(e) {
		return l.settle(first, rest, e)
	}
	return rest
}

func (l *lowerer) splitParts(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.Paren:
		return &syntax.Paren{Pos: e.Pos, X: l.split(e.X)}
	case *syntax.Unary:
		return &syntax.Unary{Pos: e.Pos, Op: e.Op, X: l.split(e.X)}
	case *syntax.Binary:
		x, y := l.splitPair(e.X, e.Y, l.ownLocal(e.X))
		return &syntax.Binary{Pos: e.Pos, Op: e.Op, X: x, Y: y}
	case *syntax.Index:
		_, late := e.Object.(*syntax.Local)
		object, key := l.splitPair(e.Object, e.Key, late)
		return &syntax.Index{Pos: e.Pos, Object: object, Key: key, Form: e.Form}
	case *syntax.Concat:
		return &syntax.Concat{Pos: e.Pos, Parts: l.splitList(e.Parts)}
	case *syntax.Call:
		return &syntax.Call{Pos: e.Pos, Func: e.Func, Args: l.splitList(e.Args)}
	case *syntax.Table:
		return l.splitTable(e)
	}
	return l.splitLogic(e.(*syntax.Logic))
}

func (l *lowerer) splitLogic(e *syntax.Logic) syntax.Expr {
	if l.pure(e.Y) {
		return &syntax.Logic{Pos: e.Pos, And: e.And, X: l.split(e.X), Y: e.Y}
	}
	left := l.push(e.X)
	decided := l.branch(left)
	if !e.And {
		decided, l.flow = l.flow, decided
	}
	l.top = left.slot
	l.push(e.Y)
	l.flow = append(l.flow, decided...)
	return &temp{left.slot, e}
}

// splitPair is splitList for an operator. As in Lua, some variables are read late, when the operator runs.
func (l *lowerer) splitPair(x, y syntax.Expr, late bool) (syntax.Expr, syntax.Expr) {
	if late {
		return x, l.split(y)
	}
	both := l.splitList([]syntax.Expr{x, y})
	return both[0], both[1]
}

func (l *lowerer) ownLocal(e syntax.Expr) bool {
	if paren, ok := e.(*syntax.Paren); ok {
		return l.ownLocal(paren.X)
	}
	local, ok := e.(*syntax.Local)
	return ok && local.Var.Owner == l.fn
}

// splitList is split for a list. A value that comes before a call is held, since the call might change it.
func (l *lowerer) splitList(list []syntax.Expr) []syntax.Expr {
	rest, last := slices.Clone(list), l.lastImpure(list)
	for i, e := range list[:last+1] {
		if i < last {
			rest[i] = l.hold(e)
		} else {
			rest[i] = l.split(e)
		}
	}
	return rest
}

func (l *lowerer) splitTable(e *syntax.Table) syntax.Expr {
	first, tail, items := l.top, tableTail(e), slices.Clone(e.Items)
	if l.open(tail) {
		items = items[:len(items)-1]
	}
	var parts []syntax.Expr
	for _, item := range items {
		parts = append(parts, item.Key, item.Value)
	}
	parts = l.splitList(parts)
	for i := range items {
		items[i] = syntax.Item{Key: parts[2*i], Value: parts[2*i+1]}
	}
	if !l.open(tail) {
		return &syntax.Table{Pos: e.Pos, Items: items}
	}
	l.set(first, vm.Operand{Eval: l.constructor(e.Pos, items, nil)})
	l.setTop(first + 1)
	values, setTail := l.list(l.top, l.top, []syntax.Expr{tail}), l.tailSetter(e.Pos, items)
	l.do(func(f *vm.Frame) vm.Value {
		setTail(f.Slot(first).AsTable(), f.Slots(values.Base, values.Fill(f)))
		return vm.Nil
	})
	return &temp{first, e}
}

// hold evaluates e now, unless no later call can change it.
func (l *lowerer) hold(e syntax.Expr) syntax.Expr {
	if e == nil || isStable(e) {
		return e
	}
	return l.push(e)
}

// push evaluates e into the next slot.
func (l *lowerer) push(e syntax.Expr) *temp {
	slot := l.top
	return l.settle(slot, l.split(e), e)
}

// settle evaluates what is left of origin into slot, and frees the slots above.
func (l *lowerer) settle(slot int, rest, origin syntax.Expr) *temp {
	if held, ok := rest.(*temp); !ok || held.slot != slot {
		l.set(slot, l.operand(rest))
	}
	l.setTop(slot + 1)
	return &temp{slot, origin}
}

// pushValues evaluates a list into the next count slots, with nil for any that it lacks.
func (l *lowerer) pushValues(values []syntax.Expr, count int, at syntax.Pos) {
	end := l.top + count
	for i, e := range values {
		switch missing := end - l.top; {
		case i < len(values)-1 || missing <= 1:
			l.push(e)
		case l.open(e):
			l.expand(e, missing)
		case isCall(e):
			l.reserve(end)
			l.do(l.spreadResults(l.operand(l.split(e)).Eval, end-missing, missing))
			l.top = end
		default:
			l.push(e)
		}
	}
	for l.top < end {
		l.push(&syntax.Const{Pos: at})
	}
	l.top = end
}

// expand emits "..." or a call, which leaves so many values in the next slots. With vm.All, it takes none of them.
func (l *lowerer) expand(e syntax.Expr, want int) *vm.Op {
	first := l.top
	op := &vm.Op{Kind: vm.OpVararg, Slot: first, Want: want, Site: l.place(e.Position())}
	if l.point != nil {
		op.Site = l.point.At
	}
	if call, ok := e.(*syntax.Call); ok {
		op.Kind, op.Site = vm.OpCall, l.site(call.Func)
		op.Value, op.List = l.calleeAndArguments(call)
	}
	// The call uses up the slots of its callee and arguments.
	l.top = first
	l.emit(op)
	l.setTop(first + max(want, 0))
	return op
}

func (l *lowerer) calleeAndArguments(call *syntax.Call) (callee vm.Operand, args vm.List) {
	first, base := l.top, l.top
	// If there are calls among the arguments, the callee waits for them in a slot.
	waits := l.lastImpure(call.Args) >= 0
	if waits {
		base++
	}
	next := base
	if method := call.Method(); method != nil {
		callee = vm.Operand{Eval: l.method(method, l.split(method.Object), base)}
		next++
	} else {
		callee = l.operand(l.split(call.Func))
	}
	if waits {
		l.set(first, callee)
		callee = vm.Operand{Slot: first}
		l.setTop(next)
	}
	return callee, l.list(base, next, call.Args)
}

// list emits the calls in values, which go in the slots from next on, and returns a List that starts at base.
func (l *lowerer) list(base, next int, values []syntax.Expr) vm.List {
	last := l.lastImpure(values)
	if last < 0 {
		return l.pureList(base, next, values)
	}
	for _, e := range values[:last] {
		l.push(e)
	}
	next = l.top
	if last == len(values)-1 && l.open(values[last]) {
		l.expand(values[last], vm.All)
		return vm.List{Base: base, First: next, Open: true}
	}
	return l.pureList(base, next, append([]syntax.Expr{l.split(values[last])}, values[last+1:]...))
}

// branch emits a test of e. The flow goes on if it holds, and the exits that are returned are for when it fails.
func (l *lowerer) branch(e syntax.Expr) (fails exits) {
	if !l.pure(e) {
		switch e := e.(type) {
		case *syntax.Paren:
			return l.branch(e.X)
		case *syntax.Logic:
			fails = l.branch(e.X)
			if e.And {
				return append(fails, l.branch(e.Y)...)
			}
			holds := l.flow
			l.flow = fails
			fails = l.branch(e.Y)
			l.flow = append(holds, l.flow...)
			return fails
		}
	}
	top := l.top
	op := l.emit(&vm.Op{Kind: vm.OpBranch, Test: l.test(l.split(e))})
	l.top = top
	return exits{&op.Else}
}
