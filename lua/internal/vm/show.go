package vm

import (
	"strconv"
	"strings"
)

// How much of a value Show gives.
const (
	shownDepth = 2
	shownItems = 12
	shownBytes = 200
)

// Show writes a value for a person, in P8SCII, with the first things in a table. It runs no Lua.
func Show(v Value) string { return show(v, shownDepth) }

// ShowKey returns a key as a constructor has it: a name, or a value in square brackets.
func ShowKey(key Value) string {
	if name, ok := key.AsString(); ok && len(name) < shownBytes {
		return name
	}
	return "[" + show(key, 0) + "]"
}

func show(v Value, depth int) string {
	if n, ok := v.AsNumber(); ok {
		return string(appendNumber(nil, n))
	}
	if b, ok := v.AsBool(); ok {
		return strconv.FormatBool(b)
	}
	if s, ok := v.AsString(); ok && len(s) > shownBytes {
		return `"` + s[:shownBytes] + `"...`
	} else if ok {
		return `"` + s + `"`
	}
	if t := v.AsTable(); t != nil && depth > 0 {
		return showTable(t, depth)
	}
	if v.IsNil() {
		return "nil"
	}
	return "[" + v.TypeName() + "]"
}

func showTable(t *Table, depth int) string {
	var items []string
	if t.Host != nil {
		for _, name := range []string{"x", "y"} {
			if v, ok := t.Host.Get(name); ok {
				items = append(items, name+"="+show(v, 0))
			}
		}
	}
	for key, v := range t.All {
		if len(items) == shownItems {
			items = append(items, "...")
			break
		}
		item := show(v, depth-1)
		if !key.Same(Exact(float64(len(items) + 1))) {
			item = ShowKey(key) + "=" + item
		}
		items = append(items, item)
	}
	return "{" + strings.Join(items, ",") + "}"
}
