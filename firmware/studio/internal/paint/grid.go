// Package paint is what the sprite and map editors share: a grid of cells, a
// view of it, and the tools that draw, select and move in it.
package paint

import (
	"image"
	"iter"
	"slices"
)

// Grid is a rectangle of cells, row by row: pixels of the sheet, or tiles of the map.
type Grid struct {
	Size  image.Point
	Cells []byte
}

// NewGrid makes a grid of zeros.
func NewGrid(size image.Point) Grid { return Grid{size, make([]byte, size.X*size.Y)} }

// Single is a grid of one cell.
func Single(value byte) Grid { return Grid{image.Pt(1, 1), []byte{value}} }

// Points yields the cells of r, row by row.
func Points(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Span is the smallest rectangle that holds two cells.
func Span(a, b image.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// MoveInside moves r by as little as puts it within bounds. If r is too large, it goes to the top left of bounds.
func MoveInside(r, bounds image.Rectangle) image.Rectangle {
	r = r.Sub(image.Pt(max(r.Max.X-bounds.Max.X, 0), max(r.Max.Y-bounds.Max.Y, 0)))
	return r.Add(image.Pt(max(bounds.Min.X-r.Min.X, 0), max(bounds.Min.Y-r.Min.Y, 0)))
}

// Clamp is the cell of r that is nearest to p.
func Clamp(p image.Point, r image.Rectangle) image.Point { return MoveInside(Span(p, p), r).Min }

// Snap rounds p down to a multiple of step.
func Snap(p, step image.Point) image.Point { return p.Sub(p.Mod(image.Rectangle{Max: step})) }

// Bounds is the grid's rectangle, which starts at 0, 0.
func (g Grid) Bounds() image.Rectangle { return image.Rectangle{Max: g.Size} }

// At is a cell, or 0 outside the grid.
func (g Grid) At(p image.Point) byte {
	if !p.In(g.Bounds()) {
		return 0
	}
	return g.Cells[p.Y*g.Size.X+p.X]
}

// Set changes a cell, if the grid has it.
func (g Grid) Set(p image.Point, value byte) {
	if p.In(g.Bounds()) {
		g.Cells[p.Y*g.Size.X+p.X] = value
	}
}

// Row is the cells of row y, in place.
func (g Grid) Row(y int) []byte { return g.Cells[y*g.Size.X:][:g.Size.X] }

// Clone is a copy of the whole grid.
func (g Grid) Clone() Grid { return Grid{g.Size, slices.Clone(g.Cells)} }

// remap makes a grid of a size in which each cell p is a copy of g's cell from(p).
func (g Grid) remap(size image.Point, from func(image.Point) image.Point) Grid {
	out := NewGrid(size)
	for p := range Points(out.Bounds()) {
		out.Set(p, g.At(from(p)))
	}
	return out
}

// Part is a copy of r.
func (g Grid) Part(r image.Rectangle) Grid { return g.remap(r.Size(), r.Min.Add) }

// Put copies part into g, with its top left at the given cell.
func (g Grid) Put(at image.Point, part Grid) {
	for p := range Points(part.Bounds()) {
		g.Set(at.Add(p), part.At(p))
	}
}

// Clear makes r zeros.
func (g Grid) Clear(r image.Rectangle) { g.Put(r.Min, NewGrid(r.Size())) }

func (g Grid) flippedX() Grid {
	return g.remap(g.Size, func(p image.Point) image.Point { return image.Pt(g.Size.X-1-p.X, p.Y) })
}

func (g Grid) flippedY() Grid {
	return g.remap(g.Size, func(p image.Point) image.Point { return image.Pt(p.X, g.Size.Y-1-p.Y) })
}

// rotated is g after a quarter turn clockwise.
func (g Grid) rotated() Grid {
	return g.remap(image.Pt(g.Size.Y, g.Size.X), func(p image.Point) image.Point { return image.Pt(p.Y, g.Size.Y-1-p.X) })
}

// shifted is g moved, with what leaves one edge coming in at the other.
func (g Grid) shifted(by image.Point) Grid {
	return g.remap(g.Size, func(p image.Point) image.Point { return p.Sub(by).Mod(g.Bounds()) })
}

// connected is the cells within r that are joined to start by cells of its value.
func (g Grid) connected(start image.Point, r image.Rectangle) []image.Point {
	var found []image.Point
	seen := NewGrid(g.Size)
	visit := func(p image.Point) {
		if p.In(r) && seen.At(p) == 0 && g.At(p) == g.At(start) {
			seen.Set(p, 1)
			found = append(found, p)
		}
	}
	visit(start)
	for i := 0; i < len(found); i++ {
		for _, arrow := range arrows {
			visit(found[i].Add(arrow.step))
		}
	}
	return found
}
