package studio

import (
	"cmp"
	"fmt"

	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/drafts"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// A draft is written when the work has rested, or has gone on too long without. Both are in frames.
const (
	restFrames   = ui.FPS / 2
	unkeptFrames = 5 * ui.FPS
)

// keeper has the draft follow the work.
type keeper struct {
	draft *drafts.Draft
	// kept is the revision that the draft has, and seen that of the last frame.
	kept, seen int
	// rested and unkept count the frames since the last edit, and since the first that is not kept.
	rested, unkept int
	// lookedAt is the tick at which the files were last looked at.
	lookedAt int
	// trouble is what the user was last told about the files, and warned whether about the draft.
	trouble string
	warned  bool
}

// start removes the draft of the work that is given up, and begins another.
func (k *keeper) start(folder saves.Folder, space *work.Space) {
	if k.draft != nil {
		k.draft.Remove()
	}
	*k = keeper{draft: drafts.New(folder), kept: space.Revision(), seen: space.Revision()}
}

func (s *Studio) tendDraft() {
	k, revision := &s.keeper, s.space.Revision()
	if revision == k.kept {
		return
	}
	if revision != k.seen {
		k.seen, k.rested = revision, 0
	}
	k.rested++
	if k.unkept++; k.rested > restFrames || k.unkept > unkeptFrames {
		s.keepDraft()
	}
}

// keepDraft brings the draft up to date, and reports whether that worked.
func (s *Studio) keepDraft() bool {
	k := &s.keeper
	k.kept, k.unkept = s.space.Revision(), 0
	if s.options.Drafts == "" || s.quit {
		return false
	}
	err := k.draft.Keep(s.space, s.target)
	if err != nil && !k.warned {
		s.fail(fmt.Errorf("no spare copy of your work can be kept, so save often: %w", err))
	}
	k.warned = err != nil
	return err == nil
}

// watchFiles looks at the disk at most once a second, and only while the user is doing something.
func (s *Studio) watchFiles(active bool) {
	k := &s.keeper
	if !active || s.ui.Ticks < k.lookedAt+ui.FPS || s.page != s.desk || s.ui.Held != 0 || s.ui.Question() != "" {
		return
	}
	k.lookedAt = s.ui.Ticks
	err, told := s.refresh(), k.trouble
	if k.trouble = fmt.Sprint(err); k.trouble != told {
		s.fail(err)
	}
}

// offerDrafts offers what a crash left of the cart or, if the cart has no file, of any.
// The question waits behind a game.
func (s *Studio) offerDrafts() {
	path := cmp.Or(s.space.Path(), s.target)
	var found []*drafts.Draft
	for _, d := range drafts.List(s.options.Drafts) {
		if path == "" || d.IsFor(path) {
			found = append(found, d)
		}
	}
	s.offer(found)
}

func (s *Studio) offer(found []*drafts.Draft) {
	if len(found) == 0 {
		return
	}
	d, next := found[0], func() { s.offer(found[1:]) }
	s.ui.Ask(fmt.Sprintf("There is unsaved work on %s, from %s.", d.Name(), d.Time.Local().Format("2 Jan 15:04")),
		ui.Choice{Text: "Carry on with it", Do: func() { s.giveUp(func() { s.takeUp(d) }) }},
		ui.Choice{Text: "Keep it for later", Do: next},
		ui.Choice{Text: "Throw it away", Do: func() { d.Remove(); next() }})
}

func (s *Studio) takeUp(d *drafts.Draft) {
	space, err := d.Open(s.cartOptions())
	if s.fail(err) {
		return
	}
	s.take(space)
	if space.Path() == "" {
		s.aim(d.Path)
	}
	s.showDesk()
	if s.keepDraft() {
		d.Remove()
	}
}
