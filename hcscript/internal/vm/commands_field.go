package vm

import (
	"math"
	"slices"

	"github.com/fc/fc/internal/cartkeys"
)

func fieldCommands() []*Command {
	const lookUpFuel = 4
	name := Param{Name: "Name", Type: PlainName}
	return []*Command{{
		Name: "_Get_Field", Params: []Param{name, result("Variable")}, Needs: NeedsObject, Fuel: lookUpFuel,
		Help: "Reads one of the current object's own fields, which come from 'fields' or from Lua. A fraction is rounded down, " +
			"true and false are 1 and 0, and a field that is missing or no number is an error.",
		Example: "#_Set_Field :hp :3\n#_Get_Field :hp :U0\n#_Log :U0 ; prints 3",
		Make:    func(m *VM, a *Args) int32 { return m.field(m.program.Names[a[0]]) },
	}, {
		Name: "_Set_Field", Params: []Param{name, value("Value")}, Needs: NeedsObject, Fuel: lookUpFuel,
		Help:    "Writes one of the current object's own fields, or adds it. A field that is true or false stays so, with 0 for false.",
		Example: "#_Set_Field :hp :(2 + 3)\n#_Get_Field :hp :U0\n#_Log :U0 ; prints 5",
		Do:      func(m *VM, a *Args) { m.setField(m.program.Names[a[0]], a[1]) },
	}}
}

func (m *VM) field(name string) int32 {
	switch value := m.top.object.Field(name).(type) {
	case bool:
		if value {
			return 1
		}
		return 0
	case float64:
		if !math.IsNaN(value) {
			return floorToInt32(value)
		}
	}
	m.failf("%s has no field '%s' that is a number", describe(m.top.object), name)
	return 0
}

func (m *VM) setField(name string, n int32) {
	o := m.top.object
	if slices.Contains(cartkeys.ReservedFields, name) {
		m.failf("'%s' is a live field of Lua's, not one of the object's own; use the script's variable for it", name)
		return
	}
	if _, isBool := o.Field(name).(bool); isBool {
		o.SetField(name, n != 0)
	} else {
		o.SetField(name, float64(n))
	}
}
