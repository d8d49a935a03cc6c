// Package studio is the App that fcon shows in its window: the boot screen, the
// launcher, the prompt, the editors, and the game that is being played or made.
// It has one cart open at a time. An exported game leaves all of this out.
package studio

import (
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/editorset"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/manual"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/prompt"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/files"
)

// Options connect the studio to its host. All of them may be left out.
type Options struct {
	// Player says how games are played. Its Replay is for the first game only.
	Player player.Options
	// FS holds the carts, the drafts and the user's screenshots. Nil is the disk.
	FS cart.FS
	// Dir is the folder that the launcher and the prompt start in; "" is the current one.
	Dir string
	// Root is a folder that includes may come from, besides a cart's own.
	Root string
	// Bundled are the games on the launcher's first tab.
	Bundled []Bundled
	// Drafts is the folder of FS in which unsaved work is kept in case of a crash.
	Drafts saves.Folder
	// CartCaptures stores the screenshots and GIFs that a cart asks for.
	CartCaptures console.Store
	// Export writes a standalone game, and says what it wrote. It is called on a goroutine of its own.
	Export func(c *cart.Cart, path string) (report string, err error)
	// ExportFor is called in place of Export when the user names a target, such as "linux".
	ExportFor func(c *cart.Cart, path, target string) (report string, err error)
	// Backups is the folder of FS to which the backup command writes.
	Backups saves.Folder
	// Recent keeps the list of the carts that were last opened.
	Recent console.Store
	// OpenFolder shows a folder of FS, given by its full path, in the desktop's file manager.
	OpenFolder func(path string) error
}

// Bundled is a game that has no file. Editing it edits a copy.
type Bundled struct {
	Name string
	// Content is the content of a .cart file.
	Content []byte
}

// Studio is a device.App. It starts at the boot screen, unless Edit or Play is called first.
//
// The studio connects its parts, and asks the user the questions that involve several of them.
type Studio struct {
	ui      *ui.Context
	help    help.Index
	library *project.Library
	backups string
	// openFolder may be nil.
	openFolder func(path string) error

	// project is the open cart, and code is its code editor.
	project *project.Project
	code    *code.Editor

	router    *router
	runner    runner
	repl      repl
	debugging debugging
	autosaver autosaver
	exporter  exporter
	poller    filePoller
	typing    typing
	host      hostTraits
	// web is nil unless the studio runs in a web page.
	web *webPage
	// keyConfig is nil unless the page of controls shows.
	keyConfig *player.KeyConfig

	fullScreen bool
	// surface is the one that the host was given last.
	surface *image.RGBA
}

// New makes a studio with a blank cart. The caller must Close it.
func New(options Options) *Studio {
	options.FS = files.OrDisk(options.FS)
	if options.Player.Report == nil {
		options.Player.Report = func(error) {}
	}
	if options.Player.Config == nil {
		options.Player.Config = func(*cart.Cart) console.Config { return console.Config{} }
	}
	if options.Player.Settings == nil {
		options.Player.Settings = saves.Memory{}
	}
	s := &Studio{ui: ui.NewContext(), help: help.All(), library: newLibrary(options), backups: string(options.Backups), openFolder: options.OpenFolder}
	s.router = &router{
		ui: s.ui, launcher: s.newLauncher(), manual: s.newManual(), prompt: prompt.New(s.execute, s.complete),
		page: launcher.NewBoot(func() {
			s.showLauncher()
			s.offerDrafts()
		}),
		actions: globalActions{
			run: s.run, resume: s.resume, canResume: s.runner.canResume, showLauncher: s.showLauncher,
			openFile: s.openFile, quit: s.askToQuit, tick: s.tick, pageHidden: s.repl.mute, redirectTyping: s.redirectTyping,
			keyIgnored: s.typing.keyIgnored,
		},
	}
	s.runner, s.debugging = newRunner(options), debugging{s: s}
	s.repl = repl{prompt: s.router.prompt, config: options.Player.Config, library: s.library}
	s.autosaver = autosaver{warn: s.router.showError}
	s.exporter = exporter{fsys: options.FS, export: options.Export, exportFor: options.ExportFor}
	s.greet()
	s.setProject(s.library.Blank())
	return s
}

func newLibrary(options Options) *project.Library {
	library := &project.Library{FS: options.FS, Dir: options.Dir, Root: options.Root, DraftsDir: string(options.Drafts), Recent: options.Recent}
	for _, b := range options.Bundled {
		library.Bundled = append(library.Bundled, project.Bundled(b))
	}
	return library
}

// setProject makes p the open cart. The previous cart's game ends, and its unsaved changes are lost.
func (s *Studio) setProject(p *project.Project) {
	s.endGame()
	s.project, s.poller = p, filePoller{}
	s.autosaver.track(p)
	s.library.Remember(p)
	previous := s.code
	s.code = code.New(p.Space)
	s.code.KeepAppearance(previous)
	s.code.Debug(&s.debugging)
	page := editorset.NewPage(p.Space, s.code)
	page.CartName = p.Name
	page.Run = ui.Choice{Text: "Run", Key: "ctrl-r", Do: s.run}
	page.Commands = []ui.Choice{
		{Text: "Save", Key: "ctrl-s", Do: func() { s.save(doNothing) }},
		{Text: "Save as", Key: "ctrl-shift-s", Do: func() { s.askFileName(doNothing) }},
		{Text: "Export", Do: s.askExportName},
		{Text: "Back to the game", Do: s.resume},
		{Text: "New cart", Key: "ctrl-n", Do: s.newCart},
		{Text: "Open a cart", Key: "ctrl-o", Do: s.showLauncher},
		{Text: "Manual", Key: manual.Key, Do: s.router.showManual},
		{Text: "Prompt", Key: "esc", Do: s.router.showPrompt},
		{Text: "Quit", Key: "ctrl-q", Do: s.askToQuit},
	}
	page.Commands = slices.Insert(page.Commands, 2, s.web.choices()...)
	s.router.setEditors(page)
}

func doNothing() {}

// Step runs one frame.
func (s *Studio) Step(events []device.Event, view image.Point) device.Frame {
	panicked := true
	defer func() {
		// A bug in the console must not lose the edits made since the last draft.
		if panicked {
			s.autosaver.save()
		}
	}()
	events = s.translate(events)
	for _, e := range events {
		if e.Kind == device.FullScreen {
			s.fullScreen = e.On
		}
	}
	var frame device.Frame
	if s.router.inGame {
		frame, events = s.stepGame(events, view)
	} else if s.keyConfig != nil {
		frame, events = s.stepKeyConfig(events)
	}
	if !s.router.inGame && s.keyConfig == nil {
		if len(events) > 0 {
			s.pollFiles()
		}
		frame = s.ui.Step(s.router, events, view)
		frame.Title = s.title()
	}
	s.autosaver.tick()
	frame.Still = frame.Still && frame.Surface == s.surface
	frame.FullScreen, frame.Quit = s.fullScreen, s.router.quitting
	s.surface = frame.Surface
	s.askForControls(&frame)
	panicked = false
	return frame
}

// tick does the work that goes on behind every page.
func (s *Studio) tick(c *ui.Context) {
	s.repl.playSound(c)
	s.reportExport()
	s.debugging.searchOn(c)
}

func (s *Studio) title() string {
	modified := s.project.Modified()
	if !s.router.editing() && !modified {
		return "FC"
	}
	return source.Printable(s.project.Name()) + ui.Choose(modified, "*", "") + " - FC"
}

// Close ends the game. Changes that the user has neither saved nor discarded stay in a draft.
func (s *Studio) Close() {
	s.autosaver.save()
	s.autosaver.stop()
	s.endGame()
	s.exporter.wait()
}

// quit tells the host to quit, and discards any unsaved changes.
func (s *Studio) quit() {
	s.project.DeleteDraft()
	s.autosaver.stop()
	s.router.quitting = true
}
