package firmware

import (
	"cmp"
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

// ErrNeedsRestart says that a game cannot take an edited cart as it runs.
var ErrNeedsRestart = errors.New("this change needs a restart")

// Reload puts an edited version of the cart in the running game, between two steps.
//
// After an error the game goes on with the cart that it had, and nothing has changed,
// with one exception. A new top-level line of Lua can fail only as it runs. Then Lua's
// values and the RAM are put back, and the old cart is swapped in again, but an object
// that was spawned or destroyed on the way stays so, and so does a sound.
func (g *Game) Reload(c *cart.Cart) error {
	r, err := g.prepareReload(c)
	if err != nil {
		return err
	}
	return g.commitReload(r)
}

// reload is an edited cart that has been compiled, and that the game can take.
type reload struct {
	cart   *cart.Cart
	lua    *lua.Edit
	script *hcscript.Program
}

// prepareReload changes nothing in the game.
func (g *Game) prepareReload(c *cart.Cart) (*reload, error) {
	m := g.machine
	if m.Status() != console.Running || m.Suspended() || m.Cart != g.cart || settingsNeedRestart(g.cart, c) {
		return nil, ErrNeedsRestart
	}
	edit, luaErr := g.lua.Prepare(c)
	if luaErr == nil && edit.NeedsRestart() {
		return nil, ErrNeedsRestart
	}
	script, scriptErrs := hcscript.Compile(c)
	if luaErr != nil || scriptErrs.Err() != nil {
		// Check adds the warnings, but does not find code that is too large to compile.
		return nil, cmp.Or(append(lua.Check(c), scriptErrs...).Err(), luaErr)
	}
	if !g.script.CanSwap() {
		return nil, ErrNeedsRestart
	}
	return &reload{cart: c, lua: edit, script: script}, nil
}

// settingsNeedRestart reports whether two carts differ in what is read only when a game starts.
func settingsNeedRestart(old, next *cart.Cart) bool {
	was, now := old.Meta, next.Meta
	gainsFirstLevel := len(old.Objects.Levels) == 0 && len(next.Objects.Levels) > 0
	return gainsFirstLevel && now.Autoload || was.Fixed != now.Fixed || was.Extensions != now.Extensions || was.FPS != now.FPS
}

// commitReload does first what is easiest to undo. Swapping the world loses the objects
// that the edit removes, so that comes last, unless new lines of Lua may need it.
func (g *Game) commitReload(r *reload) error {
	m := g.machine
	ram := *m.Mem
	// This decodes the samples, and changes nothing if one is damaged.
	if err := m.Swap(r.cart); err != nil {
		return err
	}
	worldFirst := r.lua.HasCalls()
	if worldFirst {
		g.swapWorld(r.cart, r.script)
	}
	if err := r.lua.Commit(); err != nil {
		// The old cart has been compiled and decoded before, so neither can fail.
		_ = m.Swap(g.cart)
		if worldFirst {
			oldScript, _ := hcscript.Compile(g.cart)
			g.swapWorld(g.cart, oldScript)
			// The cart does not pay for swapping there and back.
			m.World.Cycles()
		}
		*m.Mem = ram
		return err
	}
	if !worldFirst {
		g.swapWorld(r.cart, r.script)
	}
	g.cart = r.cart
	return nil
}

// swapWorld replaces the script and the definitions of objects, which refer to each other.
func (g *Game) swapWorld(c *cart.Cart, script *hcscript.Program) {
	_ = g.script.Swap(script) // prepareReload has asked CanSwap.
	g.machine.World.Swap(&c.Objects)
}

// Lua returns the running cart's Lua, for tools.
func (g *Game) Lua() *lua.Program { return g.lua }

// Script returns the running cart's script, for tools.
func (g *Game) Script() *hcscript.Script { return g.script }
