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
	target, old, err := resolveTarget(path)
	switch {
	case err != nil:
	case old == nil:
		err = replace(target, data, perm)
	case old.Mode().IsRegular():
		err = replace(target, data, old.Mode().Perm())
	default:
		// Renaming over /dev/null or a pipe would replace it.
		err = os.WriteFile(path, data, perm)
	}
	return writeError(path, err)
}

// Check gives the error that Write can be expected to give, and changes nothing.
func Check(path string) error {
	target, old, err := resolveTarget(path)
	if err == nil && (old == nil || old.Mode().IsRegular()) {
		var temp *os.File
		if temp, err = tempBeside(target); err == nil {
			err = errors.Join(temp.Close(), os.Remove(temp.Name()))
		}
	}
	return writeError(path, err)
}

// resolveTarget follows links to the file that is to be replaced. Old is nil if it does not exist yet.
func resolveTarget(path string) (target string, old fs.FileInfo, err error) {
	if target, err = filepath.EvalSymlinks(path); err != nil {
		target = path
	}
	old, err = os.Stat(target)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err != nil:
	case old.IsDir():
		err = errors.New("it is a folder")
	case old.Mode().IsRegular() && old.Mode().Perm()&0o200 == 0:
		err = errors.New("the file is read-only")
	}
	return target, old, err
}

func tempBeside(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), ".fcon-*.tmp")
}

func replace(path string, data []byte, perm fs.FileMode) error {
	temp, err := tempBeside(path)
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
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: err}
}
