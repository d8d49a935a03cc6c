package studio

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func (s *Studio) newLauncher() *launcher.Launcher {
	return launcher.New(launcher.Actions{
		Play:   func(e *launcher.Entry) { s.replace(e.Name, e.Open, s.play) },
		Edit:   func(e *launcher.Entry) { s.replace(e.Name, e.Open, s.showDesk) },
		New:    s.newCart,
		Prompt: s.showPrompt,
		Back:   func() { s.show(ui.Choose[ui.Page](s.cameFromDesk, s.desk, s.prompt)) },
	})
}

func (s *Studio) showLauncher() {
	games := &launcher.Shelf{Name: "Games", Empty: "This console has no games built in."}
	for _, b := range s.options.Bundled {
		games.Entries = append(games.Entries, &launcher.Entry{
			Name: b.Name,
			Load: func() (*cart.Cart, error) { return cart.Parse(b.Name, b.Content) },
			Open: func() (*work.Space, error) { return work.Untitled(b.Content) },
		})
	}
	own := &launcher.Shelf{Name: "This folder", Empty: "No carts in this folder yet. Press N to make one."}
	for _, name := range s.carts() {
		// A folder's .lua files are mostly includes.
		if cart.FormatOf(name) != cart.FormatLua {
			own.Entries = append(own.Entries, &launcher.Entry{
				Name: name,
				Load: func() (*cart.Cart, error) { return cart.Load(s.path(name), s.cartOptions()) },
				Open: func() (*work.Space, error) { return s.open(name) },
			})
		}
	}
	s.launcher.Stock(games, own)
	s.launcher.Choose(cmp.Or(s.name, s.space.Name()))
	s.cameFromDesk = s.page == s.desk
	s.show(s.launcher)
}

// list gives the names of a folder's folders and carts, without the hidden ones.
func list(dir string) (folders, carts []string, err error) {
	entries, err := os.ReadDir(cmp.Or(dir, "."))
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder(filepath.Join(dir, name)):
			folders = append(folders, name)
		case cart.FormatOf(name) != "" && isFile(filepath.Join(dir, name)):
			carts = append(carts, name)
		}
	}
	return folders, carts, err
}

// isFile is false for a pipe, which would hold the window for ever once it was read.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// carts lists the folder's carts, then those of its projects.
func (s *Studio) carts() []string {
	folders, carts, _ := list(s.dir)
	for _, folder := range folders {
		project := filepath.Join(folder, folder+string(cart.FormatFC))
		if isFile(s.path(project)) {
			carts = append(carts, project)
		}
	}
	return carts
}

// loadable is the names that load knows.
func (s *Studio) loadable() []string {
	names := s.carts()
	for _, b := range s.options.Bundled {
		names = append(names, b.Name)
	}
	return names
}
