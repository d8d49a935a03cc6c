// Package check is the verb that finds a cart's errors without running it.
package check

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/lua"
)

// Cmd is fcon check.
type Cmd struct{ cartarg.Arg }

// Run reports every error and warning. Only an error fails the command.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.Load()
	if loaded == nil {
		return err
	}
	// The code is checked even if another section has an error.
	problems := append(source.List(err), firmware.Check(loaded)...)
	env.Report(problems)
	if problems.Err() != nil {
		return cli.ErrReported
	}
	env.Printf("%s: no errors", loaded.Name)
	reportSize(env, loaded)
	return nil
}

// reportSize compares the code with PICO-8's limits, for a game that is meant to run there too.
func reportSize(env *cli.Env, c *cart.Cart) {
	characters, compressed := c.CodeSize()
	if characters == 0 {
		return
	}
	env.Printf("The Lua against PICO-8's limits, which do not hold here:")
	for _, size := range []struct {
		what        string
		used, limit int
	}{
		{"tokens", lua.Tokens(c), lua.MaxP8Tokens},
		{"characters", characters, cart.MaxP8Characters},
		{"compressed bytes", compressed, cart.MaxP8Compressed},
	} {
		note := ""
		if size.used > size.limit {
			note = fmt.Sprintf(", %d over", size.used-size.limit)
		}
		env.Printf("%7d of %5d %s (%d%%%s)", size.used, size.limit, size.what, 100*size.used/size.limit, note)
	}
}
