package studio

import (
	"fmt"

	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// A draft is written after a pause in the editing or, if there is no pause, after a longer delay.
const (
	pauseFrames    = ui.FPS / 2
	maxDelayFrames = 5 * ui.FPS
)

// autosaver decides when to write the open cart's draft, which is the copy of
// its unsaved changes that survives a crash.
type autosaver struct {
	// warn tells the user that drafts cannot be written.
	warn    func(error)
	project *project.Project

	// The revision of the cart that the draft has, and the one that the last frame had.
	savedRevision, seenRevision int
	// The frames since the latest edit, and since the first edit that the draft lacks.
	idleFrames, unsavedFrames int
	// failing is set while writes fail, so that the user is warned only once.
	failing bool
	stopped bool
}

// track deletes the previous cart's draft, and starts to follow the edits of p.
func (a *autosaver) track(p *project.Project) {
	if a.project != nil {
		a.project.DeleteDraft()
	}
	revision := p.Space.Revision()
	*a = autosaver{warn: a.warn, stopped: a.stopped, project: p, savedRevision: revision, seenRevision: revision}
}

// tick is called once a frame, and writes the draft when it is due.
func (a *autosaver) tick() {
	revision := a.project.Space.Revision()
	if revision == a.savedRevision {
		return
	}
	if revision != a.seenRevision {
		a.seenRevision, a.idleFrames = revision, 0
	}
	a.idleFrames++
	a.unsavedFrames++
	if a.idleFrames > pauseFrames || a.unsavedFrames > maxDelayFrames {
		a.save()
	}
}

// save brings the draft up to date now, and reports whether that worked.
func (a *autosaver) save() bool {
	a.savedRevision, a.unsavedFrames = a.project.Space.Revision(), 0
	if a.stopped {
		return false
	}
	err := a.project.SaveDraft()
	if err != nil && !a.failing {
		a.warn(fmt.Errorf("no spare copy of your work can be kept, so save often: %w", err))
	}
	a.failing = err != nil
	return err == nil
}

// stop leaves the draft as it is, for a later console to recover.
func (a *autosaver) stop() {
	a.stopped = true
	a.project.UnlockDraft()
}
