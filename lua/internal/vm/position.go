package vm

import "github.com/fc/fc/cart/source"

// Position is the place in the cart from which the function was called.
func (c *Call) Position() (pos source.Pos) {
	c.walkCalls(c.thread, c.frame, func(_, at *Site) bool {
		pos = at.Pos()
		return false
	})
	return pos
}
