package studio

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/sprites"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

const maxPNGSize = 8 << 20

// openFile opens a cart or imports a file, for a drop on the window or the import
// command. A cart that is dropped on the launcher is played at once.
func (s *Studio) openFile(path string) {
	switch {
	case cart.FormatOf(path) != "":
		s.load(path, ui.Choose(s.router.editing(), s.router.showEditors, s.play))
	case isPNG(path):
		data, err := files.ReadRegular(s.library.FS, path, maxPNGSize)
		s.importPicture(path, data, err)
	case cartname.IsSound(path):
		s.router.showEditors()
		s.router.showError(s.includeSound(path))
	case cartname.IsImport(path) || cartname.ImportedBy(path) != "":
		s.router.showEditors()
		s.router.showError(s.include(path))
	default:
		s.router.showError(fmt.Errorf("%s is not a cart, a PNG, a sound or a file of Tiled, LDtk or Aseprite", filepath.Base(path)))
	}
}

// canImport reports whether a file holds art, a level or a sound for the open cart.
func canImport(name string) bool {
	return cart.FormatOf(name) == "" && (isPNG(name) || cartname.IsSound(name) || cartname.IsImport(name))
}

func isPNG(path string) bool { return strings.EqualFold(filepath.Ext(path), ".png") }

// importPicture shows the sprite editor, and copies a PNG to its selected sprite. Err is that of reading the file.
func (s *Studio) importPicture(path string, data []byte, err error) {
	s.router.showEditor(sprites.Name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = errors.New("there is no such file")
	case err == nil:
		err = s.router.editors.Current().(*sprites.Editor).ImportPNG(s.ui, data)
	}
	if err != nil {
		s.ui.Fail(fmt.Errorf("cannot use %s: %w", filepath.Base(path), files.Cause(err)))
	}
}
