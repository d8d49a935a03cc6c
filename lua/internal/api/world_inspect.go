package api

import (
	"strings"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

// ObjectOf returns the object behind a value, or nil.
func ObjectOf(v vm.Value) *world.Object { return asObject(v) }

// LiveFields yields the fields that the world keeps for an object, but for its parent. Unlike
// reading them in Lua, it does not give the object a table, which would change the digest.
func LiveFields(v *vm.VM, o *world.Object, yield func(name string, value vm.Value) bool) {
	host := &objectHost{object: o, state: &worldState{vm: v}}
	for _, decl := range append(objectFieldDecls(), traceDecls()...) {
		name, isField := strings.CutPrefix(decl.Name, "o.")
		if !isField || name == "parent" {
			continue
		}
		if value, ok := host.Get(name); ok && !yield(name, value) {
			return
		}
	}
}
