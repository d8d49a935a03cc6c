package firmware

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
)

// languages are a cart's compiled programs.
type languages struct{}

// attach compiles the machine's cart, and gives the machine its programs.
func attach(*console.Machine) (languages, error) { return languages{}, nil }

// Check finds a cart's faults and warnings without running it.
func Check(c *cart.Cart) source.Errors { return c.Warnings }
