package sprites

import (
	"fmt"
	"image"
	"strconv"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

const maxPenSize = 4

var (
	colourNames = [dims.Colors]string{
		"clear", "navy", "plum", "forest", "brown", "slate", "silver", "white",
		"red", "orange", "yellow", "green", "blue", "lavender", "pink", "peach",
	}
	flagIcon        = canvas.NewBitmap(".###.", "#####", "#####", "#####", ".###.")
	flagOutlineIcon = canvas.NewBitmap(".###.", "#...#", "#...#", "#...#", ".###.")
)

// panel runs the controls beside the small view: colours, pens, sizes and flags.
func (e *Editor) panel(c *ui.Context, r image.Rectangle) {
	e.palette(c, ui.Box(r.Min.X, r.Min.Y, r.Dx()-1, 32), 4)
	row := ui.Box(r.Min.X, r.Min.Y+36, r.Dx(), 8)
	if e.mixing {
		e.mix(c, row)
		return
	}
	e.pens(c, row)
	e.sizes(c, row.Add(image.Pt(0, 10)))
	e.flags(c, row.Add(image.Pt(0, 21)))
}

func (e *Editor) palette(c *ui.Context, r image.Rectangle, columns int) {
	w, h := r.Dx()/columns, r.Dy()/(dims.Colors/columns)
	swatch := func(n int) image.Rectangle { return ui.Box(r.Min.X+n%columns*w, r.Min.Y+n/columns*h, w, h) }
	c.Outline(r.Inset(-1), ui.Black)
	own := sheet.Of(e.space).Palette()
	for n, name := range colourNames {
		if n < len(own) {
			name = hexOf(own[n]) + ui.Choose(n == 0, ", clear", "")
		}
		c.FillArt(swatch(n), byte(n))
		c.Hint(swatch(n), fmt.Sprintf("Colour %d: %s", n, name), "1 2")
		if c.Click(swatch(n)) != 0 {
			e.colour = byte(n)
		}
	}
	switch {
	case c.Pressed("1"):
		e.colour = (e.colour + dims.Colors - 1) % dims.Colors
	case c.Pressed("2"):
		e.colour = (e.colour + 1) % dims.Colors
	}
	c.Outline(swatch(int(e.colour)), ui.Black)
	c.Outline(swatch(int(e.colour)).Inset(-1), ui.White)
}

// option draws the background of a radio button at the left of row. The caller draws its content in r, in the given colour.
func option(c *ui.Context, row *image.Rectangle, name, keys string, on bool) (r image.Rectangle, colour byte, clicked bool) {
	r = editors.CutLeft(row, 13)
	r.Max.X--
	c.FillRounded(r, ui.Choose(on, ui.Lavender, ui.Navy))
	c.Hint(r, name, keys)
	return r, ui.Choose(on, ui.White, ui.Choose(c.Hover(r), ui.Peach, ui.Lavender)), c.Click(r) != 0
}

func (e *Editor) pens(c *ui.Context, row image.Rectangle) {
	for pen := 1; pen <= maxPenSize; pen++ {
		r, colour, clicked := option(c, &row, "Pen width "+strconv.Itoa(pen), "[ ]", e.board.PenSize == pen)
		c.Fill(ui.Box(r.Min.X+(r.Dx()-pen)/2, r.Min.Y+(r.Dy()-pen)/2, pen, pen), colour)
		if clicked {
			e.board.PenSize = pen
		}
	}
	e.penKeys(c)
}

func (e *Editor) penKeys(c *ui.Context) {
	switch {
	case c.Pressed("["):
		e.board.PenSize = max(e.board.PenSize-1, 1)
	case c.Pressed("]"):
		e.board.PenSize = min(e.board.PenSize+1, maxPenSize)
	}
}

func (e *Editor) sizes(c *ui.Context, row image.Rectangle) {
	for side := 1; side*dims.SpriteSize <= smallViewSize; side *= 2 {
		size := strconv.Itoa(side * dims.SpriteSize)
		r, colour, clicked := option(c, &row, "Edit "+size+"x"+size, "wheel, < >", e.picker.Block().Size() == image.Pt(side, side))
		c.CentredLabel(r, size, colour)
		if clicked {
			e.resize(side)
		}
	}
}

func flagName(flag int) string {
	switch 1 << flag {
	case tiles.ShapedFlag:
		return "Flag 6: pixel shape"
	case tiles.OneWayFlag:
		return "Flag 7: one-way"
	}
	return fmt.Sprintf("Flag %d: plane %d", flag, flag)
}

// flags runs a button for each flag. It is filled if all the picked sprites have the flag, and outlined if some do.
func (e *Editor) flags(c *ui.Context, row image.Rectangle) {
	s := sheet.Of(e.space)
	all, some := byte(0xff), byte(0)
	for p := range paint.Points(e.picker.Block()) {
		all, some = all&s.Flags(sheet.Number(p)), some|s.Flags(sheet.Number(p))
	}
	row.Min.X += 2
	for flag := range 8 {
		r, bit, colour := editors.CutLeft(&row, 6), byte(1)<<flag, ui.Red+byte(flag)
		c.Icon(r, flagIcon, ui.Choose(all&bit != 0, colour, ui.Navy))
		c.Icon(r, flagOutlineIcon, ui.Choose(some&bit != 0, colour, ui.Choose(c.Hover(r), ui.Silver, ui.Black)))
		if c.InvisibleButton(r, ui.Button{Name: flagName(flag), Key: "ctrl-" + strconv.Itoa(flag)}) {
			if err := s.ReadOnly(e.picker.Block()); err != nil {
				c.Fail(err)
				return
			}
			for p := range paint.Points(e.picker.Block()) {
				s.SetFlags(sheet.Number(p), s.Flags(sheet.Number(p))&^bit|bit&^all)
			}
		}
	}
}
