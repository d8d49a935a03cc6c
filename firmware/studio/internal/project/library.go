package project

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/drafts"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/spell"
)

// Library has the carts that can be opened: files, bundled games and drafts.
type Library struct {
	FS files.FS
	// Dir is the current folder, to which the names that a user types are relative.
	Dir string
	// Root is a folder that includes may come from, besides a cart's own.
	Root string
	// DraftsDir is the folder of drafts. If it is "", none are kept.
	DraftsDir string
	Bundled   []Bundled
	// Recent keeps the list of recent carts. If it is nil, there is none.
	Recent console.Store
}

// Bundled is a game that has no file.
type Bundled struct {
	Name string
	// Content is the content of a .cart file.
	Content []byte
}

func (l *Library) cartOptions() cart.Options {
	return cart.Options{FS: l.FS, Root: l.Root, Font: font.ForCover()}
}

func (l *Library) newProject(space *work.Space) *Project {
	return &Project{Space: space, library: l, draft: drafts.New(l.FS, l.DraftsDir)}
}

// Blank makes an empty cart with no name.
func (l *Library) Blank() *Project { return l.blank("") }

func (l *Library) blank(name string) *Project {
	options := l.cartOptions()
	options.Name = name
	doc, err := cart.Open("", options)
	if err != nil {
		panic(err) // Nothing was read, so nothing can be wrong.
	}
	return l.newProject(work.New(doc))
}

// Create makes an empty cart that will be saved under name. It writes nothing yet.
func (l *Library) Create(name string) (*Project, error) {
	path, err := l.SavePath(name)
	if err != nil {
		return nil, err
	}
	p := l.blank(filepath.Base(path))
	p.plannedPath = path
	return p, nil
}

// Open opens the file that a user means by name, or else a copy of the bundled
// game of that name. If there is neither, the error matches fs.ErrNotExist.
func (l *Library) Open(name string) (*Project, error) {
	if path, found := cart.FindIn(l.FS, l.Path(name)); found {
		doc, err := cart.Open(path, l.cartOptions())
		if err != nil {
			return nil, err
		}
		return l.newProject(work.New(doc)), nil
	}
	for _, b := range l.Bundled {
		if b.Name == cartname.Trim(name) {
			return l.OpenBundled(b)
		}
	}
	return nil, notFoundError{name, spell.Hint(name, l.Names())}
}

type notFoundError struct{ name, hint string }

func (e notFoundError) Error() string { return fmt.Sprintf("there is no cart '%s'%s", e.name, e.hint) }

func (notFoundError) Unwrap() error { return fs.ErrNotExist }

// OpenBundled opens a copy of a bundled game.
func (l *Library) OpenBundled(b Bundled) (*Project, error) {
	options := l.cartOptions()
	options.Name = cartname.Trim(b.Name) + cartname.Cart
	doc, err := cart.OpenBytes(b.Content, options)
	if err != nil {
		return nil, err
	}
	p := l.newProject(work.New(doc))
	p.bundledName = cartname.Trim(b.Name)
	return p, nil
}

// Load reads one of Carts without opening it for editing.
func (l *Library) Load(name string) (*cart.Cart, error) {
	return cart.Load(l.Path(name), l.cartOptions())
}

// Drafts lists, newest first, the drafts that crashes left of the cart at path or, for "", of any cart.
func (l *Library) Drafts(path string) []*drafts.Draft {
	return slices.DeleteFunc(drafts.List(l.FS, l.DraftsDir), func(d *drafts.Draft) bool {
		return path != "" && !d.IsFor(path)
	})
}

// Recover opens a draft's cart with the unsaved changes in place. It leaves the draft as it is.
func (l *Library) Recover(d *drafts.Draft) (*Project, error) {
	space, err := d.Open(l.cartOptions())
	if err != nil {
		return nil, err
	}
	p := l.newProject(space)
	if !p.HasFile() {
		p.plannedPath = d.Path
	}
	return p, nil
}
