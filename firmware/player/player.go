// Package player is the App that plays a cart: it maps keys and pads to
// buttons, and adds the pause menu and the error screen. An exported game is this alone.
package player

import (
	"image"
	"iter"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
)

// Options says how a cart is played. All of it may be left out.
type Options struct {
	// Config is asked at each start and restart, so that every run can have its own seed.
	Config func(*cart.Cart) console.Config
	// Settings keeps the volume and the controls.
	Settings console.Store
	// Report is given the cart's errors, and warnings.
	Report func(error)

	// Replay is played from the first start, before the controls are handed over.
	Replay *replay.Recording
	// Until, if not 0, runs Replay at full speed to that frame, and hands over there.
	Until int

	// Rewind lets the user rewind, and save and load a state, even if the cart's __meta__ does not.
	Rewind bool

	// Leave, if not empty, is the label of a menu item for leaving the game. That item and Esc then set Left.
	Leave string
	// ErrorHint gives a few words for the top of the error screen, such as the key of a tool.
	ErrorHint func() string
	// ErrorLocals gives the variables of the call that has failed, as lines for the error screen.
	ErrorLocals func() iter.Seq[string]
	// Observers follow every step of every run.
	Observers []runner.Observer
	// OnFrame is called in place of each frame, with a function that runs it, and says whether to quit.
	// An observer can do the same, and works without a window too.
	OnFrame func(game *firmware.Game, run func()) (quit bool)
	// OnEnd is called once for each run: when it fails, or else when it is closed.
	// A run that is rewound from its failure ends a second time.
	OnEnd func(*firmware.Game)
}

// Player plays one cart.
type Player struct {
	options Options
	cart    *cart.Cart
	runner  *runner.Runner
	// err is the error that has been reported, and is on the screen.
	err      error
	settings settings
	controls controls
	volume   volume
	screen   *screen
	// menu is nil while the game is not paused.
	menu  *menu
	frame device.Frame
	left  bool
	// pauseHeld counts the frames for which the pause button has been down.
	pauseHeld int
	using     inputDevice
	stall     stall
	rewinder  rewinder
	// saved is the state that this run saved last, which it can load at once, or nil.
	saved *firmware.State
	// loading is the recording of a state that is being loaded, or nil.
	loading *replay.Recording
}

// New starts the cart. If it cannot start, the player shows why.
func New(c *cart.Cart, options Options) *Player {
	if options.Report == nil {
		options.Report = func(error) {}
	}
	p := &Player{options: options, cart: c, screen: newScreen()}
	var err error
	p.settings, err = loadSettings(options.Settings)
	if err != nil {
		options.Report(err)
		p.options.Settings = nil
	}
	p.volume.gain = p.settings.gain()
	running := runner.Options{Config: options.Config, Input: p.liveInput, Record: true}
	if p.canRewind() {
		running.History = historyBudget
	}
	p.runner = runner.New(c, running)
	p.runner.Observe(options.Observers...)
	p.beginRun(p.runner.Start(options.Replay, options.Until))
	return p
}

func (p *Player) setTitleAndIcon() {
	p.frame.Title, p.frame.Icon = p.cart.Meta.Title, nil
	if p.frame.Title == "" {
		p.frame.Title = filepath.Base(p.cart.Name)
	}
	p.frame.Title = source.Printable(p.frame.Title)
	if p.cart.Label != nil {
		p.frame.Icon = image.NewRGBA(screenBounds)
		gfx.PaintIn(p.frame.Icon, p.cart.Label, p.cart.Palette)
	}
}

// Step runs a frame of the game, or of the menu over it.
func (p *Player) Step(events []device.Event, _ image.Point) device.Frame {
	if p.left {
		p.reloadSettings()
	}
	p.left, p.frame.Samples, p.frame.Copy = false, nil, ""
	for _, e := range events {
		p.handle(e)
	}
	rewound := p.rewind()
	if !p.left && !p.frame.Quit && p.err == nil && !rewound {
		p.advance()
		p.pauseIfHeld()
	}
	p.frame.Samples = p.volume.apply(p.frame.Samples, p.settings.gain())
	p.showLoading()
	p.showSaveTrouble()
	p.draw()
	return p.frame
}

func (p *Player) handle(e device.Event) {
	p.using.note(e)
	if p.handleTimeKey(e) {
		return
	}
	shortcut := e.Kind == device.KeyDown && e.Mods&device.Ctrl != 0 && !e.Repeat
	switch {
	case e.Kind == device.Close, shortcut && e.Shortcut() == 'q':
		p.frame.Quit = true
	case e.Kind == device.FullScreen:
		p.frame.FullScreen = e.On
	case shortcut && e.Shortcut() == 'm':
		p.toggleMute()
		p.Notify("sound " + onOrOff(!p.settings.muted))
	case shortcut && e.Shortcut() == 'r':
		p.Restart()
	case p.menu != nil:
		p.controls.note(e)
		p.menu.handle(e)
	case e.Kind == device.KeyDown && e.Key == device.KeyEscape && !e.Repeat:
		if p.options.Leave != "" {
			p.leave()
		} else {
			p.pause()
		}
	case (!p.takesInput() || p.interrupted()) && !e.Repeat && e.Mods&device.Alt == 0 && p.settings.buttonsOf(e)&console.Pause != 0:
		p.pause()
	case e.Kind == device.MouseDown && p.using == touchScreen && (p.err != nil || p.stopped()):
		p.pause()
	default:
		p.controls.note(e)
	}
}

// takesInput says whether the game is running on live input. If so, the cart sees
// the pause button before the player does, and may keep the menu from opening.
func (p *Player) takesInput() bool {
	return p.err == nil && !p.runner.Replaying() && !p.runner.Held() && p.Game().Status() == console.Running
}

// InMenu says that the pause menu is showing.
func (p *Player) InMenu() bool { return p.menu != nil }

func (p *Player) leave() {
	p.menu, p.left, p.rewinder = nil, true, rewinder{}
	p.controls.release()
	p.saveGame()
}

// saveGame writes unsaved data before a pause, which may last any time.
func (p *Player) saveGame() {
	if p.Game() != nil {
		p.Game().Machine().Save()
	}
}

// Notify shows a line of UTF-8 over the game for a few seconds.
func (p *Player) Notify(text string) { p.screen.notice, p.screen.noticeLeft = text, noticeTime }

// Complain shows a line of UTF-8 over the game until it is replaced; "" takes it away.
func (p *Player) Complain(text string) { p.screen.errorBanner = text }

// Left says that in the last Step the user asked to leave the game. It stands
// still, and goes on if stepped again.
func (p *Player) Left() bool { return p.left }
