package studio

import (
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func (s *Studio) UI() *ui.Context { return s.ui }

func (s *Studio) Space() *work.Space { return s.space }

// Showing is "game", "launcher", "prompt", "boot" or the name of an editor.
func (s *Studio) Showing() string {
	switch {
	case s.game.showing:
		return "game"
	case s.page == s.desk:
		return s.desk.Current().Tab().Name
	case s.page == s.prompt:
		return "prompt"
	case s.page == s.launcher:
		return "launcher"
	}
	return "boot"
}

// Reply is what the prompt has printed since the last line was entered.
func (s *Studio) Reply() string { return s.prompt.Reply() }

// Crash leaves the drafts as a kill would.
func (s *Studio) Crash() {
	s.keeper.draft.Release()
	s.options.Drafts = ""
}
