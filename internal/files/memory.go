package files

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"
)

// Memory is a file system that leaves the disk alone. Its working folder is its
// root, and it has no links. The zero value is empty, and it is safe for
// concurrent use.
type Memory struct {
	mu sync.Mutex
	// An entry is replaced and never changed, so an open file keeps its content.
	entries fstest.MapFS
	locks   map[string]bool
}

var _ LockFS = (*Memory)(nil)

var (
	errNotDir   = errors.New("it is not a folder")
	errNotEmpty = errors.New("the folder is not empty")
)

// NewMemory makes a file system that has the given files, by path, and their folders.
func NewMemory(contents map[string]string) (*Memory, error) {
	m := &Memory{}
	for name, content := range contents {
		if err := m.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return nil, err
		}
		if err := m.WriteFile(name, []byte(content), 0o644); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// keyOf is the name that a path has among the entries. The empty path names nothing, as on a disk.
func keyOf(name string) string {
	if name == "" {
		return ""
	}
	return path.Clean(strings.TrimPrefix(path.Join("/", filepath.ToSlash(name)), "/"))
}

// with is withKey under the lock.
func (m *Memory) with(op, name string, do func(key string) error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.entries == nil {
		m.entries, m.locks = fstest.MapFS{}, map[string]bool{}
	}
	return withKey(op, name, do)
}

// withKey runs an operation, and gives its error the caller's own spelling of the path.
func withKey(op, name string, do func(key string) error) error {
	err := fs.ErrNotExist
	if key := keyOf(name); fs.ValidPath(key) {
		err = do(key)
	}
	if err != nil {
		return &fs.PathError{Op: op, Path: name, Err: Cause(err)}
	}
	return nil
}

// Open implements FS.
func (m *Memory) Open(name string) (f fs.File, err error) {
	err = m.with("open", name, func(key string) error {
		f, err = m.entries.Open(key)
		return err
	})
	return f, err
}

// Stat implements FS.
func (m *Memory) Stat(name string) (info fs.FileInfo, err error) {
	err = m.with("stat", name, func(key string) error {
		info, err = m.entries.Stat(key)
		return err
	})
	return info, err
}

// ReadDir implements FS.
func (m *Memory) ReadDir(name string) (list []fs.DirEntry, err error) {
	err = m.with("open", name, func(key string) error {
		if err := m.checkDir(key); err != nil {
			return err
		}
		list, err = m.entries.ReadDir(key)
		return err
	})
	return list, err
}

func (m *Memory) checkDir(key string) error {
	info, err := m.entries.Stat(key)
	if err == nil && !info.IsDir() {
		return errNotDir
	}
	return err
}

// WriteFile implements FS.
func (m *Memory) WriteFile(name string, data []byte, perm fs.FileMode) error {
	return m.with("cannot write", name, func(key string) error {
		if err := m.checkDir(path.Dir(key)); err != nil {
			return err
		}
		if old, err := m.entries.Stat(key); err == nil {
			if old.IsDir() {
				return ErrIsDir
			}
			perm = old.Mode()
		}
		m.entries[key] = &fstest.MapFile{Data: slices.Clone(data), Mode: perm.Perm(), ModTime: time.Now()}
		return nil
	})
}

// MkdirAll implements FS.
func (m *Memory) MkdirAll(name string, perm fs.FileMode) error {
	return m.with("mkdir", name, func(key string) error {
		var missing []string
		for ; key != "." && m.entries[key] == nil; key = path.Dir(key) {
			missing = append(missing, key)
		}
		if err := m.checkDir(key); err != nil {
			return err
		}
		for _, key := range missing {
			m.entries[key] = &fstest.MapFile{Mode: fs.ModeDir | perm.Perm(), ModTime: time.Now()}
		}
		return nil
	})
}

// Remove implements FS.
func (m *Memory) Remove(name string) error {
	return m.with("remove", name, func(key string) error {
		if m.entries[key] == nil {
			return fs.ErrNotExist
		}
		if inside, _ := m.entries.ReadDir(key); len(inside) > 0 {
			return errNotEmpty
		}
		delete(m.entries, key)
		return nil
	})
}

// Abs implements FS.
func (*Memory) Abs(name string) (string, error) {
	return filepath.Join(string(filepath.Separator), name), nil
}

// TryLock implements LockFS.
func (m *Memory) TryLock(name string) (unlock func(), err error) {
	err = m.with("lock", name, func(key string) error {
		if !m.locks[key] {
			m.locks[key] = true
			unlock = sync.OnceFunc(func() {
				m.mu.Lock()
				defer m.mu.Unlock()
				delete(m.locks, key)
			})
		}
		return nil
	})
	return unlock, err
}
