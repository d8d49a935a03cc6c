package project

import (
	"fmt"
	"path/filepath"

	"github.com/fc/fc/internal/files"
)

const maxStoredSize = 16 << 20

// folder is a console.Store in a folder of a file system. It is made when first written to.
type folder struct {
	fsys files.FS
	dir  string
}

func (f folder) Load(name string) ([]byte, error) {
	return files.ReadRegular(f.fsys, filepath.Join(f.dir, name), maxStoredSize)
}

func (f folder) Save(name string, data []byte) error {
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%q is not a file name", name)
	}
	if err := f.fsys.MkdirAll(f.dir, 0o755); err != nil {
		return err
	}
	return f.fsys.WriteFile(filepath.Join(f.dir, name), data, 0o644)
}
