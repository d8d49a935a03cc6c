// Package cartarg is the CART argument that most verbs take.
package cartarg

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/spell"
)

// Arg is embedded in a verb's flags.
type Arg struct {
	Cart string `arg:"" help:"A .cart, .p8, .p8.png or .lua file, a folder with one .cart, or the name of a bundled game."`
	Root string `placeholder:"DIR" help:"Let the cart include files from anywhere in DIR, not only from its own folder."`
}

// Path is the cart's file, whose ending may have been left off, or "" for a bundled game.
func (a *Arg) Path() string {
	if a.Cart == "" {
		return ""
	}
	if path, found := cart.Find(a.Cart); found {
		return path
	}
	if slices.Contains(carts.Names(), a.bundledName()) {
		return ""
	}
	return a.Cart
}

func (a *Arg) bundledName() string { return strings.TrimSuffix(a.Cart, cartname.Cart) }

// Load reads the cart.
func (a *Arg) Load() (*cart.Cart, error) {
	if a.Cart == "" {
		return nil, cli.Usagef("the cart's name is empty")
	}
	path := a.Path()
	if path == "" {
		return carts.Load(a.bundledName())
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, source.Errorf(source.Pos{File: path}, "no such file%s", spell.Hint(path, suggestions(path)))
	}
	return cart.Load(path, cart.Options{Root: a.Root})
}

// suggestions lists the bundled games and the carts beside path, with and without their endings.
func suggestions(path string) []string {
	names := carts.Names()
	folder, _ := filepath.Split(path)
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if name := folder + entry.Name(); cartname.Ending(name) != "" {
			names = append(names, name, cartname.Trim(name))
		}
	}
	return names
}
