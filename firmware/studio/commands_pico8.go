package studio

// This file has the commands of PICO-8's prompt that help lists only by name.

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/lua"
)

const demosDir = "demos"

func (s *Studio) pico8Commands() []command {
	try := func(do func() error) func(string) { return func(string) { s.router.showError(do()) } }
	names := strings.Fields
	return []command{
		{names("info"), "", "the cart's file and size", try(s.info)},
		{names("folder"), "", "show this folder on the desktop", try(s.folder)},
		{names("backup"), "", "keep a dated copy", try(s.backup)},
		{names("install_demos install_games"), "", "copy the games to demos/", try(s.installDemos)},
		{names("keyconfig"), "", "change the keys", try(s.openKeyConfig)},
		{names("r"), "", "resume", func(string) { s.execute("resume") }},
		{names("reload"), "", "memory from the cart", func(string) { s.evalLua("reload()") }},
		{names("cstore"), "", "memory into the cart", func(string) { s.evalLua("cstore()") }},
	}
}

func (s *Studio) info() error {
	p := s.router.prompt
	p.Print(s.project.Name()+ui.Choose(s.project.Modified() || !s.project.HasFile(), " (not saved)", ""), ui.White)
	if s.project.HasFile() {
		p.Print("in "+s.library.Where(filepath.Dir(s.project.Path())), ui.Silver)
	}
	c, err := s.project.Space.Cart()
	if c == nil {
		return err
	}
	characters, compressed := c.CodeSize()
	p.PrintRow("tokens      ", fmt.Sprintf("%6d / %d", lua.Tokens(c), lua.MaxP8Tokens))
	p.PrintRow("characters  ", fmt.Sprintf("%6d / %d", characters, cart.MaxP8Characters))
	p.PrintRow("compressed  ", fmt.Sprintf("%6d / %d", compressed, cart.MaxP8Compressed))
	p.Print("the limits are pico-8's, and do not apply here", ui.Lavender)
	return nil
}

func (s *Studio) folder() error {
	s.router.showMessage("the carts are in " + s.library.Where(""))
	path, err := s.library.FS.Abs(s.library.Path("."))
	if err != nil || s.openFolder == nil {
		return err
	}
	if err := s.openFolder(path); err != nil {
		return fmt.Errorf("no file manager could be started: %w", err)
	}
	return nil
}

// backup writes the cart with its unsaved changes, and its includes merged in, to a new file.
func (s *Studio) backup() error {
	if s.backups == "" {
		return errors.New("this console keeps no backups; export copy.cart writes a copy")
	}
	content, err := s.encodeFlattened()
	if err != nil {
		return err
	}
	stem := filepath.Join(s.backups, s.project.SuggestedName()+time.Now().Format("-2006-01-02-150405"))
	if err := s.library.FS.MkdirAll(s.backups, 0o755); err != nil {
		return err
	}
	return s.writeExport(s.library.FreePath(stem, cartname.Cart), content)
}

// encodeFlattened gives the open cart as one .cart file.
func (s *Studio) encodeFlattened() ([]byte, error) {
	c, err := s.project.Space.Cart()
	if err != nil {
		return nil, err
	}
	return c.Encode(cart.FormatFC, nil)
}

// installDemos leaves alone a copy that is there already, since it may have been edited.
func (s *Studio) installDemos() error {
	if err := s.library.MakeDir(demosDir); err != nil {
		return err
	}
	for _, b := range s.library.Bundled {
		path := s.library.Path(filepath.Join(demosDir, b.Name+cartname.Cart))
		if files.Exists(s.library.FS, path) {
			continue
		}
		if err := s.library.FS.WriteFile(path, b.Content, 0o644); err != nil {
			return err
		}
	}
	s.router.showMessage("the games are in demos/\ntype cd demos, and then ls")
	return nil
}
