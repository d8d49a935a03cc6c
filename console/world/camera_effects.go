package world

import "github.com/fc/fc/console/geom"

// shake is a jolt of the view that dies away.
type shake struct {
	pixels       float64
	frames, left int
	// restore says that Draw has shaken the cart's own camera, from steady to shaken.
	restore        bool
	steady, shaken geom.Point
}

// Jolt shakes the view by up to so many pixels, less and less over so many frames. A stronger shake that is under way goes on.
func (c *Camera) Jolt(pixels float64, frames int) {
	if s := &c.shake; pixels >= s.strength() || pixels == 0 {
		s.pixels, s.frames, s.left = pixels, frames, frames
	}
}

func (s *shake) strength() float64 {
	if s.left <= 0 {
		return 0
	}
	return s.pixels * float64(s.left) / float64(s.frames)
}

// offset follows a fixed pattern, so that a shake takes no random numbers from the game.
func (s *shake) offset() geom.Point {
	pattern := [...]geom.Vec{{X: 1, Y: -0.5}, {X: -1, Y: 1}, {X: 0.5, Y: -1}, {X: -0.5, Y: 0.5}, {X: 1, Y: 1}, {X: -1, Y: -0.5}, {Y: 1}, {X: -0.5, Y: -1}}
	return round(pattern[max(s.left, 0)%len(pattern)].Mul(s.strength()))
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
	switch s := &c.shake; {
	case c.positioned:
		at := c.view().Add(c.Shake).Add(s.offset())
		g.Camera(at.X, at.Y)
	case s.left > 0:
		w.steadyCartCamera()
		s.steady.X, s.steady.Y = g.CameraAt()
		s.shaken, s.restore = s.steady.Add(s.offset()), true
		g.Camera(s.shaken.X, s.shaken.Y)
	}
}

// steadyCartCamera takes a shake out of the cart's own camera, unless the cart has moved that since.
func (w *World) steadyCartCamera() {
	s, g := &w.Camera.shake, w.wiring.Gfx
	if x, y := g.CameraAt(); s.restore && s.shaken == (geom.Point{X: x, Y: y}) {
		g.Camera(s.steady.X, s.steady.Y)
	}
	s.restore = false
}

// advanceShake counts a frame off the shake, and takes its offset out of the cart's camera.
func (w *World) advanceShake() {
	if s := &w.Camera.shake; s.left > 0 || s.restore {
		w.steadyCartCamera()
		s.left = max(s.left-1, 0)
	}
}
