package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fc/fc/internal/atomicfile"
)

// Disk is the host's own file system. Package watch watches it, so that a
// program with nothing to watch does not link the library for that.
type Disk struct{}

var (
	_ LinkFS = Disk{}
	_ HomeFS = Disk{}
)

// Open implements FS.
func (Disk) Open(path string) (fs.File, error) { return asFile(os.Open(path)) }

// Stat implements FS.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir implements FS.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// WriteFile implements FS. An existing file keeps its mode and the links that
// lead to it, and a read-only one is refused.
func (Disk) WriteFile(path string, data []byte, perm fs.FileMode) error {
	return atomicfile.Write(path, data, perm)
}

// MkdirAll implements FS.
func (Disk) MkdirAll(path string, perm fs.FileMode) error { return os.MkdirAll(path, perm) }

// Remove implements FS.
func (Disk) Remove(path string) error { return os.Remove(path) }

// Abs implements FS.
func (Disk) Abs(path string) (string, error) { return filepath.Abs(path) }

// Lstat implements LinkFS.
func (Disk) Lstat(path string) (fs.FileInfo, error) { return os.Lstat(path) }

// EvalSymlinks implements LinkFS.
func (Disk) EvalSymlinks(path string) (string, error) { return filepath.EvalSymlinks(path) }

// Confine implements LinkFS.
func (Disk) Confine(dir string) fs.FS { return diskFolder(dir) }

// HomeDir implements HomeFS.
func (Disk) HomeDir() (string, error) { return os.UserHomeDir() }

// diskFolder opens an os.Root for each call, so that it holds nothing that needs closing.
type diskFolder string

func (dir diskFolder) Open(name string) (fs.File, error) {
	return inRoot(string(dir), func(root *os.Root) (fs.File, error) { return asFile(root.Open(name)) })
}

// Stat does not open the file, which for a pipe would wait for ever.
func (dir diskFolder) Stat(name string) (fs.FileInfo, error) {
	return inRoot(string(dir), func(root *os.Root) (fs.FileInfo, error) { return root.Stat(name) })
}

func inRoot[T any](dir string, use func(*os.Root) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		// The fault is in the folder, so it must not pass for a missing file in it.
		return result, fmt.Errorf("%s: %s", dir, Cause(err).Error())
	}
	defer func() { _ = root.Close() }()
	result, err = use(root)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, escapeError(root)) {
		pathErr.Err = ErrOutside
	}
	return result, err
}

// escapeError is the error that a root gives for a name that leads out of it.
// Package os does not export it, so it is taken from a name that always does.
func escapeError(root *os.Root) error {
	_, err := root.Stat("..")
	return Cause(err)
}

// asFile keeps a nil *os.File from becoming an interface that is not nil.
func asFile(f *os.File, err error) (fs.File, error) {
	if err != nil {
		return nil, err
	}
	return f, nil
}
