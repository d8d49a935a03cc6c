// Package firmware puts a cart's languages and the machine together. It is the
// way in for a Go program that embeds the console: Start a cart, then Step it.
package firmware

import (
	"fmt"
	"image"
	"maps"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/dims"
)

// Game is one run of a cart, through any run and load that it calls.
type Game struct {
	machine *console.Machine
	// cart is the cart that was started. The machine has another after a load.
	cart *cart.Cart `digest:"-"`
	// config is what the game was started with.
	config console.Config `digest:"-" snapshot:"-"`
	languages
	// err is the error of a cart that this one loaded, and that could not start.
	// Digest adds its text.
	err    error `digest:"-"`
	frames int

	// recording says how the game came to its state, and is no part of it.
	recording *replay.Recording `digest:"-" snapshot:"-"`
	// menuActions are the uses of the pause menu that the recording does not have yet.
	menuActions []replay.MenuAction `digest:"-" snapshot:"-"`
	history     history             `digest:"-" snapshot:"-"`
	// beforeFrame is from BeforeFrame.
	beforeFrame func() `digest:"-" snapshot:"-"`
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
	recording := &replay.Recording{Seed: new(config.Seed), Clock: config.Clock, Cart: replay.Fingerprint(c)}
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
	config.Clock, config.Saves, config.SaveSession = recording.Clock, stored, nil
	return config
}

func start(c *cart.Cart, config console.Config, recording *replay.Recording) (*Game, error) {
	if config.Font == nil {
		config.Font = font.Builtin()
	}
	g := &Game{cart: c, recording: recording, history: history{firstCart: c}}
	g.config = g.history.withMuting(config)
	var err error
	if g.machine, g.languages, err = boot(c, g.config); err != nil {
		return nil, err
	}
	return g, nil
}

func boot(c *cart.Cart, config console.Config) (*console.Machine, languages, error) {
	m, err := console.New(c, config)
	if err != nil {
		return nil, languages{}, err
	}
	attached, err := attach(m)
	return m, attached, err
}

// Step runs one frame, and returns Err. After a Seek, it starts a new future.
func (g *Game) Step(in console.Input) error {
	g.startNewFuture()
	if g.recording != nil && !g.machine.Suspended() && g.Err() == nil {
		g.recording.Append(replay.Frame{Input: in, Menu: g.menuActions})
		g.menuActions = g.menuActions[:0]
	}
	g.step(in)
	g.notePlayed()
	return g.Err()
}

func (g *Game) step(in console.Input) {
	defer g.snapshotIfDue(time.Now())
	if g.machine.Status() == console.Relaunched && g.err == nil {
		g.err = g.relaunch()
	}
	if g.beforeFrame != nil && !g.machine.Suspended() {
		g.beforeFrame()
	}
	_ = g.machine.Step(in) // Err reports any error.
	if !g.machine.Suspended() {
		g.frames++
	}
}

// BeforeFrame has a debugger's function called as each frame begins, even in a seek, and
// after any run or load has replaced the machine. Nil ends that.
func (g *Game) BeforeFrame(call func()) { g.beforeFrame = call }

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

// UseMenu carries out an action of the pause menu, adds it to any recording, and
// says whether the menu stays open.
func (g *Game) UseMenu(action replay.MenuAction) (stay bool) {
	g.startNewFuture()
	if g.recording != nil {
		g.menuActions = append(g.menuActions, action)
	}
	return g.useMenu(action)
}

func (g *Game) useMenu(action replay.MenuAction) (stay bool) {
	if action.Slot == 0 {
		g.machine.PlayInMenu()
		return true
	}
	return g.machine.Choose(action.Slot, action.Button)
}

// Machine is the machine that is running now. A cart's run and load replace it.
func (g *Game) Machine() *console.Machine { return g.machine }

// Status is the machine's status. It is never Relaunched, since the next Step
// starts the new machine.
func (g *Game) Status() console.Status {
	switch status := g.machine.Status(); {
	case g.err != nil:
		return console.Failed
	case status != console.Relaunched:
		return status
	}
	return console.Running
}

// Err is the error that stopped the game, or nil. source.Report formats it in full.
func (g *Game) Err() error {
	if g.err != nil {
		return g.err
	}
	return g.machine.Err()
}

// Frames is the number of frames run.
func (g *Game) Frames() int { return g.frames }

// Digest is a hash of the game's whole state: memory, drawing, sound, the world,
// both languages and the work counted so far. Two games of one cart that were
// given the same Config and input have the same digest, wherever its files are
// (unless an error's text names them). It is for comparing games within one
// version of the console. Call it between steps; it changes nothing.
func (g *Game) Digest() [32]byte { return digest.Of(g, fmt.Sprint(g.err)) }

// Image is the last frame, as a new 128x128 image.
func (g *Game) Image() *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, dims.ScreenSize, dims.ScreenSize))
	gfx.PaintIn(img, g.machine.Picture(), g.machine.Cart.Palette)
	return img
}

// Recording is the run so far, or nil for a game that Record did not start.
func (g *Game) Recording() *replay.Recording {
	timeline := g.Timeline()
	if g.history.tape != nil {
		return g.recordedSoFar()
	}
	return timeline
}

// Cart is the cart that was started, as last reloaded. After a load, the machine has another.
func (g *Game) Cart() *cart.Cart { return g.cart }

// Close ends the game and writes what is still unsaved.
func (g *Game) Close() { g.machine.Close() }
