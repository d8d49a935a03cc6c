// Package drafts keeps unsaved work apart from a cart's files, so that it can
// be offered again after a crash.
package drafts

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/work"
)

const (
	format = 1
	ending = ".draft"
)

// Draft is the unsaved work on one cart. Its paths are absolute.
type Draft struct {
	Format int `json:"format"`
	// Path is the cart's file, which is only planned if New is set, or "" if it has none.
	Path  string    `json:"path"`
	New   bool      `json:"new,omitempty"`
	Time  time.Time `json:"time"`
	Files []File    `json:"files"`

	folder saves.Folder
	name   string
}

// File is one edited file.
type File struct {
	Path    string `json:"path"`
	Content []byte `json:"content"`
	// Base is the SHA-256 of the file as the work found it, or "" if it had already changed since.
	Base string `json:"base"`
}

// New is a draft that is not yet written. Its name is its own, so that consoles can run side by side.
func New(folder saves.Folder) *Draft { return &Draft{folder: folder, name: rand.Text() + ending} }

// List reads a folder's drafts, newest first. It leaves alone those that it cannot read.
func List(folder saves.Folder) []*Draft {
	var list []*Draft
	entries, _ := os.ReadDir(string(folder))
	for _, entry := range entries {
		d := &Draft{folder: folder, name: entry.Name()}
		if filepath.Ext(d.name) != ending {
			continue
		}
		if data, err := os.ReadFile(d.file()); err == nil && json.Unmarshal(data, d) == nil && d.Format == format && len(d.Files) > 0 {
			list = append(list, d)
		}
	}
	slices.SortFunc(list, func(a, b *Draft) int { return b.Time.Compare(a.Time) })
	return list
}

func (d *Draft) file() string { return string(d.folder.Sub(d.name)) }

// Name is the last part of the cart's path.
func (d *Draft) Name() string { return filepath.Base(cmp.Or(d.Path, d.Files[0].Path)) }

// IsFor reports whether the draft is of the cart at path.
func (d *Draft) IsFor(path string) bool { return d.Path != "" && resolve(d.Path) == resolve(path) }

// Is reports whether two drafts are the same file.
func (d *Draft) Is(other *Draft) bool { return d.name == other.name }

// Exists reports whether the draft's file is there.
func (d *Draft) Exists() bool {
	_, err := os.Stat(d.file())
	return err == nil
}

// Keep writes the space's unsaved work, or removes the draft if there is none.
// Planned is the file that a cart with none is going to be saved to, or "".
func (d *Draft) Keep(space *work.Space, planned string) error {
	unsaved, err := space.Unsaved()
	if err != nil {
		return err
	}
	if !space.Modified() || len(unsaved) == 0 {
		d.Remove()
		return nil
	}
	d.Format, d.Path, d.Time, d.Files = format, absolute(cmp.Or(space.Path(), planned)), time.Now(), nil
	d.New = space.Path() == ""
	stale := space.Stale()
	for path, content := range unsaved {
		file := File{Path: absolute(path), Content: content}
		if !slices.Contains(stale, path) {
			file.Base = sum(path)
		}
		d.Files = append(d.Files, file)
	}
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	return d.folder.Save(d.name, data)
}

// Remove deletes the draft's file.
func (d *Draft) Remove() {
	if d.folder != "" {
		_ = os.Remove(d.file())
	}
}

// Open gives the cart with the work in place. If the cart's file can no longer
// be read, the work on it comes as a cart with no file.
func (d *Draft) Open(options cart.Options) (*work.Space, error) {
	var changed []string
	var own []byte
	options.Unsaved = map[string][]byte{}
	for _, file := range d.Files {
		if d.New || file.Path == d.Path {
			own = file.Content
		}
		// A cart that is reached by a link names its includes from where it really is.
		for _, path := range slices.Compact([]string{file.Path, resolve(file.Path)}) {
			options.Unsaved[path] = file.Content
			if now := sum(path); now != "" && now != file.Base {
				changed = append(changed, path)
			}
		}
	}
	err := errors.New("it has no file")
	if !d.New {
		var doc *cart.Document
		if doc, err = cart.Open(d.Path, options); err == nil {
			return work.Recovered(doc, changed), nil
		}
	}
	if doc, loose := work.Loose(own); own != nil && loose == nil {
		return work.Recovered(doc, nil), nil
	}
	return nil, fmt.Errorf("the work is kept in %s, but cannot be opened: %w", d.file(), err)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}

func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return target
	}
	return absolute(path)
}

// sum is "" for a file that cannot be read.
func sum(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
