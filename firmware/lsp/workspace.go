package lsp

import (
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// Limits on the search for the cart that includes a file.
const (
	maxFoldersUp  = 4
	maxCandidates = 64
)

// workspace is the open files, and the carts that they belong to. Its paths have their links followed.
type workspace struct {
	fsys      *files.Overlay
	root      string
	documents map[string]*document
	// carts and uris are caches that each edit clears. Owners has the cart of each included file.
	carts  map[string]*loadedCart
	uris   map[string]string
	owners map[string]string
}

type loadedCart struct {
	*analysis.Analysis
	// names has the name that the cart knows each of its files by, and times when they were written.
	names map[string]string
	times []time.Time
}

func newWorkspace(fsys files.FS, root string) workspace {
	return workspace{
		fsys: &files.Overlay{FS: fsys}, root: root,
		documents: map[string]*document{}, carts: map[string]*loadedCart{}, uris: map[string]string{}, owners: map[string]string{},
	}
}

func (w *workspace) times(paths []string) []time.Time {
	times := make([]time.Time, len(paths))
	for i, path := range paths {
		if info, err := w.fsys.Stat(path); err == nil {
			times[i] = info.ModTime()
		}
	}
	return times
}

// load reads a cart again if an edit, or another program, has changed it.
func (w *workspace) load(path string) *loadedCart {
	if c := w.carts[path]; c != nil && slices.EqualFunc(c.times, w.times(c.Cart.Files), time.Time.Equal) {
		return c
	}
	c := &loadedCart{Analysis: analysis.Load(path, cart.Options{FS: w.fsys, Root: w.root}), names: map[string]string{}}
	c.times = w.times(c.Cart.Files)
	for _, name := range c.Cart.Files {
		c.names[files.Resolve(w.fsys, name)] = name
	}
	w.carts[path] = c
	return c
}

// cartOf is the cart that a file is, or is included by. Lua that no cart includes is a cart itself. For any other file it is nil.
func (w *workspace) cartOf(path string) *loadedCart {
	if cartname.IsWhole(path) {
		return w.load(path)
	}
	includes := func(candidate string) bool { return candidate != path && w.load(candidate).names[path] != "" }
	// An open cart may have come to include it. The folders are searched again only after a save.
	owner, searched := w.owners[path]
	candidates := slices.DeleteFunc(slices.Sorted(maps.Keys(w.documents)), func(open string) bool { return !cartname.IsWhole(open) })
	if owner != "" {
		candidates = append(candidates, owner)
	}
	found := slices.IndexFunc(candidates, includes)
	if found < 0 && (!searched || owner != "") {
		candidates = w.cartsNear(path)
		found = slices.IndexFunc(candidates, includes)
	}
	if found >= 0 {
		w.owners[path] = candidates[found]
		return w.load(candidates[found])
	}
	w.owners[path] = ""
	if cartname.Ending(path) == cartname.Lua {
		return w.load(path)
	}
	return nil
}

// cartsNear lists the text carts in a file's folder and those above it, nearest first, and then the open Lua files.
func (w *workspace) cartsNear(path string) (found []string) {
	dir := path
	for range maxFoldersUp + 1 {
		dir = filepath.Dir(dir)
		entries, _ := w.fsys.ReadDir(dir) // A folder that cannot be read has no carts.
		for _, entry := range entries {
			if ending := cartname.Ending(entry.Name()); (ending == cartname.Cart || ending == cartname.P8) && len(found) < maxCandidates {
				found = append(found, files.Resolve(w.fsys, filepath.Join(dir, entry.Name())))
			}
		}
	}
	for _, open := range slices.Sorted(maps.Keys(w.documents)) {
		if cartname.Ending(open) == cartname.Lua {
			found = append(found, open)
		}
	}
	return found
}
