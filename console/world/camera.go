package world

import (
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/dims"
)

// Camera is what Draw looks at. At first it follows player 0. While it has had
// nothing to follow and has not been placed, Draw keeps the cart's own camera.
type Camera struct {
	// Window is the part of the screen in which the target's centre may move
	// without the camera following. At first it is the middle pixel.
	Window geom.Box
	// Shake is added when drawing, and may go past the bounds.
	Shake geom.Point

	at     geom.Point
	mode   cameraMode
	target *Object
	// positioned is set once at, the top left of the view, has been given a value.
	positioned bool
	// drawnAt is the top left of the view when the objects were last drawn.
	drawnAt geom.Point
	// drawnWithCartCamera says that DrawObjects drew them, so that the view was the cart's own and not this camera's.
	drawnWithCartCamera bool
}

type cameraMode uint8

const (
	following cameraMode = iota
	placed
	released
)

// Follow keeps an object on the screen, within the bounds. Nil means player 0.
func (c *Camera) Follow(target *Object) { c.mode, c.target = following, target }

// Place stops following, and puts the screen's top left at a point.
func (c *Camera) Place(at geom.Point) { c.mode, c.at, c.positioned = placed, at, true }

// Release leaves the camera to the cart, until Follow or Place.
func (c *Camera) Release() { c.mode, c.positioned = released, false }

// DrawnAt is the screen's top left in the world when the objects were last drawn.
func (c *Camera) DrawnAt() geom.Point { return c.drawnAt }

func (c *Camera) reset(bounds geom.Box) {
	c.at, c.target, c.positioned, c.drawnWithCartCamera = geom.Point{X: bounds.X1, Y: bounds.Y1}, nil, false, false
	if c.mode == placed {
		c.mode = following
	}
}

// updateCamera moves the camera as little as keeps its target in the Window, and keeps it within the bounds.
func (w *World) updateCamera() {
	c := &w.Camera
	target := c.target
	if target == nil {
		target = w.state.players[0]
	}
	if c.mode != following || target == nil || !target.alive {
		return
	}
	centre := target.Origin().Add(target.picture.centre().Floor())
	if !c.positioned {
		c.at, c.positioned = centre.Sub(c.Window.Centre()), true
	}
	c.at = c.at.Add(w.Seam(c.at.Add(c.Window.Centre()), centre))
	c.at.X = min(max(c.at.X, centre.X-c.Window.X2), centre.X-c.Window.X1)
	c.at.Y = min(max(c.at.Y, centre.Y-c.Window.Y2), centre.Y-c.Window.Y1)
	if !w.LoopX {
		c.at.X = max(min(c.at.X, w.Bounds.X2+1-dims.ScreenSize), w.Bounds.X1)
	}
	if !w.LoopY {
		c.at.Y = max(min(c.at.Y, w.Bounds.Y2+1-dims.ScreenSize), w.Bounds.Y1)
	}
}

// Screen is the part of the world that is in view, without the shake.
func (w *World) Screen() geom.Box {
	var at geom.Point
	switch c := &w.Camera; {
	case c.drawnWithCartCamera:
		at = c.drawnAt
	case c.positioned:
		at = c.at
	default:
		at.X, at.Y = w.wiring.Gfx.CameraAt()
	}
	return geom.Box{X2: dims.ScreenSize - 1, Y2: dims.ScreenSize - 1}.Add(at)
}

// OnScreen reports whether any of the object is within margin pixels of the screen.
func (w *World) OnScreen(o *Object, margin int) bool {
	box, screen := o.Reach().Grow(-1), w.Screen().Grow(margin)
	if !o.picture.area().Empty() {
		box = box.Union(o.picture.area().Rect().Shape().Under(o.transform).Bounds().Pixels().Add(o.origin))
	}
	return !screen.Empty() && w.nearestCopy(box, screen).Overlaps(screen)
}
