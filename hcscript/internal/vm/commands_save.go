package vm

const lastSaveSlot = 63

func saveCommands() []*Command {
	slot := bounded("Slot", 0, lastSaveSlot)
	return []*Command{{
		Name: "_Open_Save", Params: []Param{{Name: "Name", Type: PlainName}},
		Help:    "Loads the 64 numbers kept under a name and keeps every later change, as Lua's cartdata does.",
		Example: "#_Open_Save :my_game\n" + exampleOf("saved(0)", 0),
		Do: func(m *VM, a *Args) {
			_, err := m.machine.OpenCartData(m.program.Names[a[0]])
			m.fail(err)
		},
	}, {
		Name: "_Save", Params: []Param{slot, value("Value")},
		Help:    "Writes one of the saved numbers.",
		Example: "#_Open_Save :my_game\n#_Save :0 :50000\n" + exampleOf("saved(0)", 50000),
		Do:      func(m *VM, a *Args) { m.machine.SetSavedNumber(int(a[0]), float64(a[1])) },
	}, {
		Name: "saved", Params: []Param{slot},
		Help:    "One of the saved numbers.",
		Example: exampleOf("max(saved(0), 120)", 120),
		Make:    func(m *VM, a *Args) int32 { return floorToInt32(m.machine.SavedNumber(int(a[0]))) },
	}}
}
