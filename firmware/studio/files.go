package studio

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/editorset"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/spell"
)

// Edit starts in the editors, with a file or a copy of a bundled game. A name
// that is neither gives a blank cart that will be saved there, and "" one that has no name yet.
func (s *Studio) Edit(name string) error {
	if name != "" {
		space, err := s.open(name)
		if errors.Is(err, fs.ErrNotExist) {
			if err := s.checkName(name); err != nil {
				return source.Errorf(source.Pos{File: name}, "there is no cart, and none can be made: %v", err)
			}
			s.aim(s.savePath(name))
		} else if err != nil {
			return err
		} else {
			s.takeNamed(space, name)
		}
	}
	s.showDesk()
	s.offerDrafts()
	return nil
}

// aim gives a cart with no file the one that it will be saved to.
func (s *Studio) aim(path string) {
	if path != "" {
		s.target, s.desk.Name = path, filepath.Base(path)
	}
}

func (s *Studio) cartOptions() cart.Options {
	return cart.Options{Root: s.options.Root, Font: (*cart.Font)(font.Builtin())}
}

// path is where a name that the user typed leads.
func (s *Studio) path(name string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(name)+"/", "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.dir, name)
}

func (s *Studio) savePath(name string) string {
	if cart.FormatOf(name) == "" {
		name += string(cart.FormatFC)
	}
	return s.path(name)
}

// missingError is fs.ErrNotExist in the studio's words.
type missingError struct{ name, hint string }

func (e missingError) Error() string { return fmt.Sprintf("there is no cart '%s'%s", e.name, e.hint) }

func (missingError) Unwrap() error { return fs.ErrNotExist }

// open reads the file that a name means, or else a bundled game.
func (s *Studio) open(name string) (*work.Space, error) {
	if path, found := cart.Find(s.path(name)); found {
		doc, err := cart.Open(path, s.cartOptions())
		if err != nil {
			return nil, err
		}
		return work.New(doc), nil
	}
	if i := slices.IndexFunc(s.options.Bundled, func(b Bundled) bool { return b.Name == stem(name) }); i >= 0 {
		return work.Untitled(s.options.Bundled[i].Content)
	}
	return nil, missingError{name, spell.Hint(name, s.loadable())}
}

// stem is a name without a cart's ending.
func stem(name string) string { return name[:len(name)-min(len(cart.FormatOf(name)), len(name))] }

// take makes space the cart that the studio holds, giving up the one before.
func (s *Studio) take(space *work.Space) {
	s.endGame()
	s.space, s.name, s.target = space, "", ""
	s.keeper.start(s.options.Drafts, space)
	s.code = code.New(space)
	atDesk := s.page == s.desk
	s.desk = editorset.NewPage(space, s.code)
	s.desk.Run, s.desk.Commands = ui.Choice{Text: "Run", Key: "ctrl-r", Do: s.run}, s.commands()
	if atDesk {
		s.page = s.desk
	}
}

func (s *Studio) takeNamed(space *work.Space, name string) {
	s.take(space)
	if space.Path() == "" {
		s.name, s.desk.Name = stem(name), "copy of "+stem(name)
	}
}

// cartName is what the user knows the cart by.
func (s *Studio) cartName() string { return s.desk.CartName() }

// load opens a cart in place of the present one, and then goes on.
func (s *Studio) load(name string, then func()) {
	s.replace(name, func() (*work.Space, error) { return s.open(name) }, then)
}

// replace first makes sure that the other cart opens, and only then asks about the work.
func (s *Studio) replace(name string, open func() (*work.Space, error), then func()) {
	if _, err := open(); s.fail(err) {
		return
	}
	s.giveUp(func() {
		// Saving may have changed the very file.
		if space, err := open(); !s.fail(err) {
			s.takeNamed(space, name)
			then()
			if space.Path() != "" {
				s.offerDrafts()
			}
		}
	})
}

func (s *Studio) newCart() {
	s.giveUp(func() {
		s.take(work.New(cart.New()))
		s.showDesk()
	})
}

// giveUp goes on once the work is saved, or the user has said that it may go.
func (s *Studio) giveUp(then func()) {
	if !s.space.Modified() {
		then()
		return
	}
	s.keepDraft()
	s.ui.Ask(s.cartName()+" has changes that are not saved.",
		ui.Choice{Text: "Save them", Do: func() { s.save(then) }},
		ui.Choice{Text: "Throw them away", Do: then},
		ui.Choice{Text: "Cancel", Key: "esc"})
}

func (s *Studio) askToQuit() {
	s.ui.CloseDialogs()
	s.giveUp(s.shutDown)
}

// save writes the work to its file, and goes on if that succeeds.
func (s *Studio) save(then func()) {
	if path := cmp.Or(s.space.Path(), s.target); path != "" {
		s.saveAs(path, false, then)
	} else {
		s.askName(then)
	}
}

func (s *Studio) askName(then func()) {
	s.ui.AskText("Save the cart as:", s.offeredName(), func(name string) error {
		name = strings.TrimSpace(name)
		if err := s.checkName(name); err != nil {
			return err
		}
		s.saveAs(s.savePath(name), false, then)
		return nil
	})
}

// checkName refuses a name for a new file that lacks its last part, or whose folder is not there.
func (s *Studio) checkName(name string) error {
	folder, file := filepath.Split(name)
	if strings.Trim(stem(file), ".~ ") == "" {
		return errors.New("the file needs a name")
	}
	if folder != "" && !isFolder(s.path(folder)) {
		return fmt.Errorf("there is no folder '%s'", folder)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (s *Studio) offeredName() string {
	return cmp.Or(s.name, stem(filepath.Base(cmp.Or(s.space.Path(), s.target, s.space.Name()))))
}

func (s *Studio) saveAs(path string, overwrite bool, then func()) {
	// What cannot be merged makes the save ask.
	_, _ = s.space.Refresh()
	err := s.space.Save(path, overwrite)
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		s.askAbout(conflict, path, then)
		return
	}
	if err == nil {
		s.name, s.target, s.desk.Name = "", "", ""
	}
	s.keepDraft()
	if err != nil {
		s.fail(fmt.Errorf("not saved: %s. your work is still here; ctrl-shift-s saves it elsewhere", brief(err).Error()))
		return
	}
	s.say("saved " + s.cartName())
	then()
}

func (s *Studio) askAbout(conflict *cart.ConflictError, path string, then func()) {
	question := filepath.Base(conflict.Path) + " already exists."
	choices := []ui.Choice{{Text: "Use another name", Do: func() { s.askName(then) }}}
	if !conflict.Exists {
		question = filepath.Base(conflict.Path) + " was changed by another program."
		choices = append(choices, ui.Choice{Text: "Load it (can be undone)", Do: s.reload})
	}
	s.ui.Ask(question, append(choices,
		ui.Choice{Text: "Write over it", Do: func() { s.saveAs(path, true, then) }},
		ui.Choice{Text: "Cancel", Key: "esc"})...)
}

func (s *Studio) reload() {
	if !s.fail(s.space.Reload(s.cartOptions())) {
		s.say("loaded " + s.cartName() + " again")
	}
}

// refresh takes up what another program wrote, where no unsaved work stands in the way.
func (s *Studio) refresh() error {
	files, err := s.space.Refresh()
	if err == nil && len(files) > 0 {
		s.say("loaded " + filepath.Base(files[0]) + " again")
	}
	return explained(err)
}

// clashError is a conflict, told before the user saves.
type clashError struct{ *cart.ConflictError }

func (e clashError) Error() string {
	return filepath.Base(e.Path) + " was changed both here and by another program; ctrl-s asks which to keep"
}

func explained(err error) error {
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		return clashError{conflict}
	}
	return err
}
