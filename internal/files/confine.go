package files

import (
	"errors"
	"io/fs"
	"path/filepath"
)

// ErrOutside is the error of a confined folder for a name that leads out of it.
var ErrOutside = errors.New("it is outside the folder")

// Confine gives the files under dir and no others, whether a name leads out by
// "..", by an absolute path or by a link. Names are separated by slashes, as in
// package fs. The result needs no closing.
func Confine(fsys FS, dir string) fs.FS {
	if links, ok := fsys.(LinkFS); ok {
		return links.Confine(dir)
	}
	return subfolder{fsys, dir}
}

// subfolder confines a file system that has no links, so it need only look at the names.
type subfolder struct {
	fsys FS
	dir  string
}

func (s subfolder) Open(name string) (fs.File, error) {
	if !filepath.IsLocal(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: ErrOutside}
	}
	return s.fsys.Open(filepath.Join(s.dir, name))
}
