package firmware

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// A shelf caches at most this many carts, and this many cachedBytes of their files.
const (
	maxCachedCarts = 64
	maxCachedBytes = 16 << 20
)

// Shelf lets the cart at path reach the carts in its folder and below it, and no
// others, whether by "..", an absolute path or a link.
func Shelf(path string, options cart.Options) console.Shelf {
	fsys := files.OrDisk(options.FS)
	return &shelf{
		folder: files.Confine(fsys, filepath.Dir(path)), cache: map[string]*cart.Cart{}, stat: fsys.Stat,
		load: func(file string) (*cart.Cart, error) { return cart.LoadBeside(path, file, options) },
	}
}

// ShelfFS lets a cart reach the carts of a file system.
func ShelfFS(folder fs.FS) console.Shelf {
	return &shelf{
		folder: folder, cache: map[string]*cart.Cart{},
		load: func(file string) (*cart.Cart, error) { return cart.LoadFS(folder, file) },
		stat: func(file string) (fs.FileInfo, error) { return fs.Stat(folder, filepath.ToSlash(file)) },
	}
}

type shelf struct {
	folder fs.FS
	load   func(file string) (*cart.Cart, error)
	// stat describes one of a loaded cart's Files, whose paths need not be relative to folder.
	stat        func(file string) (fs.FileInfo, error)
	cache       map[string]*cart.Cart
	cachedBytes int64
}

func (s *shelf) Open(name string) (*cart.Cart, error) {
	if c := s.cache[name]; c != nil {
		return c, nil
	}
	file, found := find(s.folder, name)
	if !found {
		return nil, fmt.Errorf("there is no cart '%s' in this cart's folder", name)
	}
	c, err := s.load(file)
	if err == nil {
		s.addToCache(name, c)
	}
	return c, err
}

func (s *shelf) addToCache(name string, c *cart.Cart) {
	total := s.cachedBytes
	for _, file := range c.Files {
		if info, err := s.stat(file); err == nil {
			total += info.Size()
		}
	}
	if len(s.cache) < maxCachedCarts && total <= maxCachedBytes {
		s.cache[name], s.cachedBytes = c, total
	}
}

// find tries the name with each ending. "#id" names a download from PICO-8's
// forum, which may have a revision after its id.
func find(folder fs.FS, name string) (file string, found bool) {
	name, download := strings.CutPrefix(name, "#")
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	for _, ending := range append([]string{""}, cartname.Whole...) {
		if info, err := fs.Stat(folder, name+ending); err == nil && info.Mode().IsRegular() && cartname.IsWhole(name+ending) {
			return name + ending, true
		}
	}
	if !download {
		return "", false
	}
	entries, _ := fs.ReadDir(folder, ".")
	latest := -1
	for _, entry := range entries {
		rest, matches := strings.CutPrefix(entry.Name(), name+"-")
		if revision, err := strconv.Atoi(strings.TrimSuffix(rest, ".p8.png")); matches && err == nil && revision > latest {
			file, latest = entry.Name(), revision
		}
	}
	return file, latest >= 0
}

func (s *shelf) List(dir string) []string {
	dir = path.Clean(strings.TrimPrefix(dir, "/"))
	// Opening a pipe would wait for ever, so make sure that it is a folder.
	if info, err := fs.Stat(s.folder, dir); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(s.folder, dir)
	var names []string
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name()+"/")
		} else if cartname.IsWhole(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
