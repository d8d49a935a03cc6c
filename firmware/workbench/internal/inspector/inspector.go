// Package inspector shows what a game's objects are made of, and lets a maker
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
)

// stride is how far a held game is to move.
type stride uint8

const (
	still stride = iota
	oneFrame
	onePixel
)

// Inspector stands between a player and its host.
type Inspector struct {
	player     *player.Player
	open, held bool
	stride     stride
	selected   *world.Object
	// scrolled is how many of the fields lie above the panel.
	scrolled int
	trace    trace
	graph    graph
	prompt   prompt
	layout   layout
	canvas   *canvas.Canvas
	// stale says that the host's last surface was the inspector's.
	stale bool
}

// New makes an inspector for a player.
func New(p *player.Player, open bool) *Inspector { return &Inspector{player: p, open: open} }

// Open says whether the inspector is showing.
func (in *Inspector) Open() bool { return in.open }

// Takes acts on an event that is the inspector's, and says whether it was. In
// any other it puts the pointer's place in the game's own pixels.
func (in *Inspector) Takes(e *device.Event) bool {
	if e.Kind == device.KeyDown && in.key(e) {
		return true
	}
	if !in.open {
		return false
	}
	if in.prompt.focused && in.prompt.takes(e, in.eval) {
		return true
	}
	if e.Kind == device.KeyDown && e.Key == device.KeyEnter && e.Mods == 0 && in.held {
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

func (in *Inspector) key(e *device.Event) bool {
	switch e.Key {
	case device.KeyF1:
		if !e.Repeat {
			in.open = !in.open
			in.hold(false)
		}
	case device.KeyF2:
		if !e.Repeat {
			in.open = true
			in.hold(!in.held)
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
	in.held, in.stride = on, still
	in.prompt.focused = in.prompt.focused && on
	in.player.Hold(on)
}

func (in *Inspector) step(by stride) {
	in.open = true
	in.hold(true)
	in.stride = by
}

// click leaves the click to the game if that is running and reads the mouse, or shows its menu.
func (in *Inspector) click(at image.Point) (taken bool) {
	game := in.player.Game()
	if in.prompt.focused = at.In(in.layout.prompt); in.prompt.focused {
		in.hold(true)
	}
	if game == nil || !at.In(in.layout.game) {
		return true
	}
	if in.player.InMenu() || !in.held && game.Machine().UsesDevkit() {
		return false
	}
	in.choose(newScene(game.Machine()), in.layout.toGame(at))
	return true
}

// choose selects the object at a pixel of the screen. Where there are several, each click takes the next.
func (in *Inspector) choose(s scene, at image.Point) {
	pixel := geom.Box{}.Add(s.camera.Add(geom.Point(at)))
	under := slices.DeleteFunc(s.objects(), func(o *world.Object) bool { return !s.covers(o, pixel) })
	if in.scrolled = 0; len(under) == 0 {
		in.selected = nil
		return
	}
	in.selected = under[(slices.Index(under, in.selected)+1)%len(under)]
}

// Step is the player's Step, with the inspector round its picture.
func (in *Inspector) Step(events []device.Event, view image.Point) device.Frame {
	if !in.open {
		frame := in.player.Step(events, view)
		frame.Still, in.stale = frame.Still && !in.stale, false
		return frame
	}
	if in.stride != still {
		in.player.Nudge()
	}
	frame := in.player.Step(events, view)
	in.stride = still
	in.draw(frame.Surface, view)
	frame.Surface, frame.Still, in.stale = in.canvas.Image, false, true
	frame.HideCursor, frame.LockPointer = false, false
	return frame
}
