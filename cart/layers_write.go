package cart

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/tilerows"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/internal/tomltree"
)

// layersTable is one table of __layers__, as we would write it.
type layersTable struct {
	group string
	// names follow the group in the header.
	names []string
	// entries has every key that such a table can have.
	entries []tableEntry
	// linked is how many of the last entries depend on each other.
	linked int
	// layer has the rows, and is nil in the other groups.
	layer *tiles.Layer
}

type tableEntry struct {
	key, value string
	// needed is false if leaving the key out means the same.
	needed bool
}

func (e tableEntry) line() string { return e.key + " = " + e.value }

func pair(a, b any) string { return fmt.Sprintf("[%v, %v]", a, b) }

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func tomlKey(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return tomltree.Quote(name)
}

func (t layersTable) header() string {
	header := "[" + t.group
	for _, name := range t.names {
		header += "." + tomlKey(name)
	}
	return header + "]"
}

func mapTable(m *tiles.Map) layersTable {
	return layersTable{group: cartkeys.LevelGroup, names: []string{m.Level}, entries: []tableEntry{{cartkeys.Size, pair(m.Width, m.Height), true}}}
}

func layerTable(m *tiles.Map, l *tiles.Layer) layersTable {
	flag := func(key string, on bool) tableEntry { return tableEntry{key, strconv.FormatBool(on), on} }
	solid := [...]string{tiles.SolidByFlags: tomltree.Quote(solidByFlags), tiles.SolidAll: "true", tiles.SolidNone: "false"}[l.Solid]
	return layersTable{group: cartkeys.LayerGroup, names: []string{m.Level, l.Name}, layer: l, linked: 3, entries: []tableEntry{
		{cartkeys.Size, pair(l.Width, l.Height), l.Width != m.Width || l.Height != m.Height},
		flag(cartkeys.Front, l.Front),
		{cartkeys.Visible, strconv.FormatBool(!l.Hidden), l.Hidden},
		{cartkeys.Scroll, pair(l.ScrollX, l.ScrollY), !l.Fixed()},
		{cartkeys.Offset, pair(l.OffsetX, l.OffsetY), l.OffsetX != 0 || l.OffsetY != 0},
		flag(cartkeys.RepeatX, l.RepeatX),
		flag(cartkeys.RepeatY, l.RepeatY),
		{cartkeys.Transparent, strconv.Itoa(l.Transparent), l.Transparent != 0},
		{cartkeys.Solid, solid, l.Solid != tiles.SolidByFlags || l.Plane != 0 || l.OneWay},
		{cartkeys.Plane, strconv.Itoa(l.Plane), l.Plane != 0},
		flag(cartkeys.OneWay, l.OneWay),
	}}
}

func tileTable(a tiles.Animation) layersTable {
	ticks := a.Frames[0].Ticks
	frames := make([]string, len(a.Frames))
	for i, f := range a.Frames {
		var more string
		if f.Ticks != ticks {
			more = fmt.Sprintf(", %s = %d", cartkeys.Ticks, f.Ticks)
		}
		for bit, key := range []string{cartkeys.FlipX, cartkeys.FlipY} {
			if f.Cell&(tiles.FlipX<<bit) != 0 {
				more += ", " + key + " = true"
			}
		}
		frames[i] = strconv.Itoa(f.Cell.Sprite())
		if more != "" {
			frames[i] = fmt.Sprintf("{ %s = %s%s }", cartkeys.Sprite, frames[i], more)
		}
	}
	return layersTable{group: cartkeys.TileGroup, names: []string{strconv.Itoa(a.Sprite)}, linked: 2, entries: []tableEntry{
		{cartkeys.Ticks, strconv.Itoa(ticks), ticks != 1},
		{cartkeys.Frames, "[" + strings.Join(frames, ", ") + "]", true},
	}}
}

func layersTables(maps []*tiles.Map, animated []tiles.Animation) (tables []layersTable) {
	for _, m := range maps {
		tables = append(tables, mapTable(m))
		for i := range m.Layers {
			tables = append(tables, layerTable(m, &m.Layers[i]))
		}
	}
	for _, a := range animated {
		tables = append(tables, tileTable(a))
	}
	return tables
}

func (t layersTable) lines() []string {
	lines := []string{t.header()}
	for _, e := range t.entries {
		if e.needed {
			lines = append(lines, e.line())
		}
	}
	return append(lines, t.rowLines(0)...)
}

// rowLines writes the rows from the given one on, without the empty ones at the end.
func (t layersTable) rowLines(from int) (lines []string) {
	if t.layer == nil {
		return nil
	}
	end := t.layer.Height
	for end > from && !slices.ContainsFunc(t.layer.Row(end-1), func(c tiles.Cell) bool { return c.Sprite() != 0 }) {
		end--
	}
	for y := from; y < end; y++ {
		lines = append(lines, tilerows.Encode(t.layer.Row(y)))
	}
	return lines
}

func layersLines(maps []*tiles.Map, animated []tiles.Animation) (lines []string) {
	for i, t := range layersTables(maps, animated) {
		if i > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, t.lines()...)
	}
	return lines
}
