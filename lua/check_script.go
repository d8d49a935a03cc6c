package lua

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
)

// ScriptNames checks the names by which Lua reaches into a cart's script.
type ScriptNames interface {
	CheckFunction(name string) error
	CheckVariable(name string, throughObject, written bool) error
}

// addScriptNames adds the functions and methods whose first argument is a name in the cart's script.
func addScriptNames(script ScriptNames, functions, methods map[string]*nameSet) {
	variables := func(throughObject, written bool) *nameSet {
		return &nameSet{known: map[string]bool{}, check: func(name string) error { return script.CheckVariable(name, throughObject, written) }}
	}
	functions["hc_call"] = &nameSet{known: map[string]bool{}, check: script.CheckFunction}
	functions["hc_get"], functions["hc_object"], functions["hc_set"] = variables(false, false), variables(false, false), variables(false, true)
	methods["get"], methods["set"] = variables(true, false), variables(true, true)
}

// checkTriggers warns of a trigger whose Lua function is never defined.
func (k *checker) checkTriggers(levels []cart.Level) {
	for _, level := range levels {
		for _, t := range level.Triggers {
			if name := t.Lua.Name; name != "" && !k.known[name] && !slices.Contains(k.names.locals, name) && len(k.warnings) < maxWarnings {
				warning := source.Errorf(t.Lua.Pos, "there is no Lua function '%s'%s", name, k.names.hint("global", name))
				warning.Warning = true
				k.warnings = append(k.warnings, warning)
			}
		}
	}
}
