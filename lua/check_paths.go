package lua

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/lua/internal/syntax"
)

// checkPaths warns of code that asks for o.on_path although no player is on paths. The field
// is then nil, so the hero would silently never be on the ground.
func (k *checker) checkPaths(c *cart.Cart, chunk *syntax.Chunk) {
	const field = "on_path"
	isOwn := k.names.writes.Fields[field] || slices.Contains(definedFields(&c.Objects), field)
	if !c.Meta.Extensions || isOwn || slices.ContainsFunc(c.Objects.Definitions, func(d cart.Definition) bool { return d.Paths }) {
		return
	}
	warned := false
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		if index, ok := n.(*syntax.Index); ok && index.Form == syntax.Field && !warned {
			if name, _ := index.Name(); name == field {
				k.warn(index, "'%s' is always nil, since no [player.NAME] has paths = true", field)
				warned = true
			}
		}
		return !warned
	})
}
