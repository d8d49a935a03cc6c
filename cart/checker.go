package cart

import (
	"math"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tomltree"
)

const (
	maxFaults = 50
	// maxPixels bounds every coordinate, so that sums of them cannot overflow.
	maxPixels = 1 << 24
)

type node = tomltree.Node

// checker reads typed values from a TOML tree and gathers the faults. A nil
// node, which is a key that is not written, gives the default.
type checker struct{ faults source.Errors }

func (c *checker) errorf(at tomltree.Place, format string, args ...any) {
	if len(c.faults) < maxFaults {
		c.faults = append(c.faults, at.Errorf(format, args...))
	}
}

// unknown reports a name that is not one of the known ones.
func (c *checker) unknown(at tomltree.Place, what, name string, known []string) {
	if len(c.faults) >= maxFaults {
		return
	}
	hint := spell.Hint(name, known)
	if hint == "" && len(known) > 0 && len(known) <= 8 {
		hint = "; the choices are " + strings.Join(known, ", ")
	}
	c.errorf(at, "unknown %s '%s'%s", what, name, hint)
}

// is reports whether n is written and has the kind; want describes that kind to the user.
func (c *checker) is(n *node, kind tomltree.Kind, want string) bool {
	if n != nil && n.Kind != kind {
		c.wrong(n, want)
	}
	return n != nil && n.Kind == kind
}

func (c *checker) wrong(n *node, want string) {
	got := n.Text
	switch n.Kind {
	case tomltree.Table:
		got = "a table"
	case tomltree.Array:
		got = "a list"
	case tomltree.String:
		got = tomltree.Quote(n.Text)
	}
	if n.Key == "" {
		c.errorf(n.Place, "expected %s, not %s", want, got)
		return
	}
	c.errorf(n.Place, "'%s' must be %s, not %s", n.Key, want, got)
}

// table reports whether n is a table, and complains of each key that is not known.
func (c *checker) table(n *node, known []string) bool {
	if !c.is(n, tomltree.Table, "a table") {
		return false
	}
	for _, entry := range n.Children {
		if !slices.Contains(known, entry.Key) {
			c.unknown(entry.KeyPlace, "key", entry.Key, known)
		}
	}
	return true
}

func (c *checker) number(n *node, what string, least, most, fallback int) int {
	if !c.is(n, tomltree.Integer, "a whole number") {
		return fallback
	}
	if n.Int < int64(least) || n.Int > int64(most) {
		c.errorf(n.Place, "%s %s is out of range: it must be from %d to %d", what, n.Text, least, most)
		return fallback
	}
	return int(n.Int)
}

func (c *checker) pixels(n *node) int { return c.number(n, "coordinate", -maxPixels, maxPixels, 0) }

// word takes any 32 bits, written with or without a sign.
func (c *checker) word(n *node) int32 {
	if !c.is(n, tomltree.Integer, "a whole number") {
		return 0
	}
	if n.Int < math.MinInt32 || n.Int > math.MaxUint32 {
		c.errorf(n.Place, "%s does not fit in 32 bits", n.Text)
	}
	return int32(n.Int)
}

func (c *checker) flag(n *node, fallback bool) bool {
	if !c.is(n, tomltree.Bool, "true or false") {
		return fallback
	}
	return n.Text == "true"
}

func (c *checker) text(n *node) string {
	if !c.is(n, tomltree.String, "text in quotes") {
		return ""
	}
	return n.Text
}

func (c *checker) name(n *node) string {
	if n != nil && n.Kind == tomltree.String && n.Text == "" {
		c.wrong(n, "a name")
	}
	return c.text(n)
}

// choice gives the index of the name that n holds.
func (c *checker) choice(n *node, what string, names []string, fallback int) int {
	if !c.is(n, tomltree.String, "a name in quotes") {
		return fallback
	}
	i := slices.Index(names, n.Text)
	if i < 0 {
		c.unknown(n.Place, what, n.Text, names)
		return fallback
	}
	return i
}

func (c *checker) list(n *node, most int) []*node {
	if !c.is(n, tomltree.Array, "a list in [ ]") {
		return nil
	}
	if len(n.Children) > most {
		c.errorf(n.Place, "the list has %d entries: the limit is %d", len(n.Children), most)
		return nil
	}
	return n.Children
}

// tuple gives a node for each of the named parts, or nil for each if n is not a list of that length.
func (c *checker) tuple(n *node, parts ...string) []*node {
	form := "[" + strings.Join(parts, ", ") + "]"
	if c.is(n, tomltree.Array, form) {
		if len(n.Children) == len(parts) {
			return n.Children
		}
		c.errorf(n.Place, "expected %d numbers, %s, not %d", len(parts), form, len(n.Children))
	}
	return make([]*node, len(parts))
}

// each reads all the nodes, and gives nil for none.
func each[T any](nodes []*node, read func(*node) T) []T {
	var values []T
	for _, n := range nodes {
		values = append(values, read(n))
	}
	return values
}
