package inspector

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/debugger"
)

// node is a variable or a field as the inspector shows it. It lasts until the game runs or seeks.
type node struct {
	name, value string
	// children is nil for a plain value. id is the table or object that they belong to, if any.
	children iter.Seq[node]
	id       any
	// A heading only groups its children.
	heading, startsOpen bool
}

func heading(name, value string, children iter.Seq[node]) node {
	return node{name: name, value: value, children: children, heading: true, startsOpen: true}
}

func isEmpty(nodes iter.Seq[node]) bool {
	for range nodes {
		return false
	}
	return true
}

// values makes trees of a game's variables. Reading them changes nothing.
type values struct {
	game     *firmware.Game
	debugger *debugger.Debugger
}

func (in *Inspector) values() values { return values{in.runner.Game(), in.debugger} }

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

// roots gives the selected object, and then the headings that have something under them.
func (v values) roots(selected int) (nodes []node) {
	if o := objectBySerial(v.game, selected); o != nil {
		n := v.object(nameOf(o), o)
		n.value, n.heading, n.startsOpen = "", true, true
		nodes = append(nodes, n)
	}
	for _, n := range []node{
		heading(luaHeading, "", slices.Values(slices.Collect(v.globals))),
		heading(scriptHeading, "", slices.Values(v.scriptVariables(nil))),
		heading(objectsHeading, fmt.Sprint(v.game.Machine().World.Count()), v.objects(selected)),
	} {
		if !isEmpty(n.children) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// globals yields the top-level locals and the globals by name, without the functions.
func (v values) globals(yield func(node) bool) {
	const luaScopes = 2
	var nodes []node
	for _, scope := range slices.Backward(v.debugger.Scopes(debugger.NoFrame)[:luaScopes]) {
		for child := range scope.Children {
			if child.Type != "function" {
				nodes = append(nodes, v.node(child))
			}
		}
	}
	slices.SortStableFunc(nodes, func(a, b node) int { return strings.Compare(a.name, b.name) })
	// A local hides the global of its name.
	slices.Values(slices.CompactFunc(nodes, func(a, b node) bool { return a.name == b.name }))(yield)
}

func (v values) objects(except int) iter.Seq[node] {
	return func(yield func(node) bool) {
		for _, o := range v.game.Machine().World.Objects(nil, "") {
			n := v.object(nameOf(o), o)
			n.value = pair(o.Position())
			if o.Serial() != except && !yield(n) {
				return
			}
		}
	}
}

func (v values) node(value debugger.Value) node {
	if o := value.Object(); o != nil {
		return v.object(value.Name, o)
	}
	n := node{name: value.Name, value: strings.ReplaceAll(value.Text, "\n", `\n`), id: value.ID()}
	if value.CanOpen() {
		n.children = func(yield func(node) bool) {
			for child := range value.Children {
				if !yield(v.node(child)) {
					return
				}
			}
		}
	}
	return n
}

// object has what the machine, Lua and the script each keep of an object.
func (v values) object(name string, o *world.Object) node {
	return node{name: name, value: nameOf(o), id: o, children: func(yield func(node) bool) {
		fields := slices.Concat(builtinFields(v.game.Machine().World, o), v.luaFields(o), v.scriptVariables(o))
		slices.Values(fields)(yield)
	}}
}

// luaFields lists by name what the game has put on an object. The debugger gives those first.
func (v values) luaFields(o *world.Object) (fields []node) {
	count := len(v.game.Lua().Fields(o))
	if count == 0 {
		return nil
	}
	for member := range v.debugger.Object(o).Children {
		fields = append(fields, v.node(member))
		if len(fields) == count {
			break
		}
	}
	slices.SortStableFunc(fields, func(a, b node) int { return strings.Compare(a.name, b.name) })
	return fields
}

// scriptVariables lists an object's variables or, for nil, the registers.
func (v values) scriptVariables(o *world.Object) (nodes []node) {
	for _, variable := range v.game.Script().Variables(o) {
		nodes = append(nodes, node{name: strings.TrimSpace(variable.Name + " " + variable.Alias), value: fmt.Sprint(variable.N)})
	}
	return nodes
}

// calls gives a heading for each call that is under way at a stop, with its locals. The innermost is open.
func (v values) calls() (nodes []node) {
	stop := v.debugger.Stopped()
	if stop == nil {
		return nil
	}
	for i, call := range stop.Calls {
		n := heading(fmt.Sprintf("%d. %s", i+1, call.Name), v.game.Machine().Cart.Numbering().Place(call.Pos), func(yield func(node) bool) {
			scopes := v.debugger.Scopes(i)
			locals := slices.Collect(v.node(scopes[0]).children)
			for _, scope := range scopes[1:] {
				if more := v.node(scope); scope.Name != "Globals" && scope.Name != "Objects" && !isEmpty(more.children) {
					more.name = "(" + strings.ToLower(more.name) + ")"
					locals = append(locals, more)
				}
			}
			slices.Values(locals)(yield)
		})
		n.startsOpen = i == 0
		nodes = append(nodes, n)
	}
	return nodes
}
