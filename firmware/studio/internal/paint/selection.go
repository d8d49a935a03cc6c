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
	// at is where the part lies. Only what is within the fence is laid down.
	at, fence image.Rectangle
	// laid is the grid as it was left. Any other change ends the floating.
	laid Grid
}

// float makes a part the selection, over the grid as it is.
func (b *Board) float(part Grid, at image.Point) {
	r := Inside(part.Bounds().Add(at), b.Grid.Bounds())
	b.floating = &floating{part: part, under: b.Grid.Clone(), fence: ui.Choose(r.In(b.Fence), b.Fence, b.Grid.Bounds())}
	b.lay(r.Min)
}

// lift makes the selection float, if it does not yet, and gives its top left.
func (b *Board) lift() image.Point {
	if f := b.floating; f == nil || f.at.Intersect(f.fence) != b.Selection || !bytes.Equal(f.laid.Cells, b.Grid.Cells) {
		part := b.Grid.Part(b.Selection)
		b.Grid.Clear(b.Selection)
		b.float(part, b.Selection.Min)
	}
	return b.floating.at.Min
}

// lay puts the floating part with its top left at a cell, or as near as keeps some of it within its fence.
func (b *Board) lay(at image.Point) {
	f := b.floating
	reach := f.fence
	reach.Min = reach.Min.Sub(f.part.Size).Add(image.Pt(1, 1))
	f.at = f.part.Bounds().Add(Clamp(at, reach))
	b.Selection = f.at.Intersect(f.fence)
	copy(b.Grid.Cells, f.under.Cells)
	b.Grid.Put(b.Selection.Min, f.part.Part(b.Selection.Sub(f.at.Min)))
	f.laid = b.Grid.Clone()
}

// Deselect drops the selection. After a paste, it gives back the tool that was in hand.
func (b *Board) Deselect() {
	if b.setAside != nil && b.Tool == Select {
		b.Tool = *b.setAside
	}
	b.Selection, b.setAside = image.Rectangle{}, nil
}

func (b *Board) dragSelection(s *stroke, d ui.Drag, at image.Point) {
	if d.Began && at.In(b.Selection) {
		s.moving, s.corner = true, b.lift()
	}
	switch {
	case s.moving:
		if !b.Selection.Empty() {
			b.lift()
			b.lay(s.corner.Add(at.Sub(s.from)))
		}
	case d.At == d.From && s.last == s.from:
		b.Selection = image.Rectangle{}
	default:
		b.Selection = Span(s.from, Clamp(at, b.Visible())).Intersect(b.Grid.Bounds())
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
	if !b.Selection.Empty() {
		corner := b.lift()
		b.floating.part = change(b.floating.part)
		b.lay(corner)
	} else if part := change(b.Grid.Part(r)); part.Size == r.Size() {
		b.Grid.Put(r.Min, part)
	} else {
		c.Say("Pick a square, or select (s)")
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
		b.Deselect()
	case !b.Selection.Empty():
		if step, ok := Arrow(c, ""); ok {
			b.lay(b.lift().Add(step))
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
	if b.Tool != Select {
		b.Tool, b.setAside = Select, new(b.Tool)
	}
	b.float(part, at)
}
