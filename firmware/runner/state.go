package runner

import (
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// LoadState puts the game back at once to a state that it saved.
func (r *Runner) LoadState(state *firmware.State) error {
	if r.game == nil {
		return errNoGame
	}
	if err := r.game.LoadState(state); err != nil {
		return err
	}
	r.err, r.sought, r.playback, r.future = r.game.Err(), true, playback{}, nil
	r.saves.Hold(false)
	return nil
}

// Continue is Start for a recording that the player is to carry on. The Runner is Seeking up to its
// end, on the saves that it has. From there on the game has the player's saves, and writes what it changes.
func (r *Runner) Continue(recording *replay.Recording) error {
	r.saves, r.onRecordedSaves, r.future = nil, false, nil
	r.continuing = &continuedStore{recorded: recording.Saves}
	return r.start(recording, recording.Frames)
}

// continuedStore is the player's store, except that a replay finds the saves that its recording has.
type continuedStore struct {
	console.Store
	recorded saves.Memory
	arrived  bool
}

func (s *continuedStore) Load(name string) ([]byte, error) {
	if s.arrived {
		return s.Store.Load(name)
	}
	return s.recorded.Load(name)
}

func (s *continuedStore) Lock() (unlock func()) {
	if shared, ok := s.Store.(interface{ Lock() (unlock func()) }); ok {
		return shared.Lock()
	}
	return func() {}
}

// finishContinue hands the player's saves to a game that has come to the end of Continue's recording.
func (r *Runner) finishContinue() {
	if r.continuing != nil {
		r.game.RebaseSaves()
		r.continuing.arrived, r.continuing = true, nil
	}
}
