package player

import (
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
)

// timeSlice is how long one Step may seek, or run a slow frame, so that the host stays responsive.
const timeSlice = 50 * time.Millisecond

// Runner is what drives the game, for tools to observe and hold. They must
// start and close games through the Player.
func (p *Player) Runner() *runner.Runner { return p.runner }

// Game is the run, or nil if the cart could not start.
func (p *Player) Game() *firmware.Game { return p.runner.Game() }

// Err is the error that the error screen shows, or nil.
func (p *Player) Err() error { return p.err }

// Seeking says that a recording is being run at full speed.
func (p *Player) Seeking() bool { return p.err == nil && p.runner.Seeking() }

// Hold keeps the game still, except for Nudge. Buttons are noted meanwhile.
func (p *Player) Hold(on bool) { p.runner.Hold(on) }

// Nudge lets a held game move in the next Step.
func (p *Player) Nudge() {
	if p.menu == nil && !p.stopped() {
		p.runner.AllowStep()
	}
}

// Use makes c the cart that Restart and Rerun start.
func (p *Player) Use(c *cart.Cart) {
	p.cart = c
	p.runner.SetCart(c)
	p.setTitleAndIcon()
}

// Restart runs the cart from its beginning.
func (p *Player) Restart() {
	p.reportEnd()
	p.beginRun(p.runner.Start(nil, 0))
}

// Rerun starts again and plays the input so far at full speed. If an earlier
// try met an error on the way, it goes as far as that one was meant to. A
// recording that was being watched then plays on.
func (p *Player) Rerun() {
	p.reportEnd()
	p.beginRun(p.runner.Rerun())
}

// Close ends the run. Only Restart may follow.
func (p *Player) Close() {
	p.reportEnd()
	p.runner.Close()
}

// beginRun resets the player for a game that has just started, or has failed to with err.
func (p *Player) beginRun(err error) {
	p.menu, p.err, p.stall = nil, err, stall{}
	p.saved, p.loading = nil, nil
	p.controls.keepDirections(&p.settings)
	p.setTitleAndIcon()
	if err != nil {
		p.options.Report(err)
	}
}

// reportEnd calls OnEnd, unless the game's error has already done so.
func (p *Player) reportEnd() {
	if p.options.OnEnd != nil && p.Game() != nil && p.err == nil {
		p.options.OnEnd(p.Game())
	}
}

// checkError turns to the error screen if the game has just failed.
func (p *Player) checkError() {
	if p.err != nil || p.runner.Err() == nil {
		return
	}
	p.err, p.menu = p.runner.Err(), nil
	p.options.Report(p.err)
	if p.options.OnEnd != nil {
		p.options.OnEnd(p.Game())
	}
}

func (p *Player) stopped() bool { return p.Game() != nil && p.Game().Status() == console.Stopped }

// advance moves the game on by a frame, or by as much of a seek as there is time for.
func (p *Player) advance() {
	switch m := p.Game().Machine(); {
	case p.Seeking(), !p.runner.Ready():
	case p.menu == nil && !p.stopped():
		p.stepGame()
		if p.Game() != nil {
			p.frame.Samples = p.Game().Machine().Samples()
			p.noteStall()
		}
	case p.menu != nil && m.PlaysInMenu() && !m.Suspended():
		p.Game().UseMenu(replay.MenuAction{})
		p.frame.Samples = m.Samples()
	}
	if p.Seeking() {
		p.seek()
	}
}

func (p *Player) seek() {
	for start := time.Now(); p.Seeking() && !p.frame.Quit && time.Since(start) < timeSlice; {
		p.stepGame()
	}
}

// liveInput is the runner's input source.
func (p *Player) liveInput() replay.Frame {
	in := p.controls.take(&p.settings)
	if !p.Game().Machine().UsesDevkit() {
		// The cart cannot read the mouse or the keys, and leaving them out keeps its recording short.
		in = console.Input{Buttons: in.Buttons, Pasted: in.Pasted}
	}
	return replay.Frame{Input: in}
}

// stepGame has the runner run one step, and shows what came of it.
func (p *Player) stepGame() {
	game, wasSeeking, wasReplaying := p.Game(), p.Seeking(), p.runner.Replaying()
	if p.options.OnFrame == nil {
		p.stepRunner()
	} else if p.options.OnFrame(game, p.stepRunner) {
		p.frame.Quit = true
	}
	if p.Game() != game { // An observer had a failed game retried.
		p.beginRun(p.runner.Err())
		return
	}
	p.checkError()
	seekCutShort := wasSeeking && game.Status() != console.Running
	if wasReplaying && !p.runner.Replaying() && !seekCutShort && !p.runner.Held() && !p.frame.Quit {
		p.announceTurn()
	}
	if m := game.Machine(); !m.Suspended() {
		p.serve(m.Requests(), wasSeeking || p.runner.Replaying() || p.runner.Replayed())
	}
}

func (p *Player) announceTurn() {
	if p.runner.OnRecordedSaves() {
		p.Notify("end of replay: your turn. nothing is saved until restart")
	} else {
		p.Notify("end of replay: your turn")
	}
}

func (p *Player) showSaveTrouble() {
	if p.Game() == nil {
		return
	}
	if notice := p.Game().Machine().SaveSession().TakeNotice(); notice != "" {
		p.Notify(notice)
	}
}

func (p *Player) stepRunner() {
	m := p.Game().Machine()
	p.stall.stepBegan, p.stall.interrupted = time.Now(), false
	// Tools that step the game themselves expect whole frames.
	m.SetInterrupt(p.stall.interrupt)
	defer m.SetInterrupt(nil)
	if p.runner.Step() {
		p.frame.Quit = true
	}
	if p.interrupted() {
		p.runner.AllowStep() // A held game finishes its frame too.
	}
}

// serve does what the cart asked of its host. A pause in a recording opens no menu.
func (p *Player) serve(requests console.Requests, replayed bool) {
	p.frame.Copy = requests.Copy
	if requests.Title != "" {
		p.frame.Title = source.Printable(requests.Title)
	}
	switch {
	case requests.Quit && p.options.Leave != "":
		p.left = true
	case requests.Quit:
		p.frame.Quit = true
	case p.stopped():
		p.Notify("stopped. " + p.using.restartHint())
	case requests.Pause && !replayed && p.err == nil:
		p.pause()
	}
}
