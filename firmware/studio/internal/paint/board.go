package paint

import (
	"cmp"
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Content is what a board's cells stand for. The sprite editor implements it for pixels, and the map editor for tiles.
type Content interface {
	// Brush is the pattern that tools paint with, and Pick makes a cell's value the brush.
	Brush() Grid
	Pick(value Cell)
	// DefaultTarget is what commands act on while nothing is selected. It may be empty.
	DefaultTarget() image.Rectangle
	// FillLimit is how far a fill from the cell spreads while nothing is selected.
	FillLimit(from image.Point) image.Rectangle
	// Encode and Decode convert cells to and from the text on the clipboard.
	Encode(Grid) string
	Decode(text string) (Grid, error)
}

// Board is a grid with the tools that edit it.
type Board struct {
	// Grid is loaded by the editor before each pass, and stored after it.
	Grid Grid
	View
	Tool Tool
	// PenSize is the width of the pencil and of outlines, in cells.
	PenSize int
	// Selection confines the tools. It is empty if there is none.
	Selection image.Rectangle
	// MoveBounds, if not empty, clips a selection that is moved, so that it cannot overwrite cells out of view.
	MoveBounds image.Rectangle
	// Mirrors makes a flip mirror each cell too.
	Mirrors bool
	// ReadOnly, if set, is why the grid cannot be changed, and BadBrush why it cannot hold what the tool paints.
	ReadOnly, BadBrush error

	content  Content
	stroke   *stroke
	floating *floating
	copied   Grid
	// toolBeforePaste is the tool that was active before a paste switched to Select, or nil.
	toolBeforePaste *Tool
	// scratch is a screen on which shapes are drawn first, so that they have the same pixels as a cart's.
	scratch *gfx.Device
}

// stroke is a press of the mouse on the board.
type stroke struct {
	tool       Tool
	from, last image.Point
	// before is the grid as it was at the press, for the tools that redraw.
	before Grid
	// moving is set if the stroke drags the selection, whose top left was at corner.
	moving bool
	corner image.Point
}

// NewBoard makes a board whose tool is the pencil.
func NewBoard(content Content) *Board {
	return &Board{content: content, PenSize: 1, scratch: gfx.New(new(mem.RAM), font.Builtin())}
}

// Forget drops all that belongs to the grid, before the board is given another.
func (b *Board) Forget() {
	b.Deselect()
	b.stroke, b.floating = nil, nil
}

// Copied is what the stamp paints.
func (b *Board) Copied() Grid { return b.copied }

// CancelStroke forgets a stroke under way.
func (b *Board) CancelStroke() { b.stroke = nil }

// Mouse acts on the pointer with the active tool, and reports whether a pan has just ended.
func (b *Board) Mouse(c *ui.Context) (panned bool) {
	d, ok := c.Drag(b.Rect)
	if !ok || c.Painting {
		return false
	}
	at := b.Cell(d.At)
	if d.Began {
		b.stroke = &stroke{tool: b.toolFor(c, d), from: at, last: at}
		if b.stroke.tool == Stamp || b.stroke.tool.isShape() {
			b.stroke.before = b.Grid.Clone()
		}
	}
	s := b.stroke
	switch {
	case s == nil:
		return false
	case s.tool == Pan:
		b.Pan(d)
	case d.Button == device.MouseRight:
		if at.In(b.Grid.Bounds()) {
			b.content.Pick(b.Grid.At(at))
		}
	case s.tool == Select || !b.refuses(c, b.BadBrush):
		b.apply(c, s, d, at)
	}
	s.last = at
	if d.Ended {
		b.stroke = nil
	}
	return d.Ended && s.tool == Pan
}

// refuses tells the user if the grid is read-only, or of another reason not to change it.
func (b *Board) refuses(c *ui.Context, other error) bool {
	err := cmp.Or(b.ReadOnly, other)
	if err != nil {
		c.Fail(err)
	}
	return err != nil
}

func (b *Board) toolFor(c *ui.Context, d ui.Drag) Tool {
	switch {
	case StartsPan(c, d) || b.Tool == Pan && d.Button == device.MouseLeft:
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

// Preview returns the cells that a click of the pencil or stamp would paint, and where.
func (b *Board) Preview(c *ui.Context) (part Grid, at image.Point, ok bool) {
	if b.ReadOnly == nil && b.BadBrush == nil && c.Hover(b.Rect) && c.Held == 0 && !c.Down(device.KeySpace) {
		switch b.Tool {
		case Stamp:
			part = b.copied
		case Pencil:
			part = b.content.Brush()
		}
	}
	return part, b.Cell(c.Mouse), part.Cells != nil
}

// DrawOverlay draws the selection, and a frame round the cells that the tool would change.
func (b *Board) DrawOverlay(c *ui.Context) {
	if !b.Selection.Empty() {
		// A selection that fills the view would have its frame outside it.
		DashedOutline(c, b.OnScreen(b.Selection).Inset(-1).Intersect(b.Rect), ui.White)
	}
	at := b.Cell(c.Mouse)
	if !c.Hover(b.Rect) || !at.In(b.Grid.Bounds()) || c.Held != 0 || b.Tool == Pan || b.Tool == None {
		return
	}
	cells := ui.Choose(b.Tool == Pencil || b.Tool.isShape(), b.penRect(at), Span(at, at))
	if part, _, ok := b.Preview(c); ok {
		cells = cells.Union(part.Bounds().Add(at))
	}
	c.Outline(b.OnScreen(cells).Inset(-1), ui.Silver)
}
