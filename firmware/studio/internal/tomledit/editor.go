package tomledit

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/tomltree"
)

type node = tomltree.Node

// editor is a text and its tree. After a splice only the offsets before it are valid, until parse is called again.
type editor struct {
	text string
	root *node
}

// cursor is a node with its ancestors.
type cursor struct {
	node   *node
	parent *cursor
}

func (e *editor) parse() (err error) {
	lines := source.NewText("", e.text)
	e.text = lines.String()
	e.root, err = tomltree.Parse(lines)
	return err
}

// find follows a path as far as the text has it.
func (e *editor) find(path Path) (at *cursor, rest Path) {
	at = &cursor{node: e.root}
	for i, step := range path {
		var next *node
		switch step := step.(type) {
		case string:
			next = at.node.Get(step)
		case int:
			if at.node.Kind == tomltree.Array && step >= 0 && step < len(at.node.Children) {
				next = at.node.Children[step]
			}
		}
		if next == nil {
			return at, path[i:]
		}
		at = &cursor{next, at}
	}
	return at, nil
}

// bracketed reports whether the node's entries stand between brackets or braces, with commas.
func (c *cursor) bracketed() bool {
	for c.node.Style == tomltree.Dotted {
		c = c.parent
	}
	return c.node.Style == tomltree.Inline
}

// fragments lists the separate parts of the text that make up a node, in order: key = value entries, and headers with their entries.
func fragments(n *node) []*node {
	var list []*node
	var gather func(n *node, covered bool)
	gather = func(n *node, covered bool) {
		switch {
		case n.Style == tomltree.Inline && !covered:
			list = append(list, n)
		case n.Style == tomltree.Header:
			list, covered = append(list, n), true
		}
		for i := 0; i < len(n.Children) && n.Style != tomltree.Inline; i++ {
			gather(n.Children[i], covered)
		}
	}
	gather(n, false)
	slices.SortFunc(list, func(a, b *node) int { return a.Entry - b.Entry })
	return list
}

// lastEntry is the key = value of a table that is written last, or nil.
func lastEntry(table *node) (last *node) {
	for _, child := range table.Children {
		if child.Style == tomltree.Dotted {
			child = lastEntry(child)
		}
		if child != nil && child.Style == tomltree.Inline && (last == nil || child.End > last.End) {
			last = child
		}
	}
	return last
}

func (e *editor) splice(from, to int, text string) { e.text = e.text[:from] + text + e.text[to:] }

func (e *editor) lineStart(at int) int { return strings.LastIndexByte(e.text[:at], '\n') + 1 }

// nextLine is the start of the line after the one that at is on.
func (e *editor) nextLine(at int) int { return at + strings.IndexByte(e.text[at:], '\n') + 1 }

func (e *editor) skipBlanks(at int) int {
	return len(e.text) - len(strings.TrimLeft(e.text[at:], " \t"))
}

func (e *editor) indent(at int) string { return e.text[e.lineStart(at):e.skipBlanks(e.lineStart(at))] }

func (e *editor) startsLine(at int) bool { return e.skipBlanks(e.lineStart(at)) >= at }

// endsLine reports whether nothing but a comment follows on the line.
func (e *editor) endsLine(at int) bool {
	return strings.IndexByte("#\n", e.text[e.skipBlanks(at)]) >= 0
}

// commaAfter is the offset of the comma that follows an entry's end, or -1.
func (e *editor) commaAfter(at int) int {
	for e.endsLine(at) {
		at = e.nextLine(at)
	}
	at = e.skipBlanks(at)
	if e.text[at] == ',' {
		return at
	}
	return -1
}

// aboveComments is the start of the line, or of the comment lines right above it, but not before limit.
func (e *editor) aboveComments(at, limit int) int {
	at = e.lineStart(at)
	for at > 0 && e.lineStart(at-1) >= limit && e.text[e.skipBlanks(e.lineStart(at-1))] == '#' {
		at = e.lineStart(at - 1)
	}
	return at
}
