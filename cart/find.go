package cart

import (
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// Find gives the file on disk that a user means by a name: the name itself, the name
// with a cart's ending or, for a folder, its only .cart or the one that has its name.
func Find(name string) (path string, found bool) { return FindIn(nil, name) }

// FindIn is like Find, but looks in fsys. Nil is the disk.
func FindIn(fsys FS, name string) (path string, found bool) {
	fsys = files.OrDisk(fsys)
	candidates := []string{name}
	for _, ending := range cartname.Implied {
		candidates = append(candidates, name+ending)
	}
	folder, _ := fsys.Abs(name)
	candidates = append(candidates, filepath.Join(name, filepath.Base(folder)+cartname.Cart))
	for _, path := range candidates {
		if info, err := fsys.Stat(path); err == nil && !info.IsDir() && !isProgram(fsys, path, info) {
			return path, true
		}
	}
	entries, _ := fsys.ReadDir(name)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return entry.IsDir() || FormatOf(entry.Name()) != FormatFC || strings.HasPrefix(entry.Name(), ".")
	})
	if len(entries) != 1 {
		return "", false
	}
	return filepath.Join(name, entries[0].Name()), true
}

// isProgram reports whether a file is a Linux program. The export of game.cart is one, and is named game.
func isProgram(fsys FS, path string, info fs.FileInfo) bool {
	if !info.Mode().IsRegular() {
		return false // Reading from a pipe would take the start of the cart.
	}
	file, err := fsys.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	var magic [4]byte
	_, err = io.ReadFull(file, magic[:])
	return err == nil && string(magic[:]) == "\x7fELF"
}
