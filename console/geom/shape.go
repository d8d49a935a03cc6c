package geom

import "math"

// tolerance is the share of their size by which shapes may overlap and still only
// meet. It absorbs rounding, so that neighbours stay apart when turned together.
const tolerance = 1e-9

// Shape is what its transform makes of the square from (-1, -1) to (1, 1) or,
// if Oval, of the circle inside that square. Origin is thus its centre.
type Shape struct {
	Transform
	Oval bool
}

// Upright is a shape that is not turned, from its centre and half its size.
func Upright(centre, half Vec, oval bool) Shape {
	return Shape{Transform{centre, Vec{X: half.X}, Vec{Y: half.Y}}, oval}
}

// Under is the shape as t turns, scales and moves it.
func (s Shape) Under(t Transform) Shape { return Shape{t.After(s.Transform), s.Oval} }

// Add is the shape moved by v.
func (s Shape) Add(v Vec) Shape {
	s.Origin = s.Origin.Add(v)
	return s
}

// FillsBounds reports whether the shape is a rectangle whose sides are horizontal and vertical.
func (s Shape) FillsBounds() bool {
	return !s.Oval && (s.U.Y == 0 && s.V.X == 0 || s.U.X == 0 && s.V.Y == 0)
}

// Bounds is the smallest upright area round the shape.
func (s Shape) Bounds() Rect {
	x, y := math.Abs(s.U.X)+math.Abs(s.V.X), math.Abs(s.U.Y)+math.Abs(s.V.Y)
	if s.Oval {
		x, y = Vec{s.U.X, s.V.X}.Len(), Vec{s.U.Y, s.V.Y}.Len()
	}
	if !s.FillsBounds() {
		x, y = float64(x*(1-tolerance)), float64(y*(1-tolerance))
	}
	return Rect{s.Origin.X - x, s.Origin.Y - y, s.Origin.X + x, s.Origin.Y + y}
}

// Contains reports whether p is inside the shape. Of a rectangle's edges, two
// count, so that a point belongs to just one of two neighbours: for an upright
// one, the left and the top.
func (s Shape) Contains(p Vec) bool {
	if s.FillsBounds() {
		r := s.Bounds()
		return r.X1 <= p.X && p.X < r.X2 && r.Y1 <= p.Y && p.Y < r.Y2
	}
	p = s.UndoPoint(p)
	if s.Oval {
		return p.dot(p) < 1
	}
	return -1 <= p.X && p.X < 1 && -1 <= p.Y && p.Y < 1
}

// Overlaps reports whether two shapes share area. Edges that only meet do not.
func (s Shape) Overlaps(t Shape) bool {
	switch {
	case s.FillsBounds() && t.FillsBounds():
		return s.Bounds().Overlaps(t.Bounds())
	case s.Flat() || t.Flat():
		return false
	case s.Oval && t.Oval:
		return circleOverlapsOval(s.toUnitSpace(t))
	case s.Oval:
		return circleOverlapsRect(s.toUnitSpace(t))
	case t.Oval:
		return circleOverlapsRect(t.toUnitSpace(s))
	}
	return reachesSquare(s.toUnitSpace(t)) && reachesSquare(t.toUnitSpace(s))
}

// toUnitSpace is t in the coordinates where s is the unit square or circle.
func (s Shape) toUnitSpace(t Shape) Transform {
	return Transform{s.UndoPoint(t.Origin), s.UndoDirection(t.U), s.UndoDirection(t.V)}
}

// reachesSquare reports whether no side of the unit square has all of t beyond it.
func reachesSquare(t Transform) bool {
	return math.Abs(t.Origin.X) < (1+math.Abs(t.U.X)+math.Abs(t.V.X))*(1-tolerance) &&
		math.Abs(t.Origin.Y) < (1+math.Abs(t.U.Y)+math.Abs(t.V.Y))*(1-tolerance)
}

func circleOverlapsRect(t Transform) bool {
	if centre := t.UndoPoint(Vec{}); math.Abs(centre.X) <= 1 && math.Abs(centre.Y) <= 1 {
		return true
	}
	return circleCutsEdge(t.Origin.Add(t.U), t.V) || circleCutsEdge(t.Origin.Sub(t.U), t.V) ||
		circleCutsEdge(t.Origin.Add(t.V), t.U) || circleCutsEdge(t.Origin.Sub(t.V), t.U)
}

// circleCutsEdge tests the unit circle against the segment from middle - half to middle + half.
func circleCutsEdge(middle, half Vec) bool {
	nearest := middle.Add(half.Mul(min(max(-middle.dot(half)/half.dot(half), -1), 1)))
	return nearest.dot(nearest) < 1-tolerance
}

// circleOverlapsOval uses Perram and Wertheim's contact function. Two ellipses
// are apart exactly if it reaches 1 somewhere, and for the unit circle it is
//
//	F(x) = x(far + x·across) / ((1 + x)(1 + x·size + x²·area)),  x > 0.
//
// Its numerator less its denominator is a cubic, so one look at that cubic's
// peak settles it, with no iteration.
func circleOverlapsOval(t Transform) bool {
	far := t.Origin.dot(t.Origin)
	across := square(t.Origin.cross(t.U)) + square(t.Origin.cross(t.V))
	size, area := t.U.dot(t.U)+t.V.dot(t.V), square(t.U.cross(t.V))
	// The cubic is -area·x³ + b·x² + c·x - 1.
	b, c := across-size-area, far-size-1
	root := math.Sqrt(square(b) + float64(3*area*c))
	x := (b + root) / (3 * area)
	if b < 0 {
		x = c / (root - b) // the same, without cancellation
	}
	apart := x > 0 && x*(far+float64(x*across)) >= (1+x)*(1+float64(x*size)+float64(x*x*area))*(1-tolerance)
	return !apart
}

func square(x float64) float64 { return float64(x * x) }

// InRect reports whether p is strictly inside the upright rectangle of that centre and size.
func InRect(p, centre, size Vec) bool {
	return math.Abs(p.X-centre.X) < size.X/2 && math.Abs(p.Y-centre.Y) < size.Y/2
}

// InOval reports whether p is strictly inside the upright oval of that centre
// and those radii. No size makes it overflow.
func InOval(p, centre, radii Vec) bool {
	d := p.Sub(centre)
	if !(math.Abs(d.X) < radii.X && math.Abs(d.Y) < radii.Y) {
		return false
	}
	dx, rx := normalise(d.X, radii.X)
	dy, ry := normalise(d.Y, radii.Y)
	if rx == ry {
		return square(dx)+square(dy) < square(rx)
	}
	return square(dx*ry)+square(dy*rx) < square(rx*ry)
}

// normalise scales a distance and a radius by the power of two that brings the
// radius near 1. That rounds nothing, so a point exactly on the edge stays there.
func normalise(distance, radius float64) (float64, float64) {
	if math.IsInf(radius, 1) {
		return 0, 1
	}
	radius, exponent := math.Frexp(radius)
	return math.Ldexp(distance, -exponent), radius
}
