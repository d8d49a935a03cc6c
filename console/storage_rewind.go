package console

// SetReplaying keeps everything from reaching the store while the game is in its own past.
// It has a flag of its own, so that ending a Hold does not end it.
func (s *SaveSession) SetReplaying(on bool) { s.replaying = on }

// DelaySaves keeps saves, but not logs, from reaching the store, or ends that.
func (s *SaveSession) DelaySaves(on bool) { s.delayed = on }

// RebaseSaves treats the game's present saves as if they were in the store already. A game
// that has gone back in time then writes only what it changes from here, and so leaves alone
// the newer values in the store.
func (m *Machine) RebaseSaves() {
	m.writeCartData()
	for name, save := range m.storage.session.saves {
		save.synced, save.rebased = save.found, true
		if file := m.storage.find(name); file != nil {
			save.synced = file.data
		}
	}
}
