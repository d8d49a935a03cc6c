// Package export makes a game stand alone, by joining its cart with a player
// that was built beforehand. It runs no compiler, and also builds for WebAssembly.
package export

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// Options say what to export and where. Only FindPlayer is required.
type Options struct {
	// Target is "linux", "windows", "mac" or "web". If it is empty, the ending of Output decides.
	Target string
	// Output is the file to write, or a folder for it. A .zip holds the export.
	// If it is empty, the export is named after the cart.
	Output string
	// With lists the paths of other carts to pack, from the working folder or the
	// game's. Those that the code could name are packed without being listed.
	With []string
	// Editable makes a web page that holds the whole console, and opens on the game.
	// The cart may then be nil, for a page that opens on the launcher.
	Editable bool
	// Cart is how the other carts are loaded. Its file system also holds the
	// player and receives the export.
	Cart cart.Options
	// FindPlayer gives the folder that holds a target's player, as "make players" builds it.
	// For an Editable page, it is asked for "studio".
	FindPlayer func(target string) (folder string, err error)
	// Executable is the path of the running console, which is never overwritten.
	Executable string
	// Sign, if it is not nil, signs the Mac application in a folder on disk.
	Sign func(app string) error
	// Warn, if it is not nil, receives the warnings about each cart.
	Warn func(error)
}

// ErrOptions is matched by an error whose cause is in the Options, not in a cart or a file.
var ErrOptions = errors.New("the export's options are wrong")

type optionsError struct{ error }

func (optionsError) Is(target error) bool { return target == ErrOptions }

func optionsErrorf(format string, args ...any) error {
	return optionsError{fmt.Errorf(format, args...)}
}

// game is everything that a target makes its export from.
type game struct {
	cart  *cart.Cart
	title string
	// name is the title made safe for use as a file name.
	name     string
	player   *player
	bundle   []pack.File
	sign     func(app string) error
	editable bool
}

// Write checks a cart and exports it, whole or not at all. The report is a
// sentence that tells the user what was written.
func Write(c *cart.Cart, options Options) (report string, err error) {
	fsys := files.OrDisk(options.Cart.FS)
	if c == nil {
		return writeConsole(fsys, options)
	}
	stem := fileName(cartname.Trim(filepath.Base(c.Name)), "game")
	out, err := chooseOutput(fsys, options, stem)
	if err != nil {
		return "", err
	}
	others, err := dependencies(c, options)
	if err != nil {
		return "", err
	}
	sources, err := check(append([]*cart.Cart{c}, others...), options.Warn)
	if err != nil {
		return "", err
	}
	if err := out.checkOverwrite(sources, options.Executable); err != nil {
		return "", err
	}
	g := &game{cart: c, title: cmp.Or(source.Printable(c.Meta.Title), stem), name: fileName(c.Meta.Title, stem), sign: options.Sign, editable: options.Editable}
	if g.player, err = readPlayer(fsys, options, out.target); err != nil {
		return "", err
	}
	if g.bundle, err = pack.Bundle(stem, c, others, g.player.notices); err != nil {
		return "", err
	}
	size, err := out.write(g)
	if err != nil {
		return "", err
	}
	return describe(out, size, others), nil
}

// writeConsole writes the page that has the whole console and no game of its own.
func writeConsole(fsys files.FS, options Options) (report string, err error) {
	if !options.Editable || len(options.With) > 0 {
		return "", optionsErrorf("name the cart to export")
	}
	out, err := chooseOutput(fsys, options, "fc")
	if err != nil {
		return "", err
	}
	g := &game{cart: &cart.Cart{}, title: "FC", name: "fc", editable: true}
	if g.player, err = readPlayer(fsys, options, out.target); err != nil {
		return "", err
	}
	size, err := out.write(g)
	if err != nil {
		return "", err
	}
	return describe(out, size, nil), nil
}

// check does what fcon check does, and returns the files that the carts were read from.
func check(carts []*cart.Cart, warn func(error)) (sources []string, err error) {
	for _, c := range carts {
		problems := firmware.Check(c)
		if problems.Err() != nil {
			return nil, problems
		}
		if warn != nil && len(problems) > 0 {
			warn(problems)
		}
		sources = append(sources, c.Files...)
	}
	return sources, nil
}

func describe(out *output, size int, others []*cart.Cart) string {
	report := fmt.Sprintf("Wrote %s for %s (%.1f MB)", out.path, out.target.platform, float64(size)/1e6)
	var names []string
	for _, other := range others {
		names = append(names, other.Name)
	}
	if len(names) > 0 {
		report += " with " + strings.Join(names, ", ")
	}
	return report + "."
}
