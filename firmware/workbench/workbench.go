// Package workbench is the player with the developer's tools around it: reload on
// save, the inspector and captures. An exported game leaves it out.
package workbench

import (
	"image"
	"iter"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/firmware/workbench/internal/inspector"
	"github.com/fc/fc/internal/files/watch"
)

// Options says where the tools get and put things. All of it may be left out.
type Options struct {
	player.Options
	// Load reads the cart again when one of its files has been saved.
	Load func() (*cart.Cart, error)
	// FS holds the cart's files, which are watched for saves. Nil is the disk.
	FS cart.FS
	// SetLabel makes a picture the cart's label, which is then for the user to save.
	SetLabel func(*gfx.Picture)
	// Captures takes the screenshots and GIFs that the user asks for, and CartCaptures those that the cart does.
	Captures, CartCaptures console.Store
	// Inspect starts with the inspector open.
	Inspect bool
}

// Bench plays one cart.
type Bench struct {
	*player.Player
	options   Options
	cart      *cart.Cart
	reloader  reloader
	captures  captures
	inspector *inspector.Inspector
	// future is a recording to put on the timeline when the game has finished seeking, or nil.
	future *replay.Recording
	// gameEvents holds the events that no tool has handled.
	gameEvents []device.Event
}

// New starts the cart. If it cannot start, the bench shows why, and waits for a save.
func New(c *cart.Cart, options Options) *Bench {
	if options.Report == nil {
		options.Report = func(error) {}
	}
	options.Rewind = true
	b := &Bench{options: options, cart: c}
	b.reloader.watcher = watch.New(options.FS)
	b.reloader.watcher.Watch(c.Files)
	b.reportWarnings()
	options.ErrorHint = func() string { return b.inspector.KeyName("f1") + " inspect" }
	options.ErrorLocals = func() iter.Seq[string] { return b.inspector.CrashLocals }
	b.Player = player.New(c, options.Options)
	b.Runner().Observe(runner.Observer{AfterStep: b.captureFrame, ShouldRetry: b.reloader.shouldRetry})
	b.inspector = inspector.New(b.Player, options.Inspect)
	return b
}

// Step runs a frame of the game, with the inspector over it if that is open.
func (b *Bench) Step(events []device.Event, view image.Point) device.Frame {
	b.reloadIfSaved()
	if b.future != nil && b.Err() == nil && !b.Seeking() {
		b.Game().SetFuture(b.future)
		b.future = nil
	}
	b.gameEvents = b.gameEvents[:0]
	for _, e := range events {
		if !b.shortcut(e) && !b.inspector.HandleEvent(&e) {
			b.gameEvents = append(b.gameEvents, e)
		}
	}
	return b.inspector.Step(b.gameEvents, view)
}

// shortcut acts on the keys for replaying and capturing, and says whether e was
// one. As in PICO-8, each capture has a function key and a Ctrl key.
func (b *Bench) shortcut(e device.Event) (handled bool) {
	if e.Kind != device.KeyDown {
		return false
	}
	ctrl := e.Mods&device.Ctrl != 0
	var act func()
	switch {
	case e.Key == device.KeyF5, ctrl && e.Mods&device.Shift != 0 && e.Shortcut() == 'r':
		act = b.Rerun
	case e.Key == device.KeyF6, ctrl && e.Key == device.Key6:
		act = func() { b.screenshot(b.options.Captures) }
	case e.Key == device.KeyF7, ctrl && e.Key == device.Key7:
		act = b.captureLabel
	case e.Key == device.KeyF8, ctrl && e.Key == device.Key8:
		act = b.startGIF
	case e.Key == device.KeyF9, ctrl && e.Key == device.Key9:
		act = func() { b.saveGIF(b.options.Captures) }
	default:
		return false
	}
	if !e.Repeat {
		act()
	}
	return true
}

// HoldInInspector opens the inspector and holds the game, once it has come to Options.Until.
// The rest of Options.Replay then lies ahead on the timeline.
func (b *Bench) HoldInInspector() {
	b.inspector.Hold()
	b.future = b.options.Replay
}

// Debugger is the line debugger that follows the bench's games, for the studio's code editor.
// The inspector opens at any stop that the editor does not show.
func (b *Bench) Debugger(shows func(*debugger.Stop) bool) *debugger.Debugger {
	return b.inspector.ShareDebugger(shows)
}

// Inspecting says whether the inspector is open.
func (b *Bench) Inspecting() bool { return b.inspector.Open() }

// Close ends the run.
func (b *Bench) Close() { b.Player.Close() }
