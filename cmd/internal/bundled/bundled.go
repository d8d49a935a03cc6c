// Package bundled gives the studio the bundled games.
package bundled

import (
	"slices"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/firmware/studio"
)

const featured = "wick"

// Games lists them in the launcher's order.
func Games() []studio.Bundled {
	var list []studio.Bundled
	for _, name := range carts.Names() {
		if content, err := carts.File(name); err == nil {
			list = append(list, studio.Bundled{Name: name, Content: content})
		}
	}
	// The launcher opens on the first.
	first := max(slices.IndexFunc(list, func(b studio.Bundled) bool { return b.Name == featured }), 0)
	return slices.Concat(list[first:], list[:first])
}
