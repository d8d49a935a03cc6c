package hcscript

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/hcscript/internal/compile"
	"github.com/fc/fc/hcscript/internal/vm"
)

// Names checks the names by which Lua reaches into a script. Each method gives
// the error that the name would raise in the running game, or nil.
type Names struct{ symbols vm.Symbols }

// NamesOf finds the names in a cart's script, even if it has errors.
func NamesOf(c *cart.Cart) Names {
	program, _ := compile.Compile(c)
	return Names{program.Symbols}
}

// CheckFunction checks the name of a function.
func (n Names) CheckFunction(name string) error {
	_, err := n.symbols.Function(name)
	return err
}

// CheckVariable checks the name of a variable that is read or written, through an object or without one.
func (n Names) CheckVariable(name string, throughObject, written bool) error {
	variable, err := n.symbols.Variable(name)
	switch {
	case err != nil:
		return err
	case !throughObject && variable.NeedsOwner():
		return vm.NoOwner(name, variable)
	case written && (variable.Space == vm.Literal || variable.ReadOnly()):
		return fmt.Errorf("'%s' can only be read", name)
	}
	return nil
}
