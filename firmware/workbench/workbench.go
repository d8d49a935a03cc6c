// Package workbench is the player with a maker's tools round it: reload on
// save, the inspector and captures. An exported game leaves it out.
package workbench

import (
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/workbench/internal/inspector"
)

// Options says where the tools get and put things. All of it may be left out.
type Options struct {
	player.Options
	// Load reads the cart again when one of its files has been saved.
	Load func() (*cart.Cart, error)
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
	camera    camera
	inspector *inspector.Inspector
	// forGame is the events that no tool took.
	forGame []device.Event
}

// New starts the cart. If it cannot start, the bench shows why, and waits for a save.
func New(c *cart.Cart, options Options) *Bench {
	if options.Report == nil {
		options.Report = func(error) {}
	}
	b := &Bench{options: options, cart: c}
	options.OnFrame, options.OnEnd, options.Report = b.onFrame, b.onEnd, b.report
	b.warnOfSlips()
	b.Player = player.New(c, options.Options)
	b.inspector = inspector.New(b.Player, options.Inspect)
	b.watch(c.Files, false)
	return b
}

func (b *Bench) onFrame(game *firmware.Game, run func()) (quit bool) {
	run = b.inspector.Observed(game, run)
	if b.options.OnFrame != nil {
		quit = b.options.OnFrame(game, run)
	} else {
		run()
	}
	b.film(game.Machine())
	b.reloader.retrying = !quit && b.reloader.mayCure(game)
	return quit
}

// onEnd and report keep quiet about a fault that is being tried again. If it is a real one, it will be back.
func (b *Bench) onEnd(game *firmware.Game) {
	if b.options.OnEnd != nil && !b.reloader.retrying {
		b.options.OnEnd(game)
	}
}

func (b *Bench) report(err error) {
	if !b.reloader.retrying {
		b.options.Report(err)
	}
}

// Step runs a frame of the game, with the inspector over it if that is open.
func (b *Bench) Step(events []device.Event, view image.Point) device.Frame {
	b.reloadIfSaved()
	b.forGame = b.forGame[:0]
	for _, e := range events {
		if !b.shortcut(e) && !b.inspector.Takes(&e) {
			b.forGame = append(b.forGame, e)
		}
	}
	frame := b.inspector.Step(b.forGame, view)
	if b.reloader.retrying {
		b.reloader.retrying = false
		b.Rerun()
		frame = b.inspector.Step(nil, view)
		frame.Still = false // The host never saw the frame before.
	}
	return frame
}

// shortcut has PICO-8's two keys for each capture.
func (b *Bench) shortcut(e device.Event) (taken bool) {
	if e.Kind != device.KeyDown {
		return false
	}
	ctrl := e.Mods&device.Ctrl != 0
	var act func()
	switch {
	case e.Key == device.KeyF5, ctrl && e.Mods&device.Shift != 0 && e.Symbol == 'r':
		act = b.Rerun
	case e.Key == device.KeyF6, ctrl && e.Key == device.Key6:
		act = func() { b.screenshot(b.options.Captures) }
	case e.Key == device.KeyF7, ctrl && e.Key == device.Key7:
		act = b.label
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

// Inspecting says whether the inspector is open.
func (b *Bench) Inspecting() bool { return b.inspector.Open() }

// Close ends the run and the watch.
func (b *Bench) Close() {
	b.reloader.close()
	b.Player.Close()
}
