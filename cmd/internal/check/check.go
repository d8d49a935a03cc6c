// Package check is the verb that finds a cart's faults without running it.
package check

import (
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware"
)

// Cmd is fcon check.
type Cmd struct{ cartarg.Arg }

// Run reports every fault and warning. Only a fault fails the command.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	faults := firmware.Check(loaded)
	env.Report(faults)
	if faults.Err() != nil {
		return cli.ErrReported
	}
	env.Printf("%s: no errors", loaded.Name)
	return nil
}
