package importer

import (
	"fmt"
	"image"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

type sprite struct {
	pixels tiles.Pixels
	flags  byte
}

// sheet hands out the sprites after a cart's own, once for each picture.
type sheet struct {
	sprites *tiles.Sheet
	// next is the first sprite that is free, as are all after it. It may pass the limit, and then nothing is written.
	next   int
	cells  map[sprite]tiles.Cell
	blocks map[string]int
	// shelf is the free part of the rows that the last block is in, in sprites.
	shelf image.Rectangle
}

func (s *sheet) set(n int, picture sprite) {
	if n < dims.MaxSprites {
		s.sprites.Set(n, &picture.pixels, picture.flags)
	}
}

// own takes a sprite that nothing else shares.
func (s *sheet) own(picture sprite) tiles.Cell {
	s.set(s.next, picture)
	s.next++
	return tiles.Cell((s.next - 1) % dims.MaxSprites)
}

// cell finds a picture, mirrored if need be, or adds it.
func (s *sheet) cell(picture sprite) tiles.Cell {
	if known, ok := s.cells[picture]; ok {
		return known
	}
	added := s.own(picture)
	for _, flips := range []tiles.Cell{tiles.FlipX | tiles.FlipY, tiles.FlipY, tiles.FlipX, 0} {
		s.cells[picture.mirrored(flips)] = added | flips
	}
	return added
}

func (s sprite) mirrored(flips tiles.Cell) sprite {
	mirror, turned := 0, s
	if flips&tiles.FlipX != 0 {
		mirror |= side - 1
	}
	if flips&tiles.FlipY != 0 {
		mirror |= (side - 1) * side
	}
	for i, colour := range s.pixels {
		turned.pixels[i^mirror] = colour
	}
	return turned
}

// block gives the top left sprite of a rectangle of them, which an animation's frame needs.
func (s *sheet) block(pictures []tiles.Pixels, size image.Point) int {
	key := fmt.Appendf(nil, "%d:", size.X)
	for _, p := range pictures {
		key = append(key, p[:]...)
	}
	if known, ok := s.blocks[string(key)]; ok || s.next > dims.MaxSprites {
		return known
	}
	if s.shelf.Dx() < size.X || s.shelf.Dy() < size.Y {
		top := (s.next + dims.SpritesPerRow - 1) / dims.SpritesPerRow
		s.shelf = image.Rect(0, top, dims.SpritesPerRow, top+size.Y)
		s.next = s.shelf.Max.Y * dims.SpritesPerRow
	}
	first := s.shelf.Min.Y*dims.SpritesPerRow + s.shelf.Min.X
	for i, p := range pictures {
		s.set(first+i/size.X*dims.SpritesPerRow+i%size.X, sprite{pixels: p})
	}
	s.shelf.Min.X += size.X
	s.blocks[string(key)] = first
	return first
}
