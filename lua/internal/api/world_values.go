package api

import (
	"math/bits"
	"strings"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/lua/internal/vm"
)

// objectBytes is what the world's data for one object counts for in the cart's memory.
const objectBytes = 1024

// worldState is what the world's functions keep in one VM.
type worldState struct {
	vm *vm.VM
	// methods has the functions that are declared as "o:name", by name.
	methods map[string]vm.Value
	// members are the names of an object's fields and methods.
	members []string
	// hidden has the unreserved methods whose names the cart uses itself.
	hidden map[string]bool
	// list is scratch space for the objects that a query finds.
	list []*world.Object
	// path is scratch space for find_path.
	path  []geom.Vec `digest:"-"`
	kinds tableKinds
	// uncounted is the bytes of the copies of fields that payForData has yet to count.
	uncounted int
}

func worldStateOf(v *vm.VM) *worldState {
	s := vm.State[worldState](v)
	if s.vm == nil {
		s.vm, s.methods = v, map[string]vm.Value{}
		for _, decl := range Decls() {
			if name, ok := strings.CutPrefix(decl.Name, "o:"); ok {
				s.methods[name], s.members = v.Builtin(decl.Name), append(s.members, name)
			} else if name, ok := strings.CutPrefix(decl.Name, "o."); ok {
				s.members = append(s.members, name)
			}
		}
	}
	return s
}

// VisitValues visits the values that the world holds: the tables of objects and the callbacks of rules.
func (s *worldState) VisitValues(visit func(vm.Value)) {
	w := s.vm.Machine.World
	for _, o := range w.Objects(nil, "") {
		visitObject(o, visit)
	}
	w.Handlers(func(h world.Handler) {
		if rule, ok := h.(*ruleHandler); ok {
			visit(rule.callback)
		}
	})
	w.Observers(func(o world.Observer) {
		if watch, ok := o.(*watchObserver); ok {
			visit(watch.callback)
		}
	})
	if s.kinds.names != nil {
		visit(s.kinds.names.Value())
	}
}

// WriteDigest adds the values that the world holds, which the world's own digest leaves to us.
func (s *worldState) WriteDigest(h *digest.Hash) {
	w := s.vm.Machine.World
	for _, o := range w.Objects(nil, "") {
		h.Value(o.Lua)
	}
	w.Handlers(func(handler world.Handler) {
		if rule, ok := handler.(*ruleHandler); ok {
			h.Value(rule)
		}
	})
	w.Observers(func(o world.Observer) { h.Value(o) })
	h.Value(s.kinds)
	h.Value(s.uncounted)
}

// ObjectTable returns the table of an object's own fields, or nil if Lua has never seen the object.
func ObjectTable(o *world.Object) *vm.Table {
	if o != nil {
		if host, ok := o.Lua.(*objectHost); ok {
			return &host.table
		}
	}
	return nil
}

func visitObject(o *world.Object, visit func(vm.Value)) {
	if t := ObjectTable(o); t != nil {
		visit(t.Value())
	}
}

// objectHost is the Lua side of an object: a table of the game's own fields, backed by the world's live ones.
type objectHost struct {
	object *world.Object
	state  *worldState
	table  vm.Table
	// spawnedFrom is the table that spawn was given in place of a definition's name, or nil.
	spawnedFrom *vm.Table
}

// VisitValues implements vm.Container. A living parent is found through the world, and a destroyed object has none.
func (h *objectHost) VisitValues(visit func(vm.Value)) {
	if h.spawnedFrom != nil {
		visit(h.spawnedFrom.Value())
	}
}

// Overhead implements vm.Host. Living objects are bounded by the world's own limit.
func (h *objectHost) Overhead() int {
	if h.object.Alive() {
		return 0
	}
	return objectBytes + len(h.object.Text())
}

// WriteDigest adds the table as a value, so that it keeps its identity.
func (h *objectHost) WriteDigest(hash *digest.Hash) {
	hash.Value(h.object)
	hash.Value(h.spawnedFrom)
	h.table.Value().WriteDigest(hash)
}

// ObjectValue returns an object as a Lua value, the same one every time. A nil object is nil.
func ObjectValue(v *vm.VM, o *world.Object) vm.Value {
	if o == nil {
		return vm.Nil
	}
	return hostOf(v, o).table.Value()
}

func hostOf(v *vm.VM, o *world.Object) *objectHost {
	host, ok := o.Lua.(*objectHost)
	if !ok {
		host = &objectHost{object: o, state: worldStateOf(v)}
		host.table.Host, o.Lua = host, host
		host.state.copyData(&host.table, o.TakeFields())
	}
	return host
}

// asObject returns the object behind a value, or nil.
func asObject(v vm.Value) *world.Object {
	if t := v.AsTable(); t != nil {
		if host, ok := t.Host.(*objectHost); ok {
			return host.object
		}
	}
	return nil
}

// selfArg returns the object that a method was called on.
func selfArg(c *vm.Call, method string) *world.Object {
	o := asObject(c.Arg(0))
	if o == nil {
		c.Fail("%s needs its object: write o:%[1]s(...) with a colon", method)
	}
	return o
}

// objectList makes a Lua list of the objects that find appends.
func objectList(c *vm.Call, find func(list []*world.Object) []*world.Object) vm.Value {
	s := worldStateOf(c.VM)
	c.Machine.World.Metered(func() { s.list = find(s.list[:0]) })
	c.Alloc(vm.TableBytes + vm.ItemBytes*len(s.list))
	items := make([]vm.Value, len(s.list))
	for i, o := range s.list {
		items[i] = ObjectValue(c.VM, o)
	}
	clear(s.list)
	// The list may have been sorted, which takes longer for each object the more there are.
	c.Machine.Surcharge(2 * len(items) * bits.Len(uint(len(items))))
	s.payForData(c)
	return vm.NewList(items).Value()
}
