package studio

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/atomicfile"
)

type exportResult struct {
	report string
	err    error
}

func (s *Studio) askExport() {
	s.ui.AskText("Export the game as (.html plays in a browser):", s.offeredName()+".html", func(name string) error {
		return s.export(strings.TrimSpace(name))
	})
}

// export writes the work, saved or not, as a standalone game, a cart or a sheet of sprites.
func (s *Studio) export(name string) error {
	c, err := s.space.Cart()
	switch misnamed := s.checkName(name); {
	case err != nil:
		return brief(err)
	case misnamed != nil:
		return misnamed
	case s.exported != nil:
		return errors.New("the last export is still under way")
	}
	path, format := s.path(name), cart.FormatOf(name)
	write := func() { s.startExport(c, path) }
	if format != "" || strings.EqualFold(filepath.Ext(name), ".png") {
		write = func() { s.fail(s.exportData(c, path, format)) }
	}
	if _, err := os.Lstat(path); err == nil && path != s.lastExport {
		s.ui.Ask(name+" already exists.", ui.Choice{Text: "Cancel", Key: "esc"}, ui.Choice{Text: "Write over it", Do: write})
		return nil
	}
	write()
	return nil
}

// exportData writes a cart of some format or, with none, the sprite sheet.
func (s *Studio) exportData(c *cart.Cart, path string, format cart.Format) (err error) {
	content := c.Sheet()
	if format != "" {
		if err := c.Losses(format).Err(); err != nil {
			return err
		}
		if content, err = c.Encode(format, (*cart.Font)(font.Builtin())); err != nil {
			return err
		}
	}
	if err = atomicfile.Write(path, content, 0o644); err == nil {
		s.say("wrote " + filepath.Base(path))
	}
	return err
}

func (s *Studio) startExport(c *cart.Cart, path string) {
	if s.options.Export == nil {
		s.fail(errors.New("this console cannot export games"))
		return
	}
	done, export := make(chan exportResult, 1), s.options.Export
	s.exported, s.lastExport = done, path
	s.say("exporting " + filepath.Base(path) + "...")
	go func() {
		report, err := export(c, path)
		done <- exportResult{report, err}
	}()
}

func (s *Studio) awaitExport() {
	select {
	case result := <-s.exported:
		if s.exported = nil; !s.fail(result.err) {
			s.say(strings.ToLower(strings.TrimSpace(result.report)))
		}
	default:
	}
}
