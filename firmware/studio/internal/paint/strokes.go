package paint

import (
	"image"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// writable is where the tools may paint.
func (b *Board) writable() image.Rectangle {
	return ui.Choose(b.Selection.Empty(), b.Grid.Bounds(), b.Selection)
}

// paintCell paints one cell with the brush's pattern, repeated from an anchor.
func (b *Board) paintCell(p image.Point, brush Grid, anchor image.Point) {
	if p.In(b.writable()) {
		b.Grid.Set(p, brush.At(p.Sub(anchor).Mod(brush.Bounds())))
	}
}

// penRect is the cells that the pen covers at p. It stops at the edge of the view, so that nothing is painted out of view.
func (b *Board) penRect(p image.Point) image.Rectangle {
	return ui.Box(p.X-(b.PenSize-1)/2, p.Y-(b.PenSize-1)/2, b.PenSize, b.PenSize).Intersect(b.Visible())
}

// rasterise gives the cells of a shape that lie in r and in the grid, and near enough to the view for the pen to reach it.
func (b *Board) rasterise(r image.Rectangle, draw func(scratch *gfx.Device)) (cells []image.Point) {
	window := b.Visible().Inset(-b.PenSize / 2).Intersect(b.Grid.Bounds())
	b.scratch.Cls(0)
	b.scratch.Camera(window.Min.X, window.Min.Y)
	draw(b.scratch)
	for p := range Points(r.Intersect(window)) {
		if b.scratch.Pget(p.X, p.Y) != 0 {
			cells = append(cells, p)
		}
	}
	return cells
}

// pencil paints from the last cell to this one. A brush of several cells is tiled, so its copies do not overlap.
func (b *Board) pencil(s *stroke, at image.Point) {
	brush := b.content.Brush()
	line := func(scratch *gfx.Device) { scratch.Line(s.last.X, s.last.Y, at.X, at.Y, 1) }
	for _, p := range b.rasterise(Span(s.last, at), line) {
		if !p.In(b.Visible()) {
			continue
		}
		corner := Snap(p.Sub(s.from), brush.Size).Add(s.from)
		for q := range Points(b.penRect(p).Union(brush.Bounds().Add(corner))) {
			b.paintCell(q, brush, s.from)
		}
	}
}

func (b *Board) shape(s *stroke, at image.Point, filled, constrained bool) {
	if constrained {
		at = s.from.Add(constrain(at.Sub(s.from), s.tool == Line))
	}
	draw := func(scratch *gfx.Device) {
		drawShape := scratch.Line
		switch s.tool {
		case Rectangle:
			drawShape = ui.Choose(filled, scratch.RectFill, scratch.Rect)
		case Oval:
			drawShape = ui.Choose(filled, scratch.OvalFill, scratch.Oval)
		}
		drawShape(s.from.X, s.from.Y, at.X, at.Y, 1)
	}
	copy(b.Grid.Cells, s.before.Cells)
	brush, box := b.content.Brush(), Span(s.from, at)
	for _, p := range b.rasterise(box, draw) {
		for q := range Points(b.penRect(p)) {
			b.paintCell(q, brush, box.Min)
		}
	}
}

// constrain makes a drag span a square or, for a line, snaps it to a slope of 0, 1/2, 1, 2 or vertical.
func constrain(drag image.Point, line bool) image.Point {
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

// fill flood-fills from a cell. If everywhere is set, it paints every cell of the same value, connected or not.
func (b *Board) fill(at image.Point, everywhere bool) {
	limit := ui.Choose(b.Selection.Empty(), b.content.FillLimit(at), b.Selection).Intersect(b.Grid.Bounds())
	if !at.In(limit) {
		return
	}
	brush, old := b.content.Brush(), b.Grid.At(at)
	if !everywhere {
		b.Grid.flood(at, limit, func(p image.Point) { b.paintCell(p, brush, at) })
		return
	}
	for p := range Points(limit) {
		if b.Grid.At(p) == old {
			b.paintCell(p, brush, at)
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
