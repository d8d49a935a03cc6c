package cart

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/internal/spell"
)

const maxFileSize = 64 << 20

var errOutside = errors.New("it is outside the cart's folder; --root DIR allows a wider one")

// A folder reads the files that a cart may include. Its errors do not repeat the path.
type folder func(path string) ([]byte, error)

func noFolder(string) ([]byte, error) {
	return nil, errors.New("this cart has no folder of its own")
}

func fsFolder(fsys fs.FS) folder {
	return func(path string) ([]byte, error) {
		if !filepath.IsLocal(path) {
			return nil, errOutside
		}
		return readFS(fsys, filepath.ToSlash(path))
	}
}

// diskFolder reads only within the given folders, whatever links lead out of them.
func diskFolder(dirs ...string) folder {
	return func(path string) ([]byte, error) {
		err := errOutside
		for _, dir := range dirs {
			var data []byte
			if name, ok := within(dir, path); ok && errors.Is(err, errOutside) {
				if data, err = readRooted(dir, name); err == nil {
					return data, nil
				}
			}
		}
		return nil, err
	}
}

// within gives path as seen from dir, if it is written as a place inside it.
func within(dir, path string) (name string, ok bool) {
	dir, dirErr := filepath.Abs(dir)
	path, pathErr := filepath.Abs(path)
	name, err := filepath.Rel(dir, path)
	return name, errors.Join(dirErr, pathErr, err) == nil && filepath.IsLocal(name)
}

func readRooted(dir, name string) ([]byte, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, cause(err))
	}
	defer func() { _ = root.Close() }()
	data, err := readFS(root.FS(), filepath.ToSlash(name))
	// Package os does not export this error.
	if err != nil && strings.Contains(err.Error(), "escapes from parent") {
		return nil, errOutside
	}
	return data, err
}

func readFS(fsys fs.FS, name string) ([]byte, error) {
	// Opening a pipe would wait for ever, so look first.
	info, err := fs.Stat(fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing(fsys, name)
	case err != nil:
		return nil, cause(err)
	case !info.Mode().IsRegular() && !info.IsDir():
		return nil, errors.New("it is not an ordinary file")
	}
	return readAll(fsys.Open(name))
}

// readDisk reads a file that the user named, wherever it is.
func readDisk(path string) ([]byte, error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, missing(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	}
	return readAll(f, err)
}

func readAll(f fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, cause(err)
	}
	defer func() { _ = f.Close() }()
	errTooLarge := fmt.Errorf("the file is too large: the limit is %d MiB", maxFileSize>>20)
	switch info, err := f.Stat(); {
	case err != nil:
		return nil, cause(err)
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case info.Size() > maxFileSize:
		return nil, errTooLarge
	}
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, errTooLarge
	}
	return data, cause(err)
}

// missingError is fs.ErrNotExist with the name that may have been meant.
type missingError struct{ hint string }

func (e missingError) Error() string { return "no such file" + e.hint }

func (missingError) Unwrap() error { return fs.ErrNotExist }

func missing(fsys fs.FS, name string) error {
	entries, _ := fs.ReadDir(fsys, filepath.ToSlash(filepath.Dir(name)))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return missingError{spell.Hint(filepath.Base(name), names)}
}

func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
