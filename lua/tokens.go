package lua

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/lua/internal/syntax"
)

// MaxP8Tokens is the most Tokens that PICO-8 runs.
const MaxP8Tokens = 8192

// Tokens returns the size of the cart's Lua, as PICO-8 counts it against its limit of 8192.
func Tokens(c *cart.Cart) int { return syntax.CountTokens(c.Lua) }
