package paint

import (
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Medium is what differs between painting pixels and painting tiles.
type Medium interface {
	// Brush is the pattern that tools paint with, and Pick makes a cell's value the brush.
	Brush() Grid
	Pick(value byte)
	// Subject is what commands act on while nothing is selected. It may be empty.
	Subject() image.Rectangle
	// FillLimit is how far a fill from the cell spreads while nothing is selected.
	FillLimit(from image.Point) image.Rectangle
	// Encode and Decode go to and from the clipboard. The error says what to copy instead.
	Encode(Grid) string
	Decode(text string) (Grid, error)
}

// Board is a grid of up to 128 cells a side with the tools that edit it.
type Board struct {
	// Grid is loaded by the editor before each pass, and stored after it.
	Grid Grid
	View
	Tool Tool
	// Pen is the width of the pencil and of outlines, in cells.
	Pen int
	// Selection confines the tools. It is empty if there is none.
	Selection image.Rectangle
	// Fence, if not empty, cuts off what is moved out of it, so that nothing unseen is overwritten.
	Fence image.Rectangle

	medium   Medium
	stroke   *stroke
	floating *floating
	copied   Grid
	// setAside is the tool that a paste took out of the hand, or nil.
	setAside *Tool
	// stencil is a screen on which shapes are drawn first, so that they are the console's own.
	stencil *gfx.Device
}

// stroke is a press of the mouse on the board.
type stroke struct {
	tool       Tool
	from, last image.Point
	// before is the grid as it was at the press.
	before Grid
	// moving is set if the stroke drags the selection, whose top left was at corner.
	moving bool
	corner image.Point
}

// NewBoard makes a board with the pencil in hand.
func NewBoard(medium Medium) *Board {
	return &Board{medium: medium, Pen: 1, stencil: gfx.New(new(mem.RAM), font.Builtin())}
}

// Leave forgets a stroke under way.
func (b *Board) Leave() { b.stroke = nil }

// Mouse acts on the pointer with the tool in hand, and reports whether a pan has just ended.
func (b *Board) Mouse(c *ui.Context) (panned bool) {
	d, ok := c.Drag(b.Rect)
	if !ok || c.Painting {
		return false
	}
	at := b.Cell(d.At)
	if d.Began {
		b.stroke = &stroke{tool: b.toolFor(c, d), from: at, last: at, before: b.Grid.Clone()}
	}
	s := b.stroke
	switch {
	case s == nil:
		return false
	case s.tool == Pan:
		b.Pan(d)
	case d.Button == device.MouseRight:
		if at.In(b.Grid.Bounds()) {
			b.medium.Pick(b.Grid.At(at))
		}
	default:
		b.apply(c, s, d, at)
	}
	if s.last = at; d.Ended {
		b.stroke = nil
	}
	return d.Ended && s.tool == Pan
}

func (b *Board) toolFor(c *ui.Context, d ui.Drag) Tool {
	switch {
	case Pans(c, d) || b.Tool == Pan && d.Button == device.MouseLeft:
		return Pan
	case b.Tool == Pan:
		return None
	case c.Mods&device.Shift != 0 && !b.Tool.isShape():
		return Select
	}
	return b.Tool
}

func (b *Board) apply(c *ui.Context, s *stroke, d ui.Drag, at image.Point) {
	ctrl := c.Mods&device.Ctrl != 0
	switch {
	case s.tool == Select:
		b.dragSelection(s, d, at)
	case s.tool == Stamp:
		b.stamp(c, s, at, ctrl)
	case s.tool.isShape():
		b.shape(s, at, ctrl, c.Mods&device.Shift != 0)
	case s.tool == Pencil && !ctrl:
		b.pencil(s, at)
	case d.Began:
		b.fill(at, ctrl)
	}
}

// writable is where the tools may paint.
func (b *Board) writable() image.Rectangle {
	return ui.Choose(b.Selection.Empty(), b.Grid.Bounds(), b.Selection)
}

// ink paints one cell with the brush's pattern, repeated from an anchor.
func (b *Board) ink(p image.Point, brush Grid, anchor image.Point) {
	if p.In(b.writable()) {
		b.Grid.Set(p, brush.At(p.Sub(anchor).Mod(brush.Bounds())))
	}
}

// nib is the cells that the pen covers at p. It stops at the edge of the view, so that nothing is painted unseen.
func (b *Board) nib(p image.Point) image.Rectangle {
	return ui.Box(p.X-(b.Pen-1)/2, p.Y-(b.Pen-1)/2, b.Pen, b.Pen).Intersect(b.Visible())
}

// trace gives the cells of a shape that lie in r and in the grid.
func (b *Board) trace(r image.Rectangle, draw func(stencil *gfx.Device)) (cells []image.Point) {
	b.stencil.Cls(0)
	draw(b.stencil)
	for p := range Points(r.Intersect(b.Grid.Bounds())) {
		if b.stencil.Pget(p.X, p.Y) != 0 {
			cells = append(cells, p)
		}
	}
	return cells
}

// pencil paints from the last cell to this one. A large brush is laid in whole copies, edge to edge.
func (b *Board) pencil(s *stroke, at image.Point) {
	brush := b.medium.Brush()
	line := func(stencil *gfx.Device) { stencil.Line(s.last.X, s.last.Y, at.X, at.Y, 1) }
	for _, p := range b.trace(Span(s.last, at), line) {
		if !p.In(b.Visible()) {
			continue
		}
		corner := Snap(p.Sub(s.from), brush.Size).Add(s.from)
		for q := range Points(b.nib(p).Union(brush.Bounds().Add(corner))) {
			b.ink(q, brush, s.from)
		}
	}
}

func (b *Board) shape(s *stroke, at image.Point, filled, regular bool) {
	if regular {
		at = s.from.Add(regularise(at.Sub(s.from), s.tool == Line))
	}
	draw := func(stencil *gfx.Device) {
		figure := stencil.Line
		switch s.tool {
		case Rectangle:
			figure = ui.Choose(filled, stencil.RectFill, stencil.Rect)
		case Oval:
			figure = ui.Choose(filled, stencil.OvalFill, stencil.Oval)
		}
		figure(s.from.X, s.from.Y, at.X, at.Y, 1)
	}
	copy(b.Grid.Cells, s.before.Cells)
	brush, box := b.medium.Brush(), Span(s.from, at)
	for _, p := range b.trace(box, draw) {
		for q := range Points(b.nib(p)) {
			b.ink(q, brush, box.Min)
		}
	}
}

// regularise makes a drag diagonal, or for a line the nearest slope of 0, 1/2, 1, 2 or upright.
func regularise(drag image.Point, line bool) image.Point {
	w, h := max(drag.X, -drag.X), max(drag.Y, -drag.Y)
	long := max(w, h)
	short := long
	switch slope := 4 * min(w, h); {
	case line && slope < long:
		short = 0
	case line && slope < 3*long:
		short = long / 2
	}
	size := ui.Choose(w >= h, image.Pt(long, short), image.Pt(short, long))
	return image.Pt(ui.Choose(drag.X < 0, -size.X, size.X), ui.Choose(drag.Y < 0, -size.Y, size.Y))
}

// fill paints the patch around a cell or, if everywhere is set, each cell of its value.
func (b *Board) fill(at image.Point, everywhere bool) {
	limit := ui.Choose(b.Selection.Empty(), b.medium.FillLimit(at), b.Selection).Intersect(b.Grid.Bounds())
	if !at.In(limit) {
		return
	}
	brush, old := b.medium.Brush(), b.Grid.At(at)
	if !everywhere {
		for _, p := range b.Grid.patch(at, limit) {
			b.ink(p, brush, at)
		}
		return
	}
	for p := range Points(limit) {
		if b.Grid.At(p) == old {
			b.ink(p, brush, at)
		}
	}
}

func (b *Board) stamp(c *ui.Context, s *stroke, at image.Point, skipZeros bool) {
	if b.copied.Cells == nil {
		c.Say("Copy something to stamp first")
		return
	}
	copy(b.Grid.Cells, s.before.Cells)
	for p := range Points(b.copied.Bounds()) {
		if !skipZeros || b.copied.At(p) != 0 {
			b.Grid.Set(at.Add(p), b.copied.At(p))
		}
	}
}

// Preview is what a click would paint, and at which cell, if that is more than an outline can show.
func (b *Board) Preview(c *ui.Context) (part Grid, at image.Point, ok bool) {
	if c.Hover(b.Rect) && c.Held == 0 && !c.Down(device.KeySpace) {
		switch b.Tool {
		case Stamp:
			part = b.copied
		case Pencil:
			part = b.medium.Brush()
		}
	}
	return part, b.Cell(c.Mouse), part.Cells != nil
}

// Marks draws the selection, and a frame round the cells that the tool would change.
func (b *Board) Marks(c *ui.Context) {
	if !b.Selection.Empty() {
		// A selection that fills the view would have its frame outside it.
		Dashed(c, b.OnScreen(b.Selection).Inset(-1).Intersect(b.Rect), ui.White)
	}
	at := b.Cell(c.Mouse)
	if !c.Hover(b.Rect) || !at.In(b.Grid.Bounds()) || c.Held != 0 || b.Tool == Pan || b.Tool == None {
		return
	}
	cells := ui.Choose(b.Tool == Pencil || b.Tool.isShape(), b.nib(at), Span(at, at))
	if part, _, ok := b.Preview(c); ok {
		cells = cells.Union(part.Bounds().Add(at))
	}
	c.Outline(b.OnScreen(cells).Inset(-1), ui.Silver)
}
