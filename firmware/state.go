package firmware

import (
	"errors"
	"slices"

	"github.com/fc/fc/firmware/replay"
)

// budgetPerState is how many times smaller than the game's the budget of a State's snapshots is.
const budgetPerState = 8

// State is a frame of a game with all that led to it. Unlike a frame's number, it stays valid when the game
// starts another future.
type State struct {
	game      *Game
	recording *replay.Recording
	edits     []edit
	moments   []*moment
}

// SaveState gives the game as it was after its last whole frame, or nil if Record did not start it.
func (g *Game) SaveState() *State {
	if g.recording == nil {
		return nil
	}
	h := &g.history
	g.snapshotNow()
	kept := snapshots{list: slices.Clone(h.snapshots.list), budget: h.snapshots.budget / budgetPerState}
	kept.dropAfter(g.frames)
	kept.thin(g.frames, g.machine.FPS())
	timeline := g.Timeline()
	recording := timeline.Prefix(min(g.frames, timeline.Frames))
	recording.Edited = h.applied > 0
	return &State{g, recording, slices.Clone(h.edits[:h.applied]), kept.list}
}

// Recording leads another game to the same frame, unless it is marked as Edited. It must not be changed.
func (s *State) Recording() *replay.Recording { return s.recording }

// LoadState makes the game, and its past, as they were when it saved the state.
func (g *Game) LoadState(s *State) error {
	if s == nil || s.game != g {
		return errors.New("this state is not one of this game's")
	}
	h, frame := &g.history, s.recording.Frames
	g.leavePresent()
	*g.recording = *s.recording.Prefix(frame)
	g.recording.Edited = false
	h.edits, h.snapshots.list, h.last, h.played = slices.Clone(s.edits), slices.Clone(s.moments), frame, frame
	h.snapshots.thin(frame, g.machine.FPS())
	if err := g.seek(frame, false); err != nil {
		return err
	}
	g.RebaseSaves()
	return nil
}

// RebaseSaves is for a game that has replayed an old recording, and is to play on with a store that may be
// newer. Only what it changes from here is written, and not for some seconds: a look at the past costs nothing.
func (g *Game) RebaseSaves() {
	h := &g.history
	g.machine.RebaseSaves()
	h.branch, h.savesDue = g.frames, g.frames+saveDelaySeconds*g.machine.FPS()
	g.machine.SaveSession().DelaySaves(true)
}
