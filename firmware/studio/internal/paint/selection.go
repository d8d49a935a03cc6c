package paint

import (
	"bytes"
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// floating is a selection that has been lifted, so that moving it on uncovers
// what it hid. The grid always has it laid down, so there is nothing to confirm.
type floating struct {
	part, under Grid
	// laid and at are the grid and the selection as it left them. Any other change ends the floating.
	laid Grid
	at   image.Rectangle
}

func (b *Board) lift() {
	if f := b.floating; f != nil && f.at == b.Selection && bytes.Equal(f.laid.Cells, b.Grid.Cells) {
		return
	}
	b.floating = &floating{part: b.Grid.Part(b.Selection), under: b.Grid.Clone()}
	b.floating.under.Clear(b.Selection)
}

// lay puts the floating part with its top left at a cell, or as near as keeps it on the grid.
func (b *Board) lay(at image.Point) {
	f := b.floating
	f.at = Inside(f.part.Bounds().Add(at), b.Grid.Bounds())
	copy(b.Grid.Cells, f.under.Cells)
	b.Grid.Put(f.at.Min, f.part)
	f.laid, b.Selection = b.Grid.Clone(), f.at
}

func (b *Board) dragSelection(s *stroke, d ui.Drag, at image.Point) {
	if d.Began && at.In(b.Selection) {
		s.moving = b.Selection
	}
	bounds := b.Grid.Bounds()
	switch {
	case !s.moving.Empty():
		b.Selection = ui.Choose(b.Selection.Empty(), s.moving, b.Selection)
		b.lift()
		b.lay(s.moving.Min.Add(at.Sub(s.from)))
	case d.At == d.From && s.last == s.from:
		b.Selection = image.Rectangle{}
	default:
		b.Selection = Span(s.from, Clamp(at, b.Visible())).Intersect(bounds)
	}
}

// target is what commands act on. If there is nothing, it says so.
func (b *Board) target(c *ui.Context) (image.Rectangle, bool) {
	r := ui.Choose(b.Selection.Empty(), b.medium.Subject(), b.Selection)
	if r.Empty() {
		c.Say("Select something first (s)")
	}
	return r, !r.Empty()
}

func (b *Board) transform(c *ui.Context, change func(Grid) Grid) {
	r, ok := b.target(c)
	if !ok {
		return
	}
	switch size := change(NewGrid(r.Size())).Size; {
	case size == r.Size() && b.Selection.Empty():
		b.Grid.Put(r.Min, change(b.Grid.Part(r)))
	case b.Selection.Empty() || !(image.Rectangle{Max: size}).In(b.Grid.Bounds()):
		c.Say("Only a square can turn here")
	default:
		b.lift()
		b.floating.part = change(b.floating.part)
		b.lay(r.Min)
	}
}

var transforms = []struct {
	button ui.Button
	change func(Grid) Grid
}{
	{ui.Button{Name: "Flip left to right", Key: "f", Icon: canvas.NewBitmap("#...#", "##.##", "#####", "##.##", "#...#")}, Grid.flippedX},
	{ui.Button{Name: "Flip upside down", Key: "v", Icon: canvas.NewBitmap("#####", ".###.", "..#..", ".###.", "#####")}, Grid.flippedY},
	{ui.Button{Name: "Turn clockwise", Key: "r", Icon: canvas.NewBitmap(".##.#", "#..##", "#.###", "#....", ".###.")}, Grid.turned},
}

// TransformButtons puts flip and turn on the top bar. Their keys work without it.
func (b *Board) TransformButtons(c *ui.Context) {
	for _, t := range transforms {
		if BarButton(c, t.button) {
			b.transform(c, t.change)
		}
	}
}

// Keys acts on the keys for the selection and the clipboard. It leaves the arrows if they have nothing to move.
func (b *Board) Keys(c *ui.Context) {
	for _, t := range transforms {
		if c.Pressed(t.button.Key) {
			b.transform(c, t.change)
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
		b.Selection = image.Rectangle{}
	case !b.Selection.Empty():
		if step, ok := Arrow(c, ""); ok {
			b.lift()
			b.lay(b.Selection.Min.Add(step))
		}
	case !b.medium.Subject().Empty():
		if step, ok := Arrow(c, ""); ok {
			b.transform(c, func(g Grid) Grid { return g.rolled(step) })
		}
	}
}

func (b *Board) clear(c *ui.Context) {
	if r, ok := b.target(c); ok {
		b.Grid.Clear(r)
	}
}

func (b *Board) copy(c *ui.Context) {
	if r, ok := b.target(c); ok {
		b.copied = b.Grid.Part(r)
		c.Copy(b.medium.Encode(b.copied))
		c.Say("Copied %dx%d", r.Dx(), r.Dy())
	}
}

// paste puts the clipboard at the selection, the subject or the pointer.
// Unless it fills the subject exactly, it floats, ready to be dragged into place.
func (b *Board) paste(c *ui.Context, text string) {
	part, err := b.medium.Decode(text)
	if err != nil {
		c.Fail(err)
		return
	}
	b.copied = part
	subject := b.medium.Subject()
	at := b.Cell(ui.Choose(c.Mouse.In(b.Rect), c.Mouse, b.Rect.Min))
	switch {
	case !b.Selection.Empty():
		at = b.Selection.Min
	case subject.Size() == part.Size:
		b.Grid.Put(subject.Min, part)
		return
	case !subject.Empty():
		at = subject.Min
	}
	b.floating, b.Tool = &floating{part: part, under: b.Grid.Clone()}, Select
	b.lay(at)
}
