package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// tableTail returns the item that ends a constructor with any number of values, or nil.
func tableTail(e *syntax.Table) syntax.Expr {
	if last := len(e.Items) - 1; last >= 0 && e.Items[last].Key == nil {
		switch value := e.Items[last].Value; value.(type) {
		case *syntax.Call, *syntax.Vararg:
			return value
		}
	}
	return nil
}

// listed counts the items that have no key.
func listed(items []syntax.Item) (count int) {
	for _, item := range items {
		if item.Key == nil {
			count++
		}
	}
	return count
}

func (l *lowerer) table(e *syntax.Table) vm.Eval {
	if tail := tableTail(e); tail != nil {
		return l.constructor(e.Pos, e.Items[:len(e.Items)-1], tail)
	}
	if record := l.record(e); record != nil {
		return record
	}
	return l.constructor(e.Pos, e.Items, nil)
}

// tableItem is a compiled item. Only one with a key has an access.
type tableItem struct {
	value vm.Operand
	keyed *access
}

// constructor makes a table of pure items, and of all the results of tail unless that is nil.
func (l *lowerer) constructor(at syntax.Pos, items []syntax.Item, tail syntax.Expr) vm.Eval {
	v, site, length, compiled := l.vm, l.place(at), listed(items), make([]tableItem, len(items))
	for i, item := range items {
		compiled[i].value = l.operand(item.Value)
		if item.Key != nil {
			keyAt := item.Key.Position()
			compiled[i].keyed = l.access(&syntax.Index{Pos: keyAt, Object: &syntax.Const{Pos: keyAt}, Key: item.Key})
		}
	}
	build := func(f *vm.Frame) vm.Value {
		v.AllocAt(vm.TableBytes+vm.ItemBytes*length+vm.FieldBytes*(len(compiled)-length), site)
		t, position := vm.NewTable(length, len(compiled)-length), 0
		for i := range compiled {
			item := &compiled[i]
			if item.keyed == nil {
				position++
				t.SetAt(position, item.value.Get(f))
				continue
			}
			// The list's keys are left to the list, which Lua stores last.
			key, value := item.keyed.key.Get(f), item.value.Get(f)
			if t.Slot(key) == nil || key.Float() > float64(length) {
				v.SetIndex(t.Value(), key, value, &item.keyed.Access)
			}
		}
		return t.Value()
	}
	if tail == nil {
		return build
	}
	rest, setTail := new(l.pureList(l.top, l.top, []syntax.Expr{tail})), l.tailSetter(at, items)
	return func(f *vm.Frame) vm.Value {
		table := build(f)
		setTail(table.AsTable(), f.Slots(rest.Base, rest.Fill(f)))
		return table
	}
}

// tailSetter returns a function that puts values after the items of a constructor.
func (l *lowerer) tailSetter(at syntax.Pos, items []syntax.Item) func(*vm.Table, []vm.Value) {
	v, site, length := l.vm, l.place(at), listed(items)
	return func(t *vm.Table, values []vm.Value) {
		v.AllocAt(vm.ItemBytes*len(values), site)
		t.SetTail(length, values)
	}
}

// record compiles a constructor whose keys are all different names. It is nil for any other.
func (l *lowerer) record(e *syntax.Table) vm.Eval {
	var names []vm.Value
	var exprs []syntax.Expr
	seen := map[string]bool{}
	for _, item := range e.Items {
		name, ok := syntax.StringOf(item.Key)
		if !ok || seen[name] {
			return nil
		}
		seen[name], names, exprs = true, append(names, l.vm.Intern(name)), append(exprs, item.Value)
	}
	v, site, layout, values := l.vm, l.place(e.Pos), vm.NewLayout(names), new(l.row(l.top, l.top, exprs))
	return func(f *vm.Frame) vm.Value {
		v.AllocAt(vm.TableBytes+vm.FieldBytes*len(values.Values), site)
		return layout.New(f.Slots(values.Base, values.Fill(f))).Value()
	}
}
