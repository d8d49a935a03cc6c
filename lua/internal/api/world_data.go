package api

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

// dataValue makes a new Lua value of a field's value from __objects__.
// It may run outside any Lua call, so it leaves the memory for payForData to count.
func (s *worldState) dataValue(value any) vm.Value {
	switch value := value.(type) {
	case float64:
		return s.vm.Number(value)
	case bool:
		return vm.Bool(value)
	case string:
		s.uncounted += len(value)
		return vm.String(p8scii.FromUTF8(value))
	case []any:
		s.uncounted += vm.TableBytes + vm.ItemBytes*len(value)
		items := make([]vm.Value, len(value))
		for i, item := range value {
			items[i] = s.dataValue(item)
		}
		return vm.NewList(items).Value()
	case cart.Fields:
		t := vm.NewTable(0, len(value))
		s.uncounted += vm.TableBytes
		s.copyData(t, value)
		return t.Value()
	}
	return vm.Nil
}

func (s *worldState) copyData(to *vm.Table, fields cart.Fields) {
	for _, f := range fields {
		s.uncounted += vm.FieldBytes + len(f.Name)
		to.SetField(p8scii.FromUTF8(f.Name), s.dataValue(f.Value))
	}
}

// payForData counts the memory and the work of the copies made so far.
func (s *worldState) payForData(c *vm.Call) {
	const bytesPerCycle = 16
	if bytes := s.uncounted; bytes > 0 {
		s.uncounted = 0
		c.Alloc(bytes)
		c.Spend(bytes / bytesPerCycle)
	}
}

// Field implements world.FieldStore.
func (h *objectHost) Field(name string) any {
	value := h.table.Field(p8scii.FromUTF8(name))
	if n, ok := value.AsNumber(); ok {
		return n
	}
	if b, ok := value.AsBool(); ok {
		return b
	}
	return nil
}

// SetField implements world.FieldStore.
func (h *objectHost) SetField(name string, value any) {
	h.table.SetField(p8scii.FromUTF8(name), h.state.dataValue(value))
}

// OwnFields returns a table of the fields that the game has given an object, for a tool to read. It changes nothing.
func OwnFields(v *vm.VM, o *world.Object) *vm.Table {
	if t := ObjectTable(o); t != nil {
		return t
	}
	return (&worldState{vm: v}).dataValue(o.Fields()).AsTable()
}

// stringList makes a Lua list of P8SCII strings.
func stringList(c *vm.Call, texts []string) vm.Value {
	c.Alloc(vm.TableBytes + vm.ItemBytes*len(texts))
	c.Spend(len(texts))
	return vm.NewList(stringValues(texts...)).Value()
}
