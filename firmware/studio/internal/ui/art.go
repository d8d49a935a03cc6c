package ui

import (
	"image"

	"github.com/fc/fc/internal/palette"
)

// NoColour is a pixel of art that is not drawn.
const NoColour = 0xff

// UsePalette shows this pass's art in a cart's own colours. All else keeps the console's.
func (c *Context) UsePalette(own palette.Own) {
	if c.Painting {
		c.console.palette = own
	}
}

// FillArt paints r in one of the cart's colours.
func (c *Context) FillArt(r image.Rectangle, colour byte) {
	if c.Painting {
		c.console.Fill(r, colour)
		c.console.mark(r, 1)
	}
}

// Art paints each pixel of r that shows in the colour of the cart's that at gives for it.
func (c *Context) Art(r image.Rectangle, at func(x, y int) byte) {
	if !c.Painting {
		return
	}
	r = r.Intersect(c.Gfx.ClipRect())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if colour := at(x, y); colour != NoColour {
				c.Gfx.Pset(x, y, int(colour))
				c.console.mark(Box(x, y, 1, 1), 1)
			}
		}
	}
}
