package studio

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// filePoller remembers the last check for changes that other programs made to the cart's files.
type filePoller struct {
	checkedAt int // in the ticks of the ui.Context
	// lastError keeps one error from being shown at every check.
	lastError string
}

// pollFiles merges external changes at most once a second, while the editors
// show and the user is neither dragging nor answering a dialog.
func (s *Studio) pollFiles() {
	if s.ui.Ticks < s.poller.checkedAt+ui.FPS || !s.router.onEditors() || s.ui.Held != 0 || s.ui.Question() != "" {
		return
	}
	err := s.mergeExternalChanges()
	message := fmt.Sprint(err)
	if err != nil && message != s.poller.lastError {
		s.router.showError(err)
	}
	s.poller = filePoller{checkedAt: s.ui.Ticks, lastError: message}
}

// mergeExternalChanges loads what other programs have saved to the cart's files.
// If that would replace unsaved changes, it loads nothing and returns a mergeConflictError.
func (s *Studio) mergeExternalChanges() error {
	changed, err := s.project.Space.Refresh()
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		return mergeConflictError{conflict.Path, s.elsewhere()}
	}
	if err == nil && len(changed) > 0 {
		s.router.showMessage("loaded " + filepath.Base(changed[0]) + " again")
	}
	return err
}

// elsewhere says how a file comes to be changed by someone else.
func (s *Studio) elsewhere() string {
	if s.web != nil {
		return "in another tab"
	}
	return "by another program"
}

// mergeConflictError warns of a conflict before the user tries to save.
type mergeConflictError struct{ path, elsewhere string }

func (e mergeConflictError) Error() string {
	return filepath.Base(e.path) + " was changed both here and " + e.elsewhere + "; ctrl-s asks which to keep"
}
