package studio

import (
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func (s *Studio) UI() *ui.Context { return s.ui }

func (s *Studio) Space() *work.Space { return s.project.Space }

// Showing is "game", "controls", "launcher", "prompt", "boot" or the name of an editor.
func (s *Studio) Showing() string {
	switch r := s.router; {
	case s.keyConfig != nil:
		return "controls"
	case r.inGame:
		return "game"
	case r.onEditors():
		return r.editors.Current().Tab().Name
	case r.page == r.prompt:
		return "prompt"
	case r.page == r.launcher:
		return "launcher"
	case r.page == r.manual:
		return "manual"
	}
	return "boot"
}

// Reply is what the prompt has printed since the last line was entered.
func (s *Studio) Reply() string { return s.router.prompt.Reply() }

// Crash leaves the drafts as they would be if the process were killed.
func (s *Studio) Crash() { s.autosaver.stop() }
