package studio

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart/source"
)

// firstError is the first entry of err that is not a warning, or else its first warning.
func firstError(err error) source.Error {
	list := source.List(err)
	return *list[max(slices.IndexFunc(list, func(e *source.Error) bool { return !e.Warning }), 0)]
}

// shortError is err cut down for a small screen: its first error, with a file's name but not its folder.
func shortError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && err == error(pathErr) {
		return fmt.Errorf("%s: %w", filepath.Base(pathErr.Path), pathErr.Err)
	}
	first := firstError(err)
	if first.Pos.File != "" {
		first.Pos.File = filepath.Base(first.Pos.File)
	}
	return &first
}
