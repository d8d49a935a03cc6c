// Package upload makes sense of the files that a user hands to a web page all at once.
// A browser gives their names but, unless they came as a folder, not where they were.
package upload

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// These are the limits of the page for a drop, and here for what an archive unpacks to.
const (
	maxMB    = 32
	maxFiles = 1000
)

// Kind is what a file is for. A file of an earlier kind may refer to those of later ones.
type Kind int

// The kinds.
const (
	Cart Kind = iota
	Map
	Animation
	Sound
	code
	Picture
	// Part is a tileset, a template or the like.
	Part
	unknown
)

// Upload is a set of files.
type Upload struct {
	// Files are by relative path.
	Files map[string][]byte
	// Chief has the files of the earliest Kind, in order. The others are there for their sake.
	Chief []string
	Kind  Kind
}

// New unpacks an archive, takes off a folder that holds everything, and finds the chief files.
func New(contents map[string][]byte) (*Upload, error) {
	names := slices.Sorted(maps.Keys(contents))
	if len(names) == 1 && strings.EqualFold(path.Ext(names[0]), ".zip") {
		var err error
		if contents, err = unzip(contents[names[0]]); err != nil {
			return nil, fmt.Errorf("cannot open %s: %w", names[0], err)
		}
	}
	contents, folder := withoutTopFolder(contents)
	u := &Upload{Files: contents, Kind: unknown}
	for name := range u.Files {
		if !filepath.IsLocal(name) {
			return nil, fmt.Errorf("%q is not a file name", name)
		}
		u.Kind = min(u.Kind, kindOf(name))
	}
	if u.Kind == unknown {
		return nil, fmt.Errorf("%s is not a cart, a PNG, a sound or a file of Tiled, LDtk or Aseprite", path.Base(names[0]))
	}
	u.Chief = slices.DeleteFunc(slices.Sorted(maps.Keys(u.Files)), func(name string) bool { return kindOf(name) != u.Kind })
	// Of several carts, the game is the one named after the folder or archive, or else the one nearest the top.
	title := cmp.Or(folder, strings.TrimSuffix(names[0], path.Ext(names[0])))
	rank := func(name string) int {
		if strings.EqualFold(cartname.Trim(name), title) {
			return -1
		}
		return strings.Count(name, "/")
	}
	slices.SortStableFunc(u.Chief, func(a, b string) int { return rank(a) - rank(b) })
	included := u.placeReferences()
	u.dropUnrelated(included)
	return u, nil
}

func kindOf(name string) Kind {
	switch ending := strings.ToLower(path.Ext(name)); {
	case cartname.Ending(name) == cartname.Lua:
		return code
	case cartname.Ending(name) != "":
		return Cart
	case ending == cartname.TMX || ending == cartname.TMJ || ending == cartname.LDtk:
		return Map
	case cartname.IsImport(name):
		return Animation
	case cartname.IsSound(name):
		return Sound
	case ending == ".png":
		return Picture
	case cartname.ImportedBy(name) != "":
		return Part
	}
	return unknown
}

func unzip(data []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errors.New("it is damaged, or not a zip archive")
	}
	contents, room := map[string][]byte{}, uint64(maxMB*1e6)
	for _, file := range archive.File {
		// Windows writes backslashes and names in old encodings, and a Mac adds hidden files.
		name := path.Clean(strings.ReplaceAll(strings.ToValidUTF8(file.Name, "_"), "\\", "/"))
		if file.FileInfo().IsDir() || strings.Contains("/"+name, "/.") {
			continue
		}
		if file.UncompressedSize64 > room || len(contents) == maxFiles {
			return nil, fmt.Errorf("it holds too much: the limit is %d MB and %d files", maxMB, maxFiles)
		}
		room -= file.UncompressedSize64
		if contents[name], err = readPacked(file); err != nil {
			return nil, fmt.Errorf("%s in it is damaged", name)
		}
	}
	return contents, nil
}

func readPacked(file *zip.File) ([]byte, error) {
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(reader)
	return content, errors.Join(err, reader.Close())
}

func withoutTopFolder(contents map[string][]byte) (inside map[string][]byte, top string) {
	inside = map[string][]byte{}
	for name, content := range contents {
		first, rest, nested := strings.Cut(name, "/")
		if !nested || top != "" && first != top {
			return contents, ""
		}
		inside[rest], top = content, first
	}
	return inside, top
}

// CheckCart says why the first chief file cannot be opened as a cart, if it cannot.
func (u *Upload) CheckCart() error {
	_, err := cart.Open(filepath.Join(trialFolder, u.Chief[0]), cart.Options{FS: u.memory()})
	return err
}

// Follow moves each loose file that has the name of one of those at paths to its place under dir, as its new version.
func (u *Upload) Follow(dir string, paths []string) {
	for _, known := range paths {
		if name, err := filepath.Rel(dir, known); err == nil {
			u.move(filepath.ToSlash(name))
		}
	}
}

// move gives a loose file the path name, if it has the same last part, and reports whether it did.
func (u *Upload) move(name string) bool {
	loose := path.Base(name)
	content, found := u.Files[loose]
	if _, taken := u.Files[name]; !found || taken {
		return false
	}
	delete(u.Files, loose)
	u.Files[name] = content
	if i := slices.Index(u.Chief, loose); i >= 0 {
		u.Chief[i] = name
	}
	return true
}

func (u *Upload) memory() *files.Memory {
	m := &files.Memory{}
	for name, content := range u.Files {
		// A name that is both a file and a folder fails again, and is reported, when it is stored.
		name = filepath.Join(trialFolder, name)
		_ = m.MkdirAll(filepath.Dir(name), 0o755)
		_ = m.WriteFile(name, content, 0o644)
	}
	return m
}
