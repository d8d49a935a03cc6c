package scene

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"strings"
)

// White leaves a picture as it is when it is the tint.
var White = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}

// Matrix is an affine transform: x' = A*x + B*y + X and y' = C*x + D*y + Y.
type Matrix struct{ A, B, C, D, X, Y float64 }

// Translate moves.
func Translate(x, y float64) Matrix { return Matrix{A: 1, D: 1, X: x, Y: y} }

// Scale stretches from the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// Flip mirrors a rectangle of the given size in place. The diagonal flip comes first, and swaps its sides.
func Flip(width, height float64, x, y, diagonal bool) Matrix {
	m := Scale(1, 1)
	if diagonal {
		m, width, height = Matrix{B: 1, C: 1}, height, width
	}
	if x {
		m = m.Then(Matrix{A: -1, D: 1, X: width})
	}
	if y {
		m = m.Then(Matrix{A: 1, D: -1, Y: height})
	}
	return m
}

// Then is m followed by n. Products are rounded before they are added, so that every platform gives the same.
func (m Matrix) Then(n Matrix) Matrix {
	x, y := n.Apply(m.X, m.Y)
	return Matrix{dot(n.A, m.A, n.B, m.C), dot(n.A, m.B, n.B, m.D), dot(n.C, m.A, n.D, m.C), dot(n.C, m.B, n.D, m.D), x, y}
}

// Apply transforms a point.
func (m Matrix) Apply(x, y float64) (float64, float64) {
	return dot(m.A, x, m.B, y) + m.X, dot(m.C, x, m.D, y) + m.Y
}

func dot(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }

// Inverse undoes m.
func (m Matrix) Inverse() Matrix {
	det := dot(m.A, m.D, -m.B, m.C)
	return Translate(-m.X, -m.Y).Then(Matrix{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det})
}

// Bounds is the pixels round a transformed rectangle.
func (m Matrix) Bounds(x1, y1, x2, y2 float64) image.Rectangle {
	ax, ay := m.Apply(x1, y1)
	bx, by := m.Apply(x2, y1)
	cx, cy := m.Apply(x1, y2)
	dx, dy := m.Apply(x2, y2)
	return image.Rectangle{Min: Pixel(min(ax, bx, cx, dx), min(ay, by, cy, dy)), Max: Pixel(max(ax, bx, cx, dx), max(ay, by, cy, dy))}
}

// Pixel rounds a point, and keeps it where sums of coordinates cannot overflow.
func Pixel(x, y float64) image.Point {
	round := func(v float64) int {
		const limit = 1 << 24
		if math.IsNaN(v) {
			return 0
		}
		return int(math.Floor(min(max(v, -limit), limit) + 0.5))
	}
	return image.Pt(round(x), round(y))
}

// Transform draws a picture, measured from its own top left, through m and multiplied by the tint.
func (r *Reader) Transform(src *image.NRGBA, m Matrix, tint color.NRGBA) (*image.NRGBA, error) {
	bounds := m.Bounds(0, 0, float64(src.Rect.Dx()), float64(src.Rect.Dy()))
	return r.sample(bounds, m, func(x, y float64) color.NRGBA {
		c := src.NRGBAAt(src.Rect.Min.X+int(math.Floor(x)), src.Rect.Min.Y+int(math.Floor(y)))
		return Multiply(c, tint)
	})
}

// Shape makes a picture that is opaque at the points that are inside, before m moves them.
func (r *Reader) Shape(bounds image.Rectangle, m Matrix, inside func(x, y float64) bool) (*image.NRGBA, error) {
	return r.sample(bounds, m, func(x, y float64) color.NRGBA {
		if inside(x, y) {
			return White
		}
		return color.NRGBA{}
	})
}

// Fill makes a picture of one colour.
func (r *Reader) Fill(bounds image.Rectangle, c color.NRGBA) (*image.NRGBA, error) {
	return r.sample(bounds, Scale(1, 1), func(_, _ float64) color.NRGBA { return c })
}

// sample colours each pixel by the point that m moves to its centre.
func (r *Reader) sample(bounds image.Rectangle, m Matrix, at func(x, y float64) color.NRGBA) (*image.NRGBA, error) {
	img, err := r.NewImage(bounds)
	if err != nil {
		return nil, err
	}
	back := m.Inverse()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			img.SetNRGBA(x, y, at(back.Apply(float64(x)+0.5, float64(y)+0.5)))
		}
	}
	return img, nil
}

// Crop is a part of a picture, sharing its pixels.
func Crop(img *image.NRGBA, part image.Rectangle) *image.NRGBA {
	return img.SubImage(part).(*image.NRGBA)
}

// Multiply tints a colour.
func Multiply(c, tint color.NRGBA) color.NRGBA {
	mul := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	return color.NRGBA{R: mul(c.R, tint.R), G: mul(c.G, tint.G), B: mul(c.B, tint.B), A: mul(c.A, tint.A)}
}

// Opacity is the tint that fades a picture, from 1 for none to 0.
func Opacity(opacity float64) color.NRGBA {
	c := White
	c.A = uint8(math.Round(min(max(opacity, 0), 1) * 0xff))
	return c
}

// Over draws one colour on another.
func Over(top, below color.NRGBA) color.NRGBA {
	switch {
	case top.A == 0:
		return below
	case top.A == 0xff || below.A == 0:
		return top
	}
	a, b := int(top.A)*0xff, int(below.A)*int(0xff-top.A)
	mix := func(t, u uint8) uint8 { return uint8((int(t)*a + int(u)*b + (a+b)/2) / (a + b)) }
	return color.NRGBA{R: mix(top.R, below.R), G: mix(top.G, below.G), B: mix(top.B, below.B), A: uint8((a + b + 127) / 0xff)}
}

// ParseColor reads "#rrggbb" or "#aarrggbb", with or without the "#".
func ParseColor(text string, fallback color.NRGBA) color.NRGBA {
	b, err := hex.DecodeString(strings.TrimPrefix(text, "#"))
	switch {
	case err == nil && len(b) == 3:
		return color.NRGBA{R: b[0], G: b[1], B: b[2], A: 0xff}
	case err == nil && len(b) == 4:
		return color.NRGBA{R: b[1], G: b[2], B: b[3], A: b[0]}
	}
	return fallback
}
