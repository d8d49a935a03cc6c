// Package paint is what the sprite and map editors share: a grid of cells, a
// view of it, and the tools that draw, select and move in it.
package paint

import (
	"image"
	"iter"
	"slices"

	"github.com/fc/fc/internal/tiles"
)

// Cell is a colour or a tile.
type Cell = tiles.Cell

// Grid is a rectangle of cells, row by row: pixels of the sheet, or tiles of the map.
type Grid struct {
	Size  image.Point
	Cells []Cell
}

// NewGrid makes a grid of zeros.
func NewGrid(size image.Point) Grid { return Grid{size, make([]Cell, size.X*size.Y)} }

// Single is a grid of one cell.
func Single(value Cell) Grid { return Grid{image.Pt(1, 1), []Cell{value}} }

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
func (g Grid) At(p image.Point) Cell {
	if !p.In(g.Bounds()) {
		return 0
	}
	return g.Cells[p.Y*g.Size.X+p.X]
}

// Set changes a cell, if the grid has it.
func (g Grid) Set(p image.Point, value Cell) {
	if p.In(g.Bounds()) {
		g.Cells[p.Y*g.Size.X+p.X] = value
	}
}

// Row is the cells of row y, in place.
func (g Grid) Row(y int) []Cell { return g.Cells[y*g.Size.X:][:g.Size.X] }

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
func (g Grid) Part(r image.Rectangle) Grid {
	part := NewGrid(r.Size())
	part.Put(r.Min.Mul(-1), g)
	return part
}

// Put copies part into g, with its top left at the given cell.
func (g Grid) Put(at image.Point, part Grid) {
	r := part.Bounds().Add(at).Intersect(g.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(g.Row(y)[r.Min.X:r.Max.X], part.Row(y - at.Y)[r.Min.X-at.X:])
	}
}

// Clear makes r zeros.
func (g Grid) Clear(r image.Rectangle) { g.Put(r.Min, NewGrid(r.Size())) }

// Mirrored is g flipped in the given directions, with each of its tiles flipped too.
func (g Grid) Mirrored(flips Cell) Grid {
	g = g.Clone()
	if flips&tiles.FlipX != 0 {
		g = g.flippedX()
	}
	if flips&tiles.FlipY != 0 {
		g = g.flippedY()
	}
	for i, cell := range g.Cells {
		if cell != 0 {
			g.Cells[i] ^= flips
		}
	}
	return g
}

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

// flood calls paint for the cells within r that are joined to start by cells of its value.
func (g Grid) flood(start image.Point, r image.Rectangle, paint func(image.Point)) {
	value, seen := g.At(start), make([]bool, r.Dx()*r.Dy())
	index := func(p image.Point) int { return (p.Y-r.Min.Y)*r.Dx() + p.X - r.Min.X }
	for front, next := []image.Point{start}, []image.Point(nil); len(front) > 0; front, next = next, front[:0] {
		for _, p := range front {
			if !p.In(r) || seen[index(p)] || g.At(p) != value {
				continue
			}
			seen[index(p)] = true
			paint(p)
			for _, arrow := range arrows {
				next = append(next, p.Add(arrow.step))
			}
		}
	}
}

// Convert turns bytes into cells, or cells that fit into bytes.
func Convert[To, From byte | Cell](from []From) []To {
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}
