// Package cartarg is the CART argument that most verbs take.
package cartarg

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/internal/spell"
)

// Arg is embedded in a verb's flags.
type Arg struct {
	Cart string `arg:"" help:"A .cart, .p8, .p8.png or .lua file, or the name of a bundled game."`
	Root string `placeholder:"DIR" help:"Let the cart include files from anywhere in DIR, not only from its own folder."`
}

// Path is the cart's file, whose ending may have been left off, or "" for a bundled game.
func (a *Arg) Path() string {
	for _, ending := range []string{"", ".cart", ".p8", ".p8.png"} {
		if info, err := os.Stat(a.Cart + ending); err == nil && !info.IsDir() {
			return a.Cart + ending
		}
	}
	if slices.Contains(carts.Names(), a.bundledName()) {
		return ""
	}
	return a.Cart
}

func (a *Arg) bundledName() string { return strings.TrimSuffix(a.Cart, ".cart") }

// Load reads the cart.
func (a *Arg) Load() (*cart.Cart, error) {
	path := a.Path()
	if path == "" {
		return carts.Load(a.bundledName())
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, source.Errorf(source.Pos{File: path}, "no such file%s", spell.Hint(path, nearby()))
	}
	return cart.Load(path, cart.Options{Root: a.Root})
}

func nearby() []string {
	names := carts.Names()
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}
