// Package run is the verb that plays a cart.
package run

import (
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/edit"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/firmware/studio"
)

// Cmd is fcon run.
type Cmd struct {
	cartarg.Arg
	play.Flags
}

// Run plays the cart. In a window it runs inside the studio, so that Esc leads to the editors.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	env.Report(loaded.Warnings)
	return edit.Open(env, &c.Flags, c.Root, loaded, func(s *studio.Studio) error { return s.Play(c.Cart, loaded) })
}
