// Package cartname knows the endings of the names of cart files.
package cartname

import (
	"path/filepath"
	"slices"
	"strings"
)

// The endings.
const (
	Cart  = ".cart"
	P8    = ".p8"
	P8PNG = ".p8.png"
	P8ROM = ".p8.rom"
	// Lua is code alone. It runs as a cart, but most such files are only parts of one.
	Lua = ".lua"
	// ROM is a short spelling of P8ROM.
	ROM = ".rom"
)

// Each list of endings adds to the one before it, and is in the order in which to try them.
var (
	// Implied are the endings that a user may leave off a cart's name.
	Implied = []string{Cart, P8, P8PNG}
	// Whole are the endings of files that hold a whole cart, which is what a running cart can list and load.
	Whole = slices.Concat(Implied, []string{P8ROM})
	// All are the endings of every file that can be opened as a cart.
	All = slices.Concat(Whole, []string{Lua, ROM})
)

// Ending is the one of All that name ends in, in any case, or "".
func Ending(name string) string {
	for _, ending := range All {
		if start := len(name) - len(ending); start >= 0 && strings.EqualFold(name[start:], ending) {
			return ending
		}
	}
	return ""
}

// IsWhole reports whether name has one of the endings in Whole.
func IsWhole(name string) bool { return slices.Contains(Whole, Ending(name)) }

// Trim removes a cart's ending from name, and nothing else.
func Trim(name string) string { return name[:len(name)-len(Ending(name))] }

// Stem is the name of a cart's file without its folder and its ending, whatever
// that ending is. The stem of "games/my.game.p8.png" is "my.game".
func Stem(path string) string {
	name := filepath.Base(path)
	if Ending(name) == "" {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return Trim(name)
}
