package paint

import (
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/tiles"
)

// floating is a floating selection: it remembers the cells under it, so that moving it
// again uncovers them. It is always drawn into the grid, so the user has nothing to confirm.
type floating struct {
	part, under Grid
	// at is where the part lies. Only the cells within bounds are drawn into the grid.
	at, bounds image.Rectangle
	// result is the grid after the last move. If the grid differs from it, the selection no longer floats.
	result Grid
}

// startFloating makes a part the floating selection, with the present grid under it.
func (b *Board) startFloating(part Grid, at image.Point) {
	r := MoveInside(part.Bounds().Add(at), b.Grid.Bounds())
	b.floating = &floating{part: part, under: b.Grid.Clone(), bounds: ui.Choose(r.In(b.MoveBounds), b.MoveBounds, b.Grid.Bounds())}
	b.moveFloating(r.Min)
}

// floatSelection makes the selection float, if it does not yet, and gives its top left.
func (b *Board) floatSelection() image.Point {
	if f := b.floating; f == nil || f.at.Intersect(f.bounds) != b.Selection || !slices.Equal(f.result.Cells, b.Grid.Cells) {
		part := b.Grid.Part(b.Selection)
		b.Grid.Clear(b.Selection)
		b.startFloating(part, b.Selection.Min)
	}
	return b.floating.at.Min
}

// moveFloating puts the floating part with its top left at a cell, or as near as keeps some of it within its bounds.
func (b *Board) moveFloating(at image.Point) {
	f := b.floating
	reach := f.bounds
	reach.Min = reach.Min.Sub(f.part.Size).Add(image.Pt(1, 1))
	f.at = f.part.Bounds().Add(Clamp(at, reach))
	b.Selection = f.at.Intersect(f.bounds)
	copy(b.Grid.Cells, f.under.Cells)
	b.Grid.Put(b.Selection.Min, f.part.Part(b.Selection.Sub(f.at.Min)))
	f.result = b.Grid.Clone()
}

// Deselect drops the selection. After a paste, it restores the tool that was active before.
func (b *Board) Deselect() {
	if b.toolBeforePaste != nil && b.Tool == Select {
		b.Tool = *b.toolBeforePaste
	}
	b.Selection, b.toolBeforePaste = image.Rectangle{}, nil
}

func (b *Board) dragSelection(s *stroke, d ui.Drag, at image.Point) {
	if d.Began && at.In(b.Selection) && b.ReadOnly == nil {
		s.moving, s.corner = true, b.floatSelection()
	}
	switch {
	case s.moving:
		if !b.Selection.Empty() {
			b.floatSelection()
			b.moveFloating(s.corner.Add(at.Sub(s.from)))
		}
	case d.At == d.From && s.last == s.from:
		b.Selection = image.Rectangle{}
	default:
		b.Selection = Span(s.from, Clamp(at, b.Visible())).Intersect(b.Grid.Bounds())
	}
}

// target is what commands act on. If there is nothing, it tells the user.
func (b *Board) target(c *ui.Context) (image.Rectangle, bool) {
	r := ui.Choose(b.Selection.Empty(), b.content.DefaultTarget(), b.Selection)
	if r.Empty() {
		c.Say("Select something first (s)")
	}
	return r, !r.Empty()
}

func (b *Board) transform(c *ui.Context, change func(Grid) Grid) {
	r, ok := b.target(c)
	if !ok || b.refuses(c, nil) {
		return
	}
	if !b.Selection.Empty() {
		corner := b.floatSelection()
		b.floating.part = change(b.floating.part)
		b.moveFloating(corner)
	} else if part := change(b.Grid.Part(r)); part.Size == r.Size() {
		b.Grid.Put(r.Min, part)
	} else {
		c.Say("Pick a square, or select (s)")
	}
}

var transforms = []struct {
	button ui.Button
	change func(Grid) Grid
	// flips is what it does to a cell that can be mirrored.
	flips Cell
}{
	{ui.Button{Name: "Flip left to right", Key: "f", Icon: canvas.NewBitmap("#...#", "##.##", "#####", "##.##", "#...#")}, Grid.flippedX, tiles.FlipX},
	{ui.Button{Name: "Flip upside down", Key: "v", Icon: canvas.NewBitmap("#####", ".###.", "..#..", ".###.", "#####")}, Grid.flippedY, tiles.FlipY},
	{ui.Button{Name: "Turn clockwise", Key: "r", Icon: canvas.NewBitmap(".##.#", "#..##", "#.###", "#....", ".###.")}, Grid.rotated, 0},
}

// TransformButtons puts flip and turn on the top bar. Their keys work without it.
func (b *Board) TransformButtons(c *ui.Context) {
	for _, t := range transforms {
		if BarButton(c, t.button) {
			b.transform(c, t.change)
		}
	}
}

// Keys acts on the keys for the selection and the clipboard. It does not consume an arrow key that has nothing to move.
func (b *Board) Keys(c *ui.Context) {
	for _, t := range transforms {
		if c.Pressed(t.button.Key) {
			b.transform(c, ui.Choose(b.Mirrors && t.flips != 0, func(g Grid) Grid { return g.Mirrored(t.flips) }, t.change))
		}
	}
	switch text, pasted := c.Text(device.Pasted); {
	case pasted:
		b.paste(c, text)
	case c.Pressed("ctrl-c"):
		b.copy(c)
	case c.Pressed("ctrl-x"):
		b.copy(c)
		b.clear(c)
	case c.Pressed("del", "backspace"):
		b.clear(c)
	case c.Pressed("enter"):
		b.Deselect()
	case b.ReadOnly != nil:
	case !b.Selection.Empty():
		if step, ok := Arrow(c, ""); ok {
			b.moveFloating(b.floatSelection().Add(step))
		}
	case !b.content.DefaultTarget().Empty():
		if step, ok := Arrow(c, ""); ok {
			b.transform(c, func(g Grid) Grid { return g.shifted(step) })
		}
	}
}

func (b *Board) clear(c *ui.Context) {
	if r, ok := b.target(c); ok && !b.refuses(c, nil) {
		b.Grid.Clear(r)
	}
}

func (b *Board) copy(c *ui.Context) {
	if r, ok := b.target(c); ok {
		b.copied = b.Grid.Part(r)
		c.Copy(b.content.Encode(b.copied))
		c.Say("Copied %dx%d", r.Dx(), r.Dy())
	}
}

// paste puts the clipboard at the selection, the default target or the pointer.
// Unless it fills the default target exactly, it floats, ready to be dragged into place.
func (b *Board) paste(c *ui.Context, text string) {
	part, err := b.content.Decode(text)
	if b.refuses(c, err) {
		return
	}
	b.copied = part
	target := b.content.DefaultTarget()
	at := b.Cell(ui.Choose(c.Mouse.In(b.Rect), c.Mouse, b.Rect.Min))
	switch {
	case !b.Selection.Empty():
		at = b.Selection.Min
	case target.Size() == part.Size:
		b.Grid.Put(target.Min, part)
		return
	case !target.Empty():
		at = target.Min
	}
	if b.Tool != Select {
		b.Tool, b.toolBeforePaste = Select, new(b.Tool)
	}
	b.startFloating(part, at)
}
