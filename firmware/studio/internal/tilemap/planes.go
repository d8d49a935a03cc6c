package tilemap

import (
	"math/bits"
	"strconv"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

const (
	noPlane    = -1
	shapedMask = 1 << sheet.ShapedFlag
	oneWayMask = 1 << sheet.OneWayFlag
)

var planeIcon = canvas.NewBitmap("..###..", "#######", "..###..", "##...##", "..###..")

func (e *Editor) flags(tile byte) byte { return e.space.ROM[memmap.Flags+int(tile)] }

func (e *Editor) planeButton(c *ui.Context) {
	b := ui.Button{Icon: planeIcon, Name: "Show a tile plane", Key: "p"}
	if e.plane != noPlane {
		digit := strconv.Itoa(e.plane)
		b = ui.Button{Text: digit, Name: "Plane " + digit + "; next", Key: "p", On: true}
	}
	const views = sheet.Planes + 1
	if paint.BarButton(c, b) {
		e.plane = (e.plane+2)%views - 1
	}
	if c.Pressed("shift-p") {
		e.plane = (e.plane+views)%views - 1
	}
}

// drawPlane dims the map, and draws over it what is solid on the plane, in the shape that objects collide with.
func (e *Editor) drawPlane(c *ui.Context, shown paint.Grid) {
	b := e.board
	c.Shade(b.Rect)
	for p := range paint.Points(b.Visible()) {
		tile, r := shown.At(p), b.OnScreen(paint.Span(p, p))
		flags := e.flags(tile)
		colour := ui.Choose(flags&oneWayMask != 0, ui.Yellow, ui.Green)
		switch {
		case tile == 0 || flags>>e.plane&1 == 0:
		case flags&shapedMask != 0:
			for from := 1; from < dims.Colors; from++ {
				c.Gfx.Pal(from, int(colour), gfx.DrawPalette)
			}
			sheet.Draw(c, sheet.Block(int(tile), 1, 1), r, false, false)
			c.Gfx.ResetPalette(gfx.DrawPalette)
		case flags&oneWayMask != 0:
			c.Fill(ui.Box(r.Min.X, r.Min.Y, r.Dx(), max(r.Dy()/4, 1)), colour)
		default:
			c.Fill(r, colour)
		}
	}
}

// planeFor is the plane that a tiled object gets: the one on view, or else the first on which a tile of it is solid.
func (e *Editor) planeFor(part paint.Grid) int {
	var flags byte
	for _, tile := range part.Cells {
		flags |= ui.Choose(tile == 0, 0, e.flags(tile))
	}
	first := bits.TrailingZeros8(flags)
	return ui.Choose(e.plane != noPlane, e.plane, ui.Choose(first < sheet.Planes, first, 0))
}
