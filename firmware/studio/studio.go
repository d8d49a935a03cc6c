// Package studio is the App that fcon shows in its window: the boot, the
// launcher, the prompt, the editors, and the game that is being played or made.
// It holds one cart at a time. An exported game leaves all of this out.
package studio

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/help"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/prompt"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// Options are the studio's ties to the world outside. All of them may be left out.
type Options struct {
	// Player says how games are played. Its Replay is for the first game only.
	Player player.Options
	// Dir is the folder that the launcher and the prompt start in; "" is the current one.
	Dir string
	// Root is a folder that includes may come from, besides a cart's own.
	Root string
	// Bundled are the games on the launcher's first shelf.
	Bundled []Bundled
	// Drafts is where unsaved work is kept against a crash.
	Drafts saves.Folder
	// CartCaptures takes the screenshots and GIFs that a cart asks for.
	CartCaptures console.Store
	// Export writes a standalone game, and says what it wrote. It is called on a goroutine of its own.
	Export func(c *cart.Cart, path string) (report string, err error)
}

// Bundled is a game that has no file. Editing it edits a copy.
type Bundled struct {
	Name string
	// Content is that of a .cart.
	Content []byte
}

// Studio is a device.App. It starts at the boot, unless Edit or Play is called first.
type Studio struct {
	options Options
	ui      *ui.Context
	help    *help.Index
	// dir is the folder of the launcher and the prompt.
	dir string

	// page is what shows unless the game does.
	page     ui.Page
	launcher *launcher.Launcher
	prompt   *prompt.Prompt
	desk     *editors.Page
	code     *code.Editor
	// cameFromDesk says where Esc leads from the launcher.
	cameFromDesk bool

	space *work.Space
	// name is what Save offers for a cart with no file, and target is where it saves one without asking.
	name, target string

	game    game
	keeper  keeper
	scratch scratch
	// exported has the result of the export under way, and is nil if there is none.
	exported chan exportResult
	// lastExport is the standalone game that may be written again without asking.
	lastExport string

	fullScreen, quit bool
	// surface is the one that the host has.
	surface *image.RGBA
	// mentioned are the warnings that the user has been told.
	mentioned []string
}

// New makes a studio with a blank cart. The caller must Close it.
func New(options Options) *Studio {
	if options.Player.Report == nil {
		options.Player.Report = func(error) {}
	}
	if options.Player.Config == nil {
		options.Player.Config = func(*cart.Cart) console.Config { return console.Config{} }
	}
	s := &Studio{options: options, ui: ui.NewContext(), help: help.Builtin(), dir: options.Dir}
	s.launcher, s.prompt = s.newLauncher(), s.newPrompt()
	s.take(work.New(cart.New()))
	s.page = launcher.NewBoot(func() {
		s.showLauncher()
		s.offerDrafts()
	})
	return s
}

// Step runs one frame.
func (s *Studio) Step(events []device.Event, view image.Point) device.Frame {
	finished := false
	defer func() {
		// A bug of the console's must not take the last moments' work with it.
		if !finished {
			s.keepDraft()
		}
	}()
	for _, e := range events {
		if e.Kind == device.FullScreen {
			s.fullScreen = e.On
		}
	}
	var frame device.Frame
	if s.game.showing {
		frame, events = s.stepGame(events, view)
	}
	if !s.game.showing {
		s.watchFiles(len(events) > 0)
		frame = s.ui.Step(pages{s}, events, view)
		frame.Title = s.title()
	}
	s.tendDraft()
	frame.Still = frame.Still && frame.Surface == s.surface
	frame.FullScreen, frame.Quit, s.surface = s.fullScreen, s.quit, frame.Surface
	finished = true
	return frame
}

func (s *Studio) title() string {
	if s.page != s.desk && s.page != s.prompt && !s.space.Modified() {
		return "FC"
	}
	return source.Printable(s.cartName()) + ui.Choose(s.space.Modified(), "*", "") + " - FC"
}

// Close ends the game, and keeps any work that the user has neither saved nor given up.
func (s *Studio) Close() {
	s.keepDraft()
	s.keeper.draft.Release()
	s.endGame()
	if s.exported != nil {
		<-s.exported
		s.exported = nil
	}
}

// shutDown quits, giving up any work that is not saved.
func (s *Studio) shutDown() {
	s.keeper.draft.Remove()
	s.quit = true
}

// show turns to a page, from the game or from another page.
func (s *Studio) show(page ui.Page) {
	s.leavePage()
	s.page, s.game.showing = page, false
}

func (s *Studio) leavePage() {
	if s.page == s.desk {
		s.desk.Leave()
	}
	s.scratch.sounding = nil
	s.ui.Release()
}

func (s *Studio) showDesk() { s.show(s.desk) }

func (s *Studio) showPrompt() { s.show(s.prompt) }

// say tells the user something, in the manner of the page that shows.
func (s *Studio) say(message string) {
	if s.page == s.prompt {
		s.prompt.Print(message, ui.Silver)
	} else {
		s.ui.Say("%s", message)
	}
}

// fail tells the user of an error, if there is one, and reports whether there was.
func (s *Studio) fail(err error) bool {
	switch {
	case err == nil:
	case s.page == s.prompt:
		s.prompt.Print(brief(err).Error(), ui.Pink)
	default:
		s.ui.Fail(brief(err))
	}
	return err != nil
}

func firstFault(err error) source.Error {
	faults := source.List(err)
	return *faults[max(slices.IndexFunc(faults, func(e *source.Error) bool { return !e.Warning }), 0)]
}

// brief is an error's first fault, without the folders that a small screen has no room for.
func brief(err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok && err == error(inPath) {
		return fmt.Errorf("%s: %w", filepath.Base(inPath.Path), inPath.Err)
	}
	fault := firstFault(err)
	if fault.Pos.File != "" {
		fault.Pos.File = filepath.Base(fault.Pos.File)
	}
	return &fault
}
