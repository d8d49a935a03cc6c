package inspector

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// The first names of paths, besides those of objects.
const (
	luaHeading     = "Lua"
	scriptHeading  = "script"
	objectsHeading = "objects"
	callsHeading   = "calls"
)

// path is the names from a heading down to a node. Unlike a node, it still means something after a seek.
type path []string

// child begins a new path at an object, so that its fields are the same whether or not it is selected.
func (p path) child(name string) path {
	if len(p) == 1 && p[0] == objectsHeading {
		return path{name}
	}
	return append(slices.Clip(p), name)
}

func (p path) key() string { return strings.Join(p, "\x00") }

// String gives the path as Lua would write it.
func (p path) String() string {
	if len(p) > 1 && (p[0] == luaHeading || p[0] == scriptHeading) {
		p = p[1:]
	}
	return strings.ReplaceAll(strings.Join(p, "."), ".[", "[")
}

// resolve gives the nodes along a path, as far as they exist.
func (v values) resolve(p path) (along []node) {
	var children iter.Seq[node]
	switch p[0] {
	case luaHeading:
		children, p = v.globals, p[1:]
	case scriptHeading:
		children, p = slices.Values(v.scriptVariables(nil)), p[1:]
	case callsHeading:
		children, p = slices.Values(v.calls()), p[1:]
	default:
		// An object goes by its number, since its tags may change its name.
		serial, _ := strconv.Atoi(p[0][strings.LastIndex(p[0], "#")+1:])
		if o := objectBySerial(v.game, serial); o != nil {
			children = slices.Values([]node{v.object(p[0], o)})
		}
	}
	for _, name := range p {
		n, found := named(children, name)
		if !found {
			return append(along, node{value: "nil"})
		}
		along, children = append(along, n), n.children
	}
	return along
}

func named(nodes iter.Seq[node], name string) (node, bool) {
	if nodes != nil {
		for n := range nodes {
			if n.name == name {
				return n, true
			}
		}
	}
	return node{}, false
}

// walk lists up to limit nodes, breadth first from some roots. It opens each table and
// object once, and no metatable, and says whether it came to the end.
func walk(roots []node, limit int) (rows []row, whole bool) {
	for _, n := range roots {
		rows = append(rows, row{node: n, path: path{n.name}})
	}
	seen := map[any]bool{}
	for i := 0; i < len(rows); i++ {
		r := rows[i]
		if r.children == nil || r.id != nil && seen[r.id] || r.name == "(metatable)" {
			continue
		}
		seen[r.id] = true
		for n := range r.children {
			if len(rows) >= limit {
				return rows, false
			}
			rows = append(rows, row{node: n, path: r.path.child(n.name)})
		}
	}
	return rows, true
}

// outsideCalls gives a path to the same place that does not go through a call, and so
// exists in other frames too. It is nil for a plain local, or a table that only a call holds.
func (v values) outsideCalls(p path) path {
	const limit = 20000
	if p[0] != callsHeading {
		return p
	}
	along := v.resolve(p)
	all, _ := walk(v.roots(0), limit)
	for i, n := range slices.Backward(along) {
		if at := slices.IndexFunc(all, func(r row) bool { return r.id == n.id }); n.id != nil && at >= 0 {
			return slices.Concat(all[at].path, p[i+2:])
		}
	}
	// A call's upvalues include the top-level locals.
	if len(p) > 3 && p[2] == "(upvalues)" {
		if top, found := named(v.globals, p[3]); found && len(along) > 2 && top.value == along[2].value {
			return slices.Concat(path{luaHeading}, p[3:])
		}
	}
	return nil
}
