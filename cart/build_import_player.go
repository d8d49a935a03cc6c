//go:build player

package cart

import (
	"errors"
	"image"

	"github.com/fc/fc/cart/source"
)

// An export carries flattened carts, so the player tag leaves the readers of other tools' files out of it.

type importCache struct{}

func (b *builder) readImports(objects *expansion) []image.Image {
	for _, line := range objects.lines {
		if line.asset != nil {
			b.failImport(objects, line, errors.New("an exported game cannot read this file; export the cart again"))
		}
	}
	return nil
}

func (b *builder) addImports(objects *expansion) source.Text { return objects.text() }
