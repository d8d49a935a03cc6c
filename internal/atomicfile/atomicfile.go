// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path, so that a kill at any moment leaves the old
// content or the new. An existing file keeps its mode and the links that lead
// to it, and a read-only one is refused; a new one gets perm.
func Write(path string, data []byte, perm fs.FileMode) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil {
		switch perm = info.Mode().Perm(); {
		case info.IsDir():
			return writeError(path, errors.New("it is a folder"))
		case !info.Mode().IsRegular():
			// Renaming over /dev/null or a pipe would replace it.
			return os.WriteFile(path, data, perm)
		case perm&0o200 == 0:
			return writeError(path, errors.New("the file is read-only"))
		}
	}
	if err := replace(target, data, perm); err != nil {
		return writeError(path, err)
	}
	return nil
}

func replace(path string, data []byte, perm fs.FileMode) error {
	temp, err := os.CreateTemp(filepath.Dir(path), ".fcon-*.tmp")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	for _, step := range []error{temp.Sync(), temp.Close(), os.Chmod(temp.Name(), perm)} {
		if err == nil {
			err = step
		}
	}
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// writeError names the user's file, not the temporary one.
func writeError(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
