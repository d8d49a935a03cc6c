package studio

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/files"
)

// exporter writes one standalone game at a time, in the background.
type exporter struct {
	export func(c *cart.Cart, path string) (report string, err error)
	// result delivers the outcome of the running export, and is nil if none is running.
	result chan exportResult
	// lastPath is the file that was exported last, which may be overwritten without asking.
	lastPath string
}

type exportResult struct {
	report string
	err    error
}

func (e *exporter) busy() bool { return e.result != nil }

func (e *exporter) start(c *cart.Cart, path string) error {
	if e.export == nil {
		return errors.New("this console cannot export games")
	}
	result := make(chan exportResult, 1)
	e.result, e.lastPath = result, path
	go func() {
		report, err := e.export(c, path)
		result <- exportResult{report, err}
	}()
	return nil
}

// poll returns the result of an export once, when it has finished.
func (e *exporter) poll() (exportResult, bool) {
	select {
	case result := <-e.result:
		e.result = nil
		return result, true
	default:
		return exportResult{}, false
	}
}

func (e *exporter) wait() {
	if e.busy() {
		<-e.result
		e.result = nil
	}
}

func (s *Studio) askExportName() {
	s.ui.AskText("Export the game as (.html plays in a browser):", s.project.SuggestedName()+".html", func(name string) error {
		return s.export(strings.TrimSpace(name))
	})
}

// export writes the cart with its unsaved changes as a standalone game, a cart or a sprite sheet.
func (s *Studio) export(name string) error {
	c, err := s.project.Space.Cart()
	if err != nil {
		return shortError(err)
	}
	if err := s.library.CheckName(name); err != nil {
		return err
	}
	if s.exporter.busy() {
		return errors.New("the last export is still under way")
	}
	path := s.library.Path(name)
	write := func() { s.router.showError(s.exportTo(path, c)) }
	if files.Exists(s.library.FS, path) && path != s.exporter.lastPath {
		s.ui.Ask(name+" already exists.", ui.Choice{Text: "Cancel", Key: "esc"}, ui.Choice{Text: "Write over it", Do: write})
		return nil
	}
	write()
	return nil
}

// exportTo writes a cart or a sprite sheet at once, and only starts on a standalone game.
func (s *Studio) exportTo(path string, c *cart.Cart) error {
	switch format := cart.FormatOf(path); {
	case format != "":
		if err := c.Losses(format).Err(); err != nil {
			return err
		}
		content, err := c.Encode(format, font.ForCover())
		if err != nil {
			return err
		}
		return s.writeExport(path, content)
	case isPNG(path):
		return s.writeExport(path, c.Sheet())
	}
	if err := s.exporter.start(c, path); err != nil {
		return err
	}
	s.router.showMessage("exporting " + filepath.Base(path) + "...")
	return nil
}

func (s *Studio) writeExport(path string, content []byte) error {
	if err := s.library.FS.WriteFile(path, content, 0o644); err != nil {
		return err
	}
	s.router.showMessage("wrote " + filepath.Base(path))
	return nil
}

// reportExport tells the user when an export has finished.
func (s *Studio) reportExport() {
	switch result, finished := s.exporter.poll(); {
	case !finished:
	case result.err != nil:
		s.router.showError(result.err)
	default:
		s.router.showMessage(strings.ToLower(strings.TrimSpace(result.report)))
	}
}
