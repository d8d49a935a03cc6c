package inspector

import (
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// target is a place that was drawn, and what a click on it does.
type target struct {
	area image.Rectangle
	do   func()
}

func (in *Inspector) addTarget(area image.Rectangle, do func()) {
	in.targets = append(in.targets, target{area, do})
}

// drawButton draws a button's face, and returns the colour for its label.
func (in *Inspector) drawButton(area image.Rectangle, do func()) (label byte) {
	in.addTarget(area, do)
	if in.pointer.In(area) && !in.dragging {
		in.canvas.Fill(area, lavender)
		return white
	}
	in.canvas.Fill(area, midnight)
	return lightGrey
}

// handlePointer acts on an event of the mouse, and says whether it was for the inspector.
func (in *Inspector) handlePointer(e *device.Event) (handled bool) {
	moved := e.At.Sub(in.pointer)
	in.pointer = e.At
	switch {
	case e.Swipe && (e.At.In(in.layout.variables) || e.At.In(in.layout.frame)):
		in.swiping, in.swipeFrom = true, e.At
		return true
	case in.swiping:
		in.pan(in.swipeFrom, moved.Y)
		in.swiping = e.Kind == device.MouseMove
		return true
	case e.Kind == device.MouseDown:
		return in.click(e.At)
	case e.Kind == device.Wheel:
		return in.scroll(e.At, e.Delta.Y)
	case e.Kind == device.MouseUp && in.dragging:
		in.dragging = false
		if game := in.runner.Game(); game != nil {
			in.goTo(in.layout.frameAt(e.At.X, game.LastFrame()))
		}
	}
	return in.dragging
}

// pan scrolls what is at a place as far as a finger has moved down.
func (in *Inspector) pan(at image.Point, down int) {
	in.panned += down
	if lines := in.panned / lineHeight; lines != 0 {
		in.scroll(at, lines)
	}
	in.panned %= lineHeight
}

func (in *Inspector) scroll(at image.Point, steps int) (handled bool) {
	switch l := in.layout; {
	case at.In(l.variables):
		in.variables.scrolled -= steps
	case at.In(l.frame):
		in.happened.scrolled -= steps
	case at.In(l.track.Union(l.transport)):
		in.goBy(-steps)
	default:
		return false
	}
	return true
}

// click presses what was drawn there, selects an object or focuses the prompt. It leaves the
// click to the game if the pause menu is open, or if the game is running and reads the mouse.
func (in *Inspector) click(at image.Point) (handled bool) {
	game := in.runner.Game()
	in.prompt.focused = at.In(in.layout.prompt)
	if in.prompt.focused {
		in.hold(true)
	}
	for _, t := range slices.Backward(in.targets) {
		if at.In(t.area) {
			t.do()
			return true
		}
	}
	if game == nil || !at.In(in.layout.game) {
		return true
	}
	if in.player.InMenu() || !in.runner.Held() && game.Machine().UsesDevkit() {
		return false
	}
	in.selectAt(newScene(game.Machine()), in.layout.toGame(at))
	return true
}

// selectAt selects the object at a pixel of the screen. Where there are several, each click takes the next.
func (in *Inspector) selectAt(s scene, at image.Point) {
	pixel := geom.Box{}.Add(s.camera.Add(geom.Point(at)))
	under := slices.DeleteFunc(s.objects(), func(o *world.Object) bool { return !s.covers(o, pixel) })
	in.variables.scrolled = 0
	if len(under) == 0 {
		in.selected = 0
		return
	}
	in.selected = under[(slices.IndexFunc(under, in.isSelected)+1)%len(under)].Serial()
}

func (in *Inspector) isSelected(o *world.Object) bool { return o != nil && o.Serial() == in.selected }
