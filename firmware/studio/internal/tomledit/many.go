package tomledit

import (
	"slices"

	"github.com/fc/fc/internal/tomltree"
)

// ReplaceAll puts a string in place of the string at each path that the text has.
// It reads the text once, where Set would for each.
func ReplaceAll(text string, paths []Path, value string) (string, error) {
	return editAll(text, paths, func(e *editor, _ *cursor, n *node) {
		if n.Kind == tomltree.String {
			e.splice(n.Offset, n.End, formatInline(value))
		}
	})
}

// DeleteAll is Delete for paths into the text as it is now, none of which leads through another.
func DeleteAll(text string, paths []Path) (string, error) {
	return editAll(text, paths, (*editor).deleteFragment)
}

// editAll changes each fragment of each path. It works back from the end of the text, so that offsets stay valid.
func editAll(text string, paths []Path, change func(e *editor, container *cursor, n *node)) (string, error) {
	e := &editor{text: text}
	if err := e.parse(); err != nil {
		return text, err
	}
	var found []cursor
	for _, path := range paths {
		if at, rest := e.find(path); len(rest) == 0 && len(path) > 0 {
			for _, n := range fragments(at.node) {
				found = append(found, cursor{n, at.parent})
			}
		}
	}
	if len(found) == 0 {
		return text, nil
	}
	slices.SortFunc(found, func(a, b cursor) int { return b.node.Entry - a.node.Entry })
	for _, at := range slices.CompactFunc(found, func(a, b cursor) bool { return a.node == b.node }) {
		change(e, at.parent, at.node)
	}
	if err := e.parse(); err != nil {
		return text, err
	}
	return e.text, nil
}
