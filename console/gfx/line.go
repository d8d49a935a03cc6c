package gfx

import (
	"image"

	"github.com/fc/fc/internal/memmap"
)

// Pset draws one pixel.
func (d *Device) Pset(x, y, c int) {
	var b brush
	b.load(d, c)
	b.pixel(d.toScreen(x, y))
}

// Span draws row y from x0 to x1, in either order.
func (d *Device) Span(x0, x1, y, c int) { d.RectFill(x0, y, x1, y, c&0xff) }

// A clippedLine is the visible part of a line: count pixels, which follow
// skipped hidden ones. Positions and steps have lineFractionBits fraction bits.
type clippedLine struct {
	x, y, stepX, stepY int64
	skipped, count     int
}

const lineFractionBits = 30

// clipLine clips a line, which starts at its first point. It clips the longer
// axis by arithmetic, which leaves at most a screen's width of pixels to test.
func clipLine(x0, y0, x1, y1 int, clip image.Rectangle) clippedLine {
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
	l := clippedLine{stepX: slope(dx, n), stepY: slope(dy, n), skipped: first, count: max(last-first+1, 0)}
	l.x = int64(x0)<<lineFractionBits + 1<<(lineFractionBits-1) + int64(first)*l.stepX
	l.y = int64(y0)<<lineFractionBits + 1<<(lineFractionBits-1) + int64(first)*l.stepY
	for l.count > 0 && !l.visible(0, &clip) {
		l.next()
		l.skipped++
		l.count--
	}
	for l.count > 0 && !l.visible(int64(l.count-1), &clip) {
		l.count--
	}
	return l
}

func (l *clippedLine) visible(i int64, clip *image.Rectangle) bool {
	return inside(clip, int((l.x+i*l.stepX)>>lineFractionBits), int((l.y+i*l.stepY)>>lineFractionBits))
}

// slope is delta/n. It is cut to 16 fraction bits, as on PICO-8, unless the
// line is longer than any there and would stray by whole pixels.
func slope(delta, n int) int64 {
	switch {
	case delta == 0:
		return 0
	case n < 1<<16:
		return int64(delta) << 16 / int64(n) << (lineFractionBits - 16)
	}
	return int64(delta) << lineFractionBits / int64(n)
}

func (l *clippedLine) next() (x, y int) {
	x, y = int(l.x>>lineFractionBits), int(l.y>>lineFractionBits)
	l.x += l.stepX
	l.y += l.stepY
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
	l := clipLine(x0, y0, x1, y1, b.clip)
	for range l.count {
		b.pixel(l.next())
	}
	d.cycles += l.count
}

// LineTo continues from the end of the last line. After BreakLine it only notes the point.
func (d *Device) LineTo(x, y, c int) {
	if d.ram[memmap.LineEndInvalid] != 0 {
		d.setLineEnd(x, y)
		return
	}
	fromX, fromY := d.widePoint(memmap.LineEnd, d.lineEnd)
	d.Line(fromX, fromY, x, y, c)
}

// BreakLine forgets the end of the last line.
func (d *Device) BreakLine() { d.ram[memmap.LineEndInvalid] = 1 }

func (d *Device) setLineEnd(x, y int) {
	d.lineEnd = d.storePoint(memmap.LineEnd, x, y)
	d.ram[memmap.LineEndInvalid] = 0
}
