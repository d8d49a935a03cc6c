package api

import (
	"strings"

	"github.com/fc/fc/lua/internal/vm"
)

// unreserved marks declarations as extensions whose names a cart may take. See vm.Decl.
func unreserved(decls ...vm.Decl) []vm.Decl {
	for i := range decls {
		decls[i].Extension, decls[i].Unreserved = true, true
	}
	return decls
}

// DefineUnreserved withdraws the unreserved globals and methods whose names the cart assigns, and
// defines the others. A value that the cart has stored stays, so it may be called again after an edit.
func DefineUnreserved(v *vm.VM, assignedGlobals, assignedFields map[string]bool) {
	hidden := map[string]bool{}
	for _, decl := range Decls() {
		if !decl.Unreserved {
			continue
		}
		builtin, now := v.Builtin(decl.Name), v.Globals.Field(decl.Name)
		switch method, isMethod := strings.CutPrefix(decl.Name, "o:"); {
		case isMethod:
			if assignedFields[method] {
				hidden[method] = true
			}
		case assignedGlobals[decl.Name] && now.Same(builtin):
			v.Globals.SetField(decl.Name, vm.Nil)
		case !assignedGlobals[decl.Name] && now.IsNil():
			v.Globals.SetField(decl.Name, builtin)
		}
	}
	worldStateOf(v).hidden = hidden
}
