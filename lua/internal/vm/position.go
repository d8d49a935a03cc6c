package vm

import "github.com/fc/fc/cart/source"

// Position is the place in the cart from which the function was called.
func (c *Call) Position() source.Pos {
	for _, at := range c.frame.traceback {
		return at.Pos()
	}
	return source.Pos{}
}
