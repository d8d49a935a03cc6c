package tomltree

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/textfile"
)

const (
	maxSize  = 4 << 20
	maxDepth = 16
)

type parser struct {
	toml  unstable.Parser
	lines source.Text
	text  string
	// These are the last place that was asked for, from which the next is counted.
	line, col, offset int
	// parts is the last result of keys, whose memory the next one reuses.
	parts []*Node
}

// Parse gives the root table of a text, or its first error.
func Parse(lines source.Text) (*Node, error) {
	root := &Node{Kind: Table, Style: Implied}
	p := &parser{lines: lines, text: lines.String(), col: 1}
	if len(p.text) > maxSize {
		return nil, source.Errorf(lines[0].At(0), "the section is too long: the limit is %d MiB", maxSize>>20)
	}
	p.toml.Reset([]byte(p.text))
	for table := root; p.toml.NextExpression(); {
		var err error
		if expr := p.toml.Expression(); expr.Kind == unstable.KeyValue {
			table.End, err = p.entry(table, expr, 0)
		} else {
			table, err = p.header(root, expr)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := p.toml.Error(); err != nil {
		return nil, p.syntaxError(err)
	}
	return root, nil
}

func (p *parser) place(offset int) Place {
	offset = min(offset, len(p.text)-1)
	if offset < p.offset {
		p.line, p.col, p.offset = 0, 1, 0
	}
	for _, r := range p.text[p.offset:offset] {
		p.col++
		if r == '\n' {
			p.line, p.col = p.line+1, 1
		}
	}
	p.offset = offset
	return Place{Line: &p.lines[p.line], Col: p.col, Offset: offset}
}

func (p *parser) syntaxError(err error) error {
	parseErr, ok := errors.AsType[*unstable.ParserError](err)
	if !ok {
		return err
	}
	// Highlight is a slice of the input, so the capacities differ by its offset.
	offset := min(cap(p.toml.Data())-cap(parseErr.Highlight), len(p.text)-1)
	for offset > 0 && !utf8.RuneStart(p.text[offset]) {
		offset--
	}
	at := p.place(offset)
	switch r, _ := utf8.DecodeRuneInString(p.text[offset:]); {
	case r >= utf8.RuneSelf:
		return at.Errorf("unexpected character %#U; outside quotes, use plain letters, quotes, spaces and dashes", r)
	case isLetter(r) && strings.HasSuffix(strings.TrimRight(p.text[:offset], " \t"), "="):
		return at.Errorf("expected a value; text needs quotes, and true and false are lower case")
	case startsForeignComment(p.text[offset:]) || startsForeignComment(strings.TrimLeft(at.Line.Text, " \t")):
		return at.Errorf("a comment here starts with #")
	case strings.HasPrefix(parseErr.Message, "expected newline"):
		return at.Errorf("expected the end of the line, but found '%c'; each key has a line of its own", r)
	}
	hint := ""
	if p.text[offset] == '\n' {
		hint = textfile.QuoteHint(at.Line.Text)
	}
	return at.Errorf("%s%s", parseErr.Message, hint)
}

// startsForeignComment reports whether s starts as a comment of Lua or script does.
func startsForeignComment(s string) bool {
	return strings.HasPrefix(s, "--") || strings.HasPrefix(s, "//") || strings.HasPrefix(s, ";")
}

func isLetter(r rune) bool { return r == '_' || r|0x20 >= 'a' && r|0x20 <= 'z' }

// keys gives a node for each part of a dotted key.
func (p *parser) keys(expr *unstable.Node) ([]*Node, error) {
	parts := p.parts[:0]
	for it := expr.Key(); it.Next(); {
		raw := it.Node().Raw
		at := p.place(int(raw.Offset))
		if len(parts) == maxDepth {
			return nil, tooDeep(at)
		}
		end := int(raw.Offset + raw.Length)
		part := &Node{Kind: Table, Key: string(it.Node().Data), Place: at, KeyPlace: at, End: end, Mentions: []Span{{at.Offset, end}}}
		parts = append(parts, part)
		part.Entry = parts[0].Offset
	}
	p.parts = parts
	return parts, nil
}

func tooDeep(at Place) error { return at.Errorf("nested too deeply: the limit is %d", maxDepth) }

func duplicateKey(again, first *Node) error {
	return again.KeyPlace.Errorf("'%s' is already defined at %s", again.Key, first.KeyPlace.Line.At(0))
}

// descend goes through the tables that parts name, making those that are missing in the given style.
func descend(table *Node, parts []*Node, style Style) (*Node, error) {
	for _, part := range parts {
		next := table.Get(part.Key)
		switch {
		case next == nil:
			next, part.Style = part, style
			table.add(part)
		case next.Style == Inline || style == Dotted && next.Style != Dotted:
			return nil, duplicateKey(part, next)
		default:
			next.Mentions = append(next.Mentions, part.Mentions...)
		}
		if next.Kind == Array {
			next = next.Children[len(next.Children)-1]
		}
		table = next
	}
	return table, nil
}

func (p *parser) header(root *Node, expr *unstable.Node) (*Node, error) {
	parts, err := p.keys(expr)
	if err != nil {
		return nil, err
	}
	parent, err := descend(root, parts[:len(parts)-1], Implied)
	if err != nil {
		return nil, err
	}
	table := parts[len(parts)-1]
	table.Style = Header
	table.Entry = strings.LastIndexByte(p.text[:table.Entry], '\n') + 1
	old := parent.Get(table.Key)
	switch isArray := expr.Kind == unstable.ArrayTable; {
	case old == nil && isArray:
		list := *table
		list.Kind, list.Style, list.Children = Array, Implied, []*Node{table}
		parent.add(&list)
	case old == nil:
		parent.add(table)
	case old.Style != Implied || isArray != (old.Kind == Array):
		return nil, duplicateKey(table, old)
	case isArray:
		old.Children, old.Mentions = append(old.Children, table), append(old.Mentions, table.Mentions...)
	default:
		table.Children, table.byKey, table.Mentions = old.Children, old.byKey, append(old.Mentions, table.Mentions...)
		*old = *table
		return old, nil
	}
	return table, nil
}

// entry adds key = value to a table, and gives the offset after it.
func (p *parser) entry(table *Node, expr *unstable.Node, depth int) (int, error) {
	parts, err := p.keys(expr)
	if err != nil {
		return 0, err
	}
	if table, err = descend(table, parts[:len(parts)-1], Dotted); err != nil {
		return 0, err
	}
	key := parts[len(parts)-1]
	if old := table.Get(key.Key); old != nil {
		return 0, duplicateKey(key, old)
	}
	if err := p.value(key, expr.Value(), key.End, depth); err != nil {
		return 0, err
	}
	table.add(key)
	return key.End, nil
}

// value gives n the value that is the next thing after the offset from.
func (p *parser) value(n *Node, v *unstable.Node, from, depth int) error {
	n.Place = p.place(p.skip(from))
	n.Kind, n.End, n.Text = Other, n.Offset+int(v.Raw.Length), string(v.Data)
	switch v.Kind {
	case unstable.Array, unstable.InlineTable:
		return p.container(n, v, depth+1)
	case unstable.String:
		n.Kind = String
	case unstable.Bool:
		n.Kind = Bool
	case unstable.Integer:
		// Out of range gives the largest number, which no key accepts.
		n.Kind = Integer
		n.Int, _ = strconv.ParseInt(n.Text, 0, 64)
	}
	return nil
}

// container finds its own end, since the library gives no range for an array or an inline table.
func (p *parser) container(n *Node, v *unstable.Node, depth int) (err error) {
	if depth > maxDepth {
		return tooDeep(n.Place)
	}
	n.Kind = Array
	if v.Kind == unstable.InlineTable {
		n.Kind = Table
	}
	end := n.Offset + 1
	for it := v.Children(); it.Next() && err == nil; {
		if n.Kind == Table {
			end, err = p.entry(n, it.Node(), depth)
			continue
		}
		item := new(Node)
		err = p.value(item, it.Node(), end, depth)
		item.KeyPlace, item.Entry = item.Place, item.Offset
		n.Children, end = append(n.Children, item), item.End
	}
	if err == nil {
		n.End = p.skip(end) + 1
	}
	return err
}

// skip passes over blanks, comments and separators.
func (p *parser) skip(offset int) int {
	for ; ; offset++ {
		switch p.text[offset] {
		case ' ', '\t', '\r', '\n', ',', '=':
		case '#':
			offset += strings.IndexByte(p.text[offset:], '\n')
		default:
			return offset
		}
	}
}
