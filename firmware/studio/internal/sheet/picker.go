package sheet

import (
	"image"
	"strconv"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

const (
	pages    = 4
	pageRows = dims.SpritesPerRow / pages
	tabWidth = 7
	// TabsWidth is the width that the picker's page tabs take at the right of the tool row.
	TabsWidth = pages*tabWidth + 1
)

var allSprites = image.Rect(0, 0, dims.SpritesPerRow, dims.SpritesPerRow)

// Layout is the rows at the foot of an editor that has a picker.
type Layout struct {
	// Above is the rest of the editor's area.
	Above image.Rectangle
	// Row is for tools, with the picker's tabs at its right. Strip is empty while the picker is hidden.
	Row, Strip image.Rectangle
}

// NewLayout lays out an area, with or without the strip of sprites.
func NewLayout(area image.Rectangle, strip bool) Layout {
	const rowHeight = 11
	l := Layout{Above: area, Row: area, Strip: area}
	l.Strip.Min.Y = area.Max.Y - ui.Choose(strip, pageRows*dims.SpriteSize+2, 0)
	l.Row.Min.Y, l.Row.Max.Y = l.Strip.Min.Y-rowHeight, l.Strip.Min.Y
	l.Above.Max.Y = l.Row.Min.Y
	return l
}

// Picker shows the sheet a page at a time, and holds the block of sprites that the user has picked from it.
type Picker struct {
	block image.Rectangle
	page  int
}

// NewPicker starts at sprite 1, since the map takes sprite 0 for empty.
func NewPicker() *Picker { return &Picker{block: Block(1, 1, 1)} }

// Block is the sprites that are picked.
func (p *Picker) Block() image.Rectangle { return p.block }

// Sprite is the number of the top left sprite that is picked.
func (p *Picker) Sprite() int { return Number(p.block.Min) }

// Pick picks a block, moved if need be to lie on the sheet, and shows its page.
func (p *Picker) Pick(block image.Rectangle) {
	p.block = paint.MoveInside(block, allSprites).Intersect(allSprites)
	if !p.block.Overlaps(p.shown()) {
		p.page = p.block.Min.Y / pageRows
	}
}

func (p *Picker) shown() image.Rectangle {
	return ui.Box(0, p.page*pageRows, dims.SpritesPerRow, pageRows)
}

// Frame draws the strip and its tabs, and reports whether the user picked. A plain click picks a block of the given size.
func (p *Picker) Frame(c *ui.Context, l Layout, size image.Point) bool {
	picked := p.keys(c)
	if l.Strip.Empty() {
		return picked
	}
	p.tabs(c, ui.Box(l.Row.Max.X-TabsWidth, l.Row.Max.Y-8, TabsWidth, 8))
	view := paint.View{Rect: ui.Box(l.Strip.Min.X, l.Strip.Min.Y+1, dims.SheetSize, pageRows*dims.SpriteSize), Scale: dims.SpriteSize}
	p.page = min(max(p.page-c.Wheel(view.Rect).Y, 0), pages-1)
	view.Scroll = p.shown().Min.Mul(dims.SpriteSize)
	picked = p.drag(c, &view, size) || picked

	c.Fill(l.Strip, ui.Black)
	Draw(c, p.shown(), view.Rect, false, false)
	if frame := view.OnScreen(p.block); frame.Overlaps(view.Rect) {
		c.Clip(l.Strip)
		c.Outline(frame.Inset(-2), ui.Black)
		c.Outline(frame.Inset(-1), ui.White)
		c.Clip(c.Screen)
	}
	c.Hint(view.Rect, "Sprite "+strconv.Itoa(Number(view.Cell(c.Mouse)))+"; drag for more", "q w")
	return picked
}

// drag picks the sprites that a drag spans.
func (p *Picker) drag(c *ui.Context, view *paint.View, size image.Point) bool {
	d, ok := c.Drag(view.Rect)
	if !ok || c.Painting {
		return false
	}
	from, to := view.Cell(d.From), paint.Clamp(view.Cell(d.At), allSprites)
	if d.Began && d.Button == device.MouseLeft && c.Mods&device.Shift == 0 {
		p.Pick(image.Rectangle{Max: size}.Add(from))
	} else if d.Began || to != paint.Clamp(view.Cell(d.Last), allSprites) {
		p.Pick(paint.Span(from, to))
	}
	return true
}

// keys moves the picked block through the sheet in steps of its own size, and reports whether it moved.
func (p *Picker) keys(c *ui.Context) bool {
	size, at := p.block.Size(), p.block.Min
	switch {
	case c.Pressed("q", "a", "-"):
		at.X -= size.X
		if at.X < 0 {
			at = image.Pt(dims.SpritesPerRow-size.X, at.Y-size.Y)
		}
	case c.Pressed("w", "z", "="):
		at.X += size.X
		if at.X+size.X > dims.SpritesPerRow {
			at = image.Pt(0, at.Y+size.Y)
		}
	case c.Pressed("shift-q", "shift--"):
		at.Y -= size.Y
	case c.Pressed("shift-w", "shift-="):
		at.Y += size.Y
	default:
		return false
	}
	next := image.Rectangle{Max: size}.Add(at)
	if next.In(allSprites) {
		p.Pick(next)
	}
	return next.In(allSprites)
}

func (p *Picker) tabs(c *ui.Context, row image.Rectangle) {
	const sprites = pageRows * dims.SpritesPerRow
	for page := range pages {
		r, on := editors.CutLeft(&row, tabWidth), page == p.page
		numbers := strconv.Itoa(page*sprites) + "-" + strconv.Itoa((page+1)*sprites-1)
		name := ui.Choose(page < pages/2, "Sprites "+numbers, numbers+", also map")
		c.Hint(r, name, "pgup pgdn")
		if c.Click(r) != 0 {
			p.page = page
		}
		tab := ui.Box(r.Min.X+1, r.Min.Y+ui.Choose(on, 0, 1), r.Dx()-1, r.Dy())
		c.Fill(tab.Intersect(r), ui.Choose(on, ui.Black, ui.Navy))
		c.Label(strconv.Itoa(page), tab.Min.X+2, tab.Min.Y+1, ui.Choose(on, ui.White, ui.Lavender))
	}
	switch {
	case c.Pressed("pgup"):
		p.page = max(p.page-1, 0)
	case c.Pressed("pgdn"):
		p.page = min(p.page+1, pages-1)
	}
}
