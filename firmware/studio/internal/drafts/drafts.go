// Package drafts keeps unsaved changes apart from a cart's files, so that they
// can be recovered after a crash. A console locks its draft while it runs, so that
// another console does not take it for one that a crash left.
package drafts

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/files"
)

const (
	format = 1
	ending = ".draft"
	// maxSize is far more than the largest cart needs with all its includes.
	maxSize = 1 << 30
)

// Draft is the unsaved changes of one cart. Its paths are absolute.
type Draft struct {
	Format int `json:"format"`
	// Path is where the cart is saved, or "" if that has not been chosen.
	Path string `json:"path"`
	// New is set if the cart has never been saved.
	New   bool      `json:"new,omitempty"`
	Time  time.Time `json:"time"`
	Files []File    `json:"files"`

	fsys      files.FS
	dir, name string
	// unlock is nil unless this console holds the draft's lock.
	unlock func()
}

// File is one edited file.
type File struct {
	Path    string `json:"path"`
	Content []byte `json:"content"`
}

// New makes a draft that is not yet written, and never will be if dir is "".
// Its name is random, so that consoles can run side by side.
func New(fsys files.FS, dir string) *Draft {
	return &Draft{fsys: fsys, dir: dir, name: rand.Text() + ending}
}

// List reads the drafts that no running console has locked, newest first. It skips those that it cannot read.
func List(fsys files.FS, dir string) []*Draft {
	var list []*Draft
	entries, _ := fsys.ReadDir(dir)
	for _, entry := range entries {
		d := &Draft{fsys: fsys, dir: dir, name: entry.Name()}
		if filepath.Ext(d.name) == ending && !d.lockedElsewhere() && d.read() {
			list = append(list, d)
		}
	}
	slices.SortFunc(list, func(a, b *Draft) int { return b.Time.Compare(a.Time) })
	return list
}

// read reports whether the draft's file is whole, and in a known format.
func (d *Draft) read() bool {
	data, err := files.ReadRegular(d.fsys, d.file(), maxSize)
	return err == nil && json.Unmarshal(data, d) == nil && d.Format == format && len(d.Files) > 0
}

func (d *Draft) file() string { return filepath.Join(d.dir, d.name) }

func (d *Draft) lock() (err error) {
	d.unlock, err = files.TryLock(d.fsys, d.file()+".lock")
	return err
}

func (d *Draft) lockedElsewhere() bool {
	defer d.Unlock()
	return errors.Is(d.lock(), files.ErrLocked)
}

// Unlock lets any console recover the draft.
func (d *Draft) Unlock() {
	if d.unlock != nil {
		d.unlock()
		d.unlock = nil
	}
}

// Name is the last part of the cart's path.
func (d *Draft) Name() string { return filepath.Base(cmp.Or(d.Path, d.Files[0].Path)) }

// IsFor reports whether the draft is of the cart at path.
func (d *Draft) IsFor(path string) bool {
	return d.Path != "" && files.Resolve(d.fsys, d.Path) == files.Resolve(d.fsys, path)
}

// Save writes the unsaved changes of space, or deletes the draft if there are
// none. Path is where the cart is saved, or "" if that has not been chosen.
func (d *Draft) Save(space *work.Space, path string) error {
	if d.dir == "" {
		return nil
	}
	unsaved, err := space.Unsaved()
	if err != nil {
		return err
	}
	if !space.Modified() || len(unsaved) == 0 {
		d.Delete()
		return nil
	}
	d.Format, d.Path, d.New, d.Time, d.Files = format, d.absolute(path), space.Path() == "", time.Now(), nil
	for file, content := range unsaved {
		d.Files = append(d.Files, File{Path: d.absolute(file), Content: content})
	}
	data, err := json.Marshal(d)
	if err != nil {
		return err
	}
	if err := d.fsys.MkdirAll(d.dir, 0o755); err != nil {
		return err
	}
	if err := d.fsys.WriteFile(d.file(), data, 0o644); err != nil {
		return err
	}
	if d.unlock == nil {
		// A draft without a lock still protects the changes, and the next Save tries again.
		_ = d.lock()
	}
	return nil
}

// Delete deletes the draft's file, if it has one.
func (d *Draft) Delete() {
	if d.dir != "" {
		_ = d.fsys.Remove(d.file())
	}
	d.Unlock()
}

// Open opens the cart with the unsaved changes in place. If the cart's file can
// no longer be read, the changes come as a cart with no file.
func (d *Draft) Open(options cart.Options) (*work.Space, error) {
	var mainFile []byte
	options.Unsaved = map[string][]byte{}
	for _, file := range d.Files {
		if d.New || file.Path == d.Path {
			mainFile = file.Content
		} else if _, err := d.fsys.Stat(file.Path); err != nil {
			// The cart would open without the changes to that include.
			return nil, fmt.Errorf("the work is kept, but needs %s: put that back, even empty, and open the cart again", file.Path)
		}
		// A cart that is opened through a link finds its includes beside the link's target.
		options.Unsaved[file.Path] = file.Content
		options.Unsaved[files.Resolve(d.fsys, file.Path)] = file.Content
	}
	openErr := errors.New("it has no file")
	if !d.New {
		doc, err := cart.Open(d.Path, options)
		if err == nil {
			return work.Recovered(doc), nil
		}
		openErr = err
	}
	if mainFile != nil && len(d.Files) == 1 {
		options.Name, options.Unsaved = d.Name(), map[string][]byte{cart.Untitled: mainFile}
		if doc, err := cart.Open("", options); err == nil {
			return work.Recovered(doc), nil
		}
	}
	return nil, fmt.Errorf("the work is kept in %s, but cannot be opened: %w", d.file(), openErr)
}

func (d *Draft) absolute(path string) string {
	if full, err := d.fsys.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}
