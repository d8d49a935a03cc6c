// Package sheet is the sprite sheet as the editors see it, and the strip of
// sprites from which they all pick.
package sheet

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

// The meanings of a sprite's flags when it is a tile. Each flag below Planes makes it solid on that plane.
const (
	Planes     = 6
	ShapedFlag = 6
	OneWayFlag = 7
)

// Read returns a copy of the sheet's pixels.
func Read(rom *[cart.ROMSize]byte) paint.Grid {
	g := paint.NewGrid(image.Pt(dims.SheetSize, dims.SheetSize))
	for i, pair := range rom[:len(g.Cells)/2] {
		g.Cells[2*i], g.Cells[2*i+1] = pair&15, pair>>4
	}
	return g
}

// Write stores a grid of the whole sheet in the ROM.
func Write(rom *[cart.ROMSize]byte, g paint.Grid) {
	for i := range len(g.Cells) / 2 {
		rom[i] = g.Cells[2*i] | g.Cells[2*i+1]<<4
	}
}

// NonBlank reports for each sprite whether it has a pixel of any colour but 0.
func NonBlank(rom *[cart.ROMSize]byte) (nonBlank [dims.Sprites]bool) {
	const rowBytes = dims.SheetSize / 2
	for i, pair := range rom[:dims.SheetSize*rowBytes] {
		if pair != 0 {
			nonBlank[Number(image.Pt(i%rowBytes*2, i/rowBytes).Div(dims.SpriteSize))] = true
		}
	}
	return nonBlank
}

// Block is the place on the sheet, in sprites, of a picture whose top left is sprite n.
func Block(n, width, height int) image.Rectangle {
	return ui.Box(n%dims.SpritesPerRow, n/dims.SpritesPerRow, width, height)
}

// Number is the sprite at a place on the sheet.
func Number(p image.Point) int { return p.Y*dims.SpritesPerRow + p.X }

// Pixels is the pixels of a block of sprites.
func Pixels(block image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: block.Min.Mul(dims.SpriteSize), Max: block.Max.Mul(dims.SpriteSize)}
}

// Covering is the block of sprites that holds the pixels.
func Covering(pixels image.Rectangle) image.Rectangle {
	side := image.Pt(dims.SpriteSize, dims.SpriteSize)
	first, last := paint.Snap(pixels.Min, side), paint.Snap(pixels.Max.Sub(image.Pt(1, 1)), side)
	return paint.Span(first.Div(dims.SpriteSize), last.Div(dims.SpriteSize))
}

// Draw stretches a block of sprites over r. Colour 0 is left out.
func Draw(c *ui.Context, block, r image.Rectangle, flipX, flipY bool) {
	from := Pixels(block)
	if c.Painting {
		c.Gfx.Sspr(from.Min.X, from.Min.Y, from.Dx(), from.Dy(), r.Min.X, r.Min.Y, r.Dx(), r.Dy(), flipX, flipY)
	}
}

// Thumbnail draws a block of sprites in the middle of a square, as large as fits.
func Thumbnail(c *ui.Context, block, square image.Rectangle) {
	size := block.Size().Mul(square.Dx()).Div(max(block.Dx(), block.Dy()))
	Draw(c, block, image.Rectangle{Max: size}.Add(square.Min.Add(square.Size().Sub(size).Div(2))), false, false)
}
