package tilemap

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

const (
	paletteColumns     = 3
	paletteRows        = 3
	paletteEntryHeight = 11
)

// objectPalette replaces the sprite picker while objects are being placed. It shows the current level, and the definitions to pick from.
func (e *Editor) objectPalette(c *ui.Context, row, strip image.Rectangle) {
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
		text := "There is nothing to place yet. Make an object in the next tab (" + c.KeyName("f4") + ")."
		if err != nil {
			text = err.Error()
		}
		for i, line := range c.Face.Wrap(text, strip.Dx()-4) {
			c.Label(line, strip.Min.X+2, strip.Min.Y+2+i*c.Face.Cell.Y, ui.Silver)
		}
		return
	}
	current := e.definitionIndex(objects)
	if back := c.Pressed("q", "a", "-"); back || c.Pressed("w", "z", "=") {
		current = (current + count + ui.Choose(back, -1, 1)) % count
		e.definition, e.paletteRow = objects.Definitions[current].Name, current/paletteColumns-1
	}
	if strip.Empty() {
		return
	}
	rows := (count + paletteColumns - 1) / paletteColumns
	e.paletteRow = max(min(e.paletteRow-c.Scroll(strip, image.Pt(0, paletteEntryHeight), 1).Y, rows-paletteRows), 0)
	first, width := e.paletteRow*paletteColumns, strip.Dx()/paletteColumns
	for i := range min(count-first, paletteRows*paletteColumns) {
		r := ui.Box(strip.Min.X+i%paletteColumns*width, strip.Min.Y+1+i/paletteColumns*paletteEntryHeight, width, paletteEntryHeight-1)
		e.paletteEntry(c, r, appearanceOf(objects, cart.Placement{Definition: first + i}), first+i == current)
	}
	if rows > paletteRows {
		c.Fill(ui.Box(strip.Max.X-1, strip.Min.Y+e.paletteRow*strip.Dy()/rows, 1, max(paletteRows*strip.Dy()/rows, 2)), ui.Silver)
	}
}

func (e *Editor) paletteEntry(c *ui.Context, r image.Rectangle, l appearance, on bool) {
	if on {
		c.FillRounded(r, ui.Navy)
	}
	square := ui.Box(r.Min.X+1, r.Min.Y+1, dims.SpriteSize, dims.SpriteSize)
	switch {
	case l.tiles.Cells != nil:
		c.Icon(square, tiledIcon, ui.Pink)
	case l.block.Empty():
		l.drawInitial(c, square)
	default:
		sheet.Of(e.space).Thumbnail(c, l.block, square)
	}
	room := r.Max.X - square.Max.X - 2
	c.Label(c.Face.Cut(l.name, room), square.Max.X+2, c.TextY(r), ui.Choose(on || c.Hover(r), ui.White, ui.Lavender))
	c.Hint(r, "Place "+l.name, "q w")
	if c.Click(r) != 0 {
		e.definition = l.name
	}
}
