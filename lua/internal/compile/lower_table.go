package compile

import (
	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// blankTable is a node for a table that has room for a constructor's items, and none of them yet.
type blankTable struct{ *syntax.Table }

// tail returns the item that ends a constructor with any number of values, or nil.
func (u *Unit) tail(e *syntax.Table) syntax.Expr {
	if last := len(e.Items) - 1; last >= 0 && e.Items[last].Key == nil {
		switch value := e.Items[last].Value; value.(type) {
		case *syntax.Call, *syntax.Vararg:
			return value
		}
	}
	return nil
}

// sizes counts the items of the list, without the tail, and the others.
func (u *Unit) sizes(e *syntax.Table) (listed, keyed int) {
	for _, item := range e.Items {
		if item.Key != nil {
			keyed++
		}
	}
	listed = len(e.Items) - keyed
	if u.tail(e) != nil {
		listed--
	}
	return listed, keyed
}

func (l *lowerer) splitTable(e *syntax.Table) syntax.Expr {
	if tail := l.tail(e); l.open(tail) || len(e.Items) > maxValuesAtOnce || l.callsIn(e) > maxCallsAtOnce {
		return l.fillTable(e)
	}
	var parts []syntax.Expr
	syntax.Children(e, func(part syntax.Node) { parts = append(parts, part) })
	parts = l.hoistCallsInList(parts)
	rest := &syntax.Table{Pos: e.Pos}
	for _, item := range e.Items {
		if item.Key != nil {
			item.Key, parts = parts[0], parts[1:]
		}
		item.Value, parts = parts[0], parts[1:]
		rest.Items = append(rest.Items, item)
	}
	return rest
}

// fillTable makes the table first, and adds its items as their calls return.
func (l *lowerer) fillTable(e *syntax.Table) syntax.Expr {
	table := l.copyOf(blankTable{e})
	l.flush()
	items, tail := e.Items, l.tail(e)
	if tail != nil {
		items = items[:len(items)-1]
	}
	filler := l.newFiller(e)
	for len(items) > 0 {
		count := 1
		for count < len(items) && l.callsIn(items[count].Key)+l.callsIn(items[count].Value) == 0 {
			count++
		}
		l.scoped(func() { l.fill(table, filler, items[0], items[1:count]) })
		items = items[count:]
	}
	if tail != nil {
		l.scoped(func() {
			args := append([]ast.Expr{l.native(table)}, l.values([]syntax.Expr{tail}, true)...)
			l.emit(&ast.FuncCallStmt{Expr: l.callGo(l.setTail(filler), args...)})
		})
	}
	return table
}

// fill adds an item that may have calls, and pure ones after it.
func (l *lowerer) fill(table syntax.Expr, filler *filler, first syntax.Item, others []syntax.Item) {
	if first.Key == nil {
		first.Value = l.hoistCalls(first.Value)
	} else {
		pair := l.hoistCallsInList([]syntax.Expr{first.Key, first.Value})
		first.Key, first.Value = pair[0], pair[1]
	}
	h := l.helper()
	target, adds := h.value(table), h.items(filler, append([]syntax.Item{first}, others...))
	h.steps = append(h.steps, func(f *vm.Frame) {
		t := target(f).AsTable()
		for _, add := range adds {
			add(f, t)
		}
	})
	l.emit(&ast.FuncCallStmt{Expr: l.finishHelper(h)})
}

func (u *Unit) setTail(filler *filler) glua.LGFunction {
	v := u.vm
	return func(thread *glua.LState) int {
		f := v.Frame()
		base := f.Top()
		for i := 2; i <= thread.GetTop(); i++ {
			f.Push(vm.Unbox(thread.Get(i)))
		}
		filler.setTail(vm.Unbox(thread.Get(1)).AsTable(), f.Pop(base))
		return 0
	}
}
