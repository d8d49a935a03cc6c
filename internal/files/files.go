// Package files is the file system under carts and the studio: one interface,
// with adapters for the disk, for memory and for a browser's storage.
//
// The interfaces use only types of the standard library, so that a program
// outside this module can implement them.
package files

import (
	"errors"
	"io/fs"
	"path/filepath"
)

// FS is a file system that can be written. Unlike those of package fs, its
// paths are written as for package filepath: they may be absolute, or relative
// to a working folder, and may contain "..". An error for a missing file
// matches fs.ErrNotExist.
type FS interface {
	Open(path string) (fs.File, error)
	Stat(path string) (fs.FileInfo, error)
	// ReadDir lists a folder in order of name.
	ReadDir(path string) ([]fs.DirEntry, error)
	// WriteFile replaces a file whole or not at all. The file's folder must
	// exist, and perm applies only to a new file.
	WriteFile(path string, data []byte, perm fs.FileMode) error
	MkdirAll(path string, perm fs.FileMode) error
	// Remove deletes a file or an empty folder.
	Remove(path string) error
	// Abs makes a path clean and absolute. The file need not exist.
	Abs(path string) (string, error)
}

// LinkFS is a file system that has symbolic links. One that has them must
// implement it, or a link could lead out of a confined folder.
type LinkFS interface {
	FS
	Lstat(path string) (fs.FileInfo, error)
	EvalSymlinks(path string) (string, error)
	// Confine gives the files under dir, and refuses to follow a link out of it.
	Confine(dir string) fs.FS
}

// LockFS is a file system that several consoles can share.
type LockFS interface {
	FS
	// TryLock takes the lock that is named by path, without waiting. Unlock is
	// nil if another holds it. A lock ends with its process at the latest.
	TryLock(path string) (unlock func(), err error)
}

// HomeFS is a file system in which the user has a home folder.
type HomeFS interface {
	FS
	HomeDir() (string, error)
}

// OrDisk gives fsys, or the disk if fsys is nil.
func OrDisk(fsys FS) FS {
	if fsys == nil {
		return Disk{}
	}
	return fsys
}

// Lstat is like fsys.Stat, but describes a link itself and not what it leads to.
func Lstat(fsys FS, path string) (fs.FileInfo, error) {
	if links, ok := fsys.(LinkFS); ok {
		return links.Lstat(path)
	}
	return fsys.Stat(path)
}

// EvalSymlinks gives the path of an existing file with all links followed.
func EvalSymlinks(fsys FS, path string) (string, error) {
	if links, ok := fsys.(LinkFS); ok {
		return links.EvalSymlinks(path)
	}
	if _, err := fsys.Stat(path); err != nil {
		return "", err
	}
	return filepath.Clean(path), nil
}

// Resolve makes a path absolute and follows its links, as far as it can. Two
// names of one existing file resolve alike.
func Resolve(fsys FS, path string) string {
	if absolute, err := fsys.Abs(path); err == nil {
		path = absolute
	}
	if target, err := EvalSymlinks(fsys, path); err == nil {
		return target
	}
	return path
}

// Exists reports whether anything has that name, even a broken link.
func Exists(fsys FS, path string) bool {
	_, err := Lstat(fsys, path)
	return err == nil
}

// IsDir reports whether path leads to a folder.
func IsDir(fsys FS, path string) bool {
	info, err := fsys.Stat(path)
	return err == nil && info.IsDir()
}

// Within gives path relative to dir, if it is dir or lies under it. It
// compares the two as they are written, and follows no links.
func Within(fsys FS, dir, path string) (relative string, ok bool) {
	dir, dirErr := fsys.Abs(dir)
	path, pathErr := fsys.Abs(path)
	relative, err := filepath.Rel(dir, path)
	return relative, errors.Join(dirErr, pathErr, err) == nil && filepath.IsLocal(relative)
}

// HomeDir is the user's home folder, if the file system has one.
func HomeDir(fsys FS) (dir string, ok bool) {
	home, ok := fsys.(HomeFS)
	if !ok {
		return "", false
	}
	dir, err := home.HomeDir()
	return dir, err == nil
}

// ErrLocked is the error of TryLock when another holds the lock.
var ErrLocked = errors.New("it is locked")

// TryLock takes the lock that is named by path, without waiting. On a file
// system that has no locks, it always succeeds.
func TryLock(fsys FS, path string) (unlock func(), err error) {
	locks, ok := fsys.(LockFS)
	if !ok {
		return func() {}, nil
	}
	unlock, err = locks.TryLock(path)
	if unlock == nil && err == nil {
		return nil, ErrLocked
	}
	return unlock, err
}
