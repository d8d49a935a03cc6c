package runner

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
)

// playback is the recording that supplies the input. The zero value means live input.
type playback struct {
	recording *replay.Recording
	tape      *replay.Tape
	// until, if not 0, is the frame to seek to. It outlasts an error on the way, for Rerun.
	until int
	// continues keeps the recording playing after the seek.
	continues bool
}

// Replaying says whether the input comes from a recording.
func (r *Runner) Replaying() bool { return r.playback.tape != nil }

// Seeking says whether a recording is being played up to a chosen frame. The
// caller should then call Step as fast as it can, and play no sound.
func (r *Runner) Seeking() bool { return r.playback.until > 0 && r.game != nil && r.err == nil }

// Rerun starts again and seeks through the input so far. If an earlier seek
// ended in an error, this one has the same goal. A recording that was playing
// at normal speed continues afterwards. Without Options.Record, live input is not repeated.
func (r *Runner) Rerun() error {
	next := r.playback
	switch {
	case next.until > 0 || r.game == nil:
	case next.tape != nil:
		next.until, next.continues = r.game.Frames(), true
	case r.InPast():
		r.future = r.game.Timeline()
		next.recording, next.until = r.game.Recording(), r.game.Frames()
	case r.options.Record:
		next.recording = r.game.Recording()
		next.until = next.recording.Frames
	}
	if next.recording == nil {
		r.saves, r.onRecordedSaves, r.continuing = nil, false, nil
	}
	err := r.start(next.recording, next.until)
	r.playback.continues = next.continues
	if r.future != nil && next.until == 0 && r.game != nil {
		r.playback = playback{}
		r.restoreFuture()
	}
	return err
}

// OnRecordedSaves says that the game began from a recording that Start was given. It
// then has that recording's saves, and never writes to the player's.
func (r *Runner) OnRecordedSaves() bool { return r.onRecordedSaves }

func (r *Runner) nextInput() replay.Frame {
	switch {
	case r.game.Machine().Suspended():
		return replay.Frame{} // The frame has had its input.
	case r.Seeking():
		return r.playback.tape.Next()
	}
	live := r.options.Input()
	if r.Replaying() && !r.playback.tape.Ended() {
		return r.playback.tape.Next()
	}
	r.playback = playback{}
	return live
}

func (p *playback) endSeekIfDone(game *firmware.Game) {
	running := game.Status() == console.Running
	switch {
	case running && game.Frames() < p.until:
	case running && p.continues:
		p.until = 0
	default:
		*p = playback{}
	}
}
