package hcscript

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/hcscript/internal/compile"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/internal/symbols"
)

// Symbols finds the names in a cart's script for the console's own tools, even if it has
// errors. Complete is false if it has one of syntax, since some names may then be missed.
func Symbols(c *cart.Cart) (index symbols.Index, complete bool) { return compile.Symbols(c.Script) }

// NamedBy says what a word names as a parameter, counted from 0, of a command or an
// expression function. It is for the console's own tools.
func NamedBy(command string, parameter int) (symbols.Space, bool) {
	return compile.NamedBy(command, parameter)
}

// Tokens gives the words and the comment of a line of script, for the console's own tools.
func Tokens(line string) []symbols.Token { return syntax.Tokens(line) }
