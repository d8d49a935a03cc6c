// Package run is the verb that plays a cart.
package run

import (
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/firmware/player"
)

// Cmd is fcon run.
type Cmd struct {
	cartarg.Arg
	play.Flags
}

// Run plays the cart.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	env.Report(loaded.Warnings)
	c.Reach.Root = c.Root
	return c.Play(env, loaded, func(options player.Options) play.App { return player.New(loaded, options) })
}
