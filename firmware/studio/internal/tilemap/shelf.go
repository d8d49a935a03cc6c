package tilemap

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	shelfColumns = 3
	shelfRows    = 3
	slotHeight   = 11
)

// shelf stands in for the sprites while objects are placed: the current level, and the definitions to pick from.
func (e *Editor) shelf(c *ui.Context, row, strip image.Rectangle) {
	objects, err := defs.Read(e.space)
	name := "no level"
	if level := e.currentLevel(objects); level != nil {
		name = level.Name
	}
	if c.Button(ui.Box(row.Min.X+3, row.Min.Y+2, row.Dx()-4, 7), ui.Button{Text: name, Name: "Levels", Key: "ctrl-l"}) {
		e.levelMenu(c)
	}
	c.Fill(strip, ui.Black)
	count := len(objects.Definitions)
	if err != nil || count == 0 {
		text := "There is nothing to place yet. Make an object in the next tab (f4)."
		if err != nil {
			text = err.Error()
		}
		for i, line := range c.Face.Wrap(text, strip.Dx()-4) {
			c.Label(line, strip.Min.X+2, strip.Min.Y+2+i*c.Face.Cell.Y, ui.Silver)
		}
		return
	}
	kind := e.kindIndex(objects)
	if back := c.Pressed("q", "a", "-"); back || c.Pressed("w", "z", "=") {
		kind = (kind + count + ui.Choose(back, -1, 1)) % count
		e.kind, e.shelfRow = objects.Definitions[kind].Name, kind/shelfColumns-1
	}
	if strip.Empty() {
		return
	}
	rows := (count + shelfColumns - 1) / shelfColumns
	e.shelfRow = max(min(e.shelfRow-c.Wheel(strip).Y, rows-shelfRows), 0)
	first, width := e.shelfRow*shelfColumns, strip.Dx()/shelfColumns
	for i := range min(count-first, shelfRows*shelfColumns) {
		r := ui.Box(strip.Min.X+i%shelfColumns*width, strip.Min.Y+1+i/shelfColumns*slotHeight, width, slotHeight-1)
		e.slot(c, r, lookOf(objects, cart.Placement{Definition: first + i}), first+i == kind)
	}
	if rows > shelfRows {
		c.Fill(ui.Box(strip.Max.X-1, strip.Min.Y+e.shelfRow*strip.Dy()/rows, 1, max(shelfRows*strip.Dy()/rows, 2)), ui.Silver)
	}
}

func (e *Editor) slot(c *ui.Context, r image.Rectangle, l look, on bool) {
	if on {
		c.Plate(r, ui.Navy)
	}
	square := ui.Box(r.Min.X+1, r.Min.Y+1, sheet.Side, sheet.Side)
	switch {
	case l.tiles.Cells != nil:
		c.Icon(square, tiledIcon, ui.Pink)
	case l.block.Empty():
		l.drawInitial(c, square)
	default:
		sheet.Thumbnail(c, l.block, square)
	}
	room := r.Max.X - square.Max.X - 2
	c.Label(c.Face.Cut(l.name, room), square.Max.X+2, c.TextY(r), ui.Choose(on || c.Hover(r), ui.White, ui.Lavender))
	c.Hint(r, "Place "+l.name, "q w")
	if c.Click(r) != 0 {
		e.kind = l.name
	}
}
