// Package export is the verb fcon export. It finds or builds the player, and
// leaves the rest to firmware/export.
package export

import (
	"errors"
	"io"
	"os"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware/export"
)

// Cmd is fcon export.
type Cmd struct {
	Cart     string   `arg:"" optional:"" help:"A .cart, .p8, .p8.png or .lua file, a folder with one .cart, or the name of a bundled game. Only --editable can do without."`
	Root     string   `placeholder:"DIR" help:"Let the cart include files from anywhere in DIR, not only from its own folder."`
	Editable bool     `help:"Write a web page that holds the whole console. It opens on the game or, with no cart, on the launcher."`
	Target   string   `short:"t" placeholder:"linux|windows|mac|web" help:"Where the game is to run (default: by OUT's ending, or web)."`
	Output   string   `short:"o" placeholder:"OUT" help:"The file to write, or a folder for it. A .zip holds the export (default: named after the cart)."`
	With     []string `placeholder:"CART" sep:"none" help:"Also pack this cart, for load or reload. Those that the code could name are packed anyway."`
}

// Run checks the cart and exports it.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.load()
	if err != nil {
		return err
	}
	report, err := write(loaded, env.Stderr, export.Options{
		Target: c.Target, Output: c.Output, With: c.With, Editable: c.Editable, Cart: cart.Options{Root: c.Root}, Warn: env.Report,
	})
	if errors.Is(err, export.ErrOptions) {
		return cli.Usagef("%v", err)
	}
	if err == nil {
		env.Printf("%s", report)
	}
	return err
}

// load gives nil if no cart was named.
func (c *Cmd) load() (*cart.Cart, error) {
	if c.Cart == "" {
		return nil, nil
	}
	return (&cartarg.Arg{Cart: c.Cart, Root: c.Root}).Load()
}

// File exports a cart for a target or, if that is "", for the one that the ending of out names,
// and says in a line what it wrote. An empty out gives a web page named after the cart.
//
// A checkout may have to build the player first, which takes up to a minute. The
// build's output goes to progress.
func File(c *cart.Cart, out, target string, progress io.Writer) (report string, err error) {
	return write(c, progress, export.Options{Output: out, Target: target})
}

func write(c *cart.Cart, progress io.Writer, options export.Options) (report string, err error) {
	if options.Executable, err = os.Executable(); err != nil {
		return "", err
	}
	options.Sign = adHocSigner()
	options.FindPlayer = func(target string) (string, error) { return findPlayer(options.Executable, target, progress) }
	return export.Write(c, options)
}
