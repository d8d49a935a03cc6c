package sprites

import (
	"fmt"
	"image"
	"strconv"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	colours   = 16
	widestPen = 4
)

var (
	colourNames = [colours]string{
		"clear", "navy", "plum", "forest", "brown", "slate", "silver", "white",
		"red", "orange", "yellow", "green", "blue", "lavender", "pink", "peach",
	}
	lamp     = canvas.NewBitmap(".###.", "#####", "#####", "#####", ".###.")
	lampRing = canvas.NewBitmap(".###.", "#...#", "#...#", "#...#", ".###.")
)

// panel is what stands beside the small view: colours, pens, sizes and flags.
func (e *Editor) panel(c *ui.Context, r image.Rectangle) {
	e.palette(c, ui.Box(r.Min.X, r.Min.Y, r.Dx()-1, 32), 4)
	row := ui.Box(r.Min.X, r.Min.Y+36, r.Dx(), 8)
	e.pens(c, row)
	e.sizes(c, row.Add(image.Pt(0, 10)))
	e.flags(c, row.Add(image.Pt(0, 21)))
}

func (e *Editor) palette(c *ui.Context, r image.Rectangle, columns int) {
	w, h := r.Dx()/columns, r.Dy()/(colours/columns)
	swatch := func(n int) image.Rectangle { return ui.Box(r.Min.X+n%columns*w, r.Min.Y+n/columns*h, w, h) }
	c.Outline(r.Inset(-1), ui.Black)
	for n, name := range colourNames {
		c.Fill(swatch(n), byte(n))
		c.Hint(swatch(n), fmt.Sprintf("Colour %d: %s", n, name), "1 2")
		if c.Click(swatch(n)) != 0 {
			e.colour = byte(n)
		}
	}
	switch {
	case c.Pressed("1"):
		e.colour = (e.colour + colours - 1) % colours
	case c.Pressed("2"):
		e.colour = (e.colour + 1) % colours
	}
	c.Outline(swatch(int(e.colour)), ui.Black)
	c.Outline(swatch(int(e.colour)).Inset(-1), ui.White)
}

// option is one of a row of four plates.
func option(c *ui.Context, row *image.Rectangle, name, keys string, on bool) (r image.Rectangle, ink byte, clicked bool) {
	r = editors.CutLeft(row, 13)
	r.Max.X--
	c.Plate(r, ui.Choose(on, ui.Lavender, ui.Navy))
	c.Hint(r, name, keys)
	return r, ui.Choose(on, ui.White, ui.Choose(c.Hover(r), ui.Peach, ui.Lavender)), c.Click(r) != 0
}

func (e *Editor) pens(c *ui.Context, row image.Rectangle) {
	for pen := 1; pen <= widestPen; pen++ {
		r, ink, clicked := option(c, &row, "Pen width "+strconv.Itoa(pen), "[ ]", e.board.Pen == pen)
		c.Fill(ui.Box(r.Min.X+(r.Dx()-pen)/2, r.Min.Y+(r.Dy()-pen)/2, pen, pen), ink)
		if clicked {
			e.board.Pen = pen
		}
	}
	e.penKeys(c)
}

func (e *Editor) penKeys(c *ui.Context) {
	switch {
	case c.Pressed("["):
		e.board.Pen = max(e.board.Pen-1, 1)
	case c.Pressed("]"):
		e.board.Pen = min(e.board.Pen+1, widestPen)
	}
}

func (e *Editor) sizes(c *ui.Context, row image.Rectangle) {
	for side := 1; side*sheet.Side <= canvasSide; side *= 2 {
		size := strconv.Itoa(side * sheet.Side)
		r, ink, clicked := option(c, &row, "Edit "+size+"x"+size, "wheel, < >", e.picker.Block().Size() == image.Pt(side, side))
		c.Centre(r, size, ink)
		if clicked {
			e.resize(side)
		}
	}
}

func flagName(flag int) string {
	const shaped, oneWay = 6, 7
	switch flag {
	case shaped:
		return "Flag 6: pixel shape"
	case oneWay:
		return "Flag 7: one-way"
	}
	return fmt.Sprintf("Flag %d: plane %d", flag, flag)
}

// flags are lamps: lit if all the picked sprites have the flag, and ringed if some do.
func (e *Editor) flags(c *ui.Context, row image.Rectangle) {
	flags := e.space.ROM[mem.Flags:mem.Music]
	all, some := byte(0xff), byte(0)
	for p := range paint.Points(e.picker.Block()) {
		all, some = all&flags[sheet.Number(p)], some|flags[sheet.Number(p)]
	}
	row.Min.X += 2
	for flag := range 8 {
		r, bit, ink := editors.CutLeft(&row, 6), byte(1)<<flag, ui.Red+byte(flag)
		c.Icon(r, lamp, ui.Choose(all&bit != 0, ink, ui.Navy))
		c.Icon(r, lampRing, ui.Choose(some&bit != 0, ink, ui.Choose(c.Hover(r), ui.Silver, ui.Black)))
		if c.Pushed(r, ui.Button{Name: flagName(flag), Key: "ctrl-" + strconv.Itoa(flag)}) {
			for p := range paint.Points(e.picker.Block()) {
				flags[sheet.Number(p)] = flags[sheet.Number(p)]&^bit | bit&^all
			}
		}
	}
}
