package firmware

import (
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

// ErrNeedsRestart says that a game cannot take an edited cart as it runs.
var ErrNeedsRestart = errors.New("this change needs a restart")

// Reload puts an edited version of the cart in the running game, between two
// steps. A cart that does not compile changes nothing.
func (g *Game) Reload(c *cart.Cart) error {
	m := g.machine
	if m.Status() != console.Running || m.Suspended() || m.Cart != g.cart || g.startsOtherwise(c) {
		return ErrNeedsRestart
	}
	script, faults := hcscript.Compile(c)
	if err := append(lua.Check(c), faults...).Err(); err != nil {
		return err
	}
	if err := m.Swap(c); err != nil {
		return err
	}
	if g.cart = c; g.script.Swap(script) != nil {
		return ErrNeedsRestart
	}
	m.World.Swap(&c.Objects)
	return g.lua.Swap(c)
}

// startsOtherwise says that c differs in what is settled when a game starts.
func (g *Game) startsOtherwise(c *cart.Cart) bool {
	was, now := g.cart.Meta, c.Meta
	firstLevel := len(g.cart.Objects.Levels) == 0 && len(c.Objects.Levels) > 0
	inLua, _ := g.lua.Misses(c)
	return inLua || firstLevel && now.Autoload || was.Fixed != now.Fixed || was.Extensions != now.Extensions || was.FPS != now.FPS
}

// Lua is the running cart's Lua, for tools.
func (g *Game) Lua() *lua.Program { return g.lua }

// Script is the running cart's script, for tools.
func (g *Game) Script() *hcscript.Script { return g.script }
