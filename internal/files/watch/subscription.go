package watch

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"github.com/fc/fc/internal/files"
)

// subscription is the backend for a file system that reports its own changes.
type subscription struct {
	stop func()

	mu               sync.Mutex
	folders, changed map[string]bool
}

func subscribe(fsys files.FS) *subscription {
	s := &subscription{stop: func() {}, folders: map[string]bool{}, changed: map[string]bool{}}
	if watchable, ok := fsys.(files.WatchFS); ok {
		s.stop = watchable.Watch(s.record)
	}
	return s
}

func (s *subscription) record(path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.folders[filepath.Dir(path)] {
		s.changed[path] = true
	}
}

func (s *subscription) addFolder(dir string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.folders[dir] = true
	return nil
}

func (s *subscription) poll() (paths []string, overflow bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer clear(s.changed)
	return slices.Collect(maps.Keys(s.changed)), false
}

func (s *subscription) close() { s.stop() }
