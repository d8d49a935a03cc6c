package studio

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/project"
)

func (s *Studio) newLauncher() *launcher.Launcher {
	// The router is made after the launcher, so it is looked up at each call.
	return launcher.New(launcher.Actions{
		Play:   func(e *launcher.Entry) { s.switchProject(e.Open, s.play) },
		Edit:   func(e *launcher.Entry) { s.switchProject(e.Open, s.router.showEditors) },
		New:    s.newCart,
		Prompt: func() { s.router.showPrompt() },
		Back:   func() { s.router.closeLauncher() },
	})
}

// showLauncher lists the carts afresh, and selects the open one.
func (s *Studio) showLauncher() {
	s.router.launcher.SetTabs(bundledTab(s.library), folderTab(s.library))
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
	tab := &launcher.Tab{Name: "This folder", Empty: "No carts in this folder yet. Press N to make one."}
	for _, name := range library.Carts() {
		// Most .lua files are included by a cart, and are not games.
		if cart.FormatOf(name) == cart.FormatLua {
			continue
		}
		tab.Entries = append(tab.Entries, &launcher.Entry{
			Name: name,
			Load: func() (*cart.Cart, error) { return library.Load(name) },
			Open: func() (*project.Project, error) { return library.Open(name) },
		})
	}
	return tab
}
