package tilemap

import (
	"image"
	"math/bits"
	"strconv"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/tiles"
)

const noPlane = -1

var planeIcon = canvas.NewBitmap("..###..", "#######", "..###..", "##...##", "..###..")

func (e *Editor) planeButton(c *ui.Context) {
	b := ui.Button{Icon: planeIcon, Name: "Show a tile plane", Key: "p"}
	if e.plane != noPlane {
		digit := strconv.Itoa(e.plane)
		b = ui.Button{Text: digit, Name: "Plane " + digit + "; next", Key: "p", On: true}
	}
	const views = tiles.Planes + 1
	if paint.BarButton(c, b) {
		e.plane = (e.plane+2)%views - 1
	}
	if c.Pressed("shift-p") {
		e.plane = (e.plane+views)%views - 1
	}
}

// drawPlane dims the map, and draws over it what is solid on the plane, in the shape that objects collide with.
func (e *Editor) drawPlane(c *ui.Context) {
	c.Shade(e.board.Rect)
	s := sheet.Of(e.space)
	for i := range e.tilemap.Layers {
		l := &e.tilemap.Layers[i]
		if !l.Fixed() || l.Solid == tiles.SolidNone {
			continue
		}
		var added byte
		if l.Solid == tiles.SolidAll {
			added = 1<<l.Plane | ui.Choose[byte](l.OneWay, tiles.OneWayFlag, 0)
		}
		e.eachTile(c, l, func(cell tiles.Cell, r image.Rectangle) {
			flags := s.Flags(cell.Sprite()) | added
			colour := ui.Choose(flags&tiles.OneWayFlag != 0, ui.Yellow, ui.Green)
			switch {
			case flags>>e.plane&1 == 0:
			case flags&tiles.ShapedFlag != 0:
				for p := range paint.Points(r) {
					if tilePixel(s, cell, r, p.X, p.Y) != 0 {
						c.Fill(paint.Span(p, p), colour)
					}
				}
			case flags&tiles.OneWayFlag != 0:
				c.Fill(ui.Box(r.Min.X, r.Min.Y, r.Dx(), max(r.Dy()/4, 1)), colour)
			default:
				c.Fill(r, colour)
			}
		})
	}
}

// planeFor is the plane that a tiled object gets: the one on view, or else the first on which a tile of it is solid.
func (e *Editor) planeFor(part paint.Grid) int {
	var flags byte
	s := sheet.Of(e.space)
	for _, tile := range part.Cells {
		flags |= ui.Choose(tile == 0, 0, s.Flags(tile.Sprite()))
	}
	first := bits.TrailingZeros8(flags)
	return ui.Choose(e.plane != noPlane, e.plane, ui.Choose(first < tiles.Planes, first, 0))
}
