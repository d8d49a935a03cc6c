package cart

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tomltree"
)

// paletteList writes colours as the value of the palette key.
func paletteList(colours palette.Own) string {
	quoted := make([]string, len(colours))
	for i, c := range colours {
		quoted[i] = fmt.Sprintf(`"#%02x%02x%02x"`, c.R, c.G, c.B)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// withPalette gives the lines of __meta__ with the colours listed in the palette key, or without that key if there are none.
func withPalette(meta []string, colours palette.Own) []string {
	text := strings.Join(meta, "\n")
	n := paletteNode(source.NewText("", text))
	switch {
	case n == nil && len(colours) == 0:
		return meta
	case n == nil:
		at := len(meta)
		for at > 0 && !notBlank(meta[at-1]) {
			at--
		}
		return slices.Insert(slices.Clone(meta), at, cartkeys.Palette+" = "+paletteList(colours))
	case len(colours) == 0:
		return slices.Delete(slices.Clone(meta), n.KeyPlace.Line.Number-1, strings.Count(text[:n.End], "\n")+1)
	case n.Kind == tomltree.Array && slices.Equal(colours, readEach(n.Children, new(tomlReader).colour)):
		return meta
	}
	return strings.Split(text[:n.Offset]+paletteList(colours)+text[n.End:], "\n")
}
