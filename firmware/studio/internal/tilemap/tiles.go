package tilemap

import (
	"errors"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
)

const (
	// halfBytes is the size of each half of the map. The second is stored just
	// before the first, where the lower half of the sheet is.
	halfBytes = mem.Flags - mem.Map
	// tag marks tiles on the clipboard: width, height, then the cells.
	tag = "tiles"
)

var (
	wholeMap = image.Rect(0, 0, 128, 64)
	ownRows  = image.Rect(0, 0, 128, 32)

	errNoTiles = errors.New("the clipboard has no tiles")
)

func read(rom *[cart.ROMSize]byte) paint.Grid {
	g := paint.NewGrid(wholeMap.Size())
	copy(g.Cells, rom[mem.Map:mem.Flags])
	copy(g.Cells[halfBytes:], rom[mem.Map-halfBytes:mem.Map])
	return g
}

func write(rom *[cart.ROMSize]byte, g paint.Grid) {
	copy(rom[mem.Map:mem.Flags], g.Cells)
	copy(rom[mem.Map-halfBytes:mem.Map], g.Cells[halfBytes:])
}

// tiles is the map as a paint.Medium.
type tiles struct{ *Editor }

func (m tiles) Brush() paint.Grid {
	block := m.picker.Block()
	brush := paint.NewGrid(block.Size())
	for p := range paint.Points(block) {
		brush.Set(p.Sub(block.Min), byte(sheet.Number(p)))
	}
	return brush
}

func (m tiles) Pick(tile byte)         { m.picker.Pick(sheet.Block(int(tile), 1, 1)) }
func (tiles) Subject() image.Rectangle { return image.Rectangle{} }

// FillLimit is what shows of the half in which the fill starts, so that no fill runs into sprites unseen.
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
