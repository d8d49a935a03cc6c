package vm

// Table is a list of numbers that ~Table declares.
type Table struct {
	Name   string
	Values []int32
}

func tableCommands() []*Command {
	const declared = "~Table Jumps :-400 :-520 :-640\n"
	table := Param{Name: "Table", Type: TableName}
	return []*Command{{
		Name: "_Table_Get", Origin: Adapted, Params: []Param{table, value("Index"), result("Destination")},
		Help:    "Reads an entry, counted from 0, of a ~Table.",
		Example: declared + "#_Table_Get :Jumps :1 :U0\n#_Log :U0 ; prints -520",
		Make:    tableEntry,
	}, {
		Name: "table", Params: []Param{table, value("Index")},
		Help:    "An entry, counted from 0, of a ~Table.",
		Example: declared + exampleOf("table(_Jumps, 2)", -640),
		Make:    tableEntry,
	}, {
		Name: "table_size", Params: []Param{table},
		Help:    "The number of a ~Table's entries.",
		Example: declared + exampleOf("table_size(_Jumps)", 3),
		Make:    func(m *VM, a *Args) int32 { return int32(len(m.program.Tables[a[0]].Values)) },
	}}
}

func tableEntry(m *VM, a *Args) int32 {
	t := &m.program.Tables[a[0]]
	if a[1] < 0 || int(a[1]) >= len(t.Values) {
		m.failf("bad index: table %s has no entry %d, only 0 to %d", t.Name, a[1], len(t.Values)-1)
		return 0
	}
	return t.Values[a[1]]
}
