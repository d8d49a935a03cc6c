package world

import (
	"math"
	"slices"

	"github.com/fc/fc/console/geom"
)

// ObjectsIn appends the objects of a kind, or of any for "", that share area with an area, in spawn order.
func (w *World) ObjectsIn(list []*Object, area geom.Rect, name string) []*Object {
	return w.findObjects(list, area.Pixels(), name, func(o *Object) bool { return o.Overlaps(area) })
}

// ObjectsAt appends the objects that a point is in, as ObjectsIn does.
func (w *World) ObjectsAt(list []*Object, p geom.Vec, name string) []*Object {
	pixel := geom.Rect{X1: p.X, Y1: p.Y, X2: math.Floor(p.X) + 1, Y2: math.Floor(p.Y) + 1}.Pixels()
	return w.findObjects(list, pixel, name, func(o *Object) bool {
		own := p.Sub(o.origin.Add(w.shiftToNearest(o.Bounds(), pixel)).Vec())
		return slices.ContainsFunc(o.shapes, func(s geom.Shape) bool { return s.Contains(own) })
	})
}

func (w *World) findObjects(list []*Object, area geom.Box, name string, wanted func(*Object) bool) []*Object {
	defer w.endQuery(w.state.cycles)
	k, start := w.findKind(name), len(list)
	if k == nil {
		return list
	}
	for _, slot := range w.near(k, area) {
		if o := w.state.slots[slot]; wanted(o) {
			list = append(list, o)
		}
	}
	slices.SortFunc(list[start:], bySerial)
	return list
}

// MapOverlaps reports whether an area shares any with a tile of the map that has
// a sprite flag, 0-7. A shaped tile counts by its pixels.
func (w *World) MapOverlaps(area geom.Rect, flag int) (found bool) {
	defer w.endQuery(w.state.cycles)
	pixels := area.Pixels()
	if uint(flag) < 8 {
		w.mapTiles(pixels, 1<<flag, func(t tile) { found = found || w.fills(t, pixels, false) })
	}
	return found
}

// SolidAt reports whether a pixel is in a solid tile of the plane, on the map or
// in a tiled object, or in an object tagged solid. A one-way tile counts.
func (w *World) SolidAt(p geom.Point, plane int) (found bool) {
	defer w.endQuery(w.state.cycles)
	pixel := geom.Box{}.Add(p)
	w.planeTiles(pixel, plane, func(t tile, _ *Object) { found = found || w.fills(t, pixel, false) })
	return found || slices.ContainsFunc(w.near(&w.index.solid, pixel), func(slot uint16) bool {
		return !w.state.slots[slot].is(&w.index.tiled) && w.state.slots[slot].obstructs(pixel) != nothing
	})
}

// RayHit is the first thing on a ray.
type RayHit struct {
	geom.Hit
	// Object is what was hit, or nil for the map. Cell is then the map's cell.
	Object *Object
	Cell   geom.Point
}

// Cast finds the first solid tile of a plane, or object of a kind, on a ray. It
// ignores the objects that it starts in. A one-way tile stops it only from above.
func (w *World) Cast(ray geom.Ray, name string, plane int) (first RayHit, found bool) {
	defer w.endQuery(w.state.cycles)
	area := rayArea(ray, 0, 1)
	offer := func(hit RayHit) {
		// A tie goes to the map, then to the older object.
		if !found || hit.Share < first.Share || hit.Share == first.Share && first.Object != nil && (hit.Object == nil || hit.Object.serial < first.Object.serial) {
			first, found = hit, true
		}
	}
	w.tilesAlong(ray, plane, func(share float64) bool { return found && first.Share < share }, func(t tile, owner *Object) {
		if hit, ok := w.castTile(ray, t); ok {
			at := w.wrap(t.corner)
			offer(RayHit{hit, owner, geom.Point{X: at.X >> 3, Y: at.Y >> 3}})
		}
	})
	if k := w.findKind(name); k != nil {
		for _, slot := range w.near(k, area) {
			if o := w.state.slots[slot]; !o.is(&w.index.tiled) {
				w.eachCopy(o.Bounds(), area, func(shift geom.Point) { o.cast(ray, shift, offer) })
			}
		}
	}
	return first, found
}

func (o *Object) cast(ray geom.Ray, shift geom.Point, offer func(RayHit)) {
	ray.From = ray.From.Sub(o.origin.Add(shift).Vec())
	if slices.ContainsFunc(o.shapes, func(s geom.Shape) bool { return s.Contains(ray.From) }) {
		return
	}
	o.world.charge(testCycles * len(o.shapes))
	for _, shape := range o.shapes {
		if hit, ok := ray.Cast(shape); ok {
			offer(RayHit{Hit: hit, Object: o})
		}
	}
}

func (w *World) castTile(ray geom.Ray, t tile) (first geom.Hit, found bool) {
	box := t.box()
	first, found = ray.CastRect(box.Rect())
	if !found || !t.shaped() {
		return first, found && (!t.oneWay() || first.Normal.Y < 0)
	}
	found = false
	w.charge(tileSize * tileSize)
	for y := box.Y1; y <= box.Y2; y++ {
		for x := box.X1; x <= box.X2; x++ {
			pixel := geom.Box{X1: x, Y1: y, X2: x, Y2: y}
			if !w.fills(t, pixel, t.oneWay()) {
				continue
			}
			if hit, ok := ray.CastRect(pixel.Rect()); ok && (!t.oneWay() || hit.Normal.Y < 0) && (!found || hit.Share < first.Share) {
				first, found = hit, true
			}
		}
	}
	return first, found
}

// SolidTiles visits, for an inspector, the solid pixels of a plane in an area:
// a whole tile as one box, and a shaped one row by row.
func (w *World) SolidTiles(area geom.Box, plane int, visit func(box geom.Box, oneWay bool)) {
	defer w.endQuery(w.state.cycles)
	w.planeTiles(area, plane, func(t tile, _ *Object) {
		box := t.box()
		if !t.shaped() {
			visit(box, t.oneWay())
			return
		}
		for y := box.Y1; y <= box.Y2; y++ {
			for x := box.X1; x <= box.X2; x++ {
				start := x
				for w.filled(t, x, y) {
					x++
				}
				if x > start {
					visit(geom.Box{X1: start, Y1: y, X2: x - 1, Y2: y}, t.oneWay())
				}
			}
		}
	})
}
