package cart

import (
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/spell"
)

const maxFileSize = 64 << 20

var errOutside = errors.New("it is outside the cart's folder; --root DIR allows a wider one")

// readFunc reads a file that a cart includes, if the cart is allowed to. Its
// errors do not repeat the path, since the caller's message has it.
type readFunc func(path string) ([]byte, error)

func readNothing(string) ([]byte, error) {
	return nil, errors.New("this cart has no folder of its own")
}

// readAnyOf allows every file of fsys.
func readAnyOf(fsys fs.FS) readFunc {
	return func(path string) ([]byte, error) {
		if !filepath.IsLocal(path) {
			return nil, errOutside
		}
		return readRegular(fsys, path)
	}
}

// readWithin allows only the files under the given folders, whatever links lead out of them.
func readWithin(fsys FS, dirs []string) readFunc {
	return func(path string) ([]byte, error) {
		for _, dir := range dirs {
			name, ok := files.Within(fsys, dir, path)
			if !ok {
				continue
			}
			// A link that leaves one folder may stay inside the next.
			data, err := readRegular(files.Confine(fsys, dir), name)
			if !errors.Is(err, files.ErrOutside) {
				return data, err
			}
		}
		return nil, errOutside
	}
}

func readRegular(fsys fs.FS, path string) ([]byte, error) {
	data, err := files.ReadRegular(fsys, filepath.ToSlash(path), maxFileSize)
	return data, explainRead(fsys, path, err)
}

// readNamed reads a file that the user named, which may be anywhere and may be a pipe.
func readNamed(fsys FS, path string) ([]byte, error) {
	data, err := files.Read(fsys, path, maxFileSize)
	return data, explainRead(fsys, path, err)
}

// explainRead takes the path out of an error, and suggests a neighbour of a file that is missing.
func explainRead(fsys fs.FS, path string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return files.Cause(err)
	}
	entries, _ := fs.ReadDir(fsys, filepath.ToSlash(filepath.Dir(path)))
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return noSuchFileError{spell.Hint(filepath.Base(path), names)}
}

// noSuchFileError is fs.ErrNotExist with the name that may have been meant.
type noSuchFileError struct{ hint string }

func (e noSuchFileError) Error() string { return "no such file" + e.hint }

func (noSuchFileError) Unwrap() error { return fs.ErrNotExist }
