// Package run is the verb that plays a cart.
package run

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/edit"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio"
)

// Cmd is fcon run.
type Cmd struct {
	cartarg.Arg
	play.Flags
	Hold  bool `help:"Start held in the inspector; with --until, at that frame."`
	Label bool `help:"Save the last frame in the cart, as its label."`
}

// Run plays the cart. In a window it runs inside the studio, so that Esc leads to the editors.
func (c *Cmd) Run(env *cli.Env) error {
	if c.Hold && c.Headless {
		return cli.Usagef("--hold opens the inspector, so it needs a window")
	}
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	env.Report(loaded.Warnings)
	session := &play.Session{Env: env, Flags: c.Flags, Cart: loaded, Root: c.Root}
	if c.Label {
		if c.Path() == "" {
			return cli.Usagef("a bundled game's label cannot be changed")
		}
		session.Finish = c.saveLabel
	}
	if c.Headless {
		return session.RunHeadless()
	}
	return edit.Open(session, func(s *studio.Studio) error {
		err := s.Play(cmp.Or(c.Path(), c.Cart), loaded)
		if c.Hold {
			s.Hold()
		}
		return err
	})
}

func (c *Cmd) saveLabel(game *firmware.Game) error {
	if game.Err() != nil || game.Frames() == 0 {
		return nil
	}
	document, err := cart.Open(c.Path(), cart.Options{Root: c.Root, Font: font.ForCover()})
	if err != nil {
		return err
	}
	document.SetLabel(game.Machine().Picture())
	return document.Save(false)
}
