package world

import "github.com/fc/fc/console/geom"

// tremor is a shake of the view that dies away.
type tremor struct {
	pixels       float64
	frames, left int
	// restore says that Draw has shaken the cart's own camera, from steady to shaken.
	restore        bool
	steady, shaken geom.Point
}

// Jolt shakes the view by up to so many pixels, less and less over so many frames. A stronger shake that is under way goes on.
func (c *Camera) Jolt(pixels float64, frames int) {
	if t := &c.tremor; pixels >= t.strength() || pixels == 0 {
		t.pixels, t.frames, t.left = pixels, frames, frames
	}
}

func (t *tremor) strength() float64 {
	if t.left <= 0 {
		return 0
	}
	return t.pixels * float64(t.left) / float64(t.frames)
}

// offset follows a fixed pattern, so that a shake takes no random numbers from the game.
func (t *tremor) offset() geom.Point {
	pattern := [...]geom.Vec{{X: 1, Y: -0.5}, {X: -1, Y: 1}, {X: 0.5, Y: -1}, {X: -0.5, Y: 0.5}, {X: 1, Y: 1}, {X: -1, Y: -0.5}, {Y: 1}, {X: -0.5, Y: -1}}
	return round(pattern[max(t.left, 0)%len(pattern)].Mul(t.strength()))
}

func round(v geom.Vec) geom.Point { return v.Add(geom.Vec{X: 0.5, Y: 0.5}).Floor() }

// view is the top left of what is seen, without any shake.
func (c *Camera) view() geom.Point { return c.at.Add(round(c.behind)) }

// aimCamera sets the machine's camera for Draw.
func (w *World) aimCamera() {
	c, g := &w.Camera, w.wiring.Gfx
	if c.Lag > 0 && c.easedIn != w.state.frame {
		c.behind, c.easedIn = c.behind.Mul(c.Lag), w.state.frame
	}
	switch t := &c.tremor; {
	case c.positioned:
		at := c.view().Add(c.Shake).Add(t.offset())
		g.Camera(at.X, at.Y)
	case t.left > 0:
		w.steadyCartCamera()
		t.steady.X, t.steady.Y = g.CameraAt()
		t.shaken, t.restore = t.steady.Add(t.offset()), true
		g.Camera(t.shaken.X, t.shaken.Y)
	}
}

// steadyCartCamera takes a shake out of the cart's own camera, unless the cart has moved that since.
func (w *World) steadyCartCamera() {
	t, g := &w.Camera.tremor, w.wiring.Gfx
	if x, y := g.CameraAt(); t.restore && t.shaken == (geom.Point{X: x, Y: y}) {
		g.Camera(t.steady.X, t.steady.Y)
	}
	t.restore = false
}

// advanceShake counts a frame off the shake, and takes its offset out of the cart's camera.
func (w *World) advanceShake() {
	if t := &w.Camera.tremor; t.left > 0 || t.restore {
		w.steadyCartCamera()
		t.left = max(t.left-1, 0)
	}
}
