package firmware

import (
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

// languages are a cart's compiled programs.
type languages struct {
	lua    *lua.Program
	script *hcscript.Script
}

// attach compiles the machine's cart, and gives the machine its programs.
func attach(m *console.Machine) (l languages, err error) {
	script, errs := hcscript.Compile(m.Cart)
	l.lua, err = lua.New(m)
	if err != nil || script == nil {
		return l, slices.Concat(source.List(err), errs)
	}
	m.Lua, l.script = l.lua, script.Attach(m)
	return l, nil
}

// Eval runs a line of Lua between two steps, also after the cart has stopped,
// and gives the values of an expression. Both texts are UTF-8.
func (g *Game) Eval(line string) (shown string, err error) {
	shown, err = g.lua.Eval(line)
	g.noteEdit(func(g *Game) error {
		_, err := g.lua.Eval(line)
		return err
	})
	return shown, err
}
