package defs

import (
	"fmt"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/cartname"
)

// Source names the Tiled, LDtk or Aseprite file that an entry comes from. It is "" for one that is written in the cart.
func (e Entry) Source(objects *cart.Objects) string {
	var file string
	if e.Kind == Level {
		for i := range objects.Levels {
			if level := &objects.Levels[i]; level.Name == e.Name {
				file = level.Pos.File
			}
		}
	} else if nameTaken(objects, e) {
		file = e.Pos(objects).File
	}
	if !cartname.IsImport(file) {
		return ""
	}
	return filepath.Base(file)
}

// ReadOnly says why an entry cannot be edited here, if it cannot.
func (e Entry) ReadOnly(objects *cart.Objects) error {
	if file := e.Source(objects); file != "" {
		return fmt.Errorf("%s '%s' comes from %s; open that file to change it", e.Kind, e.Name, file)
	}
	return nil
}
