// Package edit has the verbs that open the studio: fcon edit, and fcon alone.
package edit

import (
	"cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/export"
	"github.com/fc/fc/cmd/internal/play"
	"github.com/fc/fc/console/device"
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
	return Open(env, &play.Flags{}, c.Root, nil, func(s *studio.Studio) error { return s.Edit(name) })
}

// Boot is fcon with no arguments.
type Boot struct{}

// Run boots to the launcher.
func (Boot) Run(env *cli.Env) error {
	return Open(env, &play.Flags{}, "", nil, func(*studio.Studio) error { return nil })
}

// Open runs the studio as the flags say, once begin has said what it starts
// with. C is the cart that begin plays, or nil.
func Open(env *cli.Env, flags *play.Flags, root string, c *cart.Cart, begin func(*studio.Studio) error) error {
	flags.Reach.Root = root
	var refusal error
	guarded := *env
	guarded.Window = func(app device.App) error {
		if refusal != nil {
			return refusal
		}
		return env.Window(app)
	}
	return flags.Play(&guarded, c, func(options player.Options) play.App {
		s := studio.New(studio.Options{
			Player: options, Root: root, Bundled: bundled(), Drafts: saves.Data().Sub("drafts"),
			CartCaptures: saves.Data().Sub("saves"),
			Export:       func(c *cart.Cart, path string) (string, error) { return export.File(c, path, env.Stderr) },
		})
		refusal = begin(s)
		return s
	})
}

func bundled() []studio.Bundled {
	var list []studio.Bundled
	for _, name := range carts.Names() {
		if content, err := carts.File(name); err == nil {
			list = append(list, studio.Bundled{Name: name, Content: content})
		}
	}
	return list
}
