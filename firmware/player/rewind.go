package player

import (
	"fmt"
	"slices"
	"time"

	"github.com/fc/fc/console/device"
)

const (
	// historyBudget leaves room within 256 MB for a saved state and an hour's recording.
	historyBudget = 208 << 20
	// Rewinding starts at the speed of play, and is at its fastest after a few seconds.
	maxRewindSpeed = 4
)

// rewinder is the state of the rewind key and button.
type rewinder struct {
	key, button bool
	// tapped is set by a press, so that one shorter than a frame still counts.
	tapped bool
	// steps counts the Steps of this rewind, and from is the frame at which it began.
	steps, from int
	// took has the times of the last seeks. One that was slow may only have been held up.
	took [3]time.Duration
}

// canRewind says whether the player may rewind, and save and load a state.
func (p *Player) canRewind() bool { return p.options.Rewind || p.cart.Meta.Rewind }

// handleTimeKey takes the keys for rewinding and for states, and says whether e was one.
func (p *Player) handleTimeKey(e device.Event) (handled bool) {
	r, ctrl := &p.rewinder, e.Mods&device.Ctrl != 0
	switch {
	case !p.canRewind():
	case e.Kind == device.FocusLost:
		r.key, r.button = false, false
	case e.Kind == device.KeyUp && e.Key == device.KeyBackspace:
		r.key = false
	case e.Kind == device.PadUp && e.Pad == device.PadLeftShoulder:
		r.button = false
	case p.menu != nil && p.menu.capture != nil:
	case e.Kind == device.KeyDown && ctrl && (e.Shortcut() == 'k' || e.Shortcut() == 'l'):
		if !e.Repeat && e.Shortcut() == 'k' {
			p.saveState()
		} else if !e.Repeat {
			p.loadState()
		}
		return true
	case p.menu != nil:
	case e.Kind == device.KeyDown && e.Key == device.KeyBackspace && (r.key || ctrl || !p.gameUses(e)):
		r.key, r.tapped = true, true
		return true
	case e.Kind == device.PadDown && e.Pad == device.PadLeftShoulder && p.settings.buttonsOf(e) == 0:
		r.button, r.tapped = true, true
		return true
	}
	return false
}

// gameUses says whether a key is one of the game's buttons, or the cart may read the keyboard itself.
func (p *Player) gameUses(e device.Event) bool {
	if p.settings.buttonsOf(e) != 0 {
		return true
	}
	return p.Game() != nil && p.err == nil && p.Game().Machine().UsesDevkit()
}

// rewind takes the game back a little if that is asked for, and says whether it was.
func (p *Player) rewind() bool {
	r, game := &p.rewinder, p.Game()
	wanted := r.key || r.button || r.tapped
	r.tapped = false
	if !wanted || game == nil || p.menu != nil || p.Seeking() {
		r.steps = 0
		clear(r.took[:])
		return false
	}
	if r.steps == 0 {
		r.from = game.Frames()
	}
	fps := game.Machine().FPS()
	speed := min(1+r.steps/fps, maxRewindSpeed)
	// A game whose seeks are slow goes back as fast as any other, in larger steps.
	frames := speed * max(int(slices.Min(r.took[:]).Seconds()*float64(fps)), 1)
	r.steps++
	// Frame 0 has no picture yet.
	if goal := max(game.Frames()-frames, 1); goal < game.Frames() {
		began := time.Now()
		if err := p.Seek(goal); err != nil {
			p.Notify("cannot rewind: " + err.Error())
			return true
		}
		r.took[r.steps%len(r.took)] = time.Since(began)
	}
	p.controls.take(&p.settings) // What is tapped or typed meanwhile is not for the game.
	p.Notify(fmt.Sprintf("◀◀ %.1f s", float64(r.from-game.Frames())/float64(fps)))
	p.screen.noticeLeft = noticeTime / 12
	return true
}

// Seek takes the game to a frame at once, as Runner.Seek does, and shows or
// leaves the error screen to match. An error that it comes to is not reported.
func (p *Player) Seek(frame int) error {
	err := p.runner.Seek(frame)
	if err == nil {
		p.arrive()
	}
	return err
}

// arrive follows a jump in time.
func (p *Player) arrive() { p.err, p.menu, p.stall = p.runner.Err(), nil, stall{} }
