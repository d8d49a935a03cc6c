package console

import (
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
)

// enterTrigger calls a trigger's functions, Lua's first, for the object that has entered it.
func (m *Machine) enterTrigger(t *cart.Trigger, o *world.Object) error {
	if t.Lua.Name != "" && m.Lua != nil {
		if err := m.Lua.CallGlobal(t.Lua.Name, o, nil); err != nil {
			return atName(t.Lua, err)
		}
	}
	if t.Script.Name != "" && m.Script != nil {
		return atName(t.Script, m.Script.CallFunction(t.Script.Name, o))
	}
	return nil
}

// atName places an error that has no position at the trigger's mention of the function.
func atName(function cart.Value, err error) error {
	e, isSource := errors.AsType[*source.Error](err)
	switch {
	case err == nil || isSource && e.Pos != source.Pos{}:
		return err
	case isSource:
		return source.Errorf(function.Pos, "%s", e.Message)
	}
	return source.Errorf(function.Pos, "%v", err)
}
