package world

import "github.com/fc/fc/cart"

// rangeStatus is what is known of an object that is to be destroyed beyond the activity range. A cart might
// not set its camera until it draws, so only a frame that has been drawn proves that the object is out there.
type rangeStatus uint8

const (
	inRange rangeStatus = iota
	// maybeOutOfRange is an object that was out of range when the step began, but not when a frame was last drawn.
	maybeOutOfRange
	// outOfRange is an object that was out of range when the last frame was drawn.
	outOfRange
)

// applyOffscreen freezes or destroys an object that is beyond the activity range, as it has asked.
func (w *World) applyOffscreen(o *Object) {
	o.frozen = o.Player == nil && !w.OnScreen(o, w.ActivityRange)
	cartCamera := w.Camera.drawnWithCartCamera || !w.Camera.positioned
	switch {
	case !o.frozen:
	case o.Offscreen == cart.OffscreenFreeze:
		o.frozen = !cartCamera || !w.nearMovedCamera(o)
	case o.rangeStatus == outOfRange:
		o.Destroy()
	default:
		o.rangeStatus, o.frozen = maybeOutOfRange, !cartCamera
	}
}

// nearMovedCamera reports whether the cart has moved its camera since the last frame, to where the object is in range.
func (w *World) nearMovedCamera(o *Object) bool {
	drawnAt := w.Camera.drawnAt
	defer func() { w.Camera.drawnAt = drawnAt }()
	w.Camera.drawnAt.X, w.Camera.drawnAt.Y = w.wiring.Gfx.CameraAt()
	return w.Camera.drawnAt != w.state.cameraAtFrameEnd && w.OnScreen(o, w.ActivityRange)
}

// destroyOutOfRange follows the drawing, when the frame's camera is known. It destroys the objects
// that were out of range both when the step began and now, and notes which others are out of it.
func (w *World) destroyOutOfRange() {
	if w.state.spawned == 0 {
		return
	}
	w.state.cameraAtFrameEnd.X, w.state.cameraAtFrameEnd.Y = w.wiring.Gfx.CameraAt()
	for _, o := range w.state.slots {
		switch {
		case o == nil:
		case o.Offscreen != cart.OffscreenDestroy || o.Player != nil || w.OnScreen(o, w.ActivityRange):
			o.rangeStatus = inRange
		case o.rangeStatus == maybeOutOfRange:
			o.Destroy()
		default:
			o.rangeStatus = outOfRange
		}
	}
}
