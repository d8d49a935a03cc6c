package world

import "github.com/fc/fc/console/geom"

// Hotspot is the pixel of the world at which a hotspot of a slot's frame is drawn: mirrored,
// turned and scaled with the picture. ok is false if the frame has no such hotspot.
func (o *Object) Hotspot(slot, n int) (at geom.Point, ok bool) {
	if n < 0 || n >= o.HotspotCount(slot) {
		return at, false
	}
	frame := o.tracks[slot].frame
	o.measure()
	pixel := geom.Point(frame.Hotspots[n]).Add(frameCorner(frame)).Add(o.drawnOffset(slot))
	centre := pixel.Vec().Add(geom.Vec{X: 0.5, Y: 0.5})
	return o.transform.Origin.Add(o.transform.Direction(centre)).Floor().Add(o.origin), true
}

// HotspotCount is the number of hotspots that a slot's frame has.
func (o *Object) HotspotCount(slot int) int {
	if slot >= len(o.tracks) || o.tracks[slot].frame == nil {
		return 0
	}
	return len(o.tracks[slot].frame.Hotspots)
}

// Wrap is the copy of a point that is within the bounds of a level that loops.
func (w *World) Wrap(p geom.Point) geom.Point { return w.wrap(p) }
