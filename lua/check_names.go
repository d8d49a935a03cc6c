package lua

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/syntax"
)

// nameSet holds the names of one sort of thing that a cart defines outside its Lua, such as levels.
type nameSet struct {
	// missing is the format of the warning for an unknown name. It matches the error at run time.
	missing string
	names   []string
	// known has the names that exist, and those that have been warned of already.
	known map[string]bool
	// check, if set, judges a name in place of missing and names.
	check func(name string) error
}

func newNameSet[T any](missing string, things []T, nameOf func(T) string) *nameSet {
	c := &nameSet{missing: missing, known: map[string]bool{}}
	for _, thing := range things {
		if name := nameOf(thing); name != "" {
			c.names, c.known[name] = append(c.names, name), true
		}
	}
	return c
}

// nameSets returns the valid names for each function and method whose first argument is a name.
func nameSets(c *cart.Cart) (functions, methods map[string]*nameSet) {
	const section = "__objects__ has no "
	samples := newNameSet("there is no sample '%s' in __samples__", c.Samples, func(s cart.Sample) string { return s.Name })
	functions = map[string]*nameSet{
		"spawn":       newNameSet(section+"object named '%s'", c.Objects.Definitions, func(d cart.Definition) string { return d.Name }),
		"load_level":  newNameSet(section+"level named '%s'", c.Objects.Levels, func(l cart.Level) string { return l.Name }),
		"play_sample": samples, "stop_sample": samples, "sample_playing": samples,
	}
	animations := newNameSet(section+"animation named '%s'", c.Objects.Animations, func(a cart.Animation) string { return a.Name })
	methods = map[string]*nameSet{}
	// In a cart without animations, :play is more likely a method of the game's own.
	if len(animations.names) > 0 {
		methods["play"] = animations
	}
	if c.Objects.Unreadable {
		delete(functions, "spawn")
		delete(functions, "load_level")
	}
	return functions, methods
}

// checkNames warns of a quoted name that the cart does not define. The call
// would stop the game, but perhaps only at the end of its last level.
func (k *checker) checkNames(c *cart.Cart, chunk *syntax.Chunk) {
	if !c.Meta.Extensions {
		return
	}
	k.checkTriggers(c.Objects.Levels)
	functions, methods := nameSets(c)
	if k.script != nil {
		addScriptNames(k.script, functions, methods)
	}
	for name := range k.names.writes.Globals {
		delete(functions, name)
	}
	for name := range k.names.writes.Fields {
		delete(methods, name)
	}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		call, ok := n.(*syntax.Call)
		if !ok || len(call.Args) == 0 {
			return true
		}
		if name, ok := globalName(call.Func); ok {
			k.checkName(call.Args[0], functions[name])
		} else if method := call.Method(); method != nil {
			name, _ := method.Name()
			k.checkName(call.Args[0], methods[name])
		}
		return true
	})
}

// checkName also looks at both results of `test and "a" or "b"`.
func (k *checker) checkName(e syntax.Expr, among *nameSet) {
	if among == nil || len(k.warnings) >= maxWarnings {
		return
	}
	if choice, ok := e.(*syntax.Logic); ok {
		if !choice.And {
			k.checkName(choice.X, among)
		}
		k.checkName(choice.Y, among)
	} else if name, ok := textOf(e); ok && !among.known[name] && isPlain(name) {
		among.known[name] = true
		if among.check == nil {
			k.warn(e, among.missing+"%s", name, spell.Hint(name, among.names))
		} else if err := among.check(name); err != nil {
			k.warn(e, "%v", err)
		}
	}
}

// isPlain is false for a name with a glyph, which has several spellings, and for one too long to show.
func isPlain(name string) bool {
	const longest = 64
	return len(name) <= longest && !slices.ContainsFunc([]byte(name), func(b byte) bool { return b < ' ' || b > '~' })
}
