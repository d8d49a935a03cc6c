package firmware

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
)

// How many carts are kept once read, and the size of their files in all.
const (
	maxShelved      = 64
	maxShelvedBytes = 16 << 20
)

var cartEndings = []string{".cart", ".p8", ".p8.png", ".p8.rom"}

// Shelf lets the cart at path reach the carts in its folder and below it, and no
// others, whether by "..", an absolute path or a link.
func Shelf(path string, options cart.Options) console.Shelf {
	return &shelf{
		files: confined(filepath.Dir(path)), opened: map[string]*cart.Cart{}, stat: os.Stat,
		load: func(file string) (*cart.Cart, error) { return cart.LoadBeside(path, file, options) },
	}
}

// ShelfFS lets a cart reach the carts of a file system.
func ShelfFS(files fs.FS) console.Shelf {
	return &shelf{
		files: files, opened: map[string]*cart.Cart{},
		load: func(file string) (*cart.Cart, error) { return cart.LoadFS(files, file) },
		stat: func(file string) (fs.FileInfo, error) { return fs.Stat(files, filepath.ToSlash(file)) },
	}
}

type shelf struct {
	files fs.FS
	load  func(file string) (*cart.Cart, error)
	// stat looks at one of a loaded cart's Files.
	stat   func(file string) (fs.FileInfo, error)
	opened map[string]*cart.Cart
	bytes  int64
}

func (s *shelf) Open(name string) (*cart.Cart, error) {
	if c := s.opened[name]; c != nil {
		return c, nil
	}
	file, found := find(s.files, name)
	if !found {
		return nil, fmt.Errorf("there is no cart '%s' in this cart's folder", name)
	}
	c, err := s.load(file)
	if err == nil {
		s.keep(name, c)
	}
	return c, err
}

func (s *shelf) keep(name string, c *cart.Cart) {
	total := s.bytes
	for _, file := range c.Files {
		if info, err := s.stat(file); err == nil {
			total += info.Size()
		}
	}
	if len(s.opened) < maxShelved && total <= maxShelvedBytes {
		s.opened[name], s.bytes = c, total
	}
}

// find tries the name with each ending. "#id" names a download from PICO-8's
// forum, which may have a revision after its id.
func find(files fs.FS, name string) (file string, found bool) {
	name, download := strings.CutPrefix(name, "#")
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	for _, ending := range append([]string{""}, cartEndings...) {
		if info, err := fs.Stat(files, name+ending); err == nil && info.Mode().IsRegular() && isCart(name+ending) {
			return name + ending, true
		}
	}
	if !download {
		return "", false
	}
	entries, _ := fs.ReadDir(files, ".")
	latest := -1
	for _, entry := range entries {
		rest, matches := strings.CutPrefix(entry.Name(), name+"-")
		if revision, err := strconv.Atoi(strings.TrimSuffix(rest, ".p8.png")); matches && err == nil && revision > latest {
			file, latest = entry.Name(), revision
		}
	}
	return file, latest >= 0
}

func isCart(name string) bool {
	return slices.ContainsFunc(cartEndings, func(ending string) bool { return strings.HasSuffix(strings.ToLower(name), ending) })
}

func (s *shelf) List(folder string) []string {
	folder = path.Clean(strings.TrimPrefix(folder, "/"))
	// Opening a pipe would wait for ever, so look first.
	if info, err := fs.Stat(s.files, folder); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(s.files, folder)
	var names []string
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name()+"/")
		} else if isCart(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

// confined is a folder that no link leads out of. Unlike an os.Root, it needs no closing.
type confined string

func (folder confined) Open(name string) (fs.File, error) {
	return os.OpenInRoot(string(folder), name)
}

func (folder confined) Stat(name string) (fs.FileInfo, error) {
	root, err := os.OpenRoot(string(folder))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	return root.Stat(name)
}
