package files

import (
	"os"

	"github.com/rogpeppe/go-internal/robustio"
)

// RenameFS is a file system in which a whole folder can be replaced: it is
// built under a temporary name, and then renamed.
type RenameFS interface {
	FS
	MkdirTemp(dir, pattern string) (string, error)
	Rename(from, to string) error
	RemoveAll(path string) error
}

// ChmodFS is a file system in which the mode of an existing file can be changed.
type ChmodFS interface {
	FS
	Chmod(path string, mode os.FileMode) error
}

var (
	_ RenameFS = Disk{}
	_ ChmodFS  = Disk{}
)

// MkdirTemp implements RenameFS.
func (Disk) MkdirTemp(dir, pattern string) (string, error) { return os.MkdirTemp(dir, pattern) }

// Rename implements RenameFS.
func (Disk) Rename(from, to string) error { return robustio.Rename(from, to) }

// RemoveAll implements RenameFS.
func (Disk) RemoveAll(path string) error { return os.RemoveAll(path) }

// Chmod implements ChmodFS.
func (Disk) Chmod(path string, mode os.FileMode) error { return os.Chmod(path, mode) }

// MakeExecutable lets all who may read an ordinary file run it too. It reports no
// error, since not every file system has modes.
func MakeExecutable(fsys FS, path string) {
	modes, ok := fsys.(ChmodFS)
	if info, err := fsys.Stat(path); ok && err == nil && info.Mode().IsRegular() {
		_ = modes.Chmod(path, info.Mode()|info.Mode()&0o444>>2)
	}
}

// Same reports whether two paths lead to one existing file, by any name or link.
func Same(fsys FS, a, b string) bool {
	aInfo, aErr := fsys.Stat(a)
	bInfo, bErr := fsys.Stat(b)
	return aErr == nil && bErr == nil && (os.SameFile(aInfo, bInfo) || Resolve(fsys, a) == Resolve(fsys, b))
}
