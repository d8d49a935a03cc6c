// Package watch tells when files have been saved. It is apart from package
// files so that an exported game, which watches nothing, does not link fsnotify.
package watch

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/internal/files"
)

// debounce is how long the files must be left alone to count as saved: an editor
// may empty a file before it fills it, or move it away before it replaces it.
const debounce = 30 * time.Millisecond

// backend reports the changes in some folders.
type backend interface {
	addFolder(dir string) error
	// poll gives the files that changed since the last poll. Overflow is set if some changes were lost.
	poll() (paths []string, overflow bool)
	close()
}

// Watcher watches the files' folders, since a file that is saved by renaming is a new file.
type Watcher struct {
	fsys    files.FS
	backend backend
	paths   []string
	// anyFile makes a change to any file of the folders count.
	anyFile bool
	// lastChange is when a change was last seen, or zero if none is pending.
	lastChange time.Time
}

// New makes a watcher that has no files yet. A nil fsys is the disk. On any
// other file system, it sees changes only if that is a files.WatchFS.
func New(fsys files.FS) (*Watcher, error) {
	w := &Watcher{fsys: files.OrDisk(fsys)}
	if _, onDisk := w.fsys.(files.Disk); !onDisk {
		w.backend = subscribe(w.fsys)
		return w, nil
	}
	var err error
	if w.backend, err = newDiskBackend(); err != nil {
		return nil, err
	}
	return w, nil
}

// Watch replaces the list of files. With anyFile, their neighbours count too,
// for when a file that is wanted does not exist yet.
func (w *Watcher) Watch(paths []string, anyFile bool) error {
	w.paths, w.anyFile = nil, anyFile
	var failures []error
	for _, path := range paths {
		for _, alias := range w.aliases(path) {
			w.paths = append(w.paths, alias)
			failures = append(failures, w.backend.addFolder(filepath.Dir(alias)))
		}
	}
	return errors.Join(failures...)
}

// aliases gives the file as it is named and, for a link, where it leads. Folders
// are resolved in both, because a folder can be watched under one name only.
func (w *Watcher) aliases(path string) (aliases []string) {
	path, _ = w.fsys.Abs(path)
	if folder, err := files.EvalSymlinks(w.fsys, filepath.Dir(path)); err == nil {
		aliases = append(aliases, filepath.Join(folder, filepath.Base(path)))
	}
	if target, err := files.EvalSymlinks(w.fsys, path); err == nil {
		aliases = append(aliases, target)
	}
	return aliases
}

// Saved reports whether the files have changed and then been left alone, since
// it last reported that. It does not wait.
func (w *Watcher) Saved(now time.Time) bool {
	changed, overflow := w.backend.poll()
	if overflow || slices.ContainsFunc(changed, w.counts) {
		w.lastChange = now
	}
	if w.lastChange.IsZero() || now.Sub(w.lastChange) < debounce {
		return false
	}
	w.lastChange = time.Time{}
	return true
}

func (w *Watcher) counts(path string) bool { return w.anyFile || slices.Contains(w.paths, path) }

// Close ends the watch. Saved must not be called after it.
func (w *Watcher) Close() { w.backend.close() }
