package inspector

import (
	"image"
	"math"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/internal/canvas"
)

const (
	pathColor = white
	// stridesShown is how much of the path ahead is drawn, and arrowLength is in the game's pixels.
	stridesShown = 48
	arrowLength  = 12
)

// drawPath shows what a player that is attached to a path goes by: the side that is on the surface, the way
// ahead of its centre, the two points between which the angle is measured, and that angle.
func (v overlay) drawPath(o *world.Object, offset geom.Point) {
	side, attached := o.PathSide()
	if !attached || !o.Tracing() {
		return
	}
	box := o.MainBox().Add(offset)
	pixel := func(p geom.Point) image.Rectangle { return v.toCanvas(geom.Box{}.Add(p).Add(offset)) }
	v.canvas.Fill(v.toCanvas(box.Edge(side)), pathColor)
	way := 1
	if o.PathSpeed() < 0 {
		way = -1
	}
	for _, p := range o.PathAround(nil, way*stridesShown) {
		v.canvas.Fill(pixel(p).Inset(v.layout.scale/4), pathColor)
	}
	for _, strides := range [...]int{world.LookStrides, -world.LookStrides} {
		if points := o.PathAround(nil, strides); len(points) > 0 {
			canvas.Outline(v.canvas, pixel(points[len(points)-1]).Inset(-1), hurtColor)
		}
	}
	sin, cos := math.Sincos(float64(o.PathAngle()) * math.Pi / 128)
	centre := pixel(o.MainBox().Centre())
	for i := range arrowLength * v.layout.scale {
		length := float64(i * way)
		at := centre.Min.Add(centre.Size().Div(2)).Add(image.Pt(int(math.Round(cos*length)), int(math.Round(-sin*length))))
		v.canvas.Fill(image.Rect(-1, -1, 1, 1).Add(at), hitboxColor)
	}
}
