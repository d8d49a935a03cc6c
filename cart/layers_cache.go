package cart

import (
	"slices"

	"github.com/fc/fc/internal/tiles"
)

// layerCache has the cells that layers' rows were last read as, by level and layer. A document is
// built again after each edit, and the rows of a large level are slow to read. The cells are never changed.
type layerCache map[[2]string][]readLayer

// cachedVersions is enough for a layer as it was saved and as it has been edited.
const cachedVersions = 2

type readLayer struct {
	rows  []string
	width int
	cells []tiles.Cell
}

// cells gives the cells that these rows were read as, or else calls read. It keeps the result unless that is nil.
func (c layerCache) cells(level string, l *tiles.Layer, rows []string, read func() []tiles.Cell) []tiles.Cell {
	key := [2]string{level, l.Name}
	versions, wanted := c[key], readLayer{rows: rows, width: l.Width}
	if i := slices.IndexFunc(versions, func(v readLayer) bool {
		return v.width == l.Width && len(v.cells) == l.Width*l.Height && slices.Equal(v.rows, rows)
	}); i >= 0 {
		wanted = versions[i]
		versions = slices.Delete(versions, i, i+1)
	} else {
		wanted.cells = read()
	}
	if wanted.cells == nil {
		return make([]tiles.Cell, l.Width*l.Height)
	}
	c[key] = append([]readLayer{wanted}, versions[:min(len(versions), cachedVersions-1)]...)
	return wanted.cells
}

// keepOnly forgets the layers that are no longer among the maps.
func (c layerCache) keepOnly(maps []*tiles.Map) {
	for key := range c {
		if m := tiles.MapOf(maps, key[0]); m == nil || m.Find(key[1]) < 0 {
			delete(c, key)
		}
	}
}

func (l *loader) cachedLayers() layerCache {
	if l.layers == nil {
		l.layers = layerCache{}
	}
	return l.layers
}
