// Package watch tells when files have been saved.
//
// It looks at each file by name, several times a second. The system's notifications would be lost when a
// folder is replaced, never come from a network folder, and may spell a name in another case.
package watch

import (
	"crypto/sha256"
	"io/fs"
	"maps"
	"os"
	"time"

	"github.com/fc/fc/internal/files"
)

const (
	// interval is the time between two looks. A file counts as saved once it is the same in two of them.
	interval = 40 * time.Millisecond
	// restPerWork lengthens the interval where looking is slow, as on a network.
	restPerWork = 50
	// patience is how long a file may be empty or missing before that counts as a save. An editor or a
	// build script may empty a file well before it fills it, or move it away before it replaces it.
	patience = 2 * time.Second
	// coarseTick is the step of the coarsest times that a file system keeps, which are FAT's.
	coarseTick = 2 * time.Second
	// maxHashed is the size of the largest file whose content is compared.
	maxHashed = 4 << 20
)

// Watcher watches a list of files, which need not exist.
type Watcher struct {
	fsys     files.FS
	states   map[string]state
	nextLook time.Time
	// changed is set while a change has yet to be reported, and waitUntil is when patience ends for each
	// file that it has left empty or missing.
	changed   bool
	waitUntil map[string]time.Time
}

// state is what a look tells of a file.
type state struct {
	// info is nil if the file is missing.
	info fs.FileInfo
	// since is when it was first seen with this info.
	since time.Time
	// hash is of the content. It is nil unless the file could change and keep its time.
	hash *[sha256.Size]byte
}

// New makes a watcher that has no files yet. A nil fsys is the disk.
func New(fsys files.FS) *Watcher {
	return &Watcher{fsys: files.OrDisk(fsys), waitUntil: map[string]time.Time{}}
}

// Watch replaces the list of files. A change to one that was already in it is not lost.
func (w *Watcher) Watch(paths []string) {
	states := map[string]state{}
	for _, path := range paths {
		known, ok := w.states[path]
		if !ok {
			known, _ = w.look(path, state{}, time.Now())
		}
		states[path] = known
	}
	w.states = states
}

// Saved reports whether the files have changed and then been left alone, since
// it last reported that. It is cheap to call at every frame.
func (w *Watcher) Saved(now time.Time) bool {
	if now.Before(w.nextLook) {
		return false
	}
	began, settled := time.Now(), true
	for path, was := range w.states {
		is, changed := w.look(path, was, now)
		w.states[path] = is
		if !changed {
			continue
		}
		w.changed, settled = true, false
		delete(w.waitUntil, path)
		if is.info == nil || is.info.Size() == 0 {
			w.waitUntil[path] = now.Add(patience)
		}
	}
	w.nextLook = now.Add(min(max(interval, restPerWork*time.Since(began)), time.Second))
	maps.DeleteFunc(w.waitUntil, func(_ string, end time.Time) bool { return !now.Before(end) })
	if !w.changed || !settled || len(w.waitUntil) > 0 {
		return false
	}
	w.changed = false
	return true
}

func (w *Watcher) look(path string, was state, now time.Time) (is state, changed bool) {
	info, err := w.fsys.Stat(path)
	if err != nil {
		return state{}, was.info != nil
	}
	is = state{info: info, since: was.since}
	changed = was.info == nil || !sameVersion(was.info, info)
	if changed {
		is.since = now
	}
	// Where times are whole seconds, a second save may leave the time as it was, until the next tick.
	mayKeepTime := changed || was.hash != nil
	if !mayKeepTime || info.ModTime().Nanosecond() != 0 {
		return is, changed
	}
	data, _ := files.ReadRegular(w.fsys, path, maxHashed) // One that cannot be read goes by its time alone.
	hash := sha256.Sum256(data)
	if now.Sub(is.since) <= coarseTick {
		is.hash = &hash
	}
	return is, changed || hash != *was.hash
}

func sameVersion(a, b fs.FileInfo) bool {
	// SameFile is false for any file that is not on disk.
	replaced := os.SameFile(a, a) && !os.SameFile(a, b)
	return !replaced && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}
