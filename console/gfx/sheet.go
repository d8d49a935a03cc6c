package gfx

import (
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

// The sheet's first page is in RAM, where paging can move it. Any further pages
// are the cart's, and the device copies one when the game first writes to it.

// furtherSprites is the sheet from sprite 256 on.
type furtherSprites struct {
	cart tiles.Sheet `digest:"-"`
	// copies is nil until a page is written to, and then has nil for each page that has not been.
	copies []*tiles.Page
}

// page gives page n of the whole sheet, from 1 up, to read.
func (s *furtherSprites) page(n int) *tiles.Page {
	if s.copies != nil && s.copies[n-1] != nil {
		return s.copies[n-1]
	}
	return &s.cart[n-1]
}

func (s *furtherSprites) writablePage(n int) *tiles.Page {
	if s.copies == nil {
		s.copies = make([]*tiles.Page, len(s.cart))
	}
	if s.copies[n-1] == nil {
		page := s.cart[n-1]
		s.copies[n-1] = &page
	}
	return s.copies[n-1]
}

// swap takes an edited sheet. What the game has written stays, except where the edit differs.
func (s *furtherSprites) swap(now tiles.Sheet) {
	was := *s
	*s = furtherSprites{cart: now}
	for i, live := range was.copies[:min(len(was.copies), len(now))] {
		if live != nil {
			to := s.writablePage(i + 1)
			keepWrites(to.Pixels[:], was.cart[i].Pixels[:], live.Pixels[:])
			keepWrites(to.Flags[:], was.cart[i].Flags[:], live.Flags[:])
		}
	}
}

// keepWrites puts the live values in now, wherever an edit has left it as it was.
func keepWrites[T comparable](now, was, live []T) {
	for i := range min(len(now), len(was)) {
		if now[i] == was[i] {
			now[i] = live[i]
		}
	}
}

// Sprites is the number of sprites on the sheet: 256, unless the cart has more.
func (d *Device) Sprites() int { return d.further.cart.Sprites() }

// RestoreSprites undoes what the game has written to the sprites from 256 on, and to their flags.
func (d *Device) RestoreSprites() { d.further.copies = nil }

func (d *Device) onSheet(x, y int) bool {
	return uint(x) < dims.SheetSize && uint(y) < uint(d.further.cart.Rows())
}

// sheetPage is the rows from n*128 on.
func (d *Device) sheetPage(n int) *page {
	if n == 0 {
		return d.sheet()
	}
	return (*page)(&d.further.page(n).Pixels)
}

// pagesUnder is the range of the sheet's pages that h rows from y on lie in.
func (d *Device) pagesUnder(y, h int) (first, last int) {
	return max(y, 0) / dims.SheetSize, min((y+h-1)/dims.SheetSize, len(d.further.cart))
}

// Sget returns a pixel of the sheet.
func (d *Device) Sget(x, y int) int {
	if !d.onSheet(x, y) {
		return d.outOfBounds(memmap.SgetOutOfBounds)
	}
	return int(d.sheetPage(y/dims.SheetSize).at(x, y))
}

// Sset sets a pixel of the sheet.
func (d *Device) Sset(x, y, c int) {
	switch {
	case !d.onSheet(x, y):
	case y < dims.SheetSize:
		d.sheet().put(x, y, byte(c&15), 15)
	default:
		(*page)(&d.further.writablePage(y/dims.SheetSize).Pixels).put(x, y, byte(c&15), 15)
	}
}

// TilePixel is the colour at x, y, both from 0 to 7, of a tile as its cell mirrors it.
// It ignores paging, so that drawing from another sheet does not change the ground.
func (d *Device) TilePixel(c tiles.Cell, x, y int) int {
	from := (*page)(d.ram[memmap.Sheet:])
	switch n := c.Sprite(); {
	case n >= d.Sprites():
		return 0
	case n >= dims.Sprites:
		from = d.sheetPage(n / dims.Sprites)
	}
	return int(from.tilePixel(c, x, y))
}

// tilePixel reads a tile whose sprite is on this page.
func (p *page) tilePixel(c tiles.Cell, x, y int) byte {
	if c&tiles.FlipX != 0 {
		x = dims.SpriteSize - 1 - x
	}
	if c&tiles.FlipY != 0 {
		y = dims.SpriteSize - 1 - y
	}
	left, top := dims.SpriteCorner(c.Sprite())
	return p.at(left+x, top+y)
}

// Fget returns the eight flags of a sprite.
func (d *Device) Fget(n int) byte {
	switch {
	case uint(n) < dims.Sprites:
		return d.ram[memmap.Flags+n]
	case uint(n) < uint(d.Sprites()):
		return d.further.page(n / dims.Sprites).Flags[n%dims.Sprites]
	}
	return 0
}

// Fset sets the eight flags of a sprite.
func (d *Device) Fset(n int, flags byte) {
	switch {
	case uint(n) < dims.Sprites:
		d.ram[memmap.Flags+n] = flags
	case uint(n) < uint(d.Sprites()):
		d.further.writablePage(n / dims.Sprites).Flags[n%dims.Sprites] = flags
	}
}
