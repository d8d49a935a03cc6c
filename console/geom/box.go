package geom

import "math"

// Point is a pixel, or a distance in whole pixels.
type Point struct{ X, Y int }

// Add is p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub is p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Vec is the pixel's top left corner.
func (p Point) Vec() Vec { return Vec{float64(p.X), float64(p.Y)} }

// Side is a side of a box. The numbers are those of Headcannon script.
type Side uint8

// The sides.
const (
	Right Side = iota
	Left
	Bottom
	Top
)

// String is the side's name in Lua.
func (s Side) String() string { return [...]string{"right", "left", "bottom", "top"}[s] }

// Opposite is the side across the box.
func (s Side) Opposite() Side { return s ^ 1 }

// Step is one pixel outward from the side.
func (s Side) Step() Point { return [...]Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[s] }

// Box is a block of whole pixels. It includes all four edges.
type Box struct{ X1, Y1, X2, Y2 int }

// Empty reports whether the box has no pixel.
func (b Box) Empty() bool { return b.X2 < b.X1 || b.Y2 < b.Y1 }

// Add is the box moved by p.
func (b Box) Add(p Point) Box { return Box{b.X1 + p.X, b.Y1 + p.Y, b.X2 + p.X, b.Y2 + p.Y} }

// Grow is the box with n more pixels on every side.
func (b Box) Grow(n int) Box { return Box{b.X1 - n, b.Y1 - n, b.X2 + n, b.Y2 + n} }

// Centre is the middle pixel, or the one right of and below the middle.
func (b Box) Centre() Point { return Point{(b.X1 + b.X2 + 1) >> 1, (b.Y1 + b.Y2 + 1) >> 1} }

// Overlaps reports whether two boxes that are not empty share a pixel.
func (b Box) Overlaps(c Box) bool { return (c.X2-b.X1)|(b.X2-c.X1)|(c.Y2-b.Y1)|(b.Y2-c.Y1) >= 0 }

// Intersect is the pixels that are in both boxes.
func (b Box) Intersect(c Box) Box {
	return Box{max(b.X1, c.X1), max(b.Y1, c.Y1), min(b.X2, c.X2), min(b.Y2, c.Y2)}
}

// Union is the smallest box round two that are not empty.
func (b Box) Union(c Box) Box {
	return Box{min(b.X1, c.X1), min(b.Y1, c.Y1), max(b.X2, c.X2), max(b.Y2, c.Y2)}
}

// Edge is the box's outermost row or column on a side.
func (b Box) Edge(s Side) Box {
	switch s {
	case Right:
		b.X1 = b.X2
	case Left:
		b.X2 = b.X1
	case Bottom:
		b.Y1 = b.Y2
	default:
		b.Y2 = b.Y1
	}
	return b
}

// Beyond is the row or column just outside a side.
func (b Box) Beyond(s Side) Box { return b.Edge(s).Add(s.Step()) }

// Depth is how many pixels b's side has gone past the facing side of c: 1 when
// they share a row or column, and 0 when they only meet.
func (b Box) Depth(s Side, c Box) int {
	return 1 + [...]int{b.X2 - c.X1, c.X2 - b.X1, b.Y2 - c.Y1, c.Y2 - b.Y1}[s]
}

// Facing is the side of b that is least deep in c. The bottom wins a tie.
func (b Box) Facing(c Box) Side {
	best := Bottom
	for _, s := range [...]Side{Top, Right, Left} {
		if b.Depth(s, c) < b.Depth(best, c) {
			best = s
		}
	}
	return best
}

// Rect is the area that the box's pixels cover.
func (b Box) Rect() Rect {
	return Rect{float64(b.X1), float64(b.Y1), float64(b.X2 + 1), float64(b.Y2 + 1)}
}

// Rect is an upright area, from its left and top edges to its right and bottom ones.
type Rect struct{ X1, Y1, X2, Y2 float64 }

// Overlaps reports whether the two share area. Edges that only meet do not.
func (r Rect) Overlaps(q Rect) bool {
	return max(r.X1, q.X1) < min(r.X2, q.X2) && max(r.Y1, q.Y1) < min(r.Y2, q.Y2)
}

// Pixels is the smallest box that covers the area, cut off far beyond any
// position so that sums of boxes cannot overflow. It is empty for an area with NaN in it.
func (r Rect) Pixels() Box {
	if !(r.X1 < r.X2 && r.Y1 < r.Y2) {
		return Box{X2: -1, Y2: -1}
	}
	const far = 1 << 40
	cut := func(v float64) int { return int(min(max(v, -far), far)) }
	return Box{cut(math.Floor(r.X1)), cut(math.Floor(r.Y1)), cut(math.Ceil(r.X2)) - 1, cut(math.Ceil(r.Y2)) - 1}
}

// Shape is the area as a shape.
func (r Rect) Shape() Shape {
	half := Vec{max(r.X2-r.X1, 0), max(r.Y2-r.Y1, 0)}.Mul(0.5)
	return Upright(Vec{r.X1, r.Y1}.Add(half), half, false)
}
