package firmware

import (
	"slices"
)

// edit is a change to the game that its recording does not hold, such as a reload or a line at the prompt.
type edit struct {
	// It was made after so many frames, and then so many uses of the pause menu.
	frame, menuActions int
	apply              func(*Game) error
}

// Edit makes a change that the recording cannot hold, now and whenever a seek passes this moment
// again. Reload and Eval use it. An edit in the past keeps the later input and edits.
func (g *Game) Edit(change func(*Game) error) error {
	err := change(g)
	g.noteEdit(change)
	return err
}

func (g *Game) noteEdit(change func(*Game) error) {
	if g.recording == nil || g.history.seeking {
		return
	}
	h := &g.history
	h.edits = slices.Insert(h.edits, h.applied, edit{g.framesBegun(), len(g.menuActions), change})
	h.applied, h.played = h.applied+1, g.frames
	h.snapshots.dropAfter(g.frames)
	// A replay can make an edit only between frames, so one that was made in mid-frame needs a snapshot.
	h.snapshots.pinNext = h.snapshots.pinNext || g.machine.Suspended()
}

// applyEdits makes again the edits that were made at this frame, after so many uses of the menu.
func (g *Game) applyEdits(menuActions int) {
	h := &g.history
	for h.applied < len(h.edits) {
		e := h.edits[h.applied]
		if e.frame > g.frames || e.frame == g.frames && e.menuActions > menuActions {
			return
		}
		h.applied++
		wasSeeking, wasMuted := h.seeking, h.muted
		h.seeking, h.muted = true, true
		_ = e.apply(g) // Any error was reported the first time.
		h.seeking, h.muted = wasSeeking, wasMuted
	}
}
