package world

import (
	"cmp"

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
	// Offset moves the point that is followed from the target's centre.
	Offset geom.Point
	// Lag is the share of the way to its goal that the view has still to go after each frame. At 0 it keeps up.
	Lag float64

	// behind is how far the view lags behind at, and easedIn the last frame in which it has caught up a little.
	behind  geom.Vec
	easedIn int
	shake   shake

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
func (c *Camera) Place(at geom.Point) {
	c.mode, c.at, c.positioned, c.behind = placed, at, true, geom.Vec{}
}

// Release leaves the camera to the cart, until Follow or Place.
func (c *Camera) Release() { c.mode, c.positioned = released, false }

// DrawnAt is the screen's top left in the world when the objects were last drawn.
func (c *Camera) DrawnAt() geom.Point { return c.drawnAt }

func (c *Camera) reset(bounds geom.Box) {
	c.at, c.positioned, c.drawnWithCartCamera = geom.Point{X: bounds.X1, Y: bounds.Y1}, false, false
	if c.target != nil && !c.target.alive {
		c.target = nil
	}
	if c.mode == placed {
		c.mode = following
	}
}

// followed is the living object that the camera follows, or nil.
func (w *World) followed() *Object {
	target := cmp.Or(w.Camera.target, w.state.players[0])
	if w.Camera.mode != following || target == nil || !target.alive {
		return nil
	}
	return target
}

// snapCamera centres the view on its target at once.
func (w *World) snapCamera() {
	if w.followed() != nil {
		w.Camera.positioned = false
		w.updateCamera()
	}
}

// updateCamera moves the camera as little as keeps its target in the Window, and keeps it within the bounds.
func (w *World) updateCamera() {
	c, target := &w.Camera, w.followed()
	if target == nil {
		return
	}
	centre := target.Origin().Add(target.picture.centre().Floor()).Add(c.Offset)
	eases := c.positioned && c.Lag > 0
	if !c.positioned {
		c.at, c.positioned = centre.Sub(c.Window.Centre()), true
	}
	c.at = c.at.Add(w.Seam(c.at.Add(c.Window.Centre()), centre))
	from := c.at
	c.at.X = min(max(c.at.X, centre.X-c.Window.X2), centre.X-c.Window.X1)
	c.at.Y = min(max(c.at.Y, centre.Y-c.Window.Y2), centre.Y-c.Window.Y1)
	if !w.LoopX {
		c.at.X = max(min(c.at.X, w.Bounds.X2+1-dims.ScreenSize), w.Bounds.X1)
	}
	if !w.LoopY {
		c.at.Y = max(min(c.at.Y, w.Bounds.Y2+1-dims.ScreenSize), w.Bounds.Y1)
	}
	if eases {
		c.behind = c.behind.Add(from.Sub(c.at).Vec())
	} else {
		c.behind = geom.Vec{}
	}
}

// Screen is the part of the world that is in view, without the shake.
func (w *World) Screen() geom.Box {
	var at geom.Point
	switch c := &w.Camera; {
	case c.drawnWithCartCamera:
		at = c.drawnAt
	case c.positioned:
		at = c.view()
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
