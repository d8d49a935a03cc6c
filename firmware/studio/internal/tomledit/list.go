package tomledit

import (
	"errors"
	"slices"
	"strings"

	"github.com/fc/fc/internal/tomltree"
)

func (e *editor) insert(path Path, index int, value any) error {
	at, rest := e.find(path)
	list := at.node
	if len(rest) > 0 {
		return e.set(path, []any{value})
	}
	if list.Kind != tomltree.Array {
		return errors.New("it is not a list")
	}
	if index < 0 || index > len(list.Children) {
		index = len(list.Children)
	}
	switch table, ok := value.(Table); {
	case list.Style != tomltree.Inline && !ok:
		return errors.New("a list of [[tables]] takes only tables")
	case list.Style != tomltree.Inline:
		e.insertTable(list, index, table)
	case e.text[list.Offset:list.End] == "[]":
		e.splice(list.Offset, list.End, e.formatIn(at.parent, list.Entry, []any{value}))
	case len(list.Children) == 0:
		e.addFirst(list, formatInline(value))
	case index == len(list.Children):
		e.addAfter(list.Children[index-1], formatInline(value))
	default:
		e.addBefore(list, index, formatInline(value))
	}
	return e.parse()
}

// insertTable adds to a list that is written as [[name]] tables.
func (e *editor) insertTable(list *node, index int, table Table) {
	first := list.Children[0]
	header := e.text[first.Entry:first.Mentions[0].To] + "]]"
	if index == 0 {
		e.insertBlock(e.lineStart(first.Entry), header, table)
		return
	}
	e.insertBlock(e.afterBlocks(list.Children[index-1]), header, table)
}

// addFirst writes an entry between brackets that have none.
func (e *editor) addFirst(container *node, entry string) {
	closer := container.End - 1
	if !e.startsLine(closer) {
		e.splice(container.Offset+1, closer, entry)
		return
	}
	e.splice(e.lineStart(closer), e.lineStart(closer), e.indent(closer)+indentStep+strings.TrimSpace(entry)+",\n")
}

// afterComma is the end of an entry, or of its comma if that is on the same line.
func (e *editor) afterComma(n *node) int {
	if at := e.skipBlanks(n.End); e.text[at] == ',' {
		return at + 1
	}
	return n.End
}

// ownsLines reports whether an entry between brackets shares its lines with nothing but its comma and a comment.
func (e *editor) ownsLines(n *node) bool {
	return e.startsLine(n.Entry) && e.endsLine(e.afterComma(n)) && e.commaAfter(n.End) < e.nextLine(n.End)
}

func (e *editor) addAfter(n *node, entry string) {
	next := e.nextLine(n.End)
	switch {
	case !e.ownsLines(n):
		e.splice(n.End, n.End, ", "+entry)
	case e.commaAfter(n.End) >= 0:
		e.splice(next, next, e.indent(n.Entry)+entry+",\n")
	default:
		e.splice(next, next, e.indent(n.Entry)+entry+"\n")
		e.splice(n.End, n.End, ",")
	}
}

func (e *editor) addBefore(list *node, index int, entry string) {
	n, limit := list.Children[index], list.Offset
	if !e.ownsLines(n) {
		e.splice(n.Entry, n.Entry, entry+", ")
		return
	}
	if index > 0 {
		limit = list.Children[index-1].End
	}
	at := e.aboveComments(n.Entry, limit)
	e.splice(at, at, e.indent(n.Entry)+entry+",\n")
}

func (e *editor) delete(path Path) error {
	at, rest := e.find(path)
	if len(rest) > 0 {
		return nil
	}
	for _, n := range slices.Backward(fragments(at.node)) {
		e.deleteFragment(at.parent, n)
	}
	return e.parse()
}

func (e *editor) deleteFragment(container *cursor, n *node) {
	switch {
	case n.Style == tomltree.Header:
		e.deleteBlock(n)
	case !container.bracketed() || e.ownsLines(n):
		e.splice(e.lineStart(n.Entry), e.nextLine(n.End), "")
	default:
		e.deleteEntry(n)
	}
}

// deleteBlock takes a blank line with it, so that adding a block and deleting it leaves no trace.
func (e *editor) deleteBlock(n *node) {
	from, to := n.Entry, e.nextLine(n.End)
	if strings.HasSuffix(e.text[:from], "\n\n") {
		from--
	} else if from == 0 && strings.HasPrefix(e.text[to:], "\n") {
		to++
	}
	e.splice(from, to, "")
}

// deleteEntry removes an entry that shares its line, and one comma.
func (e *editor) deleteEntry(n *node) {
	before, comma := strings.TrimRight(e.text[:n.Entry], " \t"), e.commaAfter(n.End)
	switch {
	case strings.HasSuffix(before, ","):
		e.splice(len(before)-1, n.End, "")
	case comma >= e.nextLine(n.End):
		e.splice(comma, comma+1, "")
		e.splice(n.Entry, n.End, "")
	case comma >= 0:
		e.splice(n.Entry, e.skipBlanks(comma+1), "")
	case e.startsLine(n.Entry):
		e.splice(n.Entry, e.skipBlanks(n.End), "")
	default:
		e.splice(len(before), e.skipBlanks(n.End), "")
	}
}
