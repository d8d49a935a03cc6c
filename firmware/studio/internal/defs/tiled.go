package defs

import (
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/internal/dims"
)

// A tiled object's E0 points at its data: width, height and plane, then the tiles row by row.
const tiledHeader = 3

// InheritExtra gives a placement's Extra variables: its own, and after them the rest of its definition's.
func InheritExtra(own, inherited []cart.Value) []cart.Value {
	return slices.Concat(own, inherited[min(len(own), len(inherited)):])
}

// Tiles reads a tiled object's data from its Extra variables, if they hold any.
func Tiles(extra []cart.Value) (paint.Grid, bool) {
	if len(extra) == 0 {
		return paint.Grid{}, false
	}
	start := int(extra[0].Number)
	if start < 1 || start+tiledHeader > len(extra) {
		return paint.Grid{}, false
	}
	size := image.Pt(int(extra[start].Number), int(extra[start+1].Number))
	if min(size.X, size.Y) < 1 || max(size.X, size.Y) > cart.MaxExtra || size.X*size.Y > cart.MaxExtra {
		return paint.Grid{}, false
	}
	tiles := paint.NewGrid(size)
	for i, value := range extra[start+tiledHeader:] {
		if i < len(tiles.Cells) {
			tiles.Cells[i] = paint.Cell(value.Number) % dims.MaxSprites
		}
	}
	return tiles, true
}

// SetTiles makes tiles a definition's data. Extra variables before the old data stay.
func (ch *Change) SetTiles(e Entry, tiles paint.Grid, plane int) {
	head := []int{1}
	if d := Definition(ch.Objects, e.Name); d != nil {
		if _, ok := Tiles(d.Extra); ok {
			head = nil
			for _, value := range d.Extra[:d.Extra[0].Number] {
				head = append(head, int(value.Number))
				if value.Name != "" {
					ch.fail("'%s' has a name among its extra values; change its tiles in the code editor", e.Name)
				}
			}
		}
	}
	if maxTiles := cart.MaxExtra - len(head) - tiledHeader; len(tiles.Cells) > maxTiles {
		ch.fail("that is %d tiles, and a tiled object holds %d", len(tiles.Cells), maxTiles)
	}
	rows := tomledit.Rows{append(head, tiles.Size.X, tiles.Size.Y, plane)}
	for cells := range slices.Chunk(tiles.Cells, tiles.Size.X) {
		row := make([]int, len(cells))
		for i, tile := range cells {
			row[i] = tile.Sprite()
			if tile.Flips() != 0 {
				ch.fail("a tiled object cannot hold mirrored tiles")
			}
		}
		rows = append(rows, row)
	}
	ch.Set(e.Path("extra"), rows)
}
