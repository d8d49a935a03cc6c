package runner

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
