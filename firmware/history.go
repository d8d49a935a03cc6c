package firmware

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/replay"
)

var (
	errNotRecorded = errors.New("only a game that Record started can go to another frame")
	errMidFrame    = errors.New("the game is in the middle of a frame")
)

// saveDelaySeconds is the longest that saves wait after play has gone on from the past.
const saveDelaySeconds = 10

// history is what a game needs, besides its recording, to come to any of its frames again.
type history struct {
	// firstCart is the cart at frame 0, before any reload.
	firstCart *cart.Cart
	// edits are in order. The game has had the first `applied` of them.
	edits   []edit
	applied int
	// last is the frame at which the timeline ends, and played the last one
	// that has been run since the timeline last changed.
	last, played int
	// tape gives the next recorded frame. It is nil unless the game is in its past.
	tape *replay.Tape
	// seeking is set while frames are run only to reach another, and muted while they must print nothing.
	seeking, muted bool
	// branch is the frame from which play last went on from the past, and saves wait until savesDue.
	branch, savesDue int
	snapshots        snapshots
}

// LastFrame is the furthest frame that Seek can go to. It is more than Frames while the game is in its past.
func (g *Game) LastFrame() int { return max(g.history.last, g.frames) }

// Seeking says that Seek or Preview is running frames, which a tool's listeners should ignore.
func (g *Game) Seeking() bool { return g.history.seeking }

// Seek makes a game that Record started as it was after so many frames, from 0 to LastFrame.
// The frames that it runs again print nothing and write nothing. The later frames are kept, until
// a Step starts a new future. Machine, Lua and Script may give other values afterwards.
//
// After an edit in the past, the game may fail before it reaches a later frame. It then stays
// at the failure, which Err reports.
func (g *Game) Seek(frame int) error {
	switch {
	case g.recording == nil:
		return errNotRecorded
	case frame < 0 || frame > g.LastFrame():
		return fmt.Errorf("there is no frame %d: the game has run %d", frame, g.LastFrame())
	}
	g.leavePresent()
	return g.seek(frame, true)
}

// seek may go on from the game's frame only if that is on the timeline.
func (g *Game) seek(frame int, onTimeline bool) error {
	h := &g.history
	h.seeking, h.muted = true, true
	defer func() { h.seeking, h.muted = false, false }()
	if err := g.rewind(frame, onTimeline); err != nil {
		return err
	}
	for g.frames < frame && (g.Err() == nil || g.frames >= g.recording.Frames) {
		g.replayStep()
	}
	g.arrive()
	return nil
}

// rewind brings the game to a frame from which it can replay to the goal.
func (g *Game) rewind(goal int, onTimeline bool) error {
	h := &g.history
	canGoOn := onTimeline && goal >= g.frames && !g.machine.Suspended() && len(g.menuActions) == 0
	if nearest := h.snapshots.atOrBefore(goal); nearest != nil && (!canGoOn || nearest.frame > g.frames) {
		g.restore(nearest)
	} else if !canGoOn {
		if err := g.startAgain(); err != nil {
			return err
		}
	}
	g.menuActions, h.snapshots.pinNext = nil, false
	h.tape = g.recording.PlayFrom(g.frames)
	g.applyEdits(0)
	return nil
}

func (g *Game) startAgain() error {
	config := g.config
	config.SaveSession = g.machine.SaveSession()
	m, attached, err := boot(g.history.firstCart, config)
	if err != nil {
		return err
	}
	g.machine.Close()
	g.machine, g.languages, g.cart = m, attached, g.history.firstCart
	g.err, g.frames, g.history.applied = nil, 0, 0
	return nil
}

// Advance runs the next recorded frame of a game in its past, or the rest of one that
// was suspended, and keeps the later ones. It says whether there was such a frame.
func (g *Game) Advance() bool {
	h := &g.history
	if h.tape == nil || g.Err() != nil || len(g.menuActions) > 0 {
		return false
	}
	h.muted = g.frames < h.played
	g.replayStep()
	h.muted = false
	g.arrive()
	return true
}

// Preview runs ahead by up to so many frames, on the recorded input and then on none, and calls visit
// after each until it returns false. It then puts the game back. Nothing is printed or written.
func (g *Game) Preview(frames int, visit func(*Game) bool) error {
	h, now := &g.history, g.frames
	switch {
	case g.recording == nil:
		return errNotRecorded
	case g.machine.Suspended():
		return errMidFrame
	}
	menuActions := slices.Clone(g.menuActions)
	g.leavePresent()
	g.snapshotNow()
	h.tape = g.recording.PlayFrom(now)
	h.seeking, h.muted, h.snapshots.paused = true, true, true
	for g.frames < now+frames && g.Err() == nil {
		g.replayStep()
		if !g.machine.Suspended() && !visit(g) {
			break
		}
	}
	h.snapshots.paused = false
	err := g.seek(now, false)
	h.muted = true
	g.replayMenu(menuActions)
	h.muted, g.menuActions = false, menuActions
	return err
}

// Timeline is Recording with the frames after the present too.
func (g *Game) Timeline() *replay.Recording {
	if g.recording == nil {
		return nil
	}
	g.recording.Saves = g.machine.SaveSession().Found()
	g.recordFailedMenu()
	return g.recording
}

// recordFailedMenu records the use of a menu item that failed, since no frame followed that would have.
func (g *Game) recordFailedMenu() {
	if len(g.menuActions) > 0 && g.Err() != nil {
		g.recording.Append(replay.Frame{Menu: g.menuActions})
		g.menuActions = nil
	}
}

// SetFuture makes the frames that a recording has after the present one the game's future,
// as if it had played them and gone back. Call it between two frames of a game that is running.
func (g *Game) SetFuture(recording *replay.Recording) {
	tape := recording.PlayFrom(g.frames)
	if g.recording == nil || tape.Ended() {
		return
	}
	g.startNewFuture()
	for !tape.Ended() {
		g.recording.Append(tape.Next())
	}
	g.history.last = g.recording.Frames
	g.leavePresent()
	g.history.tape = g.recording.PlayFrom(g.frames)
}

// replayStep runs one step on the recorded input.
func (g *Game) replayStep() {
	var frame replay.Frame
	if !g.machine.Suspended() {
		frame = g.history.tape.Next()
	}
	g.replayMenu(frame.Menu)
	g.step(frame.Input)
	if g.machine.Suspended() {
		return
	}
	if m := g.history.snapshots.atOrBefore(g.frames); m != nil && m.pinned && m.frame == g.frames {
		g.restore(m)
	}
	g.applyEdits(0)
}

func (g *Game) replayMenu(actions []replay.MenuAction) {
	for i, action := range actions {
		g.useMenu(action)
		g.applyEdits(i + 1)
	}
}

// leavePresent writes what is unsaved, and then lets nothing more be written.
func (g *Game) leavePresent() {
	g.recordFailedMenu()
	g.history.last = max(g.LastFrame(), g.recording.Frames)
	g.machine.Save()
	g.machine.SaveSession().SetReplaying(true)
}

// arrive notes how far a replay has come. At the end of the timeline the game is in the present again.
func (g *Game) arrive() {
	h := &g.history
	h.played = max(h.played, g.frames)
	if g.frames >= h.last {
		h.tape = nil
		g.machine.SaveSession().SetReplaying(false)
	}
}

// startNewFuture drops all that lies after the present, if the game is in its past. The store
// then has newer saves than the game, so they are rebased. Their delay ends early if the game catches up.
func (g *Game) startNewFuture() {
	h := &g.history
	// Steps after an error are not recorded, but an edit in the past may have cured the error.
	for g.recording != nil && g.recording.Frames < g.frames && g.Err() == nil {
		g.recording.Append(replay.Frame{})
	}
	if h.tape == nil {
		return
	}
	// If saves are still waiting from an earlier frame, what has changed since that is yet to be written.
	furthest := max(h.last, h.savesDue)
	if h.savesDue == 0 || g.frames < h.branch {
		g.RebaseSaves()
		h.savesDue = min(h.savesDue, furthest)
	}
	g.machine.SaveSession().SetReplaying(false)
	*g.recording = *g.recordedSoFar()
	h.snapshots.dropAfter(g.frames)
	h.edits, h.last, h.played, h.tape = h.edits[:h.applied], g.frames, g.frames, nil
}

// recordedSoFar is a copy of the recording without the frames that have not begun.
func (g *Game) recordedSoFar() *replay.Recording {
	return g.recording.Prefix(min(g.framesBegun(), g.recording.Frames))
}

func (g *Game) framesBegun() int {
	if g.machine.Suspended() {
		return g.frames + 1
	}
	return g.frames
}

// notePlayed follows each step of live play.
func (g *Game) notePlayed() {
	h := &g.history
	h.played = g.frames
	if h.savesDue > 0 && g.frames >= h.savesDue {
		h.savesDue = 0
		g.machine.SaveSession().DelaySaves(false)
	}
}
