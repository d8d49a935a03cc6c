package lua

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua/internal/compile"
)

// NewWithout is New with optimisations switched off.
func NewWithout(off compile.Optimisation) func(*console.Machine) (*Program, error) {
	return func(m *console.Machine) (*Program, error) { return newProgram(m, compile.Options{Without: off}) }
}
