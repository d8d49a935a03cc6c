package world

import "github.com/fc/fc/cart"

// sizeAsPlaced gives an object with no picture the size of its placement. It stays blank, and so unseen.
func (o *Object) sizeAsPlaced(p *cart.Placement) {
	if p.Width == 0 && p.Height == 0 || o.picture.look != Blank {
		return
	}
	o.SetSize(float64(max(p.Width, 1)), float64(max(p.Height, 1)))
	o.picture.look = Blank
}
