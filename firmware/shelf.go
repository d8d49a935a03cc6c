package firmware

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
)

const maxShelved = 64

var cartEndings = []string{".cart", ".p8", ".p8.png", ".p8.rom"}

// Shelf lets a cart reach the carts in a folder and below it, and no others,
// whether by "..", an absolute path or a link.
func Shelf(folder string) console.Shelf {
	return &shelf{folder: folder, opened: map[string]*cart.Cart{}}
}

type shelf struct {
	folder string
	opened map[string]*cart.Cart
}

func (s *shelf) Open(name string) (*cart.Cart, error) {
	if c := s.opened[name]; c != nil {
		return c, nil
	}
	root, err := os.OpenRoot(s.folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	file, found := find(root.FS(), name)
	if !found {
		return nil, fmt.Errorf("there is no cart '%s' in this cart's folder", name)
	}
	c, err := cart.LoadFS(root.FS(), file)
	if err == nil && len(s.opened) < maxShelved {
		s.opened[name] = c
	}
	return c, err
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
	root, err := os.OpenRoot(s.folder)
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }()
	entries, _ := fs.ReadDir(root.FS(), path.Clean(strings.TrimPrefix(folder, "/")))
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
