package studio

import (
	"fmt"

	"github.com/fc/fc/firmware/studio/internal/drafts"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// offerDrafts offers to recover the drafts that crashes left of the open cart or,
// if it has no path, of any cart. While a game shows, the question waits behind it.
func (s *Studio) offerDrafts() { s.offerFirstDraft(s.library.Drafts(s.project.Path())) }

// offerFirstDraft asks about the first draft and, unless the user recovers it, then about the rest.
func (s *Studio) offerFirstDraft(list []*drafts.Draft) {
	if len(list) == 0 {
		return
	}
	draft, offerRest := list[0], func() { s.offerFirstDraft(list[1:]) }
	s.ui.Ask(fmt.Sprintf("There is unsaved work on %s, from %s.", draft.Name(), draft.Time.Local().Format("2 Jan 15:04")),
		ui.Choice{Text: "Carry on with it", Do: func() { s.confirmClose(func() { s.recoverDraft(draft) }) }},
		ui.Choice{Text: "Keep it for later", Do: offerRest},
		ui.Choice{Text: "Throw it away", Do: func() {
			draft.Delete()
			offerRest()
		}})
}

func (s *Studio) recoverDraft(draft *drafts.Draft) {
	p, err := s.library.Recover(draft)
	if err != nil {
		s.router.showError(err)
		return
	}
	s.setProject(p)
	s.router.showEditors()
	// The old draft may go only once this console's own draft has the changes.
	if s.autosaver.save() {
		draft.Delete()
	}
}
