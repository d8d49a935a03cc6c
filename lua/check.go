package lua

import (
	"slices"
	"strings"
	"sync"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/syntax"
)

// maxWarnings is more than anyone reads. It also bounds the time spent searching for similar names.
const maxWarnings = 50

// maxSwitches bounds the searches for a name like one that is only tested.
const maxSwitches = 200

// Check returns the syntax errors in the cart's Lua. If there is none, it warns of globals that are
// read and never set, of misspelt callbacks and tags, and of levels, objects, animations and samples that
// do not exist.
func Check(c *cart.Cart) source.Errors { return CheckWithScript(c, nil) }

// CheckWithScript is Check, and also warns of names that the cart's script does not have.
func CheckWithScript(c *cart.Cart, script ScriptNames) source.Errors {
	chunk, errs := parseAll(c)
	if len(errs) > 0 {
		return errs
	}
	k := checker{script: script, names: findNames(c, chunk), known: map[string]bool{}, read: map[string]bool{}, defines: map[syntax.Expr]bool{}, switchNames: map[string]bool{}, switches: map[syntax.Expr]bool{}}
	k.collectNames(chunk)
	for _, name := range k.names.globals {
		k.known[name] = true
	}
	for _, e := range k.uses {
		k.checkRead(e)
	}
	for _, e := range k.uses {
		if k.defines[e] {
			k.checkCallback(e)
		}
	}
	k.checkKinds(c, chunk)
	k.checkNames(c, chunk)
	k.checkPaths(c, chunk)
	return k.warnings
}

func parseAll(c *cart.Cart) (*syntax.Chunk, source.Errors) {
	return syntax.ParseAll(c.Lua, syntax.Options{Fixed: c.Meta.Fixed, Outer: predeclared()})
}

type checker struct {
	names *names
	// script is nil if the names in the script are not to be checked.
	script ScriptNames
	// known are the names that are or may be set, read those that are read, and switchNames those that are tested.
	known, read, switchNames map[string]bool
	// uses are the mentions of globals, and defines marks those that are given a function.
	uses    []*syntax.Index
	defines map[syntax.Expr]bool
	// switches marks the uses that only test whether a global is set.
	switches map[syntax.Expr]bool
	warnings source.Errors
}

func globalName(e syntax.Expr) (name string, ok bool) {
	index, ok := e.(*syntax.Index)
	if !ok || index.Form != syntax.Global {
		return "", false
	}
	name, _ = index.Name()
	return p8scii.ToUTF8(name), true
}

func (k *checker) collectNames(chunk *syntax.Chunk) {
	var texts []string
	usesEnv := slices.Contains(k.names.locals, "_ENV")
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Assign:
			_, k.defines[n.Targets[0]] = n.Values[0].(*syntax.Function)
		case *syntax.Index:
			if _, ok := globalName(n); ok {
				k.uses = append(k.uses, n)
				return false
			}
		case *syntax.If:
			for _, clause := range n.Clauses {
				k.noteSwitches(clause.Cond)
			}
		case *syntax.Logic:
			k.noteSwitches(n.X)
		case *syntax.Local:
			usesEnv = usesEnv || n.Var.Name == "_ENV"
		case *syntax.Const:
			if s, ok := n.Value.(string); ok {
				texts = append(texts, s)
			}
		}
		return true
	})
	if usesEnv {
		// Then any field may be a global, and so may any word that a string holds.
		for _, text := range texts {
			for _, word := range strings.FieldsFunc(p8scii.ToUTF8(text), endsWord) {
				k.known[word] = true
			}
		}
	}
}

// noteSwitches marks the globals that a condition only tests, as in "if not debug".
func (k *checker) noteSwitches(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.Paren:
		k.noteSwitches(e.X)
	case *syntax.Logic:
		// Its left side is noted when the walk reaches it.
		k.noteSwitches(e.Y)
	case *syntax.Unary:
		if e.Op == "not" {
			k.noteSwitches(e.X)
		}
	case *syntax.Index:
		k.switches[e] = true
	}
}

func endsWord(r rune) bool {
	lower := r | 0x20
	return r < 0x80 && r != '_' && (lower < 'a' || lower > 'z') && (r < '0' || r > '9')
}

func (k *checker) warn(e syntax.Node, format string, args ...any) {
	warning := e.Position().Errorf(format, args...)
	warning.Warning = true
	k.warnings = append(k.warnings, warning)
}

func (k *checker) checkRead(e *syntax.Index) {
	name, _ := globalName(e)
	if !k.defines[e] {
		k.read[name] = true
	}
	if k.known[name] || len(k.warnings) >= maxWarnings {
		return
	}
	// A switch that is left unset is a common idiom, so it is doubted only if it looks like a slip.
	if k.switches[e] && (standardLua[name] != "" || len(k.switchNames) >= maxSwitches || k.isSwitch(name)) {
		return
	}
	k.known[name] = true
	k.warn(e, "global '%s' is read but never set%s", name, k.names.hint("global", name))
}

// isSwitch reports whether no other name is like this one.
func (k *checker) isSwitch(name string) bool {
	k.switchNames[name] = true
	return k.names.hint("global", name) == ""
}

var callbackNames = sync.OnceValue(func() (names []string) {
	for c := console.Init; c <= console.LevelStart; c++ {
		names = append(names, c.String())
	}
	return names
})

func (k *checker) checkCallback(e *syntax.Index) {
	callbacks := callbackNames()
	name, _ := globalName(e)
	if k.read[name] || slices.Contains(callbacks, name) || len(k.warnings) >= maxWarnings {
		return
	}
	if slices.Contains(callbacks, strings.ToLower(name)) {
		k.warn(e, "'%s' is never called%s", name, syntax.LowerCaseAdvice(name))
	} else if hint := spell.Hint(name, callbacks); hint != "" {
		k.warn(e, "'%s' is never called%s", name, hint)
	}
}
