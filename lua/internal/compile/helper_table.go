package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

func (h *helper) access(e *syntax.Index) *vm.Access {
	var name *vm.Name
	if text, ok := e.Name(); ok {
		name = h.vm.Name(text)
	}
	return h.vm.NewAccess(h.place(e.Pos), h.site(e.Object), name)
}

func (h *helper) index(e *syntax.Index) eval {
	v, access := h.vm, h.access(e)
	if access.Name != nil && h.uses(FastPaths) {
		return h.field(e.Object, access)
	}
	object, key := h.value(e.Object), h.value(e.Key)
	if !h.uses(FastPaths) {
		return func(f *vm.Frame) vm.Value { return v.Index(object(f), key(f), access) }
	}
	return func(f *vm.Frame) vm.Value {
		o, k := object(f), key(f)
		if t := o.AsTable(); t != nil {
			if slot := t.Slot(k); slot != nil && !slot.IsNil() {
				return *slot
			}
		}
		return v.Index(o, k, access)
	}
}

func (h *helper) field(object syntax.Expr, access *vm.Access) eval {
	v, name := h.vm, access.Name
	if cell := h.inCell(object); cell != nil {
		return func(*vm.Frame) vm.Value {
			if held := name.Cached(cell.Value); held != nil {
				return *held
			}
			return v.Index(cell.Value, name.Value(), access)
		}
	}
	if slot, ok := h.inSlot(object); ok {
		return func(f *vm.Frame) vm.Value {
			if held := name.Cached(f.Slots[slot]); held != nil {
				return *held
			}
			return v.Index(f.Slots[slot], name.Value(), access)
		}
	}
	value := h.value(object)
	return func(f *vm.Frame) vm.Value {
		o := value(f)
		if held := name.Cached(o); held != nil {
			return *held
		}
		return v.Index(o, name.Value(), access)
	}
}

// store compiles an assignment to anything but a register.
func (h *helper) store(target, e syntax.Expr) step {
	if index, ok := target.(*syntax.Index); ok {
		return h.storeIndex(index, e)
	}
	value := h.value(e)
	if cell := h.inCell(target); cell != nil {
		return func(f *vm.Frame) { cell.Value = value(f) }
	}
	slot := h.slot(target.(*syntax.Local).Var)
	return func(f *vm.Frame) { f.Slots[slot].AsCell().Value = value(f) }
}

func (h *helper) storeIndex(target *syntax.Index, e syntax.Expr) step {
	if h.uses(FastPaths) {
		if update := h.updateField(target, e); update != nil {
			return update
		}
	}
	v, access := h.vm, h.access(target)
	object, key, value, name := h.value(target.Object), h.value(target.Key), h.value(e), access.Name
	if !h.uses(FastPaths) {
		return func(f *vm.Frame) { v.SetIndex(object(f), key(f), value(f), access) }
	}
	if name != nil {
		return func(f *vm.Frame) {
			o, x := object(f), value(f)
			if held := name.Cached(o); held != nil {
				*held = x
			} else {
				v.SetIndex(o, name.Value(), x, access)
			}
		}
	}
	return func(f *vm.Frame) {
		o, k, x := object(f), key(f), value(f)
		if t := o.AsTable(); t != nil && !x.IsNil() {
			if slot := t.Slot(k); slot != nil && !slot.IsNil() {
				*slot = x
				return
			}
		}
		v.SetIndex(o, k, x, access)
	}
}

// filler is what the helpers that fill one constructor's table share.
type filler struct {
	vm   *vm.VM
	site *vm.Site
	// listed is the size of the list, and compiled how much of it has been compiled.
	listed, compiled int
}

func (u *Unit) newFiller(e *syntax.Table) *filler {
	listed, _ := u.sizes(e)
	return &filler{vm: u.vm, site: u.place(e.Pos), listed: listed}
}

func (c *filler) setTail(t *vm.Table, values []vm.Value) {
	c.vm.AllocAt(vm.ItemBytes*len(values), c.site)
	t.SetTail(c.listed, values)
}

func (h *helper) blankTable(e *syntax.Table) eval {
	v, site := h.vm, h.place(e.Pos)
	listed, keyed := h.sizes(e)
	return func(*vm.Frame) vm.Value {
		v.AllocAt(vm.TableBytes+vm.ItemBytes*listed+vm.FieldBytes*keyed, site)
		return vm.NewTable(listed, keyed).Value()
	}
}

func (h *helper) items(c *filler, items []syntax.Item) []func(*vm.Frame, *vm.Table) {
	adds := make([]func(*vm.Frame, *vm.Table), len(items))
	for i, item := range items {
		if item.Key != nil {
			adds[i] = h.keyedItem(c, item)
			continue
		}
		c.compiled++
		value, at := h.value(item.Value), c.compiled
		adds[i] = func(f *vm.Frame, t *vm.Table) { t.SetAt(at, value(f)) }
	}
	return adds
}

// keyedItem leaves the list's keys to the list, which Lua stores last.
func (h *helper) keyedItem(c *filler, item syntax.Item) func(*vm.Frame, *vm.Table) {
	v, key, value := h.vm, h.value(item.Key), h.value(item.Value)
	access := h.access(&syntax.Index{Pos: item.Key.Position(), Object: item.Key, Key: item.Key})
	return func(f *vm.Frame, t *vm.Table) {
		k, x := key(f), value(f)
		if n, ok := k.AsNumber(); !ok || n > float64(c.listed) || t.Slot(k) == nil {
			v.SetIndex(t.Value(), k, x, access)
		}
	}
}

func (h *helper) table(e *syntax.Table) eval {
	if record := h.record(e); record != nil {
		return record
	}
	blank, c, items, rest := h.blankTable(e), h.newFiller(e), e.Items, evalAll(nil)
	if tail := h.tail(e); tail != nil {
		items, rest = items[:len(items)-1], h.callBuiltin(tail.(*syntax.Call))
	}
	adds := h.items(c, items)
	return func(f *vm.Frame) vm.Value {
		table := blank(f)
		t := table.AsTable()
		for _, add := range adds {
			add(f, t)
		}
		if rest != nil {
			c.setTail(t, rest(f))
		}
		return table
	}
}

// record compiles a constructor whose keys are all different names. It is nil for any other.
func (h *helper) record(e *syntax.Table) eval {
	var names []*vm.Name
	var exprs []syntax.Expr
	seen := map[string]bool{}
	for _, item := range e.Items {
		name, ok := syntax.StringOf(item.Key)
		if !ok || seen[name] {
			return nil
		}
		seen[name], names, exprs = true, append(names, h.vm.Name(name)), append(exprs, item.Value)
	}
	v, site, layout, values := h.vm, h.place(e.Pos), vm.NewLayout(names), h.values(exprs)
	return func(f *vm.Frame) vm.Value {
		v.AllocAt(vm.TableBytes+vm.FieldBytes*len(values), site)
		t := layout.New()
		for i, value := range values {
			*t.FieldAt(i) = value(f)
		}
		t.DropNils()
		return t.Value()
	}
}
