package cart

import (
	"math"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tomltree"
)

const (
	maxErrors = 50
	// maxPixels bounds every coordinate, so that sums of them cannot overflow.
	maxPixels = 1 << 24
)

type node = tomltree.Node

// tomlReader reads typed values from a TOML tree and collects the errors. A nil
// node stands for a key that is not written, and gives the default value.
type tomlReader struct{ errs source.Errors }

func (r *tomlReader) errorf(at tomltree.Place, format string, args ...any) {
	if len(r.errs) < maxErrors {
		r.errs = append(r.errs, at.Errorf(format, args...))
	}
}

// unknown reports a name that is not one of the known ones.
func (r *tomlReader) unknown(at tomltree.Place, what, name string, known []string) {
	if len(r.errs) >= maxErrors {
		return
	}
	hint := spell.Hint(name, known)
	if hint == "" && len(known) > 0 && len(known) <= 8 {
		hint = "; the choices are " + strings.Join(known, ", ")
	}
	if hint == "" && what == "key" && slices.Contains(known, cartkeys.Fields) {
		hint = "; the game's own data goes in fields = { " + name + " = ... }"
	}
	r.errorf(at, "unknown %s '%s'%s", what, name, hint)
}

// hasKind reports whether n is written and has the kind; want describes that kind to the user.
func (r *tomlReader) hasKind(n *node, kind tomltree.Kind, want string) bool {
	if n != nil && n.Kind != kind {
		r.mismatch(n, want)
	}
	return n != nil && n.Kind == kind
}

func (r *tomlReader) mismatch(n *node, want string) {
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
		r.errorf(n.Place, "expected %s, not %s", want, got)
		return
	}
	r.errorf(n.Place, "'%s' must be %s, not %s", n.Key, want, got)
}

// table reports whether n is a table, and records an error for each key that is not known.
func (r *tomlReader) table(n *node, known []string) bool {
	if !r.hasKind(n, tomltree.Table, "a table") {
		return false
	}
	for _, entry := range n.Children {
		if !slices.Contains(known, entry.Key) {
			r.unknown(entry.KeyPlace, "key", entry.Key, known)
		}
	}
	return true
}

func (r *tomlReader) number(n *node, what string, minValue, maxValue, fallback int) int {
	if !r.hasKind(n, tomltree.Integer, "a whole number") {
		return fallback
	}
	if n.Int < int64(minValue) || n.Int > int64(maxValue) {
		r.errorf(n.Place, "%s %s is out of range: it must be from %d to %d", what, n.Text, minValue, maxValue)
		return fallback
	}
	return int(n.Int)
}

func (r *tomlReader) pixels(n *node) int { return r.number(n, "coordinate", -maxPixels, maxPixels, 0) }

// bits32 accepts any 32 bits, written with or without a sign.
func (r *tomlReader) bits32(n *node) int32 {
	if !r.hasKind(n, tomltree.Integer, "a whole number") {
		return 0
	}
	if n.Int < math.MinInt32 || n.Int > math.MaxUint32 {
		r.errorf(n.Place, "%s does not fit in 32 bits", n.Text)
	}
	return int32(n.Int)
}

func (r *tomlReader) boolean(n *node, fallback bool) bool {
	if !r.hasKind(n, tomltree.Bool, "true or false") {
		return fallback
	}
	return n.Text == "true"
}

func (r *tomlReader) text(n *node) string {
	if !r.hasKind(n, tomltree.String, "text in quotes") {
		return ""
	}
	return n.Text
}

func (r *tomlReader) name(n *node) string {
	if n != nil && n.Kind == tomltree.String && n.Text == "" {
		r.mismatch(n, "a name")
	}
	return r.text(n)
}

// choice gives the index of the name that n holds.
func (r *tomlReader) choice(n *node, what string, names []string, fallback int) int {
	if !r.hasKind(n, tomltree.String, "a name in quotes") {
		return fallback
	}
	i := slices.Index(names, n.Text)
	if i < 0 {
		r.unknown(n.Place, what, n.Text, names)
		return fallback
	}
	return i
}

func (r *tomlReader) list(n *node, maxLen int) []*node {
	if !r.hasKind(n, tomltree.Array, "a list in [ ]") {
		return nil
	}
	if len(n.Children) > maxLen {
		r.errorf(n.Place, "the list has %d entries: the limit is %d", len(n.Children), maxLen)
		return nil
	}
	return n.Children
}

// tuple gives a node for each of the named parts, or nil for each if n is not a list of that length.
func (r *tomlReader) tuple(n *node, parts ...string) []*node {
	form := "[" + strings.Join(parts, ", ") + "]"
	if r.hasKind(n, tomltree.Array, form) {
		if len(n.Children) == len(parts) {
			return n.Children
		}
		r.errorf(n.Place, "expected %d numbers, %s, not %d", len(parts), form, len(n.Children))
	}
	return make([]*node, len(parts))
}

// readEach reads all the nodes, and gives nil for none.
func readEach[T any](nodes []*node, read func(*node) T) []T {
	var values []T
	for _, n := range nodes {
		values = append(values, read(n))
	}
	return values
}
