// Package sheet is the sprite sheet as the editors see it, and the strip of
// sprites from which they all pick.
package sheet

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

// Sheet is all of a cart's sprites: its own, and after them those that were cut from other tools' files.
type Sheet struct {
	space *work.Space
	built *cart.Cart
}

// Of gives the sheet of the cart that is being edited. It is good for one pass.
func Of(space *work.Space) Sheet {
	// A cart with errors still has its sprites and its palette.
	built, _ := space.Outline()
	if built == nil {
		built = new(cart.Cart)
	}
	return Sheet{space, built}
}

// Palette is the cart's own colours, or nil.
func (s Sheet) Palette() palette.Own { return s.built.Palette }

// Own is the number of sprites that can be edited. That includes a page that stays in the file, blank, because adding it was undone after a save.
func (s Sheet) Own() int {
	n := s.space.Sprites.Sprites()
	for n < s.built.Sprites.Sprites() && s.built.SpriteSource(n) == "" {
		n += dims.Sprites
	}
	return n
}

// Count is the number of all the sprites.
func (s Sheet) Count() int { return max(s.space.Sprites.Sprites(), s.built.Sprites.Sprites()) }

// Bounds is the whole sheet, in sprites.
func (s Sheet) Bounds() image.Rectangle {
	return image.Rect(0, 0, dims.SpritesPerRow, s.Count()/dims.SpritesPerRow)
}

// Source names the other tool's file that sprite n came from, or that the blank sprites before it did. It is "" for the cart's own.
func (s Sheet) Source(n int) string {
	for own := s.Own(); n >= own; n-- {
		if file := s.built.SpriteSource(n); file != "" {
			return filepath.Base(file)
		}
	}
	return ""
}

// ReadOnly says why a block of sprites cannot be edited, if it cannot.
func (s Sheet) ReadOnly(block image.Rectangle) error {
	if file := s.Source(Number(block.Max) - dims.SpritesPerRow - 1); file != "" {
		return fmt.Errorf("these sprites come from %s; open that file to change them", file)
	}
	return nil
}

// Unnumbered says why the cart cannot refer to a block of sprites by number, if it cannot.
func (s Sheet) Unnumbered(block image.Rectangle) error {
	if file := s.Source(Number(block.Max) - dims.SpritesPerRow - 1); file != "" {
		return fmt.Errorf("these sprites come from %s, and their numbers change with it; copy them to the cart's own first", file)
	}
	return nil
}

// page gives the pixels and flags of the nth 256 sprites, in place. Past the end they are blank.
func (s Sheet) page(n int) (pixels, flags []byte) {
	var page *tiles.Page
	switch {
	case n == 0:
		return s.space.ROM[:memmap.PageSize], s.space.ROM[memmap.Flags:memmap.Music]
	case n <= len(s.space.Sprites):
		page = &s.space.Sprites[n-1]
	case n <= len(s.built.Sprites):
		page = &s.built.Sprites[n-1]
	default:
		page = &blankPage
	}
	return page.Pixels[:], page.Flags[:]
}

var blankPage tiles.Page

// Flags gives the flags of sprite n.
func (s Sheet) Flags(n int) byte {
	_, flags := s.page(n / dims.Sprites)
	return flags[n%dims.Sprites]
}

// SetFlags changes the flags of one of the cart's own sprites.
func (s Sheet) SetFlags(n int, to byte) {
	s.space.Sprites.Grow(n)
	_, flags := s.page(n / dims.Sprites)
	flags[n%dims.Sprites] = to
}

// Pixel is the colour at a place on the sheet, or 0 outside it.
func (s Sheet) Pixel(x, y int) byte {
	if uint(x) >= dims.SheetSize || y < 0 {
		return 0
	}
	pixels, _ := s.page(y / dims.SheetSize)
	return pixels[(y%dims.SheetSize*dims.SheetSize+x)/2] >> (x % 2 * 4) & 15
}

// TilePixel is the colour at x, y, both from 0 to 7, of a tile as its cell mirrors it.
func (s Sheet) TilePixel(cell tiles.Cell, x, y int) byte {
	const last = dims.SpriteSize - 1
	left, top := dims.SpriteCorner(cell.Sprite())
	return s.Pixel(left+ui.Choose(cell&tiles.FlipX != 0, last-x, x), top+ui.Choose(cell&tiles.FlipY != 0, last-y, y))
}

// Commonest is the colour that most pixels of a sprite have, other than 0. It is 0 for a blank sprite.
func (s Sheet) Commonest(n int) byte {
	var counts [dims.Colors]int
	for p := range paint.Points(Pixels(Block(n, 1, 1))) {
		counts[s.Pixel(p.X, p.Y)]++
	}
	counts[0] = 0
	return byte(slices.Index(counts[:], slices.Max(counts[:])))
}

// Read returns a copy of the sheet's pixels.
func (s Sheet) Read() paint.Grid {
	g := paint.NewGrid(Pixels(s.Bounds()).Size())
	for n := range s.Count() / dims.Sprites {
		pixels, _ := s.page(n)
		cells := g.Cells[2*n*len(pixels):]
		for i, pair := range pixels {
			cells[2*i], cells[2*i+1] = paint.Cell(pair&15), paint.Cell(pair>>4)
		}
	}
	return g
}

// Write stores a grid that Read gave. It leaves out, and reports, any change to a sprite from another tool's file.
func (s Sheet) Write(g paint.Grid) error {
	own := s.Own()
	for n := range g.Size.Y / dims.SheetSize {
		pixels, _ := s.page(n)
		cells := g.Cells[2*n*len(pixels):]
		for i, was := range pixels {
			pair := byte(cells[2*i] | cells[2*i+1]<<4)
			if pair == was {
				continue
			}
			if n*dims.Sprites >= own {
				at := image.Pt(2*i%dims.SheetSize, n*dims.SheetSize+2*i/dims.SheetSize)
				return s.ReadOnly(Covering(paint.Span(at, at)))
			}
			if n > len(s.space.Sprites) {
				s.space.Sprites.Grow(n * dims.Sprites)
				pixels, _ = s.page(n)
			}
			pixels[i] = pair
		}
	}
	return nil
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
func (s Sheet) Draw(c *ui.Context, block, r image.Rectangle, flipX, flipY bool) {
	from := Pixels(block)
	// along is the pixel of the picture under the middle of the nth of the screen's.
	along := func(n, of, size int, flip bool) int { return (2*ui.Choose(flip, of-1-n, n) + 1) * size / (2 * of) }
	c.Art(r, func(x, y int) byte {
		colour := s.Pixel(from.Min.X+along(x-r.Min.X, r.Dx(), from.Dx(), flipX), from.Min.Y+along(y-r.Min.Y, r.Dy(), from.Dy(), flipY))
		return ui.Choose(colour == 0, ui.NoColour, colour)
	})
}

// DrawTiles draws the tiles that show in a view, whose cells are the tiles.
func (s Sheet) DrawTiles(c *ui.Context, view paint.View, grid paint.Grid) {
	for p := range paint.Points(view.Visible().Intersect(grid.Bounds())) {
		if cell := grid.At(p); cell != 0 {
			s.Draw(c, Block(cell.Sprite(), 1, 1), view.OnScreen(paint.Span(p, p)), cell&tiles.FlipX != 0, cell&tiles.FlipY != 0)
		}
	}
}

// Thumbnail draws a block of sprites in the middle of a square, as large as fits.
func (s Sheet) Thumbnail(c *ui.Context, block, square image.Rectangle) {
	size := block.Size().Mul(square.Dx()).Div(max(block.Dx(), block.Dy()))
	s.Draw(c, block, image.Rectangle{Max: size}.Add(square.Min.Add(square.Size().Sub(size).Div(2))), false, false)
}
