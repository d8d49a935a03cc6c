package studio

import (
	"errors"

	"github.com/fc/fc/firmware/studio/internal/manual"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func (s *Studio) newManual() *manual.Reader {
	// The router is made after the reader, so it is looked up at each call.
	return manual.New(manual.Actions{
		Close: func() { s.router.closeManual() },
		Apply: s.applyCode,
		Open: func(name string, content []byte) {
			step := project.Bundled{Name: name, Content: content}
			s.switchProject(func() (*project.Project, error) { return s.library.OpenBundled(step) }, s.router.showEditors)
		},
	})
}

func (s *Studio) manualCommand(query string) {
	if query != "" {
		s.router.manual.Search(query)
	}
	s.router.showManual()
}

// startTutorial shows the tutorial over the editors, where it is to be followed.
func (s *Studio) startTutorial() {
	s.router.manual.OpenTutorial()
	s.router.showEditors()
	s.router.showManual()
}

// applyCode puts a block of the tutorial into the cart as one step to undo, and shows it in the code editor.
func (s *Studio) applyCode(code manual.Code) {
	t := s.code.MainText(ui.Choose(code.Language == "hcscript", work.Script, work.Lua))
	if t == nil {
		s.router.showError(errors.New("a PICO-8 cart has only Lua; save it as a .cart first"))
		return
	}
	at, err := code.ApplyTo(t.Buffer)
	if err != nil {
		s.router.showError(err)
		return
	}
	s.project.Space.Commit(s.code.Tab().Name)
	s.router.showEditor(s.code.Tab().Name)
	s.code.Reveal(t, at)
	s.ui.Say("%s: back to the manual", manual.Key)
}
