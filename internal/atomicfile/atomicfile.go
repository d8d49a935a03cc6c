// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write replaces the file at path, so that a kill at any moment leaves the old
// content or the new. An existing file keeps its mode and the links that lead
// to it, and a read-only one is refused; a new one gets perm, less the umask.
func Write(path string, data []byte, perm fs.FileMode) error {
	target, old, err := resolveTarget(path)
	switch {
	case err != nil:
	case old == nil:
		err = replace(target, data, perm, false)
	case old.Mode().IsRegular():
		err = replace(target, data, old.Mode().Perm(), true)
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
		if temp, err = tempBeside(target, 0o600); err == nil {
			err = errors.Join(temp.Close(), os.Remove(temp.Name()))
		}
	}
	return writeError(path, err)
}

// resolveTarget follows links to the file that is to be replaced. Old is nil if it does not exist yet.
func resolveTarget(path string) (target string, old fs.FileInfo, err error) {
	target = followLinks(path)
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

// followLinks is filepath.EvalSymlinks for a file that need not exist yet. In a loop
// of links it gives one of them, which cannot be opened.
func followLinks(path string) string {
	const maxLinks = 255
	for range maxLinks {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			return resolved
		}
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			// Join would cancel a ".." against the name of a linked folder.
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
	}
	return path
}

func tempBeside(path string, perm fs.FileMode) (*os.File, error) {
	folder, _ := filepath.Split(path)
	return os.OpenFile(fmt.Sprintf("%s.fcon-%x.tmp", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
}

func replace(path string, data []byte, perm fs.FileMode, ignoreUmask bool) error {
	temp, err := tempBeside(path, perm)
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	err = cmp.Or(err, temp.Sync(), temp.Close())
	if err == nil && ignoreUmask {
		err = os.Chmod(temp.Name(), perm)
	}
	if err == nil {
		// On Windows this tries for two seconds, since a virus scanner holds a new file briefly.
		err = robustio.Rename(temp.Name(), path)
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
