package geom

import "math"

// Ray is the segment from From to From + Along.
type Ray struct{ From, Along Vec }

// At is the point a share of the way along the ray.
func (r Ray) At(share float64) Vec { return r.From.Add(r.Along.Mul(share)) }

// Hit is where a ray enters a shape.
type Hit struct {
	// Share is how far along the ray the hit is, from 0 to 1.
	Share float64
	// Normal points out of the shape and is 1 long. It is zero if the ray starts inside.
	Normal Vec
}

// Cast finds where the ray first enters the shape. A ray that ends on the edge,
// or grazes an oval, does not enter. One that grazes a corner does, so that it
// cannot slip between two diagonal neighbours. One that runs along an edge enters
// if the shape contains that edge.
func (r Ray) Cast(s Shape) (Hit, bool) {
	if s.Flat() {
		return Hit{}, false
	}
	if s.FillsBounds() {
		return r.CastRect(s.Bounds())
	}
	local := Ray{s.UndoPoint(r.From), s.UndoDirection(r.Along)}
	hit, ok := local.CastRect(Rect{-1, -1, 1, 1})
	if s.Oval {
		hit, ok = local.castCircle()
	}
	if n := hit.Normal; ok && n != (Vec{}) {
		// A normal is transformed by the inverse transpose.
		n = Vec{s.V.Y, -s.V.X}.Mul(n.X).Add(Vec{-s.U.Y, s.U.X}.Mul(n.Y))
		length := math.Copysign(n.Len(), s.U.cross(s.V))
		hit.Normal = Vec{n.X / length, n.Y / length}
	}
	return hit, ok
}

// CastRect is Cast for an upright area.
func (r Ray) CastRect(area Rect) (Hit, bool) {
	inX, outX := slab(r.From.X, r.Along.X, area.X1, area.X2)
	inY, outY := slab(r.From.Y, r.Along.Y, area.Y1, area.Y2)
	switch in := max(inX, inY); {
	case !(in <= min(outX, outY) && min(outX, outY) > 0 && in < 1):
		return Hit{}, false
	case in < 0:
		return Hit{}, true
	case inX > inY:
		return Hit{in, Vec{X: -math.Copysign(1, r.Along.X)}}, true
	default:
		return Hit{in, Vec{Y: -math.Copysign(1, r.Along.Y)}}, true
	}
}

// slab finds, on one axis, how far along a ray enters and leaves the range from low to high.
func slab(from, along, low, high float64) (in, out float64) {
	if along != 0 {
		a, b := (low-from)/along, (high-from)/along
		return min(a, b), max(a, b)
	}
	if low <= from && from < high {
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}

func (r Ray) castCircle() (Hit, bool) {
	if r.From.dot(r.From) < 1 {
		return Hit{}, true
	}
	speed, toward := r.Along.dot(r.Along), -r.From.dot(r.Along)
	depth := speed - square(r.From.cross(r.Along))
	if toward <= 0 || depth <= 0 {
		return Hit{}, false
	}
	share := max((toward-math.Sqrt(depth))/speed, 0)
	return Hit{share, r.At(share)}, share < 1
}
