package sheet

import (
	"image"
	"strconv"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
)

const (
	// pages is how many strips show 256 sprites.
	pages     = 4
	pageRows  = dims.SpritesPerRow / pages
	tabWidth  = 6
	menuWidth = 5
	// TabsWidth is the width that the picker's page tabs take at the right of the tool row.
	TabsWidth = pages*tabWidth + menuWidth
)

var moreIcon = canvas.NewBitmap("#", "", "#", "", "#")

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
	space *work.Space
	block image.Rectangle
	page  int
	// followed is what Follow was last given.
	followed image.Rectangle
}

// NewPicker starts at sprite 1, since the map takes sprite 0 for empty.
func NewPicker(space *work.Space) *Picker { return &Picker{space: space, block: Block(1, 1, 1)} }

// Block is the sprites that are picked.
func (p *Picker) Block() image.Rectangle { return p.block }

// Sprite is the number of the top left sprite that is picked.
func (p *Picker) Sprite() int { return Number(p.block.Min) }

// Pick picks a block, moved if need be to lie on the sheet, and shows its page.
func (p *Picker) Pick(block image.Rectangle) {
	allSprites := Of(p.space).Bounds()
	p.block = paint.MoveInside(block, allSprites).Intersect(allSprites)
	if !p.block.Overlaps(p.shown()) {
		p.page = p.block.Min.Y / pageRows
	}
}

// Follow makes a block the picked one, for an editor that keeps it elsewhere. It shows the block's page only when that is a new block.
func (p *Picker) Follow(block image.Rectangle) {
	page := p.page
	p.Pick(block)
	if block == p.followed {
		p.page = page
	}
	p.followed = block
}

func (p *Picker) shown() image.Rectangle {
	return ui.Box(0, p.page*pageRows, dims.SpritesPerRow, pageRows)
}

// Frame draws the strip and its tabs, and reports whether the user picked. A plain click picks a block of the given size.
func (p *Picker) Frame(c *ui.Context, l Layout, size image.Point) bool {
	s := Of(p.space)
	if !p.block.In(s.Bounds()) {
		p.Pick(p.block)
	}
	picked := p.keys(c)
	if c.Pressed("ctrl-b") {
		p.menu(c)
	}
	if l.Strip.Empty() {
		return picked
	}
	p.tabs(c, ui.Box(l.Row.Max.X-TabsWidth, l.Row.Max.Y-8, TabsWidth, 8))
	view := paint.View{Rect: ui.Box(l.Strip.Min.X, l.Strip.Min.Y+1, dims.SheetSize, pageRows*dims.SpriteSize), Scale: dims.SpriteSize}
	p.page = min(max(p.page-c.Wheel(view.Rect).Y, 0), s.Bounds().Dy()/pageRows-1)
	view.Scroll = p.shown().Min.Mul(dims.SpriteSize)
	picked = p.drag(c, &view, size) || picked

	c.Fill(l.Strip, ui.Black)
	c.FillArt(view.Rect, 0)
	s.Draw(c, p.shown(), view.Rect, false, false)
	p.markBlanks(c, s, &view)
	if frame := view.OnScreen(p.block); frame.Overlaps(view.Rect) {
		c.Clip(l.Strip)
		c.Outline(frame.Inset(-2), ui.Black)
		c.Outline(frame.Inset(-1), ui.White)
		c.Clip(c.Screen)
	}
	if n := Number(view.Cell(c.Mouse)); s.Source(n) != "" {
		c.Hint(view.Rect, strconv.Itoa(n)+", from "+s.Source(n), "")
	} else {
		c.Hint(view.Rect, "Sprite "+strconv.Itoa(n)+"; drag for more", "q w")
	}
	return picked
}

// markBlanks puts a dot in each blank sprite, so that an empty strip shows where its cells are.
func (p *Picker) markBlanks(c *ui.Context, s Sheet, view *paint.View) {
	if !c.Painting {
		return
	}
	first := Number(p.shown().Min)
	for n := first; n < first+pageRows*dims.SpritesPerRow; n++ {
		if block := Block(n, 1, 1); s.isBlank(Pixels(block)) {
			c.Fill(view.OnScreen(block).Inset(3), ui.Navy)
		}
	}
}

func (s Sheet) isBlank(pixels image.Rectangle) bool {
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		for x := pixels.Min.X; x < pixels.Max.X; x++ {
			if s.Pixel(x, y) != 0 {
				return false
			}
		}
	}
	return true
}

// drag picks the sprites that a drag spans.
func (p *Picker) drag(c *ui.Context, view *paint.View, size image.Point) bool {
	d, ok := c.Drag(view.Rect)
	if !ok || c.Painting {
		return false
	}
	allSprites := Of(p.space).Bounds()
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
	size, at, allSprites := p.block.Size(), p.block.Min, Of(p.space).Bounds()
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
	first := p.page / pages * pages
	for page := first; page < first+pages; page++ {
		r, on := editors.CutLeft(&row, tabWidth), page == p.page
		numbers := strconv.Itoa(page*sprites) + "-" + strconv.Itoa((page+1)*sprites-1)
		name := ui.Choose(page < pages/2 || page >= pages, "Sprites "+numbers, numbers+", also map")
		c.Hint(r, name, "pgup pgdn")
		if c.Click(r) != 0 {
			p.page = page
		}
		tab := ui.Box(r.Min.X+1, r.Min.Y+ui.Choose(on, 0, 1), r.Dx()-1, r.Dy())
		c.Fill(tab.Intersect(r), ui.Choose(on, ui.Black, ui.Navy))
		c.Label(strconv.Itoa(page-first), tab.Min.X+1, tab.Min.Y+1, ui.Choose(on, ui.White, ui.Lavender))
	}
	if c.ToolButton(row, ui.Button{Icon: moreIcon, Name: "More sprites", Key: "ctrl-b", On: first > 0}) {
		p.menu(c)
	}
	switch {
	case c.Pressed("shift-pgup"):
		p.page -= pages
	case c.Pressed("shift-pgdn"):
		p.page += pages
	case c.Pressed("pgup"):
		p.page--
	case c.Pressed("pgdn"):
		p.page++
	}
}

// menu lists the sheet in runs of 256 sprites, and offers to add one.
func (p *Picker) menu(c *ui.Context) {
	s := Of(p.space)
	goTo := func(n int) {
		p.Pick(image.Rectangle{Max: p.block.Size()}.Add(Block(max(n, 1), 1, 1).Min))
		p.page = n / dims.Sprites * pages
	}
	var choices []ui.Choice
	for n := 0; n < s.Count(); n += dims.Sprites {
		choices = append(choices, ui.Choice{
			Text: strconv.Itoa(n) + "-" + strconv.Itoa(n+dims.Sprites-1), Key: c.Face.Cut(s.Source(n), 16*c.Face.Cell.X), Do: func() { goTo(n) },
		})
	}
	c.Ask("Sprites", append(choices, ui.Choice{Text: "Add 256 more", Do: func() {
		first := s.Own()
		if err := p.space.GrowSheet(first + dims.Sprites); err != nil {
			c.Fail(err)
			return
		}
		goTo(first)
	}})...)
}
