// Package export is the verb that makes a game stand alone, by joining its cart
// with a player that was built beforehand.
package export

import (
	"cmp"
	"fmt"
	"io"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/cmd/internal/bundle"
	"github.com/fc/fc/cmd/internal/cartarg"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware"
)

// Cmd is fcon export.
type Cmd struct {
	cartarg.Arg
	Target string   `short:"t" placeholder:"linux|windows|mac|web" help:"Where the game is to run (default: by OUT's ending, or web)."`
	Output string   `short:"o" placeholder:"OUT" help:"The file to write, or a folder for it. A .zip holds the export (default: named after the cart)."`
	With   []string `placeholder:"CART" sep:"none" help:"Also pack this cart, for load or reload. Those that the code names in quotes are packed anyway."`
}

// Run checks the cart and exports it.
func (c *Cmd) Run(env *cli.Env) error {
	loaded, err := c.Load()
	if err != nil {
		return err
	}
	report, err := c.export(loaded, env.Stderr, env.Report)
	if err == nil {
		env.Printf("%s", report)
	}
	return err
}

// File exports a cart for the target that the ending of out names, and says in a
// line what it wrote. An empty out gives a web page named after the cart.
//
// A checkout may have to build the player first, which takes up to a minute and
// is told to progress.
func File(c *cart.Cart, out string, progress io.Writer) (report string, err error) {
	return (&Cmd{Output: out}).export(c, progress, func(error) {})
}

// game is all that a target makes its export from.
type game struct {
	cart  *cart.Cart
	title string
	// name is the title as a file's name.
	name   string
	player *player
	bundle []bundle.File
}

func (c *Cmd) export(main *cart.Cart, progress io.Writer, warn func(error)) (report string, err error) {
	stem := fileName(stemOf(main.Name), "game")
	out, err := chooseOutput(c.Target, c.Output, stem)
	if err != nil {
		return "", err
	}
	others, err := companions(main, c.With, cart.Options{Root: c.Root})
	if err != nil {
		return "", err
	}
	sources, err := check(append([]*cart.Cart{main}, others...), warn)
	if err != nil {
		return "", err
	}
	if err := out.spare(sources); err != nil {
		return "", err
	}
	g := &game{cart: main, title: cmp.Or(source.Printable(main.Meta.Title), stem), name: fileName(main.Meta.Title, stem)}
	if g.player, err = findPlayer(out.target, progress); err != nil {
		return "", err
	}
	if g.bundle, err = bundle.Files(stem, main, others, g.player.notices); err != nil {
		return "", err
	}
	size, err := out.write(g)
	if err != nil {
		return "", err
	}
	report = fmt.Sprintf("Wrote %s for %s (%.1f MB)", out.path, out.target.platform, float64(size)/1e6)
	for i, other := range others {
		if i == 0 {
			report += " with " + other.Name
		} else {
			report += ", " + other.Name
		}
	}
	return report + ".", nil
}

// check does what fcon check does, and returns the files that the carts were read from.
func check(carts []*cart.Cart, warn func(error)) (files []string, err error) {
	for _, c := range carts {
		faults := firmware.Check(c)
		if faults.Err() != nil {
			return nil, faults
		}
		warn(faults)
		files = append(files, c.Files...)
	}
	return files, nil
}
