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

// trialFrames is how long a trial run waits for a cart to set itself up.
const trialFrames = 60

// Reload puts an edited version of the cart in the running game, between two steps.
//
// It returns ErrNeedsRestart if the game would then not match its source, as when a
// definition has been deleted or a top-level call has been edited. It does not run _init
// again; Lua().Misses tells whether that matters.
//
// After any error the game goes on with the cart that it had, and nothing has changed.
// Edited top-level code and _init are first tried in a game of their own, so an error
// in them is returned too.
func (g *Game) Reload(c *cart.Cart) error {
	r, err := g.prepareReload(c)
	if errors.Is(err, ErrNeedsRestart) {
		return cmp.Or(Check(c).Err(), g.trySetup(c), err)
	}
	if err == nil && r.lua.ChangesSetup() {
		err = g.trySetup(c)
	}
	if err != nil {
		return err
	}
	if err := g.commitReload(r); err != nil {
		return err
	}
	// In the game's past, later reloads would bring back older code.
	g.history.edits = g.history.edits[:g.history.applied]
	g.noteEdit(func(g *Game) error {
		r, err := g.prepareReload(c)
		if err != nil {
			return err
		}
		return g.commitReload(r)
	})
	return nil
}

// trySetup starts the cart in a game that prints and saves nothing, and returns
// any error that comes before its first update.
func (g *Game) trySetup(c *cart.Cart) error {
	config := console.Config{Font: g.config.Font, Seed: g.config.Seed, Clock: g.config.Clock, Shelf: g.config.Shelf}
	if recording := g.Recording(); recording != nil {
		config = ReplayConfig(config, recording)
	}
	trial, err := Start(c, config)
	if err != nil {
		return err
	}
	defer trial.Close()
	m, program := trial.machine, &trialLua{Program: trial.lua}
	m.Lua = program
	for frame := 0; frame < trialFrames && m.Status() == console.Running && !program.playing; frame++ {
		err = trial.Step(console.Input{})
	}
	if program.playing {
		return nil
	}
	return err
}

// trialLua notes when a cart has set itself up.
type trialLua struct {
	*lua.Program
	playing bool
}

func (t *trialLua) Call(c console.Callback) error {
	t.playing = t.playing || c >= console.Update && c <= console.DrawHud
	return t.Program.Call(c)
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
		// Check adds the warnings.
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
// that the edit removes, so that comes last.
func (g *Game) commitReload(r *reload) error {
	m := g.machine
	ram := *m.Mem
	// This decodes the samples, and changes nothing if one is damaged.
	if err := m.Swap(r.cart); err != nil {
		return err
	}
	if err := r.lua.Commit(); err != nil {
		_ = m.Swap(g.cart) // It has been decoded before.
		*m.Mem = ram
		// The code works in a new game, so it has failed on something that this one has done, such as dropping a table.
		return ErrNeedsRestart
	}
	_ = g.script.Swap(r.script) // prepareReload has asked CanSwap.
	m.World.Swap(&r.cart.Objects)
	g.cart = r.cart
	return nil
}

// Lua returns the running cart's Lua, for tools.
func (g *Game) Lua() *lua.Program { return g.lua }

// Script returns the running cart's script, for tools.
func (g *Game) Script() *hcscript.Script { return g.script }
