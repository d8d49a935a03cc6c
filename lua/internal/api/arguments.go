package api

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/vm"
)

// wrongType returns the error "<what> must be <wanted>, not <type>".
func wrongType(what, wanted string, v vm.Value) error {
	got := "a " + v.TypeName()
	if v.IsNil() {
		got = "nil"
	}
	return fmt.Errorf("%s must be %s, not %s", what, wanted, got)
}

// numberValue reads a number that the world will store, and so rejects NaN.
func numberValue(v *vm.VM, what string, value vm.Value) (float64, error) {
	n, ok := v.ToNumber(value)
	switch {
	case !ok:
		return 0, wrongType(what, "a number", value)
	case math.IsNaN(n):
		return 0, fmt.Errorf("%s must be a number, not nan", what)
	}
	return n, nil
}

// numberArg returns argument i as numberValue reads it, or 0 if it is nil.
func numberArg(c *vm.Call, i int, what string) float64 {
	if !c.Has(i) {
		return 0
	}
	n, err := numberValue(c.VM, what, c.Arg(i))
	c.Check(err)
	return n
}

// enumValue returns the index of the string v in names, or an error that lists them.
func enumValue(what string, v vm.Value, names []string) (int, error) {
	name, isString := v.AsString()
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	last := len(names) - 1
	allowed := `"` + strings.Join(names[:last], `", "`) + `" or "` + names[last] + `"`
	if !isString {
		return 0, wrongType(what, allowed, v)
	}
	return 0, fmt.Errorf("%s must be %s, not \"%s\"%s", what, allowed, displayName(name), spell.Hint(displayName(name), names))
}

// displayName shortens a cart's string and converts it to UTF-8, for a message.
func displayName(name string) string {
	const limit = 64
	return p8scii.ToUTF8(name[:min(len(name), limit)])
}

// namedArg returns the index of the entry of a list in __objects__ that argument i names.
func namedArg[T any](c *vm.Call, i int, what string, list []T, nameOf func(*T) string) int {
	name, ok := c.Arg(i).AsString()
	if !ok {
		c.Check(wrongType("the "+what, "a name", c.Arg(i)))
	}
	for index := range list {
		if name != "" && nameOf(&list[index]) == name {
			c.Spend(index / 8)
			return index
		}
	}
	// The cart's strings are P8SCII, so a name that is not all ASCII may be found only now.
	c.Spend(len(list))
	var names []string
	for index := range list {
		if known := nameOf(&list[index]); known != "" {
			if p8scii.FromUTF8(known) == name {
				return index
			}
			names = append(names, known)
		}
	}
	c.Fail("__objects__ has no %s named '%s'%s", what, displayName(name), spell.Hint(displayName(name), names))
	return 0
}

// record makes a table of named results.
func record(c *vm.Call, keys []vm.Value, values ...vm.Value) vm.Value {
	c.Alloc(vm.TableBytes + vm.FieldBytes*len(keys))
	t := vm.NewTable(0, len(keys))
	for i, key := range keys {
		t.Set(key, values[i])
	}
	return t.Value()
}

func stringValues(names ...string) []vm.Value {
	values := make([]vm.Value, len(names))
	for i, name := range names {
		values[i] = vm.String(name)
	}
	return values
}
