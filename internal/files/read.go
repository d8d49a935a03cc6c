package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// The reasons for which a file that exists is not read.
var (
	ErrIsDir      = errors.New("it is a folder, not a file")
	ErrNotRegular = errors.New("it is not an ordinary file")
	ErrTooLarge   = errors.New("the file is too large")
)

// Read gives the content of a file of at most limit bytes. The file may be a
// pipe or a device, as one that the user names may be. Fsys is an FS or any file
// system of package fs.
func Read(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, readError(name, ErrIsDir)
	case info.Size() > limit:
		return nil, tooLarge(name, limit)
	}
	// A pipe has no size, and a file may grow while it is read.
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge(name, limit)
	}
	return data, err
}

// ReadRegular is like Read, but refuses a pipe or a device, where opening or
// reading might wait for ever.
func ReadRegular(fsys fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() && !info.IsDir() {
		return nil, readError(name, ErrNotRegular)
	}
	return Read(fsys, name, limit)
}

// Cause gives an error without the operation and path that package fs puts before it.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func readError(name string, cause error) error {
	return &fs.PathError{Op: "read", Path: name, Err: cause}
}

func tooLarge(name string, limit int64) error {
	return readError(name, fmt.Errorf("%w: the limit is %.4g MiB", ErrTooLarge, float64(limit)/(1<<20)))
}
