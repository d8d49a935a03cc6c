package cart

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/tomltree"
)

// maxNameLength bounds a placement's id, in bytes.
const maxNameLength = 256

// Fields is a table of the game's own data, in written order.
type Fields []Field

// Field is an entry of Fields.
type Field struct {
	Name string
	// Value is a float64, a string in UTF-8, a bool, Fields, or a []any of these.
	Value any
}

// Get is the value of the field with that name, or nil.
func (fields Fields) Get(name string) any {
	for i := range fields {
		if fields[i].Name == name {
			return fields[i].Value
		}
	}
	return nil
}

// objectFields reads the fields of a definition or a placement. paths says that it is a player on paths.
func (p *objectsParser) objectFields(n *node, paths bool) Fields {
	if n != nil && n.Kind == tomltree.Table {
		for _, entry := range n.Children {
			if slices.Contains(cartkeys.ReservedFields, entry.Key) {
				p.errorf(entry.KeyPlace, "a field cannot be named '%s', because every object has an o.%[1]s already; choose another name", entry.Key)
			}
			if paths && slices.Contains(cartkeys.PathFields, entry.Key) {
				p.errorf(entry.KeyPlace, "a field cannot be named '%s', because a player on paths has an o.%[1]s already; choose another name", entry.Key)
			}
		}
	}
	return p.fields(n)
}

func (p *objectsParser) fields(n *node) Fields {
	if !p.hasKind(n, tomltree.Table, "a table, as in { hp = 3 }") {
		return nil
	}
	if len(n.Children) > cartkeys.MaxEntries {
		p.errorf(n.Place, "the table has %d fields: the limit is %d", len(n.Children), cartkeys.MaxEntries)
		return nil
	}
	return readEach(n.Children, func(entry *node) Field {
		return Field{Name: entry.Key, Value: p.fieldValue(entry)}
	})
}

func (p *objectsParser) fieldValue(n *node) any {
	switch n.Kind {
	case tomltree.Table:
		return p.fields(n)
	case tomltree.Array:
		return readEach(p.list(n, cartkeys.MaxEntries), p.fieldValue)
	case tomltree.String:
		return n.Text
	case tomltree.Bool:
		return p.boolean(n, false)
	case tomltree.Integer:
		return float64(n.Int)
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(n.Text, "_", ""), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		p.mismatch(n, "a finite number, text in quotes, true, false, a list or a table")
		return 0.0
	}
	return number
}

// placementID reads an id, and notes it in taken, which has the level's earlier ones.
func (p *objectsParser) placementID(n *node, taken map[string]*node) string {
	id := p.name(n)
	switch first := taken[id]; {
	case id == "":
	case len(id) > maxNameLength:
		p.errorf(n.Place, "the id is %d bytes long: the limit is %d", len(id), maxNameLength)
	case first != nil:
		p.errorf(n.Place, "this level already has the id '%s', at %s", id, first.Line.At(0))
	default:
		taken[id] = n
	}
	return id
}
