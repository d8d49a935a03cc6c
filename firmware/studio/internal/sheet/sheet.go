// Package sheet is the sprite sheet as the editors see it, and the strip of
// sprites from which they all pick.
package sheet

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	// Side is the width and height of a sprite, in pixels.
	Side = 8
	// Columns is the width and height of the sheet, in sprites.
	Columns = gfx.Size / Side
)

// Read gives the sheet's pixels.
func Read(rom *[cart.ROMSize]byte) paint.Grid {
	g := paint.NewGrid(image.Pt(gfx.Size, gfx.Size))
	for i, pair := range rom[:len(g.Cells)/2] {
		g.Cells[2*i], g.Cells[2*i+1] = pair&15, pair>>4
	}
	return g
}

// Write stores what Read gave.
func Write(rom *[cart.ROMSize]byte, g paint.Grid) {
	for i := range len(g.Cells) / 2 {
		rom[i] = g.Cells[2*i] | g.Cells[2*i+1]<<4
	}
}

// Drawn says of each sprite whether it has a pixel that is not clear.
func Drawn(rom *[cart.ROMSize]byte) (drawn [Columns * Columns]bool) {
	const rowBytes = gfx.Size / 2
	for i, pair := range rom[:gfx.Size*rowBytes] {
		if pair != 0 {
			drawn[Number(image.Pt(i%rowBytes*2, i/rowBytes).Div(Side))] = true
		}
	}
	return drawn
}

// Block is the place on the sheet, in sprites, of a picture whose top left is sprite n.
func Block(n, width, height int) image.Rectangle { return ui.Box(n%Columns, n/Columns, width, height) }

// Number is the sprite at a place on the sheet.
func Number(p image.Point) int { return p.Y*Columns + p.X }

// Pixels is the pixels of a block of sprites.
func Pixels(block image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: block.Min.Mul(Side), Max: block.Max.Mul(Side)}
}

// Covering is the block of sprites that holds the pixels.
func Covering(pixels image.Rectangle) image.Rectangle {
	side := image.Pt(Side, Side)
	first, last := paint.Snap(pixels.Min, side), paint.Snap(pixels.Max.Sub(image.Pt(1, 1)), side)
	return paint.Span(first.Div(Side), last.Div(Side))
}

// Draw stretches a block of sprites over r. Colour 0 is left out.
func Draw(c *ui.Context, block, r image.Rectangle, flipX, flipY bool) {
	if from := Pixels(block); c.Painting {
		c.Gfx.Sspr(from.Min.X, from.Min.Y, from.Dx(), from.Dy(), r.Min.X, r.Min.Y, r.Dx(), r.Dy(), flipX, flipY)
	}
}

// Thumbnail draws a block of sprites in the middle of a square, as large as fits.
func Thumbnail(c *ui.Context, block, square image.Rectangle) {
	size := block.Size().Mul(square.Dx()).Div(max(block.Dx(), block.Dy()))
	Draw(c, block, image.Rectangle{Max: size}.Add(square.Min.Add(square.Size().Sub(size).Div(2))), false, false)
}
