package runner

import (
	"errors"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
)

var errNoGame = errors.New("no game is running")

// Seek takes the game to a frame at once, as firmware.Game.Seek does. It needs Options.Record.
// Observers do not see the frames on the way. The next Step starts a new future from there
// with live input, unless FollowTimeline is on.
func (r *Runner) Seek(frame int) error {
	if r.game == nil {
		return errNoGame
	}
	if err := r.game.Seek(frame); err != nil {
		return err
	}
	r.err, r.sought = r.game.Err(), true
	if p := &r.playback; p.tape != nil && (p.until == 0 || p.continues) {
		p.tape, p.until = p.recording.PlayFrom(r.game.Frames()), 0
	} else {
		*p = playback{}
	}
	r.restoreFuture() // A rerun may have failed before it could.
	return nil
}

// FollowTimeline makes Step use the recorded input while the game is in its past, and
// keep the later frames, or ends that. Live input takes over at the end of the timeline, or when it has a button down.
func (r *Runner) FollowTimeline(on bool) { r.follows = on }

// Replayed says that the last step followed the timeline, so what the cart asked of its host has been done before.
func (r *Runner) Replayed() bool { return r.replayed }

// InPast says whether the game has recorded frames after the present one.
func (r *Runner) InPast() bool { return r.game != nil && r.game.Frames() < r.game.LastFrame() }

// goOnAfterSeek readies a game that is about to start a new future. One that has gone back to before
// a reload is reloaded, or it would play on with code that is no longer in the files.
func (r *Runner) goOnAfterSeek() {
	if !r.sought || r.follows && r.InPast() || r.game.Machine().Suspended() {
		return
	}
	r.sought = false
	r.releaseSaves()
	if r.game.Cart() != r.cart && r.game.Status() == console.Running && r.game.Reload(r.cart) != nil {
		_ = r.Rerun() // Err has any error.
	}
}

// releaseSaves precedes a new future. That rebases the saves, so it may write even after a rerun that never arrived.
func (r *Runner) releaseSaves() {
	if r.InPast() {
		r.saves.Hold(false)
		r.finishContinue()
	}
}

// takesOver says whether the user has pressed something, and so wants to play and not to watch.
func (r *Runner) takesOver(in console.Input) bool {
	return !r.Replaying() && (in.Buttons != [console.Players]console.Buttons{} || in.Mouse.Buttons != 0 || in.Typed != "")
}

// play runs a step on the timeline's input if that is wanted and there is any, or else on the given input.
func (r *Runner) play(input replay.Frame) error {
	// A frame that began on recorded input ends on it.
	r.replayed = (r.follows && !r.takesOver(input.Input) || r.game.Machine().Suspended()) && r.game.Advance()
	if r.replayed {
		return r.game.Err()
	}
	if r.follows {
		r.releaseSaves()
	}
	return r.game.Replay(input)
}

// restoreFuture gives a game that has been rerun the frames that lay ahead of the earlier one.
func (r *Runner) restoreFuture() {
	if r.future != nil && r.game != nil && !r.Seeking() && r.game.Err() == nil {
		r.game.SetFuture(r.future)
		r.future = nil
	}
}

// Advance is firmware.Game.Advance, even while the game is held. Observers do not see the step.
func (r *Runner) Advance() bool {
	if r.game == nil {
		return false
	}
	begins := !r.game.Machine().Suspended()
	if !r.game.Advance() {
		return false
	}
	if tape := r.playback.tape; begins && tape != nil {
		tape.Next()
	}
	r.err = r.game.Err()
	return true
}
