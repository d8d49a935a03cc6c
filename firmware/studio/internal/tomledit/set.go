package tomledit

import (
	"errors"
	"slices"
	"strings"

	"github.com/fc/fc/internal/tomltree"
)

func (e *editor) set(path Path, value any) error {
	at, rest := e.find(path)
	if len(rest) > 0 {
		return e.add(at, path, rest, value)
	}
	n := at.node
	if rows, ok := value.(Rows); ok && n.Kind == tomltree.Array && len(n.Children) == len(rows.flat()) {
		value = rows.flat()
	}
	switch v := value.(type) {
	case Table:
		if n.Kind == tomltree.Table && len(v) > 0 {
			return e.setTable(path, n, v)
		}
	case []any:
		if n.Kind == tomltree.Array && e.canEditInPlace(n, v) {
			return e.setList(path, n, v)
		}
	}
	switch {
	case hasValue(n, value):
		return nil
	case n.Style == tomltree.Inline:
		e.splice(n.Offset, n.End, e.formatIn(at.parent, n.Entry, value))
		return e.parse()
	}
	if err := e.delete(path); err != nil {
		return err
	}
	if index, ok := path[len(path)-1].(int); ok {
		return e.insert(path[:len(path)-1], index, value)
	}
	return e.set(path, value)
}

// formatIn gives a value as an entry of a table or list, on the line with the given offset.
func (e *editor) formatIn(container *cursor, line int, value any) string {
	if container.bracketed() {
		return formatInline(value)
	}
	return format(value, e.indent(line))
}

func (e *editor) setTable(path Path, n *node, table Table) error {
	for _, f := range table {
		if err := e.set(path.to(f.Key), f.Value); err != nil {
			return err
		}
	}
	for _, child := range n.Children {
		if table.Get(child.Key) != nil {
			continue
		}
		if err := e.delete(path.to(child.Key)); err != nil {
			return err
		}
	}
	return nil
}

// canEditInPlace reports whether a list is worth changing entry by entry, rather than writing anew.
func (e *editor) canEditInPlace(n *node, list []any) bool {
	if n.Style != tomltree.Inline {
		return len(list) > 0 && !slices.ContainsFunc(list, func(v any) bool { return !isTable(v) })
	}
	return len(list) == len(n.Children) || strings.Contains(e.text[n.Offset:n.End], "\n")
}

func (e *editor) setList(path Path, n *node, list []any) (err error) {
	old := n.Children
	if len(old) == len(list) && !slices.ContainsFunc(old, func(n *node) bool { return n.Kind == tomltree.Table || n.Kind == tomltree.Array }) {
		// Tile data is long, so it is parsed once and not for each entry.
		for i, child := range slices.Backward(old) {
			if !hasValue(child, list[i]) {
				e.splice(child.Offset, child.End, formatInline(list[i]))
			}
		}
		return e.parse()
	}
	for len(old) > 0 && len(list) > 0 && hasValue(old[len(old)-1], list[len(list)-1]) {
		old, list = old[:len(old)-1], list[:len(list)-1]
	}
	for i := 0; i < len(list) && err == nil; i++ {
		if i < len(old) {
			err = e.set(path.to(i), list[i])
		} else {
			err = e.insert(path, i, list[i])
		}
	}
	for i := len(list); i < len(old) && err == nil; i++ {
		err = e.delete(path.to(len(list)))
	}
	return err
}

// add makes the part of a path that the text lacks.
func (e *editor) add(at *cursor, path, rest Path, value any) error {
	depth := len(path) - len(rest)
	for i := len(rest) - 1; i >= 0; i-- {
		key, ok := rest[i].(string)
		if !ok {
			return errors.New("the list has no such entry")
		}
		value = Table{{key, value}}
	}
	switch field := value.(Table)[0]; {
	case at.node.Kind != tomltree.Table:
		return errors.New("it leads through a value that is not a table")
	case at.node.Style == tomltree.Implied && (depth > 0 || isTable(field.Value)):
		e.addBlock(at.node, path[:depth], Table{field})
	default:
		e.addEntry(at, field)
	}
	return e.parse()
}

func (e *editor) addEntry(at *cursor, f Field) {
	table, last, key := at.node, lastEntry(at.node), assignment(f.Key)
	if table.Style == tomltree.Dotted {
		first := table.Children[0]
		key = e.text[first.Entry:first.KeyPlace.Offset] + key
	}
	switch {
	case at.bracketed() && last == nil:
		e.addFirst(table, " "+key+formatInline(f.Value)+" ")
	case at.bracketed():
		e.addAfter(last, key+formatInline(f.Value))
	case last != nil:
		indent := e.indent(last.Entry)
		e.splice(e.nextLine(last.End), e.nextLine(last.End), indent+key+format(f.Value, indent)+"\n")
	case table == e.root:
		e.splice(0, 0, formatBlock(Table{f}))
	default:
		e.splice(e.nextLine(table.End), e.nextLine(table.End), formatBlock(Table{f}))
	}
}

// addBlock adds an entry to a table that has no header, under a new one.
func (e *editor) addBlock(table *node, path Path, content Table) {
	const headerKeys = 2
	for len(path) < headerKeys && len(content) == 1 && isTable(content[0].Value) {
		path, content = path.to(content[0].Key), content[0].Value.(Table)
	}
	// The order of definitions gives their type numbers, so a new one goes last of all.
	at, keys := len(e.text), []string(nil)
	for _, step := range path {
		if key, ok := step.(string); ok {
			keys = append(keys, tomltree.QuoteKey(key))
		} else {
			at = e.afterBlocks(table)
		}
	}
	e.insertBlock(at, "["+strings.Join(keys, ".")+"]", content)
}

func (e *editor) afterBlocks(n *node) int {
	blocks := fragments(n)
	return e.nextLine(blocks[len(blocks)-1].End)
}

// insertBlock writes a header and its entries, set off by blank lines.
func (e *editor) insertBlock(at int, header string, content Table) {
	block := header + "\n" + formatBlock(content)
	if at > 0 && !strings.HasSuffix(e.text[:at], "\n\n") {
		block = "\n" + block
	} else if at < len(e.text) {
		block += "\n"
	}
	e.splice(at, at, block)
}
