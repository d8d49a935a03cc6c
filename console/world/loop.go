package world

import "github.com/fc/fc/console/geom"

func (w *World) loops() bool { return w.LoopX || w.LoopY }

// period is the size of the loop on each axis, or 0 where there is none.
func (w *World) period() (size geom.Point) {
	if w.LoopX {
		size.X = max(w.Bounds.X2-w.Bounds.X1+1, 0)
	}
	if w.LoopY {
		size.Y = max(w.Bounds.Y2-w.Bounds.Y1+1, 0)
	}
	return size
}

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// wrapOffset is the multiple of period to subtract from offset to bring it between 0 and period-1.
func wrapOffset(offset, period int) int {
	if period == 0 || uint(offset) < uint(period) {
		return 0
	}
	return floorDiv(offset, period) * period
}

// wrap is the copy of p that is within the bounds, on the axes that loop.
func (w *World) wrap(p geom.Point) geom.Point {
	size := w.period()
	return p.Sub(geom.Point{X: wrapOffset(p.X-w.Bounds.X1, size.X), Y: wrapOffset(p.Y-w.Bounds.Y1, size.Y)})
}

// Seam is what must be added to p to get its copy that is nearest to another
// point. It is zero unless the level loops.
func (w *World) Seam(p, to geom.Point) geom.Point {
	size, gap := w.period(), to.Sub(p)
	return geom.Point{X: wrapOffset(gap.X+size.X/2, size.X), Y: wrapOffset(gap.Y+size.Y/2, size.Y)}
}

// shiftToNearest is Seam for the centres of two boxes.
func (w *World) shiftToNearest(box, to geom.Box) geom.Point {
	if !w.loops() {
		return geom.Point{}
	}
	return w.Seam(box.Centre(), to.Centre())
}

// nearestCopy is the copy of box that is nearest to another.
func (w *World) nearestCopy(box, to geom.Box) geom.Box { return box.Add(w.shiftToNearest(box, to)) }

// maxCopies bounds the copies that one call looks at on an axis, for loops of a few pixels.
const maxCopies = 18

// eachCopy yields each shift that puts a copy of box over area.
func (w *World) eachCopy(box, area geom.Box, yield func(shift geom.Point)) {
	// What lies inside the loop has no other copy there.
	if !w.loops() || w.Bounds.Union(box).Union(area) == w.Bounds {
		if box.Overlaps(area) {
			yield(geom.Point{})
		}
		return
	}
	size := w.period()
	firstX, countX := copiesAlong(area.X1-box.X2, area.X2-box.X1, size.X)
	firstY, countY := copiesAlong(area.Y1-box.Y2, area.Y2-box.Y1, size.Y)
	for y := range countY {
		for x := range countX {
			yield(geom.Point{X: firstX + x*size.X, Y: firstY + y*size.Y})
		}
	}
}

// copiesAlong finds the multiples of period from low to high.
func copiesAlong(low, high, period int) (first, count int) {
	switch {
	case -period < low && low <= 0 && 0 <= high && high < period:
		// Away from the seam there is one copy, and no need to divide.
		return 0, 1
	case period != 0:
		from := floorDiv(low+period-1, period)
		return from * period, min(floorDiv(high, period)-from+1, maxCopies)
	case low <= 0 && high >= 0:
		return 0, 1
	}
	return 0, 0
}

// wrapObject brings an object that has crossed a seam back in at the other side.
func (w *World) wrapObject(o *Object) {
	if w.loops() && o.parent == nil {
		if shift := w.wrap(o.origin).Sub(o.origin); shift != (geom.Point{}) {
			o.shift(shift)
			o.shiftHistory(shift)
		}
	}
}
