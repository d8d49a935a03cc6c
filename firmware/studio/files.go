package studio

// This file has what the user sees of opening and saving: the questions and the
// messages. Package project does the reading and writing.
//
// A dialog is answered in a later frame, so a function that may open one cannot
// return its result. It takes a function, next, and calls that once it has
// succeeded. If the user cancels or there is an error, next is never called.
//
// A project is the open cart with its files. A draft is a copy of its unsaved changes,
// which the autosaver keeps so that they survive a crash.

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Edit starts in the editors, with the named file or a copy of the named bundled game.
// Any other name gives a blank cart that will be saved there, and "" gives one that has
// no name yet. It then offers to recover any drafts.
func (s *Studio) Edit(name string) error {
	if name != "" {
		p, err := s.openOrCreate(name)
		if err != nil {
			return err
		}
		s.setProject(p)
	}
	s.router.showEditors()
	s.offerDrafts()
	return nil
}

func (s *Studio) openOrCreate(name string) (*project.Project, error) {
	p, err := s.library.Open(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return p, err
	}
	p, err = s.library.Create(name)
	if err != nil {
		return nil, source.Errorf(source.Pos{File: name}, "there is no cart, and none can be made: %v", err)
	}
	return p, nil
}

// load opens the named cart in place of the current one.
func (s *Studio) load(name string, next func()) {
	s.switchProject(func() (*project.Project, error) { return s.library.Open(name) }, next)
}

// switchProject replaces the current cart with the one that open returns.
func (s *Studio) switchProject(open func() (*project.Project, error), next func()) {
	// Try first, so that the user is not asked to discard changes for a cart that cannot be opened.
	if _, err := open(); err != nil {
		s.router.showError(err)
		return
	}
	s.confirmClose(func() {
		// Open it again, because the user may just have saved to that very file.
		p, err := open()
		if err != nil {
			s.router.showError(err)
			return
		}
		s.setProject(p)
		next()
		if p.HasFile() {
			s.offerDrafts()
		}
	})
}

func (s *Studio) newCart() {
	s.confirmClose(func() {
		s.setProject(s.library.Blank())
		s.router.showEditors()
	})
}

func (s *Studio) askToQuit() {
	s.ui.CloseDialogs()
	s.confirmClose(s.quit)
}

// confirmClose asks whether to save or discard the cart's unsaved changes, if it has any.
func (s *Studio) confirmClose(next func()) {
	if !s.project.Modified() {
		next()
		return
	}
	s.autosaver.save() // The console may be killed while the question is open.
	s.ui.Ask(s.project.Name()+" has changes that are not saved.",
		ui.Choice{Text: "Save them", Do: func() { s.save(next) }},
		ui.Choice{Text: "Throw them away", Do: next},
		ui.Choice{Text: "Cancel", Key: "esc"})
}

// save saves the cart to its file, and asks for a file name if it has none.
func (s *Studio) save(next func()) {
	path := s.project.Path()
	if path == "" {
		s.askFileName(next)
		return
	}
	s.saveAs(path, project.NoOverwrite, next)
}

// askFileName saves the cart under a name that the user types.
func (s *Studio) askFileName(next func()) {
	s.ui.AskText("Save the cart as:", s.project.SuggestedName(), func(name string) error {
		path, err := s.library.SavePath(strings.TrimSpace(name))
		if err != nil {
			return err // The dialog shows it, and stays open.
		}
		s.saveAs(path, project.NoOverwrite, next)
		return nil
	})
}

// saveAs saves the cart to path, which is its file from then on.
func (s *Studio) saveAs(path string, mode project.SaveMode, next func()) {
	err := s.project.SaveAs(path, mode)
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		s.askAboutConflict(conflict, path, next)
		return
	}
	// This deletes the draft if the save worked, and brings it up to date if not.
	s.autosaver.save()
	if err != nil && s.web != nil {
		s.web.offerDownload(fmt.Sprintf("Not saved: %s. Your work is still here.", shortError(err)))
		return
	}
	if err != nil {
		s.router.showError(fmt.Errorf("not saved: %s. your work is still here; ctrl-shift-s saves it elsewhere", shortError(err)))
		return
	}
	s.library.Remember(s.project)
	s.router.showMessage(s.savedMessage())
	if s.web.losesSaves() {
		s.web.warnOfLoss(next)
		return
	}
	next()
}

// savedMessage says where the cart has just been saved.
func (s *Studio) savedMessage() string {
	if s.web != nil {
		return "saved " + filepath.Base(s.project.Path()) + ", only in this browser"
	}
	return "saved " + s.library.Describe(s.project.Path())
}

// askAboutConflict asks what to do when saving to path would overwrite an unrelated
// file, or changes that another program has made to one of the cart's own files.
func (s *Studio) askAboutConflict(conflict *cart.ConflictError, path string, next func()) {
	file := filepath.Base(conflict.Path)
	rename := ui.Choice{Text: "Use another name", Do: func() { s.askFileName(next) }}
	revert := ui.Choice{Text: "Load it (can be undone)", Do: s.revert}
	overwrite := ui.Choice{Text: "Write over it", Do: func() { s.saveAs(path, project.Overwrite, next) }}
	cancel := ui.Choice{Text: "Cancel", Key: "esc"}
	if conflict.Exists {
		s.ui.Ask(file+" already exists.", rename, overwrite, cancel)
	} else {
		s.ui.Ask(file+" was changed "+s.elsewhere()+".", rename, revert, overwrite, cancel)
	}
}

// revert replaces the unsaved changes with what the cart's files hold now.
func (s *Studio) revert() {
	if err := s.project.Revert(); err != nil {
		s.router.showError(err)
		return
	}
	s.router.showMessage("loaded " + s.project.Name() + " again")
}
