package cart

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/tilerows"
	"github.com/fc/fc/internal/cartkeys"
)

// linePlace is a line of a section, by its index.
type linePlace struct {
	section *section
	index   int
}

func (l expandedLine) place() linePlace { return linePlace{l.section, l.index} }

// layersEdit is the changes that turn the saved __layers__ into the wanted one.
type layersEdit struct {
	// lines has what replaces a line, and after has the tables that go after one.
	lines, after map[linePlace][]string
	// appended are the tables that have no saved one before them.
	appended []string
}

// rewrite edits each table where it stands. One that is new, or a layer that has
// moved in its level's order, goes after the table before it.
func (e *layersEdit) rewrite(blocks []*block, wanted []layersTable) {
	from := matchBlocks(blocks, wanted)
	stays := map[*block]bool{}
	var previous *block
	for i, t := range wanted {
		b := from[i]
		if t.group != cartkeys.LayerGroup && b == nil {
			previous = nil
		}
		followsLayer := t.group == cartkeys.LayerGroup && wanted[i-1].group == cartkeys.LayerGroup
		outOfOrder := followsLayer && (previous == nil || slices.Index(blocks, b) < slices.Index(blocks, previous))
		if b != nil && !outOfOrder {
			for n, lines := range b.edited(t) {
				e.lines[b.lines[n].place()] = lines
			}
			stays[b], previous = true, b
			continue
		}
		lines := t.lines()
		if b != nil {
			lines = slices.Concat(b.edited(t)...)
		}
		lines = slices.Insert(lines, 0, "")
		if previous == nil {
			e.appended = append(e.appended, lines...)
		} else {
			end := previous.lines[previous.length()-1].place()
			e.after[end] = append(e.after[end], lines...)
		}
	}
	for _, b := range blocks {
		if !stays[b] {
			e.remove(b)
		}
	}
}

// remove takes out a table, with the blank line before it.
func (e *layersEdit) remove(b *block) {
	for _, line := range b.lines[:b.length()] {
		e.lines[line.place()] = nil
	}
	if header := b.lines[0]; header.index > 0 && !notBlank(header.section.lines[header.index-1]) {
		e.lines[linePlace{header.section, header.index - 1}] = nil
	}
}

// matchBlocks finds the saved block of each wanted table, or nil. Those that
// are left over on both sides are taken to have been renamed.
func matchBlocks(blocks []*block, wanted []layersTable) []*block {
	from, unmatched := make([]*block, len(wanted)), map[string]*block{}
	for _, b := range blocks {
		unmatched[b.table.header()] = b
	}
	for i, t := range wanted {
		from[i] = unmatched[t.header()]
		delete(unmatched, t.header())
	}
	left := slices.DeleteFunc(slices.Clone(blocks), func(b *block) bool { return unmatched[b.table.header()] == nil })
	for i, t := range wanted {
		if at := slices.IndexFunc(left, func(b *block) bool { return b.table.group == t.group }); from[i] == nil && at >= 0 {
			from[i] = left[at]
			left = slices.Delete(left, at, at+1)
		}
	}
	return from
}

// length leaves out the blank lines and comments at the block's end, which belong to what follows.
func (b *block) length() int {
	n := len(b.lines)
	for isRemark(b.lines[n-1].Text) {
		n--
	}
	return n
}

func isRemark(line string) bool {
	return !notBlank(line) || isComment(line) || strings.HasPrefix(strings.TrimSpace(line), "#")
}

// edited gives, for each line of the block, the lines that take its place when it says what t does.
func (b *block) edited(t layersTable) [][]string {
	lines := make([][]string, b.length())
	for i := range lines {
		lines[i] = []string{b.lines[i].Text}
	}
	if t.header() != b.table.header() {
		lines[0][0] = t.header()
	}
	// The last keys of a table give each other's defaults, so they are written together.
	linked := len(t.entries) - t.linked
	changed := !slices.Equal(t.entries[linked:], b.table.entries[linked:])
	for i, entry := range t.entries {
		first, end := b.entryLines(entry.key)
		switch was := b.table.entries[i]; {
		case entry == was && (i < linked || !changed):
		case first > 0:
			clear(lines[first:end])
			if entry.needed {
				lines[first] = []string{entry.line()}
			}
		case entry.needed:
			lines[0] = append(lines[0], entry.line())
		}
	}
	if t.layer != nil {
		b.editRows(t, lines)
	}
	return lines
}

// entryLines is the range of the block's lines that hold a key and its value. It is empty, at 0, if the key is not written.
func (b *block) entryLines(key string) (first, end int) {
	startOf := func(n *node) int {
		return slices.IndexFunc(b.lines, func(l expandedLine) bool { return l.At(0) == n.KeyPlace.Line.At(0) })
	}
	n := b.node.Get(key)
	if n == nil {
		return 0, 0
	}
	first, end = startOf(n), b.length()
	if b.table.layer != nil {
		return first, first + 1
	}
	if next := slices.Index(b.node.Children, n) + 1; next < len(b.node.Children) {
		end = startOf(b.node.Children[next])
	}
	for isRemark(b.lines[end-1].Text) {
		end--
	}
	return first, end
}

func (b *block) editRows(t layersTable, lines [][]string) {
	was, now := b.table.layer, t.layer
	for y, i := range b.rows {
		switch {
		case y >= now.Height:
			lines[i] = nil
		case slices.Equal(was.Row(y), now.Row(y)):
		case was.Width > now.Width || tilerows.Encode(was.Row(y)) != tilerows.Encode(now.Row(y)):
			lines[i] = []string{tilerows.Encode(now.Row(y))}
		}
	}
	last := len(lines) - 1
	lines[last] = append(lines[last], t.rowLines(len(b.rows))...)
}
