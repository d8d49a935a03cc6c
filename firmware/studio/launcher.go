package studio

import (
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/project"
)

func (s *Studio) newLauncher() *launcher.Launcher {
	// The router is made after the launcher, so it is looked up at each call.
	return launcher.New(launcher.Actions{
		Play:     func(e *launcher.Entry) { s.openEntry(e, s.play) },
		Edit:     func(e *launcher.Entry) { s.openEntry(e, s.router.showEditors) },
		New:      s.newCart,
		Prompt:   func() { s.router.showPrompt() },
		Manual:   func() { s.router.showManual() },
		Tutorial: s.startTutorial,
		Back:     func() { s.router.closeLauncher() },
	})
}

// openEntry goes into a folder, or opens a cart and then calls next.
func (s *Studio) openEntry(e *launcher.Entry, next func()) {
	if !e.Folder {
		s.switchProject(e.Open, next)
		return
	}
	_, err := s.library.ChangeDir(e.Name)
	s.router.showError(err)
	s.listCarts()
}

func (s *Studio) listCarts() {
	tabs := []*launcher.Tab{bundledTab(s.library), folderTab(s.library)}
	if recent := s.library.RecentCarts(); len(recent) > 0 {
		tab := &launcher.Tab{Name: "Recent"}
		for _, path := range recent {
			tab.Entries = append(tab.Entries, fileEntry(s.library, filepath.Join(s.library.Where(filepath.Dir(path)), filepath.Base(path))))
		}
		tabs = append(tabs, tab)
	}
	s.router.launcher.SetTabs(tabs...)
	s.router.launcher.Footer = s.buttonKeys()
}

// showLauncher lists the carts afresh, and selects the open one.
func (s *Studio) showLauncher() {
	s.listCarts()
	s.router.launcher.Select(s.project.ListedName())
	s.router.showLauncher()
}

func bundledTab(library *project.Library) *launcher.Tab {
	tab := &launcher.Tab{Name: "Games", Empty: "This console has no games built in."}
	for _, b := range library.Bundled {
		tab.Entries = append(tab.Entries, &launcher.Entry{
			Name: b.Name,
			Load: func() (*cart.Cart, error) { return cart.Parse(b.Name, b.Content) },
			Open: func() (*project.Project, error) { return library.OpenBundled(b) },
		})
	}
	return tab
}

func folderTab(library *project.Library) *launcher.Tab {
	tab := &launcher.Tab{Name: "This folder", Empty: "Your carts will be here.", Place: library.Where("")}
	for _, name := range library.Carts() {
		// Most .lua files are included by a cart, and are not games.
		if cart.FormatOf(name) == cart.FormatLua {
			continue
		}
		tab.Entries = append(tab.Entries, fileEntry(library, name))
	}
	if len(tab.Entries) == 0 {
		tab.Note = "no carts yet; N makes one"
	}
	folders, _, _ := library.List("")
	if here, _ := library.FS.Abs(library.Path(".")); filepath.Dir(here) != here {
		folders = append(folders, "..")
	}
	for _, name := range folders {
		tab.Entries = append(tab.Entries, &launcher.Entry{Name: name, Folder: true})
	}
	return tab
}

func fileEntry(library *project.Library, name string) *launcher.Entry {
	return &launcher.Entry{
		Name: name,
		Load: func() (*cart.Cart, error) { return library.Load(name) },
		Open: func() (*project.Project, error) { return library.Open(name) },
	}
}
