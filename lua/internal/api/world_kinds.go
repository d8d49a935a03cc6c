package api

import (
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

// kindArg returns the world's name for a kind, or "" for every object if the argument is nil.
func kindArg(c *vm.Call, i int) string {
	if !c.Has(i) {
		return ""
	}
	return kindValue(c, c.Arg(i))
}

func kindValue(c *vm.Call, v vm.Value) string {
	name, isString := v.AsString()
	switch t := v.AsTable(); {
	case t != nil && isListOfKinds(c, t):
		c.Fail("a kind cannot be a list; give the objects a tag that they share")
	case t != nil && t.Host == nil:
		return worldStateOf(c.VM).tableKind(c, t)
	case t != nil:
		c.Fail("the kind must be a definition's name or a tag, or a table that objects are spawned from, not an object")
	case !isString:
		c.Check(wrongType("the kind", "a definition's name or a tag", v))
	case name == "":
		c.Fail("the kind must not be an empty string")
	}
	c.Machine.Surcharge(len(name) / vm.BytesPerCycle)
	return name
}

// isListOfKinds spots {"bat","rat"}, which would otherwise pass for a table that nothing was spawned from.
func isListOfKinds(c *vm.Call, t *vm.Table) bool {
	if _, isName := t.At(1).AsString(); !isName && asObject(t.At(1)) == nil {
		return false
	}
	field, _ := t.Next(c.Number(float64(t.Len())))
	return field.IsNil()
}

// partyValue reads an object or a kind.
func partyValue(c *vm.Call, v vm.Value, what string) world.Party {
	if o := asObject(v); o != nil {
		return world.Party{Object: o}
	}
	if _, ok := v.AsString(); !ok && v.AsTable() == nil {
		c.Check(wrongType(what, "a definition's name, a tag or an object", v))
	}
	return world.Party{Kind: kindValue(c, v)}
}

// tableKinds gives the world's names to the tables that the cart uses as kinds. A table gets
// one only when it is first used so, since most are made for one spawn and never seen again.
type tableKinds struct {
	// names has each table's name, and is nil until there is one.
	names *vm.Table
	// named counts the names ever given.
	named int
}

func (k *tableKinds) nameOf(t *vm.Table) (string, bool) {
	if k.names == nil || t == nil {
		return "", false
	}
	return k.names.Get(t.Value()).AsString()
}

func (s *worldState) tableKind(c *vm.Call, t *vm.Table) string {
	k, w := &s.kinds, c.Machine.World
	if name, ok := k.nameOf(t); ok {
		return name
	}
	const namesPerSweep = 1024
	if k.named%namesPerSweep == 0 {
		k.dropUnused(c, w)
	}
	k.named++
	name := world.AnonymousKind(k.named)
	c.RawSet(k.names, t.Value(), vm.String(name))
	w.Metered(func() {
		for _, o := range w.Objects(nil, "") {
			if host, ok := o.Lua.(*objectHost); ok && host.spawnedFrom == t {
				c.Check(o.Tag(name))
			}
		}
	})
	return name
}

// dropUnused lets go of the tables that no object or rule has as its kind.
func (k *tableKinds) dropUnused(c *vm.Call, w *world.World) {
	old := k.names
	k.names = vm.NewTable(0, 0)
	if old == nil {
		return
	}
	for t, value := range old.All {
		if name, _ := value.AsString(); w.KindInUse(name) {
			c.RawSet(k.names, t, value)
		}
	}
}

// joinTableKind notes the table that the object was spawned from, if there is one.
func (h *objectHost) joinTableKind(t *vm.Table) error {
	h.spawnedFrom = t
	if name, ok := h.state.kinds.nameOf(t); ok {
		return h.object.Tag(name)
	}
	return nil
}

func hasTag(c *vm.Call, o *world.Object) {
	if t := c.Table(1); t != nil && t.Host == nil {
		c.ReturnBool(hostOf(c.VM, o).spawnedFrom == t)
		return
	}
	c.ReturnBool(o.HasTag(tagArg(c)))
}
