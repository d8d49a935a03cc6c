package tilemap

import (
	"errors"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// tag marks tiles on the clipboard: width, height, then the cells.
const tag = "tiles"

var (
	mapLayout = memmap.DefaultMapLayout()
	wholeMap  = image.Rect(0, 0, mapLayout.Width, mapLayout.Height)
	// ownRows is the part of the map that shares no memory with the sheet.
	ownRows = image.Rect(0, 0, mapLayout.Width, dims.MapOwnHeight)

	errNoTiles = errors.New("the clipboard has no tiles")
)

// rowAddress is where row y of the map starts in the ROM.
func rowAddress(y int) int {
	address, _ := mapLayout.Cell(0, y)
	return int(address)
}

// cellAt returns the cell that is stored at an address, if there is one.
func cellAt(address int) (image.Point, bool) {
	for y := range mapLayout.Height {
		if x := address - rowAddress(y); x >= 0 && x < mapLayout.Width {
			return image.Pt(x, y), true
		}
	}
	return image.Point{}, false
}

func readMap(rom *[cart.ROMSize]byte) paint.Grid {
	g := paint.NewGrid(wholeMap.Size())
	for y := range g.Size.Y {
		copy(g.Row(y), rom[rowAddress(y):])
	}
	return g
}

func writeMap(rom *[cart.ROMSize]byte, g paint.Grid) {
	for y := range g.Size.Y {
		copy(rom[rowAddress(y):], g.Row(y))
	}
}

// tiles is the map as a paint.Content.
type tiles struct{ *Editor }

func (m tiles) Brush() paint.Grid {
	block := m.picker.Block()
	brush := paint.NewGrid(block.Size())
	for p := range paint.Points(block) {
		brush.Set(p.Sub(block.Min), byte(sheet.Number(p)))
	}
	return brush
}

func (m tiles) Pick(tile byte)               { m.picker.Pick(sheet.Block(int(tile), 1, 1)) }
func (tiles) DefaultTarget() image.Rectangle { return image.Rectangle{} }

// FillLimit is the visible part of the half of the map in which the fill starts. The lower half
// shares its memory with the sheet, so a fill that ran into it would overwrite sprites.
func (m tiles) FillLimit(from image.Point) image.Rectangle {
	return m.board.Visible().Intersect(ownRows.Add(paint.Snap(from, ownRows.Size())))
}

func (tiles) Encode(g paint.Grid) string {
	return clipboard.Encode(tag, append([]byte{byte(g.Size.X), byte(g.Size.Y)}, g.Cells...))
}

func (tiles) Decode(text string) (paint.Grid, error) {
	const header = 2
	data, _ := clipboard.Decode(tag, text)
	if len(data) <= header {
		return paint.Grid{}, errNoTiles
	}
	g := paint.Grid{Size: image.Pt(int(data[0]), int(data[1])), Cells: data[header:]}
	if g.Size.X*g.Size.Y != len(g.Cells) || !g.Bounds().In(wholeMap) {
		return paint.Grid{}, errNoTiles
	}
	return g, nil
}
