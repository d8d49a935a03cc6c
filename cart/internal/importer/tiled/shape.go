package tiled

import (
	"image"
	"slices"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/detmath"
)

// rotation turns clockwise about the origin.
func rotation(degrees float64) scene.Matrix {
	if degrees == 0 {
		return scene.Scale(1, 1)
	}
	sin, cos := detmath.Sin(degrees/360), detmath.Cos(degrees/360)
	return scene.Matrix{A: cos, B: -sin, C: sin, D: cos}
}

// matrix takes an object's own coordinates to its layer's.
func (o *object) matrix() scene.Matrix {
	return rotation(scene.Or(o.Rotation, 0)).Then(scene.Translate(o.X, o.Y))
}

func (o *object) hasArea() bool {
	return len(o.Polygon) > 2 || o.Width > 0 && o.Height > 0 && o.Text == nil && o.Polyline == nil
}

// bounds is the pixels round an object that is not a tile, once m has moved it from its own coordinates.
func (o *object) bounds(m scene.Matrix) image.Rectangle {
	low, high := point{}, point{o.Width, o.Height}
	for i, p := range slices.Concat(o.Polygon, o.Polyline) {
		if i == 0 {
			low, high = p, p
		}
		low, high = point{min(low.X, p.X), min(low.Y, p.Y)}, point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return m.Bounds(low.X, low.Y, high.X, high.Y)
}

// contains takes a point in the object's own coordinates.
func (o *object) contains(x, y float64) bool {
	if o.Ellipse {
		dx, dy := 2*x/o.Width-1, 2*y/o.Height-1
		return float64(dx*dx)+float64(dy*dy) <= 1
	}
	if len(o.Polygon) == 0 {
		return x >= 0 && y >= 0 && x < o.Width && y < o.Height
	}
	inside, a := false, o.Polygon[len(o.Polygon)-1]
	for _, b := range o.Polygon {
		if a.Y > y != (b.Y > y) && x < a.X+(y-a.Y)*(b.X-a.X)/(b.Y-a.Y) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// drawShapes draws the union of objects, whose layer m moves, within the bounds.
func (r *reader) drawShapes(shapes []*object, bounds image.Rectangle, m scene.Matrix) (*image.NRGBA, error) {
	back := make([]scene.Matrix, len(shapes))
	for i, o := range shapes {
		back[i] = o.matrix().Inverse()
		if err := r.Spend(int64(bounds.Dx()) * int64(bounds.Dy()) * int64(1+len(o.Polygon)/8)); err != nil {
			return nil, err
		}
	}
	return r.Shape(bounds, m, func(x, y float64) bool {
		for i, o := range shapes {
			if o.contains(back[i].Apply(x, y)) {
				return true
			}
		}
		return false
	})
}
