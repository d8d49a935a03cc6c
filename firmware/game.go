// Package firmware puts a cart's languages and the machine together. It is the
// way in for a Go program that embeds the console: Start a cart, then Step it.
package firmware

import (
	"image"
	"maps"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// Game is one run of a cart, through any run and load that it calls.
type Game struct {
	machine *console.Machine
	// cart is the one that was started, which the machine has unless that loaded another.
	cart *cart.Cart
	languages
	// err is a fault of a cart that this one loaded, found before it could start.
	err    error
	frames int

	recording *replay.Recording
	// menu is what has been done in the pause menu since the last frame.
	menu []replay.MenuAction
}

// Start compiles the cart and readies it for its first Step. The font may be
// left out of config. The caller must Close the game.
func Start(c *cart.Cart, config console.Config) (*Game, error) {
	return start(c, config, nil)
}

// Record is Start for a game that keeps a Recording of itself.
func Record(c *cart.Cart, config console.Config) (*Game, error) {
	if !config.Clock.IsZero() {
		config.Clock = replay.FixZone(config.Clock)
	}
	recording := &replay.Recording{Seed: new(config.Seed), Clock: config.Clock, Cart: replay.Fingerprint(c), Saves: map[string][]byte{}}
	if config.Saves != nil {
		config.Saves = watchedStore{config.Saves, recording.Saves}
	}
	return start(c, config, recording)
}

// ReplayConfig is config with what the recording says of seed, clock and saves.
// A recording's run never writes to the real saves.
func ReplayConfig(config console.Config, recording *replay.Recording) console.Config {
	if recording.Seed != nil {
		config.Seed = *recording.Seed
	} else {
		config.Seed = 0
	}
	stored := saves.Memory{}
	maps.Copy(stored, recording.Saves)
	config.Clock, config.Saves = recording.Clock, stored
	return config
}

func start(c *cart.Cart, config console.Config, recording *replay.Recording) (*Game, error) {
	if config.Font == nil {
		config.Font = font.Builtin()
	}
	m, err := console.New(c, config)
	if err != nil {
		return nil, err
	}
	g := &Game{machine: m, cart: c, recording: recording}
	if g.languages, err = attach(m); err != nil {
		return nil, err
	}
	return g, nil
}

// Step runs one frame, and returns Err.
func (g *Game) Step(in console.Input) error {
	if g.recording != nil && !g.machine.Suspended() && g.Err() == nil {
		g.recording.Append(replay.Frame{Input: in, Menu: g.menu})
		g.menu = g.menu[:0]
	}
	if g.machine.Status() == console.Relaunched && g.err == nil {
		g.err = g.relaunch()
	}
	_ = g.machine.Step(in) // Err has it
	if !g.machine.Suspended() {
		g.frames++
	}
	return g.Err()
}

func (g *Game) relaunch() error {
	next, err := g.machine.Successor()
	if err != nil {
		return err
	}
	attached, err := attach(next)
	if err == nil {
		g.machine, g.languages = next, attached
	}
	return err
}

// Replay runs one frame of a recording, and returns Err.
func (g *Game) Replay(frame replay.Frame) error {
	for _, action := range frame.Menu {
		g.UseMenu(action)
	}
	return g.Step(frame.Input)
}

// UseMenu does something in the pause menu, so that a recording has it too, and
// says whether the menu stays open.
func (g *Game) UseMenu(action replay.MenuAction) (stay bool) {
	if g.recording != nil {
		g.menu = append(g.menu, action)
	}
	if action.Slot == 0 {
		g.machine.PlayInMenu()
		return true
	}
	return g.machine.Choose(action.Slot, action.Button)
}

// Machine is the machine that is running now. A cart's run and load replace it.
func (g *Game) Machine() *console.Machine { return g.machine }

// Status is never Relaunched, since the next Step carries that out.
func (g *Game) Status() console.Status {
	switch status := g.machine.Status(); {
	case g.err != nil:
		return console.Failed
	case status != console.Relaunched:
		return status
	}
	return console.Running
}

// Err is the fault that stopped the game, or nil. source.Report words it in full.
func (g *Game) Err() error {
	if g.err != nil {
		return g.err
	}
	return g.machine.Err()
}

// Frames is the number of frames run.
func (g *Game) Frames() int { return g.frames }

// Image is the last frame, as a new 128x128 image.
func (g *Game) Image() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, gfx.Size, gfx.Size))
	gfx.Paint(img, g.machine.Picture())
	return img
}

// Recording is the run so far, or nil for a game that Record did not start.
func (g *Game) Recording() *replay.Recording {
	if g.recording != nil && len(g.menu) > 0 && g.Err() != nil {
		// The fault was in a menu item, so no frame came to carry it.
		g.recording.Append(replay.Frame{Menu: g.menu})
		g.menu = nil
	}
	return g.recording
}

// Close ends the game and writes what is still unsaved.
func (g *Game) Close() { g.machine.Close() }

// watchedStore notes each file as the run first found it.
type watchedStore struct {
	console.Store
	found map[string][]byte
}

func (s watchedStore) Load(name string) ([]byte, error) {
	data, err := s.Store.Load(name)
	// A cart cannot read its logs back, so a replay has no need of them.
	if _, seen := s.found[name]; err == nil && !seen && !strings.HasSuffix(name, ".p8l") {
		s.found[name] = data
	}
	return data, err
}
