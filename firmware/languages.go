package firmware

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/lua"
)

// languages are a cart's compiled programs.
type languages struct {
	lua *lua.Program
}

// attach compiles the machine's cart, and gives the machine its programs.
func attach(m *console.Machine) (l languages, err error) {
	if l.lua, err = lua.New(m); err != nil {
		return l, err
	}
	m.Lua = l.lua
	return l, nil
}

// Check finds a cart's faults and warnings without running it.
func Check(c *cart.Cart) source.Errors { return slices.Concat(c.Warnings, lua.Check(c)) }

// Eval runs a line of Lua between two steps, also after the cart has stopped,
// and gives the values of an expression. Both texts are UTF-8.
func (g *Game) Eval(line string) (string, error) { return g.lua.Eval(line) }
