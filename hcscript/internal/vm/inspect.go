package vm

import (
	"cmp"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
)

// If is one test that a script made.
type If struct {
	Function string
	Pos      source.Pos
	// Source is the line at Pos.
	Source string
	True   bool
	// Object is the current object, and Mover the current projectile or player. Either may be nil.
	Object, Mover *world.Object
}

// Trace has report called for each If from now on; nil ends that.
func (m *VM) Trace(report func(If)) { m.trace = report }

func (m *VM) traceIf(outcome bool) {
	f, at := m.top, m.top.place()
	m.trace(If{Function: f.function.Name, Pos: at.Pos(), Source: at.Line.Text, True: outcome, Object: f.object, Mover: f.mover()})
}

// Value is a variable as an inspector shows it.
type Value struct {
	// Name is the variable's tag and number, and Alias the script's name for it, if any.
	Name, Alias string
	N           int32
}

// Values lists the variables that have an alias or are not 0: an object's Extra
// and player variables or, for nil, the user registers.
func (m *VM) Values(o *object) (list []Value) {
	add := func(space Space, values []int32, aliases map[int32]string) {
		for i, n := range values {
			if alias := aliases[int32(i)]; alias != "" || n != 0 {
				list = append(list, Value{Operand{Space: space, N: int32(i)}.String(), alias, n})
			}
		}
	}
	if o == nil {
		add(UserRegister, m.registers[:UserRegisters], m.program.Symbols.Aliases(UserRegister))
		return list
	}
	if o.Player != nil {
		add(UserVariable, o.Player.Variables[:], m.program.Symbols.Aliases(UserVariable))
	}
	add(Extra, o.Extra, cmp.Or(m.definitionOf(o), &Definition{}).Aliases)
	return list
}
