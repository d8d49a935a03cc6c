// Package drafts keeps unsaved work apart from a cart's files, so that it can
// be offered again after a crash.
package drafts

import (
	"cmp"
	"crypto/rand"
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
	// held is the lock that tells other consoles that the work is still in hand.
	held *os.File
}

// File is one edited file.
type File struct {
	Path    string `json:"path"`
	Content []byte `json:"content"`
}

// New is a draft that is not yet written. Its name is its own, so that consoles can run side by side.
func New(folder saves.Folder) *Draft { return &Draft{folder: folder, name: rand.Text() + ending} }

// List reads the drafts that no running console has, newest first. It leaves alone those that it cannot read.
func List(folder saves.Folder) []*Draft {
	var list []*Draft
	entries, _ := os.ReadDir(string(folder))
	for _, entry := range entries {
		d := &Draft{folder: folder, name: entry.Name()}
		if filepath.Ext(d.name) != ending || d.inHand() {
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

func (d *Draft) lockFile() string { return d.file() + ".lock" }

func (d *Draft) inHand() bool {
	held, taken := lock(d.lockFile())
	d.held = held
	d.Release()
	return taken
}

// Release leaves the draft, if there is one, for any console to take up.
func (d *Draft) Release() {
	if d.held != nil {
		_ = d.held.Close()
		_ = os.Remove(d.lockFile())
		d.held = nil
	}
}

// Name is the last part of the cart's path.
func (d *Draft) Name() string { return filepath.Base(cmp.Or(d.Path, d.Files[0].Path)) }

// IsFor reports whether the draft is of the cart at path.
func (d *Draft) IsFor(path string) bool { return d.Path != "" && resolve(d.Path) == resolve(path) }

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
	for path, content := range unsaved {
		d.Files = append(d.Files, File{Path: absolute(path), Content: content})
	}
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	if err = d.folder.Save(d.name, data); err == nil && d.held == nil {
		d.held, _ = lock(d.lockFile())
	}
	return err
}

// Remove deletes the draft's file.
func (d *Draft) Remove() {
	if d.folder != "" {
		_ = os.Remove(d.file())
	}
	d.Release()
}

// Open gives the cart with the work in place. If the cart's file can no longer
// be read, the work on it comes as a cart with no file.
func (d *Draft) Open(options cart.Options) (*work.Space, error) {
	var own []byte
	options.Unsaved = map[string][]byte{}
	for _, file := range d.Files {
		if d.New || file.Path == d.Path {
			own = file.Content
		} else if _, err := os.Stat(file.Path); err != nil {
			// The cart would open without that part of the work.
			return nil, fmt.Errorf("the work is kept, but needs %s: put that back, even empty, and open the cart again", file.Path)
		}
		// A cart that is reached by a link names its includes from where it really is.
		options.Unsaved[file.Path], options.Unsaved[resolve(file.Path)] = file.Content, file.Content
	}
	err := errors.New("it has no file")
	if !d.New {
		var doc *cart.Document
		if doc, err = cart.Open(d.Path, options); err == nil {
			return work.Recovered(doc), nil
		}
	}
	if doc, loose := work.Loose(own); own != nil && loose == nil && len(d.Files) == 1 {
		return work.Recovered(doc), nil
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
