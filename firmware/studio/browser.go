package studio

// This file and the other browser_*.go have what differs when the studio runs in a web page.

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/files"
)

// Browser is the web page around a studio. Its user has no folder of carts to look in,
// so files come in by a drop or a picker, and go out as downloads.
type Browser interface {
	// Persistent reports whether the studio's file system outlasts the page.
	Persistent() bool
	Download(name string, data []byte)
	// PickFiles lets the user choose files, which later come from TakeFiles.
	PickFiles()
	// TakeFiles gives the files of the next drop or pick by their relative paths, or none.
	TakeFiles() (map[string][]byte, error)
	// TakeDownloadRequest reports whether the user has asked the page for the open cart since the last call.
	TakeDownloadRequest() bool
	// TakeFragment gives the fragment of the page's address once, after the user has gone to it.
	TakeFragment() string
	// SetFragment changes the page's address, and returns all of it.
	SetFragment(fragment string) (address string)
	// ShowNote sets a line of text beside the console. Urgent says that leaving the page would lose work.
	ShowNote(text string, urgent bool)
}

// webPage is a studio in a Browser.
type webPage struct {
	*Studio
	host Browser
	// downloaded is the cart as it was last downloaded, and linked as the page's address holds it.
	downloaded, linked cartVersion
	// unstored has the paths of the carts that were saved without storage, and not downloaded since.
	unstored map[string]bool
	note     note
}

// cartVersion names one state of one open cart.
type cartVersion struct {
	space    *work.Space
	revision int
}

type note struct {
	text   string
	urgent bool
}

// InBrowser returns the App to run in a web page, in place of the studio itself. It starts
// with the game in bundle, which is what an export carries, or at the launcher if that is empty.
func (s *Studio) InBrowser(host Browser, bundle []byte) (device.App, error) {
	s.web = &webPage{Studio: s, host: host, unstored: map[string]bool{}}
	captures := &downloads{send: host.Download}
	s.runner.options.Captures, s.runner.options.CartCaptures = captures, captures
	// The editors' menu was made without the page's entries.
	s.setProject(s.library.Blank())
	if len(bundle) > 0 {
		return s.web, s.web.openBundle(bundle)
	}
	s.showLauncher()
	s.offerDrafts()
	return s.web, nil
}

// Step implements device.App.
func (w *webPage) Step(events []device.Event, view image.Point) device.Frame {
	w.openLink(w.host.TakeFragment())
	w.receive(w.host.TakeFiles())
	if w.host.TakeDownloadRequest() {
		w.download()
		w.ui.Redraw()
	}
	frame := w.Studio.Step(events, view)
	// A page is closed without warning, but loses the focus first.
	if slices.ContainsFunc(events, func(e device.Event) bool { return e.Kind == device.FocusLost }) {
		w.keepWork()
	}
	w.dropStaleLink()
	if now := w.currentNote(); now != w.note {
		w.note = now
		w.host.ShowNote(now.text, now.urgent)
	}
	return frame
}

func (w *webPage) keepWork() {
	w.autosaver.save()
	if game := w.runner.game(); game != nil {
		game.Machine().Save()
	}
}

func (w *webPage) now() cartVersion { return cartVersion{w.project.Space, w.project.Space.Revision()} }

// currentNote says where the user's work is.
func (w *webPage) currentNote() note {
	name := source.Printable(w.project.Name())
	hasWork := (w.project.HasFile() || w.project.Modified()) && !w.router.quitting
	switch {
	case len(w.unstored) > 0:
		first := source.Printable(filepath.Base(slices.Min(slices.Collect(maps.Keys(w.unstored)))))
		return note{fmt.Sprintf("This browser lets the page store nothing. Download %s before you leave.", first), true}
	case w.downloaded == w.now():
		return note{text: fmt.Sprintf("You have downloaded %s as it is now.", name)}
	case !w.host.Persistent():
		return note{"This browser lets the page store nothing. Download your cart before you leave.", hasWork}
	case hasWork && w.autosaver.failing:
		return note{"The browser's storage is full, so your changes are not being kept. Download the cart before you leave.", true}
	case w.router.inGame && !w.project.Modified():
		return note{text: "Esc opens the editors, where you can look inside this game and change it."}
	case hasWork:
		return note{text: fmt.Sprintf("This browser holds the only copy of your work on %s, until you download it.", name)}
	}
	return note{text: "Your carts are kept only in this browser. Download one to have a copy of your own."}
}

// leaveGameForDialog shows a page if the game is showing, since a game has no dialogs.
func (w *webPage) leaveGameForDialog() {
	if w.router.inGame {
		w.debugging.stepUnseen(device.Event{Kind: device.FocusLost})
		w.router.showEditors()
	}
}

// commands are the prompt's commands that only a page has, or that differ there.
func (w *webPage) commands() []command {
	if w == nil {
		return nil
	}
	names := strings.Fields
	return []command{
		{names("download"), "", "the cart, as a file", func(string) { w.download() }},
		{names("upload"), "", "pick files to open", func(string) { w.host.PickFiles() }},
		{names("files folder"), "", "all that is stored here", func(string) { w.router.showError(w.listFiles()) }},
		{names("delete rm"), "file", "delete it for good", func(name string) { w.router.showError(w.askToDelete(name)) }},
	}
}

// choices are the page's entries in the editors' menu.
func (w *webPage) choices() []ui.Choice {
	if w == nil {
		return nil
	}
	return []ui.Choice{
		{Text: "Download the cart", Do: w.download},
		{Text: "Share as a link", Do: func() { w.router.showError(w.share()) }},
		{Text: "Open or add files", Do: w.host.PickFiles},
	}
}

// listFiles shows what ls leaves out too, since nothing else can show what fills the storage.
func (w *webPage) listFiles() error {
	entries, err := w.library.FS.ReadDir(w.library.Path("."))
	for _, entry := range entries {
		switch info, err := entry.Info(); {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			w.router.prompt.Print(entry.Name()+"/", ui.Pink)
		default:
			w.router.prompt.PrintRow(fmt.Sprintf("%4d kb  ", (info.Size()+999)/1000), entry.Name())
		}
	}
	w.router.prompt.Print("kept only in this browser", ui.Lavender)
	return err
}

func (w *webPage) askToDelete(name string) error {
	fsys, path := w.library.FS, w.library.Path(name)
	_, holdsCart := files.Within(fsys, path, w.project.Path())
	_, holdsHere := files.Within(fsys, path, w.library.Path("."))
	switch {
	case !files.Exists(fsys, path):
		return fmt.Errorf("there is no file '%s'; files lists them", name)
	case holdsHere:
		return errors.New("that is the current folder; cd out of it first")
	case holdsCart && w.project.HasFile():
		return errors.New("the open cart would go with it; reboot closes the cart")
	}
	what := name + ui.Choose(files.IsDir(fsys, path), " and all that is in it", "")
	w.ui.Ask("Delete "+what+"? It cannot be brought back.", ui.Choice{Text: "Cancel", Key: "esc"}, ui.Choice{Text: "Delete it", Do: func() {
		if err := removeAll(fsys, path); err != nil {
			w.router.showError(err)
			return
		}
		maps.DeleteFunc(w.unstored, func(path string, _ bool) bool { return !files.Exists(fsys, path) })
		if name, inside := files.Within(fsys, filepath.Dir(w.project.Path()), path); inside {
			w.project.Space.ExcludeSample(filepath.ToSlash(name))
		}
		w.router.showMessage("deleted " + name)
	}})
	return nil
}

func removeAll(fsys files.FS, path string) error {
	entries, _ := fsys.ReadDir(path) // A file has none.
	for _, entry := range entries {
		if err := removeAll(fsys, filepath.Join(path, entry.Name())); err != nil {
			return err
		}
	}
	return fsys.Remove(path)
}
