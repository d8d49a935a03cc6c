//go:build !wasm

package watch

import "github.com/fsnotify/fsnotify"

type diskBackend struct{ watcher *fsnotify.Watcher }

func newDiskBackend() (backend, error) {
	watcher, err := fsnotify.NewBufferedWatcher(256)
	return diskBackend{watcher}, err
}

func (d diskBackend) addFolder(dir string) error { return d.watcher.Add(dir) }

func (d diskBackend) poll() (paths []string, overflow bool) {
	for {
		select {
		case event := <-d.watcher.Events:
			if event.Op != fsnotify.Chmod {
				paths = append(paths, event.Name)
			}
		case <-d.watcher.Errors:
			overflow = true
		default:
			return paths, overflow
		}
	}
}

func (d diskBackend) close() { _ = d.watcher.Close() }
