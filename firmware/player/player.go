// Package player is the App that plays a cart: it maps keys and pads to
// buttons, and adds the pause menu and the error screen. An exported game is this alone.
package player

import (
	"image"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
)

// Options says how a cart is played. All of it may be left out.
type Options struct {
	// Config is asked at each start and restart, so that every run can have its own seed.
	Config func(*cart.Cart) console.Config
	// Settings keeps the volume and the controls.
	Settings console.Store
	// Report hears of the cart's faults, and of warnings.
	Report func(error)

	// Replay is played from the first start, before the controls are handed over.
	Replay *replay.Recording
	// Until, if not 0, runs Replay at full speed to that frame, and hands over there.
	Until int

	// Leave, if not empty, names a menu item that does what Esc then does: set Left.
	Leave string
	// OnFrame is called in place of each frame, with a function that runs it, and says whether to quit.
	OnFrame func(game *firmware.Game, run func()) (quit bool)
	// OnEnd is called once for each run: when it fails, or else when it is closed.
	OnEnd func(*firmware.Game)
}

// Player plays one cart.
type Player struct {
	options  Options
	cart     *cart.Cart
	game     *firmware.Game
	playback playback
	err      error
	settings settings
	controls controls
	volume   volume
	screen   *screen
	// menu is nil while the game is not paused.
	menu  *menu
	frame device.Frame
	left  bool
	// held is set while a debugger keeps the game still, and nudged when it wants it to move once.
	held, nudged bool
}

// New starts the cart. If it cannot start, the player shows why.
func New(c *cart.Cart, options Options) *Player {
	if options.Config == nil {
		options.Config = func(*cart.Cart) console.Config { return console.Config{} }
	}
	if options.Report == nil {
		options.Report = func(error) {}
	}
	p := &Player{options: options, cart: c, screen: newScreen()}
	var err error
	if p.settings, err = loadSettings(options.Settings); err != nil {
		options.Report(err)
		p.options.Settings = nil
	}
	p.volume.gain = p.settings.gain()
	p.start(options.Replay, options.Until)
	return p
}

// Restart runs the cart from its beginning.
func (p *Player) Restart() { p.start(nil, 0) }

func (p *Player) start(recording *replay.Recording, until int) {
	p.Close()
	p.menu, p.playback, p.err = nil, playback{}, nil
	p.controls.release()
	p.dressWindow()
	config := p.options.Config(p.cart)
	if recording != nil {
		config = firmware.ReplayConfig(config, recording)
		p.playback = playback{recording: recording, tape: recording.Play(), until: until}
	}
	if p.game, p.err = firmware.Record(p.cart, config); p.err != nil {
		p.options.Report(p.err)
	}
}

func (p *Player) dressWindow() {
	p.frame.Title, p.frame.Icon = p.cart.Meta.Title, nil
	if p.frame.Title == "" {
		p.frame.Title = filepath.Base(p.cart.Name)
	}
	p.frame.Title = source.Printable(p.frame.Title)
	if p.cart.Label != nil {
		p.frame.Icon = image.NewRGBA(screenBounds)
		gfx.Paint(p.frame.Icon, p.cart.Label)
	}
}

// Step runs a frame of the game, or of the menu over it.
func (p *Player) Step(events []device.Event, _ image.Point) device.Frame {
	p.left, p.frame.Samples, p.frame.Copy = false, nil, ""
	for _, e := range events {
		p.handle(e)
	}
	if !p.left && !p.frame.Quit && p.err == nil {
		p.advance()
	}
	p.frame.Samples = p.volume.apply(p.frame.Samples, p.settings.gain())
	p.draw()
	return p.frame
}

func (p *Player) handle(e device.Event) {
	shortcut := e.Kind == device.KeyDown && e.Mods&device.Ctrl != 0 && !e.Repeat
	switch {
	case e.Kind == device.Close, shortcut && e.Symbol == 'q':
		p.frame.Quit = true
	case e.Kind == device.FullScreen:
		p.frame.FullScreen = e.On
	case shortcut && e.Symbol == 'm':
		p.toggleMute()
		p.Notify(map[bool]string{true: "sound off", false: "sound on"}[p.settings.muted])
	case shortcut && e.Symbol == 'r':
		p.Restart()
	case p.menu != nil:
		p.menu.handle(e)
	case e.Kind == device.KeyDown && e.Key == device.KeyEscape && !e.Repeat:
		if p.left = p.options.Leave != ""; p.left {
			p.standStill()
		} else {
			p.pause()
		}
	case !p.takesInput() && !e.Repeat && e.Mods&device.Alt == 0 && p.settings.buttonsOf(e)&console.Pause != 0:
		p.pause()
	default:
		p.controls.note(e)
	}
}

// takesInput says that the cart sees the pause button first, and may claim it.
func (p *Player) takesInput() bool {
	return p.err == nil && p.playback.tape == nil && !p.held && p.game.Status() == console.Running
}

func (p *Player) advance() {
	switch m := p.game.Machine(); {
	case p.Seeking():
		p.seek()
	case p.held && !p.nudged:
	case p.menu == nil:
		p.nudged = false
		p.playFrame()
	case m.PlaysInMenu():
		p.game.UseMenu(replay.MenuAction{})
		p.frame.Samples = m.Samples()
	}
}

// Hold keeps the game still, but for Nudge. Buttons are noted meanwhile.
func (p *Player) Hold(on bool) {
	if p.held = on; on && p.game != nil {
		p.game.Machine().Save()
	}
}

// Nudge lets a held game move in the next Step.
func (p *Player) Nudge() { p.nudged = p.menu == nil }

// InMenu says that the pause menu is showing.
func (p *Player) InMenu() bool { return p.menu != nil }

// playFrame runs a frame, or the rest of one that was suspended.
func (p *Player) playFrame() {
	if p.game.Status() == console.Stopped {
		return
	}
	var frame replay.Frame
	if !p.game.Machine().Suspended() {
		frame = p.nextInput()
	}
	p.runFrame(frame)
	p.frame.Samples = p.game.Machine().Samples()
}

func (p *Player) nextInput() replay.Frame {
	in := p.controls.take(&p.settings)
	if frame, ok := p.nextPlayback(); ok {
		return frame
	}
	if !p.game.Machine().UsesDevkit() {
		// The cart cannot tell, and its recording is the shorter for it.
		in = console.Input{Buttons: in.Buttons, Pasted: in.Pasted}
	}
	return replay.Frame{Input: in}
}

func (p *Player) runFrame(frame replay.Frame) {
	run := func() { _ = p.game.Replay(frame) } // noteFault has it
	if p.options.OnFrame == nil {
		run()
	} else if p.options.OnFrame(p.game, run) {
		p.frame.Quit = true
	}
	p.noteFault()
	asked := p.game.Machine().Requests()
	p.frame.Copy = asked.Copy
	if asked.Title != "" {
		p.frame.Title = source.Printable(asked.Title)
	}
	switch {
	case asked.Quit && p.options.Leave != "":
		p.left = true
	case asked.Quit:
		p.frame.Quit = true
	case p.game.Status() == console.Stopped:
		p.Notify("stopped. ctrl-r plays again")
	case asked.Pause && p.playback.tape == nil && p.err == nil:
		p.pause()
	}
}

func (p *Player) noteFault() {
	if p.err == nil && p.game.Err() != nil {
		p.err, p.menu = p.game.Err(), nil
		p.options.Report(p.err)
		p.end()
	}
}

func (p *Player) end() {
	if p.options.OnEnd != nil {
		p.options.OnEnd(p.game)
	}
}

// standStill readies the game for a wait of any length.
func (p *Player) standStill() {
	p.controls.release()
	if p.game != nil {
		p.game.Machine().Save()
	}
}

// Notify shows a line of UTF-8 over the game for a few seconds.
func (p *Player) Notify(text string) { p.screen.notice, p.screen.noticeLeft = text, noticeTime }

// Complain shows a line of UTF-8 over the game until it is replaced; "" takes it away.
func (p *Player) Complain(text string) { p.screen.complaint = text }

// Left says that in the last Step the user asked to leave the game. It stands
// still, and goes on if stepped again.
func (p *Player) Left() bool { return p.left }

// Game is the run, or nil if the cart could not start.
func (p *Player) Game() *firmware.Game { return p.game }

// Err is the fault that the error screen shows, or nil.
func (p *Player) Err() error { return p.err }

// Close ends the run. Only Restart may follow.
func (p *Player) Close() {
	if p.game == nil {
		return
	}
	if p.err == nil {
		p.end()
	}
	p.game.Close()
	p.game = nil
}
