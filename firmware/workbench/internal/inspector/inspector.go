// Package inspector shows what a game's objects are made of, and lets a developer
// hold the game and step it. It draws at the window's resolution.
package inspector

import (
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/runner"
)

// stepSize is how far a held game is to move in the next Step.
type stepSize uint8

const (
	noStep stepSize = iota
	oneFrame
	onePixel
)

// Inspector stands between a player and its host.
type Inspector struct {
	player   *player.Player
	runner   *runner.Runner
	open     bool
	stepSize stepSize
	selected *world.Object
	// scrolled is how many of the fields lie above the panel.
	scrolled int
	trace    trace
	graph    graph
	prompt   prompt
	layout   layout
	canvas   *canvas.Canvas
	// drewLast says that the host's last surface was the inspector's, so the game's must be shown afresh.
	drewLast bool
}

// New makes an inspector for a player.
func New(p *player.Player, open bool) *Inspector {
	in := &Inspector{player: p, runner: p.Runner(), open: open}
	in.runner.Observe(runner.Observer{Attach: in.listen, BeforeStep: in.beforeStep, AfterStep: in.afterStep})
	return in
}

func (in *Inspector) setOpen(open bool) {
	if open == in.open {
		return
	}
	in.open = open
	if game := in.runner.Game(); game != nil {
		in.listen(game)
	}
}

// Open says whether the inspector is showing.
func (in *Inspector) Open() bool { return in.open }

// HandleEvent acts on an event that is meant for the inspector, and says whether
// it was. In any other event it converts the pointer's position to the game's pixels.
func (in *Inspector) HandleEvent(e *device.Event) bool {
	if e.Kind == device.KeyDown && in.handleKey(e) {
		return true
	}
	if !in.open {
		return false
	}
	if in.prompt.focused && in.prompt.handleEvent(e, in.eval) {
		return true
	}
	if e.Kind == device.KeyDown && e.Key == device.KeyEnter && e.Mods == 0 && in.runner.Held() {
		in.prompt.focused = true
		return true
	}
	if e.Kind == device.Wheel && e.At.In(in.layout.side) {
		in.scrolled -= e.Delta.Y
		return true
	}
	at := e.At
	e.At = in.layout.toGame(at)
	return e.Kind == device.MouseDown && in.click(at)
}

func (in *Inspector) handleKey(e *device.Event) bool {
	switch e.Key {
	case device.KeyF1:
		if !e.Repeat {
			in.setOpen(!in.open)
			in.hold(false)
		}
	case device.KeyF2:
		if !e.Repeat {
			in.setOpen(true)
			in.hold(!in.runner.Held())
		}
	case device.KeyF3:
		in.step(oneFrame)
	case device.KeyF4:
		in.step(onePixel)
	default:
		return false
	}
	return true
}

func (in *Inspector) hold(on bool) {
	in.stepSize = noStep
	in.prompt.focused = in.prompt.focused && on
	in.runner.Hold(on)
}

func (in *Inspector) step(by stepSize) {
	in.setOpen(true)
	in.hold(true)
	in.stepSize = by
}

// click selects an object or focuses the prompt. It leaves the click to the game
// if the pause menu is open, or if the game is running and reads the mouse.
func (in *Inspector) click(at image.Point) (handled bool) {
	game := in.runner.Game()
	in.prompt.focused = at.In(in.layout.prompt)
	if in.prompt.focused {
		in.hold(true)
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
	in.scrolled = 0
	if len(under) == 0 {
		in.selected = nil
		return
	}
	in.selected = under[(slices.Index(under, in.selected)+1)%len(under)]
}

// Step is the player's Step, with the inspector around its picture.
func (in *Inspector) Step(events []device.Event, view image.Point) device.Frame {
	if !in.open {
		frame := in.player.Step(events, view)
		frame.Still, in.drewLast = frame.Still && !in.drewLast, false
		return frame
	}
	if in.stepSize != noStep {
		in.player.Nudge()
	}
	frame := in.player.Step(events, view)
	in.stepSize = noStep
	in.draw(frame.Surface, view)
	frame.Surface, frame.Still, in.drewLast = in.canvas.Image, false, true
	frame.HideCursor, frame.LockPointer = false, false
	frame.NoTextInput = frame.NoTextInput && !in.prompt.focused
	return frame
}
