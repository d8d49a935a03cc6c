// Package edit has the verbs that open the studio: fcon edit, and fcon alone.
package edit

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/bundled"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/export"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio"
)

// Cmd is fcon edit.
type Cmd struct {
	Cart string `arg:"" optional:"" help:"The cart to edit or to make, or the name of a bundled game to copy. Without it, a blank cart."`
	Root string `placeholder:"DIR" help:"Let the cart include files from anywhere in DIR, not only from its own folder."`
}

// Run opens the editors.
func (c *Cmd) Run(env *cli.Env) error {
	name := cmp.Or((&cartarg.Arg{Cart: c.Cart}).Path(), c.Cart)
	return Open(&play.Session{Env: env, Root: c.Root}, func(s *studio.Studio) error { return s.Edit(name) })
}

// Boot is fcon with no arguments.
type Boot struct{}

// Run boots to the launcher.
func (Boot) Run(env *cli.Env) error {
	return Open(&play.Session{Env: env}, func(*studio.Studio) error { return nil })
}

// Open runs the studio in a window. Before the window opens, begin chooses what
// the studio shows first; if that fails, no window opens.
func Open(session *play.Session, begin func(*studio.Studio) error) error {
	env := session.Env
	return session.RunInWindow(func(options player.Options) (play.App, error) {
		s := studio.New(studio.Options{
			Player: options, Root: session.Root, Bundled: bundled.Games(), Drafts: saves.Data().Sub("drafts"),
			CartCaptures: saves.Data().Sub("saves"),
			Export:       func(c *cart.Cart, path string) (string, error) { return export.File(c, path, "", env.Stderr) },
			ExportFor: func(c *cart.Cart, path, target string) (string, error) {
				return export.File(c, path, target, env.Stderr)
			},
			Backups: saves.Data().Sub("backups"), Recent: saves.Data(), OpenFolder: openFolder,
		})
		if err := begin(s); err != nil {
			s.Close()
			return nil, err
		}
		return s, nil
	})
}
