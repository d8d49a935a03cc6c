package lua

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/debuggee"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/vm"
)

// variable describes a value. It can be set if there is a store.
func (l *language) variable(name string, v vm.Value, store func(*vm.Call, vm.Value)) debuggee.Variable {
	shown := debuggee.Variable{Name: name, Type: v.TypeName(), True: v.Truth(), Object: api.ObjectOf(v)}
	switch t, fn, co := v.AsTable(), v.AsFunction(), v.AsCoroutine(); {
	case shown.Object != nil:
	case t != nil:
		shown.ID = t
		shown.Text, shown.Children, shown.Count = showTable(t), l.entries(t), t.Len()
	case fn != nil && fn.Proto != nil && fn.Proto.Site != nil:
		shown.Text = "function " + fn.Proto.Site.Name
	case co != nil:
		status, _ := l.vm.Status(co).AsString()
		shown.Text = status + " coroutine"
	default:
		shown.Text = p8scii.ToUTF8(vm.Show(v))
	}
	if store != nil {
		shown.Set = func(in debuggee.Frame, expression string) error {
			own, ok := in.(*frame)
			if !ok {
				own = &frame{language: l}
			}
			_, err := own.run(expression, false, func(c *vm.Call, values []vm.Value) { store(c, append(values, vm.Nil)[0]) })
			return err
		}
	}
	return shown
}

// showTable is vm.Show for one line of a tree, whose nested tables can be opened.
func showTable(t *vm.Table) string {
	const most = 8
	var items []string
	for key, v := range t.All {
		if len(items) == most {
			items = append(items, "...")
			break
		}
		item := "{...}"
		if v.AsTable() == nil {
			item = vm.Show(v)
		}
		if !key.Same(vm.Exact(float64(len(items) + 1))) {
			item = vm.ShowKey(key) + "=" + item
		}
		items = append(items, item)
	}
	return p8scii.ToUTF8("{" + strings.Join(items, ",") + "}")
}

// list describes several values, which can only be read.
func (l *language) list(name string, values []vm.Value) debuggee.Variable {
	var items []debuggee.Variable
	var texts []string
	for i, v := range values {
		items, texts = append(items, l.variable(fmt.Sprintf("[%d]", i+1), v, nil)), append(texts, vm.Show(v))
	}
	text := p8scii.ToUTF8(strings.Join(texts, ", "))
	return debuggee.Variable{Name: name, Text: text, True: items[0].True, Children: slices.Values(items)}
}

func (l *language) entry(t *vm.Table, key, v vm.Value) debuggee.Variable {
	return l.variable(p8scii.ToUTF8(vm.ShowKey(key)), v, func(c *vm.Call, v vm.Value) { c.RawSet(t, key, v) })
}

// entries yields a table's contents in the order of pairs, and then its metatable.
func (l *language) entries(t *vm.Table) iter.Seq[debuggee.Variable] {
	return func(yield func(debuggee.Variable) bool) {
		for key, v := range t.All {
			if !yield(l.entry(t, key, v)) {
				return
			}
		}
		if t.Meta != nil {
			yield(l.variable("(metatable)", t.Meta.Value(), nil))
		}
	}
}

// globals yields the cart's own globals by name, the functions last.
func (l *language) globals(yield func(debuggee.Variable) bool) {
	predefined := map[string]bool{}
	for name := range api.Glyphs {
		predefined[name] = true
	}
	var data, functions []debuggee.Variable
	for key, v := range l.vm.Globals.All {
		switch name, _ := key.AsString(); {
		case predefined[name] && v.IsNumber() || v.Same(l.vm.Builtin(name)):
		case v.IsFunction():
			functions = append(functions, l.entry(l.vm.Globals, key, v))
		default:
			data = append(data, l.entry(l.vm.Globals, key, v))
		}
	}
	byName := func(a, b debuggee.Variable) int { return strings.Compare(a.Name, b.Name) }
	slices.SortStableFunc(data, byName)
	slices.SortStableFunc(functions, byName)
	slices.Values(append(data, functions...))(yield)
}

// Members gives what the game has put on the object, and then its live fields.
func (l *language) Members(o *world.Object) iter.Seq[debuggee.Variable] {
	return func(yield func(debuggee.Variable) bool) {
		var members []debuggee.Variable
		add := func(key, v vm.Value) {
			members = append(members, l.variable(p8scii.ToUTF8(vm.ShowKey(key)), v, func(c *vm.Call, v vm.Value) {
				c.SetIndex(api.ObjectValue(l.vm, o), key, v, &vm.Access{})
			}))
		}
		own := api.OwnFields(l.vm, o)
		for key, v := range own.All {
			add(key, v)
		}
		api.LiveFields(l.vm, o, func(name string, v vm.Value) bool {
			add(vm.String(name), v)
			return true
		})
		if o.Parent() != nil {
			members = append(members, debuggee.Variable{Name: "parent", Object: o.Parent()})
		}
		if own.Meta != nil {
			members = append(members, l.variable("(metatable)", own.Meta.Value(), nil))
		}
		slices.Values(members)(yield)
	}
}
