// Package inspector shows what a game's objects are made of, and lets a developer
// hold the game, step it and go back in time. It draws at the window's resolution.
package inspector

import (
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/internal/debugger"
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
	debugger *debugger.Debugger
	lastStop *debugger.Stop
	// shownElsewhere says that another tool shows a stop, so that the inspector need not open.
	shownElsewhere func(*debugger.Stop) bool
	open           bool
	stepSize       stepSize
	// selected is the serial of an object, or 0. A pointer would not outlast a seek.
	selected int
	// picked is the row that was clicked last, or nil.
	picked              path
	variables, happened tree

	timeline timeline
	// goal is the frame to go to in the next Step, and search the one that is under way. Either may be nil.
	goal   *int
	search *search
	found  found
	// message is the answer to the last request, until the game moves on.
	message string

	trace      trace
	changes    changes
	trajectory trajectory
	graph      graph
	prompt     prompt

	pointer  image.Point
	dragging bool
	// swiping is set while a finger that came down at swipeFrom scrolls a list, and panned is its motion that has not yet made a line.
	swiping   bool
	swipeFrom image.Point
	panned    int

	keymap      chord.Keymap
	touchScreen bool
	// releases has the game's buttons let go in the next Step. One that was only tapped, or Shift, which
	// is the second player's, would otherwise take over from the recorded input.
	releases bool
	targets  []target
	layout   layout
	canvas   *canvas.Canvas
	// drewLast says that the host's last surface was the inspector's, so the game's must be shown afresh.
	drewLast bool
}

// New makes an inspector for a player.
func New(p *player.Player, open bool) *Inspector {
	in := &Inspector{player: p, runner: p.Runner(), debugger: debugger.New(debugger.Options{Seek: p.Seek, Patience: searchSlice}), open: open}
	in.debugger.Follow(in.runner)
	in.runner.FollowTimeline(open)
	in.runner.Observe(runner.Observer{Attach: in.listen, BeforeStep: in.beforeStep, AfterStep: in.afterStep})
	return in
}

func (in *Inspector) setOpen(open bool) {
	if open == in.open {
		return
	}
	in.open, in.dragging = open, false
	in.runner.FollowTimeline(open)
	if game := in.runner.Game(); game != nil {
		in.listen(game)
	}
}

// Open says whether the inspector is showing.
func (in *Inspector) Open() bool { return in.open }

// Hold opens the inspector and holds the game.
func (in *Inspector) Hold() {
	in.setOpen(true)
	in.hold(true)
}

// KeyName is what to tell the user of this host to press for a chord.
func (in *Inspector) KeyName(chord string) string { return in.keymap.Name(chord) }

// HandleEvent acts on an event that is meant for the inspector, and says whether
// it was. In any other event it converts the pointer's position to the game's pixels.
func (in *Inspector) HandleEvent(e *device.Event) bool {
	in.keymap.Note(*e)
	in.touchScreen = in.touchScreen || e.Kind == device.TouchScreen
	if e.Kind == device.KeyDown && in.handleKey(e) {
		in.releases = in.releases || e.Mods&device.Shift != 0
		return true
	}
	if !in.open {
		return false
	}
	if in.prompt.focused && in.prompt.handleEvent(e, in.eval) {
		return true
	}
	switch e.Kind {
	case device.KeyDown:
		return in.runner.Held() && e.Mods == 0 && in.handleHeldKey(e.Key)
	case device.MouseMove, device.MouseDown, device.MouseUp, device.Wheel:
		handled := in.handlePointer(e)
		e.At = in.layout.toGame(e.At)
		return handled
	case device.Pan:
		in.pan(e.At, e.Delta.Y)
		return true
	case device.FocusLost:
		in.dragging = false
	}
	return false
}

// handleHeldKey has the keys that are the game's while it runs.
func (in *Inspector) handleHeldKey(key device.Key) (handled bool) {
	game := in.runner.Game()
	switch {
	case game == nil || in.player.InMenu():
		return false
	case key == device.KeyEnter:
		in.prompt.focused = true
	case key == device.KeyEscape && in.search != nil:
		in.goTo(in.search.origin)
	case key == device.KeyHome:
		in.goTo(0)
	case key == device.KeyEnd:
		in.goTo(game.LastFrame())
	case key == device.KeyPageUp:
		in.goBy(-game.Machine().FPS())
	case key == device.KeyPageDown:
		in.goBy(game.Machine().FPS())
	default:
		return false
	}
	return true
}

func (in *Inspector) handleKey(e *device.Event) bool {
	shift := e.Mods&device.Shift != 0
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
		if shift {
			in.stepBack()
		} else {
			in.step(oneFrame)
		}
	case device.KeyF4:
		if !shift {
			in.step(onePixel)
		} else if !e.Repeat {
			in.findLastChange()
		}
	case device.KeyF10:
		in.stepLine(e.Mods)
	default:
		return false
	}
	return true
}

func (in *Inspector) hold(on bool) {
	in.stepSize, in.search, in.message = noStep, nil, ""
	in.prompt.focused = in.prompt.focused && on
	if !on || in.debugger.Stepping() {
		in.debugger.Continue()
	}
	in.runner.Hold(on)
}

func (in *Inspector) step(by stepSize) {
	in.Hold()
	in.stepSize = by
}

// Step is the player's Step, with the inspector around its picture.
func (in *Inspector) Step(events []device.Event, view image.Point) device.Frame {
	in.travel()
	if in.releases {
		events, in.releases = append(events, device.Event{Kind: device.FocusLost}), false
	}
	if in.stepSize != noStep {
		in.player.Nudge()
	}
	frame := in.player.Step(events, view)
	in.stepSize = noStep
	in.noteStop()
	if !in.open {
		frame.Still, in.drewLast = frame.Still && !in.drewLast, false
		return frame
	}
	if game := in.runner.Game(); game != nil {
		in.look(game)
	}
	in.draw(frame.Surface, view)
	frame.Surface, frame.Still, in.drewLast = in.canvas.Image, false, true
	frame.HideCursor, frame.LockPointer = false, false
	frame.NoTextInput = frame.NoTextInput && !in.prompt.focused
	return frame
}
