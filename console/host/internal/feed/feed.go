// Package feed turns what a platform reports into an App's events: the part of
// that work which is the same in a window and in a browser.
package feed

import (
	"image"
	"math"

	"github.com/fc/fc/console/device"
)

// Feed gathers the events for an App's next step. The zero value is ready.
type Feed struct {
	events []device.Event
	pads   [maxPads]pad

	surface image.Point
	place   image.Rectangle
	// remainderX and remainderY are the mouse's motion that has not yet made a whole pixel.
	remainderX, remainderY float64
}

// Add queues an event.
func (f *Feed) Add(event device.Event) {
	f.events = append(f.events, event)
}

// Take returns the queued events, and empties the queue.
func (f *Feed) Take() []device.Event {
	events := f.events
	f.events = nil
	return events
}

// Place returns where a surface goes in a view: centred, at the largest
// whole-number scale that fits, or shrunk if none does. Later mouse positions
// are measured against it.
func (f *Feed) Place(surface, view image.Point) image.Rectangle {
	size := surface.Mul(min(view.X/surface.X, view.Y/surface.Y))
	if size.X == 0 {
		size = image.Pt(min(view.X, surface.X*view.Y/surface.Y), min(view.Y, surface.Y*view.X/surface.X))
	}
	f.surface, f.place = surface, image.Rectangle{Max: size}.Add(view.Sub(size).Div(2))
	return f.place
}

// Mouse queues a mouse event that happened at x, y in the view's pixels.
func (f *Feed) Mouse(event device.Event, x, y float64) {
	event.At = f.onSurface(x, y)
	f.Add(event)
}

func (f *Feed) onSurface(x, y float64) image.Point {
	return floor(f.scaled(x-float64(f.place.Min.X), y-float64(f.place.Min.Y)))
}

// Move queues the mouse's motion by dx, dy to x, y, all in the view's pixels.
func (f *Feed) Move(x, y, dx, dy float64) {
	dx, dy = f.scaled(dx, dy)
	dx, dy = dx+f.remainderX, dy+f.remainderY
	delta := floor(dx, dy)
	f.remainderX, f.remainderY = dx-float64(delta.X), dy-float64(delta.Y)
	f.Mouse(device.Event{Kind: device.MouseMove, Delta: delta}, x, y)
}

func floor(x, y float64) image.Point {
	return image.Pt(int(math.Floor(x)), int(math.Floor(y)))
}

// scaled turns a distance in the view into one on the surface.
func (f *Feed) scaled(x, y float64) (float64, float64) {
	if f.place.Empty() {
		return x, y
	}
	return x * float64(f.surface.X) / float64(f.place.Dx()), y * float64(f.surface.Y) / float64(f.place.Dy())
}
