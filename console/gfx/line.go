package gfx

import "image"

// Pset draws one pixel.
func (d *Device) Pset(x, y, c int) {
	var b brush
	b.load(d, c)
	b.dot(d.toScreen(x, y))
}

// Span draws row y from x0 to x1, in either order.
func (d *Device) Span(x0, x1, y, c int) { d.RectFill(x0, y, x1, y, c&0xff) }

// A stroke is the visible part of a line: count pixels, after
// skipping some. Positions and steps have strokeBits fraction bits.
type stroke struct {
	x, y, stepX, stepY int64
	skipped, count     int
}

const strokeBits = 30

// newStroke follows a line from its first point. It clips along the longer
// axis by arithmetic, which leaves at most a screen's width of pixels to test.
func newStroke(x0, y0, x1, y1 int, clip image.Rectangle) stroke {
	dx, dy := x1-x0, y1-y0
	n := max(abs(dx), abs(dy))
	start, delta, low, high := x0, dx, clip.Min.X, clip.Max.X-1
	if abs(dy) > abs(dx) {
		start, delta, low, high = y0, dy, clip.Min.Y, clip.Max.Y-1
	}
	first, last := low-start, high-start
	if delta < 0 {
		first, last = -last, -first
	}
	first, last = max(first, 0), min(last, n)
	s := stroke{stepX: slope(dx, n), stepY: slope(dy, n), skipped: first, count: max(last-first+1, 0)}
	s.x = int64(x0)<<strokeBits + 1<<(strokeBits-1) + int64(first)*s.stepX
	s.y = int64(y0)<<strokeBits + 1<<(strokeBits-1) + int64(first)*s.stepY
	for s.count > 0 && !s.visible(0, &clip) {
		s.next()
		s.skipped++
		s.count--
	}
	for s.count > 0 && !s.visible(int64(s.count-1), &clip) {
		s.count--
	}
	return s
}

func (s *stroke) visible(i int64, clip *image.Rectangle) bool {
	return inside(clip, int((s.x+i*s.stepX)>>strokeBits), int((s.y+i*s.stepY)>>strokeBits))
}

// slope is delta/n. It is cut to 16 fraction bits, as on PICO-8, unless the
// line is longer than any there and would stray by whole pixels.
func slope(delta, n int) int64 {
	switch {
	case delta == 0:
		return 0
	case n < 1<<16:
		return int64(delta) << 16 / int64(n) << (strokeBits - 16)
	}
	return int64(delta) << strokeBits / int64(n)
}

func (s *stroke) next() (x, y int) {
	x, y = int(s.x>>strokeBits), int(s.y>>strokeBits)
	s.x += s.stepX
	s.y += s.stepY
	return x, y
}

// Line draws a line with both its ends, and keeps the second for LineTo.
func (d *Device) Line(x0, y0, x1, y1, c int) {
	d.setLineEnd(x1, y1)
	x0, y0 = d.toScreen(x0, y0)
	x1, y1 = d.toScreen(x1, y1)
	if y0 > y1 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	var b brush
	b.load(d, c)
	if x0 == x1 || y0 == y1 {
		b.box(min(x0, x1), y0, max(x0, x1), y1)
		d.cycles += b.painted / max(1, min(abs(x1-x0), 8))
		return
	}
	s := newStroke(x0, y0, x1, y1, b.clip)
	for range s.count {
		b.dot(s.next())
	}
	d.cycles += s.count
}

// LineTo continues from the end of the last line. After BreakLine it only notes the point.
func (d *Device) LineTo(x, y, c int) {
	if d.ram[regLineInvalid] != 0 {
		d.setLineEnd(x, y)
		return
	}
	fromX, fromY := d.widePoint(regLineEnd, d.lineEnd)
	d.Line(fromX, fromY, x, y, c)
}

// BreakLine forgets the end of the last line.
func (d *Device) BreakLine() { d.ram[regLineInvalid] = 1 }

func (d *Device) setLineEnd(x, y int) {
	d.lineEnd = d.storePoint(regLineEnd, x, y)
	d.ram[regLineInvalid] = 0
}
