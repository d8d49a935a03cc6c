package launcher

import (
	"cmp"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

var cartSize = image.Pt(dims.ScreenSize+12, dims.ScreenSize+42)

// Entry is a cart or a folder in the launcher.
type Entry struct {
	// Name is its file, or the name of a bundled cart.
	Name string
	// Folder is set for a folder, which needs neither Load nor Open.
	Folder bool
	// Load is called when the cart first comes into view, so a large folder costs nothing.
	Load func() (*cart.Cart, error)
	// Open opens the cart for playing or editing.
	Open func() (*project.Project, error)

	cover *cover
}

// cover is what the launcher shows of a cart. If there is no picture, the note takes its place.
type cover struct {
	title, author, note string
	picture             *image.RGBA
}

func (e *Entry) loadCover() *cover {
	c, err := e.Load()
	if err != nil {
		return &cover{title: e.Name, note: source.List(err)[0].Message}
	}
	cv := &cover{title: cmp.Or(c.Meta.Title, e.Name), author: c.Meta.Author, note: "No label yet.\n\nCtrl-7 takes one\nwhile the game runs."}
	if c.Label != nil {
		cv.picture = image.NewRGBA(image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize))
		gfx.PaintIn(cv.picture, c.Label, c.Palette)
	}
	return cv
}

func (e *Entry) drawFolder(c *ui.Context, r image.Rectangle) {
	body := ui.Box(r.Min.X+8, r.Min.Y+44, r.Dx()-16, 90)
	c.FillRounded(ui.Box(body.Min.X, body.Min.Y-12, 46, 16), ui.Brown)
	c.FillRounded(body.Add(image.Pt(0, -4)), ui.Brown)
	c.FillRounded(body, ui.Orange)
	paragraph(c, body.Inset(6), ui.Choose(e.Name == "..", "Up one folder", source.Printable(e.Name)), ui.Black)
}

// draw draws a cart as a cartridge.
func (e *Entry) draw(c *ui.Context, r image.Rectangle) {
	if e.Folder {
		e.drawFolder(c, r)
		return
	}
	if e.cover == nil {
		e.cover = e.loadCover()
	}
	c.FillRounded(r, ui.Slate)
	c.FillRounded(ui.Box(r.Min.X, r.Min.Y, r.Dx()-1, r.Dy()-2), ui.Silver)
	for x := r.Min.X + 30; x < r.Max.X-30; x += 4 {
		c.Fill(ui.Box(x, r.Min.Y+2, 2, 3), ui.Lavender)
	}
	label := ui.Box(r.Min.X+6, r.Min.Y+8, dims.ScreenSize, dims.ScreenSize)
	c.Fill(ui.Box(label.Min.X-1, label.Min.Y-1, dims.ScreenSize+2, dims.ScreenSize+29), ui.Navy)
	if e.cover.picture != nil {
		c.Picture(label, e.cover.picture)
	} else {
		c.Fill(label, ui.Black)
		paragraph(c, label.Inset(4), e.cover.note, ui.Lavender)
	}
	line := ui.Box(label.Min.X, label.Max.Y+3, dims.ScreenSize, c.Face.Cell.Y)
	if e.cover.author == "" {
		line = line.Add(image.Pt(0, 5))
	} else {
		c.CentredLabel(line.Add(image.Pt(0, line.Dy())), "by "+e.cover.author, ui.Lavender)
	}
	c.CentredLabel(line, e.cover.title, ui.White)
}
