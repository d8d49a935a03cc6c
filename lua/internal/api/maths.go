package api

import "github.com/fc/fc/lua/internal/vm"

func mathsDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "max", Signature: "max(a,b)", Help: "The greater of two numbers.",
		Example: "print(max(3,7))",
		Func:    func(c *vm.Call) { c.ReturnFloat(max(c.Float(0), c.Float(1))) },
	}}
}
