package inspector

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware"
)

// The headings of the tree of variables.
const (
	luaHeading     = "Lua"
	scriptHeading  = "script"
	objectsHeading = "objects"
)

// node is a variable or a field as the inspector shows it.
type node struct {
	name, value string
	// children is nil for a plain value.
	children func() []node
	// A heading only groups its children.
	heading, startsOpen bool
}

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

// isLocal says that the path begins at one of a crash's calls.
func (p path) isLocal() bool { return len(p) > 0 && strings.HasPrefix(p[0], callPrefix) }

// String gives the path as Lua would write it.
func (p path) String() string {
	if len(p) > 1 && (p[0] == luaHeading || p[0] == scriptHeading) {
		p = p[1:]
	}
	return strings.ReplaceAll(strings.Join(p, "."), ".[", "[")
}

func objectBySerial(game *firmware.Game, serial int) *world.Object {
	if serial == 0 {
		return nil
	}
	for _, o := range game.Machine().World.Objects(nil, "") {
		if o.Serial() == serial {
			return o
		}
	}
	return nil
}

// roots gives the headings that have something under them.
func roots(game *firmware.Game, selected int) (nodes []node) {
	add := func(name, value string, open bool, children func() []node) {
		nodes = append(nodes, node{name: name, value: value, children: children, heading: true, startsOpen: open})
	}
	w := game.Machine().World
	if o := objectBySerial(game, selected); o != nil {
		add(nameOf(o), "", true, objectNode(game, o).children)
	}
	if variables := scriptNodes(game, nil); len(variables) > 0 {
		add(scriptHeading, "", true, func() []node { return variables })
	}
	if w.Count() > 0 {
		add(objectsHeading, fmt.Sprint(w.Count()), true, func() (objects []node) {
			for _, o := range w.Objects(nil, "") {
				if o.Serial() != selected {
					objects = append(objects, objectNode(game, o))
				}
			}
			return objects
		})
	}
	return nodes
}

// objectNode has what the machine, Lua and the script each keep of an object.
func objectNode(game *firmware.Game, o *world.Object) node {
	return node{name: nameOf(o), value: pair(o.Position()), children: func() []node {
		fields := builtinFields(game.Machine().World, o)
		for _, f := range game.Lua().Fields(o) {
			fields = append(fields, node{name: f.Name, value: f.Value})
		}
		return append(fields, scriptNodes(game, o)...)
	}}
}

// scriptNodes lists an object's script variables or, for nil, the registers.
func scriptNodes(game *firmware.Game, o *world.Object) (nodes []node) {
	for _, v := range game.Script().Variables(o) {
		nodes = append(nodes, node{name: strings.TrimSpace(v.Name + " " + v.Alias), value: fmt.Sprint(v.N)})
	}
	return nodes
}

// reading is the value at a path in one frame.
type reading struct {
	// whole includes all that is in a table.
	shown, whole string
	isTable      bool
}

const absent = "nil"

func read(game *firmware.Game, p path) reading {
	n := node{children: func() []node { return roots(game, 0) }}
	if p[0] != luaHeading && p[0] != scriptHeading && p[0] != objectsHeading {
		p = append(path{objectsHeading}, p...)
	}
	for _, name := range p {
		if n.children == nil {
			return reading{shown: absent}
		}
		children := n.children()
		i := slices.IndexFunc(children, func(child node) bool { return child.name == name })
		if i < 0 {
			return reading{shown: absent}
		}
		n = children[i]
	}
	return reading{n.value, "=" + n.value, n.children != nil}
}
