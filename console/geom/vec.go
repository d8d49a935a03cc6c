// Package geom is plane geometry for collision: boxes of whole pixels, and
// rectangles and ovals under any turning, mirroring and scaling. Y grows downward.
//
// Results are the same on every platform: each product that feeds a sum is
// wrapped in float64(), which keeps the compiler from fusing the two.
package geom

import "math"

// Vec is a point or a direction.
type Vec struct{ X, Y float64 }

// Add is v + u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub is v - u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Mul is v times k.
func (v Vec) Mul(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Len is the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.dot(v)) }

// Floor is the pixel that v lies in.
func (v Vec) Floor() Point { return Point{int(math.Floor(v.X)), int(math.Floor(v.Y))} }

func (v Vec) dot(u Vec) float64   { return float64(v.X*u.X) + float64(v.Y*u.Y) }
func (v Vec) cross(u Vec) float64 { return float64(v.X*u.Y) - float64(v.Y*u.X) }

// Transform takes (1, 0) to Origin + U, and (0, 1) to Origin + V.
type Transform struct{ Origin, U, V Vec }

// Shift is the transform that only moves, by v.
func Shift(v Vec) Transform { return Transform{Origin: v, U: Vec{X: 1}, V: Vec{Y: 1}} }

// IsShift reports whether t neither turns, mirrors nor scales.
func (t Transform) IsShift() bool { return t.U == Vec{X: 1} && t.V == Vec{Y: 1} }

// Direction transforms a direction, which the origin does not affect.
func (t Transform) Direction(v Vec) Vec { return t.U.Mul(v.X).Add(t.V.Mul(v.Y)) }

// Point transforms a point.
func (t Transform) Point(v Vec) Vec { return t.Origin.Add(t.Direction(v)) }

// After is the transform that does first, then t.
func (t Transform) After(first Transform) Transform {
	return Transform{t.Point(first.Origin), t.Direction(first.U), t.Direction(first.V)}
}

// Flat reports whether t squeezes the plane into a line, and so cannot be undone.
func (t Transform) Flat() bool { return t.U.cross(t.V) == 0 }

// UndoDirection is the inverse of Direction, for a transform that is not flat.
func (t Transform) UndoDirection(v Vec) Vec {
	area := t.U.cross(t.V)
	return Vec{v.cross(t.V) / area, t.U.cross(v) / area}
}

// UndoPoint is the inverse of Point, for a transform that is not flat.
func (t Transform) UndoPoint(v Vec) Vec { return t.UndoDirection(v.Sub(t.Origin)) }
