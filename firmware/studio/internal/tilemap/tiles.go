package tilemap

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

// These tags mark tiles on the clipboard: width, height, then the cells. Each takes a byte, or with wideTag two, the high one first.
const (
	tag     = "tiles"
	wideTag = "cells"
)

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
		copy(g.Row(y), paint.Convert[paint.Cell](rom[rowAddress(y):][:g.Size.X]))
	}
	return g
}

func writeMap(rom *[cart.ROMSize]byte, g paint.Grid) {
	for y := range g.Size.Y {
		copy(rom[rowAddress(y):], paint.Convert[byte](g.Row(y)))
	}
}

// content is the layer that is being painted, as a paint.Content.
type content struct{ *Editor }

func (e *Editor) brushFlips() tiles.Cell { return ui.Choose(e.own, e.flips, 0) }

func (m content) Brush() paint.Grid {
	block := m.picker.Block()
	brush := paint.NewGrid(block.Size())
	for p := range paint.Points(block) {
		brush.Set(p.Sub(block.Min), paint.Cell(sheet.Number(p)))
	}
	return brush.Mirrored(m.brushFlips())
}

func (m content) Pick(cell paint.Cell) {
	m.picker.Pick(sheet.Block(cell.Sprite(), 1, 1))
	m.flips = cell.Flips()
}

func (content) DefaultTarget() image.Rectangle { return image.Rectangle{} }

// FillLimit is what shows. On the shared map it is only the half in which the fill starts: the lower
// half shares its memory with the sheet, so a fill that ran into it would overwrite sprites.
func (m content) FillLimit(from image.Point) image.Rectangle {
	if m.own {
		return m.board.Visible()
	}
	return m.board.Visible().Intersect(ownRows.Add(paint.Snap(from, ownRows.Size())))
}

// cannotHold says why the map on view cannot hold some tiles, if it cannot.
func (e *Editor) cannotHold(g paint.Grid) error {
	last, flips := 0, tiles.Cell(0)
	for _, cell := range g.Cells {
		last, flips = max(last, cell.Sprite()), flips|cell.Flips()
	}
	if !e.own && (last >= dims.Sprites || flips != 0) {
		return errors.New("the shared map holds only sprites 0-255, not mirrored; make a level with its own map (ctrl-l)")
	}
	return sheet.Of(e.space).Unnumbered(sheet.Block(last, 1, 1))
}

func (content) Encode(g paint.Grid) string {
	values := append([]paint.Cell{paint.Cell(g.Size.X), paint.Cell(g.Size.Y)}, g.Cells...)
	if slices.Max(values) <= math.MaxUint8 {
		return clipboard.Encode(tag, paint.Convert[byte](values))
	}
	data := make([]byte, 0, 2*len(values))
	for _, value := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(value))
	}
	return clipboard.Encode(wideTag, data)
}

func (m content) Decode(text string) (paint.Grid, error) {
	const header = 2
	var values []paint.Cell
	if data, ok := clipboard.Decode(wideTag, text); ok {
		for ; len(data) >= 2; data = data[2:] {
			values = append(values, paint.Cell(binary.BigEndian.Uint16(data)))
		}
	} else {
		data, _ = clipboard.Decode(tag, text)
		values = paint.Convert[paint.Cell](data)
	}
	if len(values) <= header {
		return paint.Grid{}, errNoTiles
	}
	g := paint.Grid{Size: image.Pt(int(values[0]), int(values[1])), Cells: values[header:]}
	switch room := m.board.Grid; {
	case g.Size.X*g.Size.Y != len(g.Cells):
		return paint.Grid{}, errNoTiles
	case !g.Bounds().In(room.Bounds()):
		return paint.Grid{}, fmt.Errorf("that is %dx%d tiles, and there is room for %dx%d", g.Size.X, g.Size.Y, room.Size.X, room.Size.Y)
	}
	return g, m.cannotHold(g)
}
