package sprites

import (
	"errors"
	"image"

	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/internal/dims"
)

// tag marks pixels on the clipboard, in PICO-8's form: width and height as two digits each, then a digit a pixel.
const tag = "gfx"

var errNoPixels = errors.New("the clipboard has no sprites")

// pixels is the sheet as a paint.Content.
type pixels struct{ *Editor }

func (m pixels) Brush() paint.Grid              { return paint.Single(m.colour) }
func (m pixels) Pick(colour byte)               { m.colour = colour }
func (m pixels) DefaultTarget() image.Rectangle { return sheet.Pixels(m.picker.Block()) }

// FillLimit keeps a fill from leaking into sprites that are not being worked on.
func (m pixels) FillLimit(from image.Point) image.Rectangle {
	if from.In(m.DefaultTarget()) {
		return m.DefaultTarget()
	}
	return m.board.Visible()
}

func (pixels) Encode(g paint.Grid) string {
	w, h := byte(g.Size.X), byte(g.Size.Y)
	return clipboard.EncodeDigits(tag, append([]byte{w >> 4, w, h >> 4, h}, g.Cells...))
}

func (pixels) Decode(text string) (paint.Grid, error) {
	const header = 4
	digits, _ := clipboard.DecodeDigits(tag, text)
	if len(digits) <= header {
		return paint.Grid{}, errNoPixels
	}
	size := image.Pt(int(digits[0]<<4|digits[1]), int(digits[2]<<4|digits[3]))
	if size.X*size.Y != len(digits)-header || max(size.X, size.Y) > dims.SheetSize {
		return paint.Grid{}, errNoPixels
	}
	return paint.Grid{Size: size, Cells: digits[header:]}, nil
}
