package gfx

import (
	"math"

	"github.com/fc/fc/internal/dims"
)

// Oval draws the outline of the ellipse that fills a box.
func (d *Device) Oval(x0, y0, x1, y1, c int) { d.oval(d.boxOnScreen(x0, y0, x1, y1), c, false) }

// OvalFill draws the ellipse that fills a box.
func (d *Device) OvalFill(x0, y0, x1, y1, c int) { d.oval(d.boxOnScreen(x0, y0, x1, y1), c, true) }

// maxWalkedAxis is the largest half axis that is traced step by step: that of
// the largest oval that 16.16 numbers can describe.
const maxWalkedAxis = 1<<15 - 1

func (d *Device) oval(r box, c int, filled bool) {
	a, b := (r.x1-r.x0)/2, (r.y1-r.y0)/2
	switch {
	case a == 0 || b == 0 || r.x1 < 0 || r.y1 < 0 || r.x0 >= dims.ScreenSize || r.y0 >= dims.ScreenSize:
		d.drawShape(r, c, filled, func(int) int { return 0 })
	case a > maxWalkedAxis || b > maxWalkedAxis:
		d.drawShape(r, c, filled, func(depth int) int { return ellipseInset(a, b, depth) })
	default:
		d.walkedOval(r, c, filled)
	}
}

func ellipseInset(a, b, depth int) int {
	v := float64(b-depth) / float64(b)
	return a - int(math.Round(float64(a)*math.Sqrt(1-float64(v*v))))
}

func (d *Device) walkedOval(r box, c int, filled bool) {
	a, b := (r.x1-r.x0)/2, (r.y1-r.y0)/2
	d.cycles += (a + b) / 2
	if !filled {
		var pen brush
		pen.load(d, c)
		walkOval(a, b, func(inset, depth int) {
			pen.pixel(r.x0+inset, r.y0+depth)
			pen.pixel(r.x1-inset, r.y0+depth)
			pen.pixel(r.x0+inset, r.y1-depth)
			pen.pixel(r.x1-inset, r.y1-depth)
		})
		return
	}
	// The visible rows have at most ScreenSize depths, and those are consecutive.
	nearest := min(r.depth(max(r.y0, 0)), r.depth(min(r.y1, dims.ScreenSize-1)))
	var insets [dims.ScreenSize]int
	walkOval(a, b, func(inset, depth int) {
		if i := depth - nearest; uint(i) < dims.ScreenSize {
			insets[i] = inset
		}
	})
	d.fillShape(r, c, func(depth int) int { return insets[depth-nearest] })
}

// walkOval visits a quarter of an ellipse, from the middle of its top outwards.
func walkOval(halfWidth, halfHeight int, visit func(inset, depth int)) {
	a, b := int64(halfWidth), int64(halfHeight)
	aa, bb := a*a, b*b
	slackA, slackB := aa/4+a%2, bb/4+b%2
	f := func(u, v int64) int64 { return bb*u*u + aa*v*v - aa*bb }
	for u, v := int64(0), b; v >= 0 && u <= a; {
		visit(int(a-u), int(b-v))
		switch {
		case f(u+1, v)-aa*v+slackA <= 0 || f(u, v)+bb*u+slackB <= 0:
			u++
		case f(u, v-1)+bb*u+slackB <= 0:
			u, v = u+1, v-1
		default:
			v--
		}
	}
}
