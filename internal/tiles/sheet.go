package tiles

import (
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// Page is 256 sprites with their flags, laid out as the first 256 are in memory.
type Page struct {
	Pixels [memmap.PageSize]byte
	Flags  [dims.Sprites]byte
}

// Sheet is the sprites from 256 on: Sheet[0] has sprites 256 to 511, which are
// rows 128 to 255. Its methods take the numbers and rows that a cart uses.
type Sheet []Page

// Sprites is the number of sprites, the first 256 included.
func (s Sheet) Sprites() int { return (len(s) + 1) * dims.Sprites }

// Rows is the height in pixels, the first 128 included.
func (s Sheet) Rows() int { return (len(s) + 1) * dims.SheetSize }

// Grow adds the pages that sprite n needs. It must be less than dims.MaxSprites.
func (s *Sheet) Grow(n int) {
	if missing := n/dims.Sprites - len(*s); missing > 0 {
		*s = append(*s, make(Sheet, missing)...)
	}
}

// Row is the bytes of row y, two pixels in each, the left one lowest.
func (s Sheet) Row(y int) []byte {
	const rowBytes = dims.SheetSize / 2
	return s[y/dims.SheetSize-1].Pixels[y%dims.SheetSize*rowBytes:][:rowBytes]
}

// Pixels is a sprite's colours, row by row.
type Pixels = [dims.SpriteSize * dims.SpriteSize]byte

// Set replaces sprite n, from 256 up, and grows the sheet to hold it.
func (s *Sheet) Set(n int, pixels *Pixels, flags byte) {
	s.Grow(n)
	left, top := dims.SpriteCorner(n)
	for i := 0; i < len(pixels); i += 2 {
		s.Row(top + i/dims.SpriteSize)[(left+i%dims.SpriteSize)/2] = pixels[i] | pixels[i+1]<<4
	}
	(*s)[n/dims.Sprites-1].Flags[n%dims.Sprites] = flags
}
