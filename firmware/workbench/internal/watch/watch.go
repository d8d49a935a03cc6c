// Package watch tells when files have been saved.
package watch

import (
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

// debounce is how long the files must be left alone to count as saved: an editor
// may empty a file before it fills it, or move it away before it replaces it.
const debounce = 30 * time.Millisecond

// Watcher watches the files' folders, since a file that is saved by renaming is a new file.
type Watcher struct {
	events *fsnotify.Watcher
	files  []string
	// anyFile counts every file of the folders.
	anyFile bool
	// changedAt is when a change was last seen, or zero.
	changedAt time.Time
}

// New makes a watcher of nothing.
func New() (*Watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return nil, err
	}
	return &Watcher{events: events}, nil
}

// Watch replaces the list of files. With anyFile, their neighbours count too,
// for when a file that is wanted does not exist yet.
func (w *Watcher) Watch(paths []string, anyFile bool) error {
	w.files, w.anyFile = nil, anyFile
	var failures []error
	for _, path := range paths {
		for _, file := range resolve(path) {
			w.files = append(w.files, file)
			failures = append(failures, w.events.Add(filepath.Dir(file)))
		}
	}
	return errors.Join(failures...)
}

// resolve gives the file as it is named and, for a link, where it leads. Folders
// are resolved in both, as a folder is watched under one name only.
func resolve(path string) (files []string) {
	path, _ = filepath.Abs(path)
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		files = append(files, filepath.Join(folder, filepath.Base(path)))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		files = append(files, target)
	}
	return files
}

// Saved says whether a change has come to rest since it last said so. It does not wait.
func (w *Watcher) Saved(now time.Time) bool {
	for {
		select {
		case e := <-w.events.Events:
			if e.Op != fsnotify.Chmod && (w.anyFile || slices.Contains(w.files, e.Name)) {
				w.changedAt = now
			}
		case <-w.events.Errors: // Events were lost, and any of them may have been ours.
			w.changedAt = now
		default:
			if w.changedAt.IsZero() || now.Sub(w.changedAt) < debounce {
				return false
			}
			w.changedAt = time.Time{}
			return true
		}
	}
}

// Close ends the watch. Saved must not be called after it.
func (w *Watcher) Close() { _ = w.events.Close() }
