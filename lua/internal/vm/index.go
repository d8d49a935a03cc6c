package vm

// maxIndexChain is the longest chain of __index or __newindex tables.
const maxIndexChain = 100

// The surcharges for a field that a table's Host keeps.
const hostReadCycles, hostWriteCycles = 3, 16

// chargeForLink counts the fuel for following a chain to its nth table. The access itself pays for the first.
func (vm *VM) chargeForLink(n int) {
	if n > 0 {
		vm.Machine.Surcharge(2)
	}
}

// The names of the metamethods that are looked for most.
var (
	newIndexEvent, callEvent = String("__newindex"), String("__call")
	lenEvent, eqEvent        = String("__len"), String("__eq")
)

// Metamethod returns the named field of v's metatable, or nil.
func (v Value) Metamethod(name string) Value {
	if t := v.AsTable(); t != nil && t.Meta != nil {
		return t.Meta.Field(name)
	}
	return Nil
}

func (v Value) metamethod(event Value) Value {
	if t := v.AsTable(); t != nil && t.Meta != nil {
		return t.Meta.lookup(event)
	}
	return Nil
}

func eitherMetamethod(a, b Value, name string) Value {
	if handler := a.Metamethod(name); !handler.IsNil() {
		return handler
	}
	return b.Metamethod(name)
}

// Access describes one index expression in the source, such as t.x or t[i].
type Access struct {
	// Name is the key if that is a constant string, and otherwise zero.
	Name Name
	// inherited and index are separate inline caches, for finding Name and __index in metatables.
	inherited, index Name
	// At is the site of the whole expression, and Object that of the part before the dot or bracket.
	At, Object *Site
}

// NewAccess makes an Access. name may be zero.
func (vm *VM) NewAccess(at, object *Site, name Name) Access {
	return Access{At: at, Object: object, Name: name, inherited: name, index: vm.indexName}
}

// Index evaluates object[key], with hosts and metamethods.
func (vm *VM) Index(object, key Value, a *Access) Value {
	name, site := &a.Name, a.Object
	for link := range maxIndexChain {
		t := object.AsTable()
		if t == nil {
			return vm.indexOther(object, key, site)
		}
		var v Value
		if !name.key.IsNil() {
			v, name = name.get(t), &a.inherited
		} else {
			vm.SpendOnString(key, a.At)
			v = t.Get(key)
		}
		if !v.IsNil() {
			return v
		}
		if t.Host != nil {
			if v, ok := vm.hostField(t, key, a.At); ok {
				return v
			}
		}
		if t.Meta == nil {
			return Nil
		}
		handler := a.index.get(t.Meta)
		if handler.IsNil() {
			return Nil
		}
		if handler.IsFunction() {
			vm.frame.site = a.At
			return vm.Callback(handler, object, key)
		}
		object = handler
		if object.AsTable() == nil {
			site = a.At.place()
		}
		vm.chargeForLink(link)
	}
	vm.failAt(a.At, "__index goes round in a circle")
	return Nil
}

// place returns the site without its name.
func (s *Site) place() *Site {
	if s == nil || s.Kind == "" {
		return s
	}
	return &Site{Line: s.Line, Col: s.Col}
}

func (vm *VM) hostField(t *Table, key Value, site *Site) (Value, bool) {
	name, ok := key.AsString()
	if !ok {
		return Nil, false
	}
	vm.frame.site = site
	vm.Machine.Surcharge(hostReadCycles)
	return t.Host.Get(name)
}

func (vm *VM) indexOther(object, key Value, site *Site) Value {
	s, ok := object.AsString()
	if !ok {
		vm.failOn("index", object, site)
	}
	n, _ := vm.ToNumber(key)
	i := Floor(n)
	if i < 0 {
		i += len(s) + 1
	}
	if i < 1 || i > len(s) {
		return Nil
	}
	return characters[s[i-1]]
}

// SetIndex performs object[key]=v, with hosts and metamethods.
func (vm *VM) SetIndex(object, key, v Value, a *Access) {
	if t := object.AsTable(); t != nil && t.Meta == nil && t.Slot(key) != nil {
		t.store(int(key.num)-1, v)
		return
	}
	vm.frame.site = a.At
	for link := range maxIndexChain {
		t := object.AsTable()
		if t == nil {
			vm.failOn("index", object, a.Object)
			return
		}
		handler := Nil
		if (t.Meta != nil || t.Host != nil) && t.Get(key).IsNil() {
			if vm.setHostField(t, key, v) {
				return
			}
			handler = object.metamethod(newIndexEvent)
		}
		switch {
		case handler.IsNil():
			vm.rawSet(t, key, v, &a.Name)
			return
		case handler.IsFunction():
			vm.Callback(handler, object, key, v)
			return
		}
		object = handler
		vm.chargeForLink(link)
		vm.SpendOnString(key, a.At)
	}
	vm.failAt(a.At, "__newindex goes round in a circle")
}

func (vm *VM) setHostField(t *Table, key, v Value) bool {
	name, ok := key.AsString()
	if !ok || t.Host == nil {
		return false
	}
	vm.Machine.Surcharge(hostWriteCycles)
	taken, err := t.Host.Set(name, v)
	if err != nil {
		vm.raise(err)
	}
	return taken
}

// RawSet is rawset: it checks the key, and counts the memory.
func (vm *VM) RawSet(t *Table, key, v Value) { vm.rawSet(t, key, v, nil) }

func (vm *VM) rawSet(t *Table, key, v Value, name *Name) {
	before := t.bytes()
	switch {
	case name != nil && !name.key.IsNil():
		name.set(t, v)
	case key.IsNil():
		vm.failAt(vm.frame.site, "table index is nil")
	case key.IsNaN():
		vm.failAt(vm.frame.site, "table index is nan")
	case vm.picoOrder && len(t.entries) == 0 && key.IsNumber():
		t.setInPicoOrder(key, v)
	default:
		vm.SpendOnString(key, vm.frame.site)
		t.Set(key, v)
	}
	vm.Alloc(max(t.bytes()-before, 0))
}

func (t *Table) bytes() int { return TableBytes + ItemBytes*len(t.array) + FieldBytes*int(t.capacity) }

// Length is #v.
func (vm *VM) Length(v Value, at, operand *Site) Value {
	if s, ok := v.AsString(); ok {
		return vm.Number(float64(len(s)))
	}
	t := v.AsTable()
	if t == nil {
		vm.failOn("get length of", v, operand)
	}
	if handler := v.metamethod(lenEvent); !handler.IsNil() {
		vm.frame.site = at
		return vm.Callback(handler, v, v)
	}
	return vm.Number(float64(t.Len()))
}

// Index is object[key], with metamethods.
func (c *Call) Index(object, key Value) Value {
	return c.VM.Index(object, key, &Access{At: c.frame.site, index: c.indexName})
}

// Length is #t, with __len.
func (c *Call) Length(t *Table) int {
	if t.Meta == nil {
		return t.Len()
	}
	n, _ := c.ToNumber(c.VM.Length(t.Value(), c.frame.site, nil))
	return Floor(n)
}

// Equal is a==b, with __eq.
func (c *Call) Equal(a, b Value) bool { return c.VM.Equal(a, b, c.frame.site) }

// RawGet is rawget.
func (c *Call) RawGet(t *Table, key Value) Value {
	c.SpendOnString(key, c.frame.site)
	return t.Get(key)
}

// RawEqual is rawequal.
func (c *Call) RawEqual(a, b Value) bool {
	c.SpendOnString(b, c.frame.site)
	return a.Same(b)
}

// Next implements next. It spends fuel on the deleted keys that it skips.
func (c *Call) Next(t *Table, key Value) (next, v Value) {
	const gapsPerCycle = 8
	c.SpendOnString(key, c.frame.site)
	next, v, gaps := t.next(key)
	if gaps >= gapsPerCycle {
		c.spend(gaps / gapsPerCycle)
	}
	return next, v
}
