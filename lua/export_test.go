package lua

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/vm"
)

// NewWithout is New with optimisations switched off.
func NewWithout(off compile.Optimisation) func(*console.Machine) (*Program, error) {
	return func(m *console.Machine) (*Program, error) { return newProgram(m, compile.Options{Without: off}) }
}

// DefineUseAllowance gives the cart use_allowance(), after which every surcharge uses fuel.
func (p *Program) DefineUseAllowance() {
	p.vm.Globals.SetField("use_allowance", p.vm.NewFunction(func(c *vm.Call) { c.Machine.Surcharge(1 << 21) }))
}

// VM returns the program's runtime.
func (p *Program) VM() *vm.VM { return p.vm }
