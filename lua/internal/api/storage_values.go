package api

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/valuefile"
	"github.com/fc/fc/lua/internal/vm"
)

const (
	maxValueBytes = 1 << 20
	maxNameBytes  = 256
	// cyclesPerItem is the work of saving or loading one key or value.
	cyclesPerItem = 16
)

func valueName(c *vm.Call, function string) string {
	name, ok := c.Str(0)
	if !ok || len(name) > maxNameBytes {
		c.Fail("%s: the name must be text of up to %d characters", function, maxNameBytes)
	}
	return name
}

func saveValue(c *vm.Call) {
	name := valueName(c, "save_value")
	if c.Len() < 2 {
		c.Fail("save_value: there is no value to save; give nil to remove one")
	}
	e := valueEncoder{call: c, name: name}
	if c.Has(1) {
		e.value(c.Arg(1))
	}
	if err := c.Machine.SaveValue(name, string(e.text)); err != nil {
		c.Fail("save_value: %v", err)
	}
	c.Spend(len(e.text))
}

// valueEncoder writes a value in the form that valuefile reads, or fails its call.
type valueEncoder struct {
	call *vm.Call
	name string
	text []byte
	// escapes is the room that quoting has added, which does not count towards the limit.
	escapes int
	// tables are the tables being written, outermost first, and keys the key reached in each.
	tables []*vm.Table
	keys   []vm.Value
}

func (e *valueEncoder) value(v vm.Value) {
	e.call.Spend(cyclesPerItem)
	if n, ok := v.AsNumber(); ok {
		e.text = valuefile.AppendNumber(e.text, n)
	} else if b, ok := v.AsBool(); ok {
		e.text = strconv.AppendBool(e.text, b)
	} else if s, ok := v.AsString(); ok {
		e.checkSize(len(s))
		start := len(e.text)
		e.text = valuefile.AppendString(e.text, s)
		e.escapes += len(e.text) - start - len(s)
	} else if t := v.AsTable(); t != nil {
		e.table(t)
	} else {
		e.fail("is a %s; only numbers, text, booleans and tables of them can be saved", v.TypeName())
	}
	e.checkSize(0)
}

func (e *valueEncoder) table(t *vm.Table) {
	switch outer := slices.Index(e.tables, t); {
	case outer >= 0:
		e.fail("leads back to %s, and a cycle cannot be saved", e.path(outer))
	case t.Host != nil:
		e.fail("is an object; save the fields that you need, such as its x and y")
	case len(e.tables) == valuefile.MaxDepth:
		e.call.Fail("save_value: tables may be nested %d deep at most", valuefile.MaxDepth)
	}
	depth := len(e.tables)
	e.tables, e.text = append(e.tables, t), append(e.text, '{')
	items, separator := 0, ""
	for key, v := range t.All {
		e.text, separator, e.keys = append(e.text, separator...), ",", e.keys[:depth]
		if key.Same(vm.Exact(float64(items + 1))) {
			items++
		} else {
			e.key(key)
		}
		e.keys = append(e.keys, key)
		e.value(v)
	}
	e.tables, e.keys, e.text = e.tables[:depth], e.keys[:depth], append(e.text, '}')
}

func (e *valueEncoder) key(key vm.Value) {
	if kind := key.TypeName(); kind != "number" && kind != "string" && kind != "boolean" {
		e.fail("has a %s as a key; only numbers, text and booleans can be saved as keys", kind)
	}
	e.value(key)
	e.text = append(e.text, '=')
}

func (e *valueEncoder) checkSize(more int) {
	if len(e.text)-e.escapes+more > maxValueBytes {
		e.call.Fail("save_value: %s takes more than %d MB", e.path(0), maxValueBytes>>20)
	}
}

func (e *valueEncoder) fail(format string, args ...any) {
	e.call.Fail("save_value: %s %s", e.path(len(e.keys)), fmt.Sprintf(format, args...))
}

var plainKey = regexp.MustCompile(`^[A-Za-z_]\w{0,63}$`)

// path names the value that the first keys lead to: "hero.bag[2]".
func (e *valueEncoder) path(keys int) string {
	var path strings.Builder
	path.WriteString(e.name)
	for _, key := range e.keys[:keys] {
		switch s, isString := key.AsString(); {
		case plainKey.MatchString(s):
			path.WriteString("." + s)
		case isString:
			path.WriteString(`["` + s[:min(len(s), 64)] + `"]`)
		default:
			path.WriteString("[" + e.call.Tostr(key) + "]")
		}
	}
	return "'" + p8scii.ToUTF8(path.String()) + "'"
}

func loadValue(c *vm.Call) {
	text, err := c.Machine.LoadValue(valueName(c, "load_value"))
	if err != nil {
		c.Fail("load_value: %v", err)
	}
	// Only a name that was never saved has text that does not parse.
	parsed, _ := valuefile.Parse(text)
	c.Return(buildValue(c, parsed))
}

func buildValue(c *vm.Call, parsed any) vm.Value {
	c.Spend(cyclesPerItem)
	switch v := parsed.(type) {
	case float64:
		return c.Number(v)
	case bool:
		return vm.Bool(v)
	case string:
		return c.NewString(v)
	case valuefile.Table:
		return buildTable(c, v).Value()
	}
	return vm.Nil
}

func buildTable(c *vm.Call, pairs valuefile.Table) *vm.Table {
	var items []vm.Value
	for _, pair := range pairs {
		if pair.Key == nil {
			items = append(items, buildValue(c, pair.Value))
		}
	}
	c.Alloc(vm.TableBytes + len(items)*vm.ItemBytes + (len(pairs)-len(items))*vm.FieldBytes)
	t := vm.NewList(items)
	for _, pair := range pairs {
		if pair.Key != nil {
			t.Set(buildValue(c, pair.Key), buildValue(c, pair.Value))
		}
	}
	return t
}
