package sprites

import (
	"errors"
	"fmt"
	"image"

	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

// tag marks pixels on the clipboard, in PICO-8's form: width and height as two digits each, then a digit a pixel.
const tag = "gfx"

var errNoPixels = errors.New("the clipboard has no sprites")

// pixels is the sheet as a paint.Content.
type pixels struct{ *Editor }

func (m pixels) Brush() paint.Grid              { return paint.Single(paint.Cell(m.colour)) }
func (m pixels) Pick(colour paint.Cell)         { m.colour = byte(colour) }
func (m pixels) DefaultTarget() image.Rectangle { return sheet.Pixels(m.picker.Block()) }

// FillLimit keeps a fill from leaking into sprites that are not being worked on.
func (m pixels) FillLimit(from image.Point) image.Rectangle {
	if from.In(m.DefaultTarget()) {
		return m.DefaultTarget()
	}
	return m.board.Visible()
}

func (pixels) Encode(g paint.Grid) string {
	// A height of 0 stands for one that two digits cannot hold, which the number of pixels then gives.
	w, h := byte(g.Size.X), byte(ui.Choose(g.Size.Y > 0xff, 0, g.Size.Y))
	return clipboard.EncodeDigits(tag, append([]byte{w >> 4, w, h >> 4, h}, paint.Convert[byte](g.Cells)...))
}

func (m pixels) Decode(text string) (paint.Grid, error) {
	const header = 4
	digits, _ := clipboard.DecodeDigits(tag, text)
	if len(digits) <= header {
		return paint.Grid{}, errNoPixels
	}
	size := image.Pt(int(digits[0]<<4|digits[1]), int(digits[2]<<4|digits[3]))
	if size.Y == 0 && size.X > 0 && (len(digits)-header)/size.X > 0xff {
		size.Y = (len(digits) - header) / size.X
	}
	if size.X*size.Y != len(digits)-header || size.X > dims.SheetSize {
		return paint.Grid{}, errNoPixels
	}
	if rows := m.board.Grid.Size.Y; size.Y > rows {
		return paint.Grid{}, fmt.Errorf("that is %d pixels high, and the sheet is %d; add more sprites first (ctrl-b)", size.Y, rows)
	}
	return paint.Grid{Size: size, Cells: paint.Convert[paint.Cell](digits[header:])}, nil
}
