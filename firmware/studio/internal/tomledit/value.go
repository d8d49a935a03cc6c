package tomledit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fc/fc/internal/tomltree"
)

// Table is keys and their values, in written order.
type Table []Field

// Field is an entry of a Table.
type Field struct {
	Key   string
	Value any
}

// Get is the value of a key, or nil.
func (t Table) Get(key string) any {
	for _, f := range t {
		if f.Key == key {
			return f.Value
		}
	}
	return nil
}

// Rows is one flat list of numbers that is written a row to a line, such as the tiles of a tiled object.
type Rows [][]int

// verbatim is a fraction, a date or a time, which an edit carries as it is written.
type verbatim string

const indentStep = "  "

// normalise turns every whole number into an int, and every slice into a []any.
func normalise(value any) (_ any, err error) {
	switch v := value.(type) {
	case bool, string, Rows, verbatim:
		return v, nil
	case Table:
		v = slices.Clone(v)
		for i := 0; i < len(v) && err == nil; i++ {
			v[i].Value, err = normalise(v[i].Value)
		}
		return v, err
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return int(v.Int()), nil
	case v.CanUint():
		return int(v.Uint()), nil
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		list := make([]any, v.Len())
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = normalise(v.Index(i).Interface())
		}
		return list, err
	}
	return nil, fmt.Errorf("a %T cannot be written", value)
}

func valueOf(n *node) any {
	switch n.Kind {
	case tomltree.Table:
		table := make(Table, len(n.Children))
		for i, child := range n.Children {
			table[i] = Field{child.Key, valueOf(child)}
		}
		return table
	case tomltree.Array:
		list := make([]any, len(n.Children))
		for i, child := range n.Children {
			list[i] = valueOf(child)
		}
		return list
	case tomltree.Integer:
		return int(n.Int)
	case tomltree.Bool:
		return n.Text == "true"
	case tomltree.String:
		return n.Text
	}
	return verbatim(n.Text)
}

func hasValue(n *node, value any) bool { return reflect.DeepEqual(valueOf(n), value) }

func isTable(value any) bool {
	_, ok := value.(Table)
	return ok
}

// format gives a value as it stands on a line with the given indent. A list of tables has one on each line.
func format(value any, indent string) string {
	var lines []string
	switch v := value.(type) {
	case Rows:
		for _, row := range v {
			if len(row) > 0 {
				lines = append(lines, join(row, func(n int) string { return fmt.Sprint(n) }))
			}
		}
	case []any:
		if !slices.ContainsFunc(v, isTable) {
			return formatInline(v)
		}
		for _, entry := range v {
			lines = append(lines, formatInline(entry))
		}
	default:
		return formatInline(value)
	}
	var b strings.Builder
	for _, line := range lines {
		b.WriteString(indent + indentStep + line + ",\n")
	}
	return "[\n" + b.String() + indent + "]"
}

// Inline gives a value from Get as TOML on one line.
func Inline(value any) string { return formatInline(value) }

func formatInline(value any) string {
	switch v := value.(type) {
	case string:
		return tomltree.Quote(v)
	case Rows:
		return formatInline(v.flat())
	case []any:
		return "[" + join(v, formatInline) + "]"
	case Table:
		if len(v) == 0 {
			return "{}"
		}
		return "{ " + join(v, func(f Field) string { return assignment(f.Key) + formatInline(f.Value) }) + " }"
	}
	return fmt.Sprint(value)
}

// formatBlock gives a table's entries as the lines under a header.
func formatBlock(table Table) string {
	var b strings.Builder
	for _, f := range table {
		b.WriteString(assignment(f.Key) + format(f.Value, "") + "\n")
	}
	return b.String()
}

func assignment(key string) string { return tomltree.QuoteKey(key) + " = " }

func join[T any](list []T, text func(T) string) string {
	parts := make([]string, len(list))
	for i, entry := range list {
		parts[i] = text(entry)
	}
	return strings.Join(parts, ", ")
}

func (r Rows) flat() []any {
	list := []any{}
	for _, n := range slices.Concat(r...) {
		list = append(list, n)
	}
	return list
}
