package gfx

import (
	"math"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// A box has inclusive corners in order, in screen coordinates.
type box struct{ x0, y0, x1, y1 int }

func (d *Device) boxOnScreen(x0, y0, x1, y1 int) box {
	x0, y0 = d.toScreen(x0, y0)
	x1, y1 = d.toScreen(x1, y1)
	return box{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}
}

func (d *Device) inverts(c int) bool {
	return c&colorInverts == colorInverts && d.ram[memmap.ColorMode]&colorsMayInvert != 0
}

// Rect draws the outline of a rectangle.
func (d *Device) Rect(x0, y0, x1, y1, c int) {
	var b brush
	b.load(d, c)
	r := d.boxOnScreen(x0, y0, x1, y1)
	b.span(r.x0, r.x1, r.y0)
	b.span(r.x0, r.x1, r.y1)
	b.box(r.x0, r.y0, r.x0, r.y1)
	b.box(r.x1, r.y0, r.x1, r.y1)
	d.cycles += b.painted / 2
}

// RectFill draws a filled rectangle.
func (d *Device) RectFill(x0, y0, x1, y1, c int) {
	r := d.boxOnScreen(x0, y0, x1, y1)
	if d.inverts(c) {
		d.fillShape(r, c, func(int) int { return 0 })
		return
	}
	var b brush
	b.load(d, c)
	b.box(r.x0, r.y0, r.x1, r.y1)
	d.cycles += b.painted / 8
}

// A profile describes a shape that is symmetric both ways within its box: how
// far it is inset on the row that lies depth rows from the top or the bottom.
type profile func(depth int) (inset int)

func (r box) depth(y int) int { return min(y-r.y0, r.y1-y) }

// fillShape fills a shape, or, if the colour says so, the screen around it.
func (d *Device) fillShape(r box, c int, inset profile) {
	var b brush
	b.load(d, c)
	if d.inverts(c) {
		b.clip = screenRect()
		b.box(0, 0, dims.ScreenSize, r.y0-1)
		b.box(0, r.y1+1, dims.ScreenSize, dims.ScreenSize)
	}
	for y := max(r.y0, b.clip.Min.Y); y <= min(r.y1, b.clip.Max.Y-1); y++ {
		n := inset(r.depth(y))
		if d.inverts(c) {
			b.span(0, r.x0+n-1, y)
			b.span(r.x1-n+1, dims.ScreenSize, y)
		} else {
			b.span(r.x0+n, r.x1-n, y)
		}
		d.cycles++
	}
	d.cycles += b.painted / 8
}

// outlineShape draws the pixels of a shape that have a side on its border.
func (d *Device) outlineShape(r box, c int, inset profile) {
	var b brush
	b.load(d, c)
	for y := max(r.y0, b.clip.Min.Y); y <= min(r.y1, b.clip.Max.Y-1); y++ {
		depth := r.depth(y)
		n := inset(depth)
		if depth == 0 {
			b.span(r.x0+n, r.x1-n, y)
			continue
		}
		inner := max(n, inset(depth-1)-1)
		b.span(r.x0+n, r.x0+inner, y)
		b.span(r.x1-inner, r.x1-n, y)
		d.cycles++
	}
	d.cycles += b.painted
}

// circleInset is the profile of a circle. Its octant has, for each v, the
// largest u with u(u-1) + v² < r²; this solves that for one row.
func circleInset(radius, depth int) int {
	if depth >= radius {
		return 0
	}
	r, v := int64(radius), int64(radius-depth)
	if rest := r*r - v*v; rest > v*(v-1) {
		return int(r - (isqrt(4*rest-3)+1)/2)
	}
	return int(r - isqrt(r*r-v*(v-1)-1))
}

func isqrt(n int64) int64 {
	root := int64(math.Sqrt(float64(n)))
	for root*root > n {
		root--
	}
	for (root+1)*(root+1) <= n {
		root++
	}
	return root
}

// Circle draws a circle whose radius is given in half pixels. The odd half
// counts only where a cart has asked for circles of even width.
func (d *Device) Circle(x, y, halves, c int, filled bool) {
	if halves < 0 {
		d.drawShape(box{0, 0, -1, -1}, c, filled, nil)
		return
	}
	x, y = d.toScreen(x, y)
	radius, extra := clampCoord(halves/2), 0
	if d.option(optionEvenCircles) {
		extra = halves & 1
	}
	r := box{x - radius, y - radius, x + radius + extra, y + radius + extra}
	d.drawShape(r, c, filled, func(depth int) int { return circleInset(radius, depth) })
}

func (d *Device) drawShape(r box, c int, filled bool, inset profile) {
	if filled {
		d.fillShape(r, c, inset)
	} else {
		d.outlineShape(r, c, inset)
	}
}

// Circ draws the outline of a circle. Radius 0 is one pixel.
func (d *Device) Circ(x, y, radius, c int) { d.Circle(x, y, clampCoord(radius)*2, c, false) }

// CircFill draws a filled circle.
func (d *Device) CircFill(x, y, radius, c int) { d.Circle(x, y, clampCoord(radius)*2, c, true) }

// RRect draws the outline of a rectangle with rounded corners.
func (d *Device) RRect(x, y, w, h, radius, c int) { d.roundRect(x, y, w, h, radius, c, false) }

// RRectFill draws a filled rectangle with rounded corners.
func (d *Device) RRectFill(x, y, w, h, radius, c int) { d.roundRect(x, y, w, h, radius, c, true) }

func (d *Device) roundRect(x, y, w, h, radius, c int, filled bool) {
	if w <= 0 || h <= 0 {
		return
	}
	x, y = d.toScreen(x, y)
	w, h = clampCoord(w), clampCoord(h)
	radius = min(radius, w/2, h/2)
	if radius > 0 {
		radius++
	}
	d.drawShape(box{x, y, x + w - 1, y + h - 1}, c, filled, func(depth int) int { return circleInset(radius, depth) })
}
