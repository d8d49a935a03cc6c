// Package tomltree parses TOML into a tree that keeps the written order and
// the place of every key and value, for messages and for edits.
package tomltree

import "github.com/fc/fc/cart/source"

// Kind is the type of a value.
type Kind int

// The kinds of value. Other is a fraction, a date or a time.
const (
	Other Kind = iota
	Table
	Array
	String
	Integer
	Bool
)

// Style is the way in which a value is written.
type Style int

// The styles.
const (
	// Inline is a value after "=" or in an array.
	Inline Style = iota
	// Header is a table that starts with [name] or [[name]].
	Header
	// Dotted is a table that is only named in keys, like a in a.b = 1.
	Dotted
	// Implied is the root, a table that is only named in headers, or an array of [[name]] tables.
	Implied
)

// Place is where something starts.
type Place struct {
	Line *source.Line
	Col  int
	// Offset counts bytes from the start of the text.
	Offset int
}

// Pos is the place as messages give it.
func (p Place) Pos() source.Pos { return p.Line.At(p.Col) }

// Errorf makes an error that points at the place.
func (p Place) Errorf(format string, args ...any) *source.Error {
	return p.Line.Errorf(p.Col, format, args...)
}

// Span is a run of the text, by offsets.
type Span struct{ From, To int }

// Node is a value.
type Node struct {
	Kind  Kind
	Style Style
	Place
	// End is the offset after the value; for a Header, after its last own entry.
	End int
	// Key is the value's name in its table, and KeyPlace is where that stands.
	Key      string
	KeyPlace Place
	// Entry is the offset of the whole key, dots and all, or of the value if it has no key.
	Entry int
	// Mentions are all the places where the key is written. A table's key is
	// also written in the headers of the tables within it.
	Mentions []Span

	// Text is a String's value, and any other scalar as it is written.
	Text     string
	Int      int64
	Children []*Node

	// byKey is nil in a table of up to maxUnindexed entries, which are quicker to search.
	byKey map[string]*Node
}

const maxUnindexed = 8

// Get is a table's entry, or nil. A nil node has no entries.
func (n *Node) Get(key string) *Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	if n.byKey != nil {
		return n.byKey[key]
	}
	for _, child := range n.Children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

func (n *Node) add(child *Node) {
	if n.Children == nil {
		n.Children = make([]*Node, 0, maxUnindexed/2)
	}
	n.Children = append(n.Children, child)
	if len(n.Children) <= maxUnindexed {
		return
	}
	if n.byKey == nil {
		n.byKey = map[string]*Node{}
	}
	for _, unindexed := range n.Children[len(n.byKey):] {
		n.byKey[unindexed.Key] = unindexed
	}
}
