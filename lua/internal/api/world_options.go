package api

import (
	"slices"
	"strings"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/vm"
)

// options is a table of named arguments. A missing one has no entries.
type options struct {
	c     *vm.Call
	table *vm.Table
}

// optionsArg checks the names in argument i. Anything but a table counts as no
// options, since carts that were written before there were any may pass anything there.
func optionsArg(c *vm.Call, i int, function string, known ...string) options {
	t := c.Table(i)
	if t == nil {
		return options{c: c}
	}
	for key := range t.All {
		if name, _ := key.AsString(); !slices.Contains(known, name) {
			name = displayName(c.Tostr(key))
			hint := spell.Hint(name, known)
			if hint == "" {
				hint = "; its options are " + strings.Join(known, ", ")
			}
			c.Fail("%s has no option '%s'%s", function, name, hint)
		}
	}
	return options{c, t}
}

func (o options) get(name string) vm.Value {
	if o.table == nil {
		return vm.Nil
	}
	return o.table.Field(name)
}

// number reads an option that must lie between two limits.
func (o options) number(name string, low, high, otherwise float64) float64 {
	value := o.get(name)
	if !value.Truth() {
		return otherwise
	}
	n, err := numberValue(o.c.VM, name, value)
	o.c.Check(err)
	if n < low || n > high {
		o.c.Fail("%s must be from %v to %v, not %v", name, low, high, n)
	}
	return n
}

// party reads an option that is an object or a kind. Without it, the Party is zero.
func (o options) party(name string) world.Party {
	if value := o.get(name); value.Truth() {
		return partyValue(o.c, value, name)
	}
	return world.Party{}
}

// boxNames has the names of world.BoxType, by their numbers.
var boxNames = []string{"main", "attack", "hurt"}

func boxValue(c *vm.Call, v vm.Value) world.BoxType {
	if v.IsNil() {
		return world.Main
	}
	box, err := enumValue("a box", v, boxNames)
	c.Check(err)
	return world.BoxType(box)
}
