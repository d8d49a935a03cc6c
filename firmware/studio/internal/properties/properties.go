// Package properties makes the menu items that edit the keys of a definition,
// a level or a placement: its tags, its switches and the game's own fields.
package properties

import (
	"errors"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/tomltree"
)

var errNotAField = errors.New("write a name and a value, as in hp = 3")

// Table is one table of __objects__, in the editor that shows its menu.
type Table struct {
	UI    *ui.Context
	Space *work.Space
	Path  tomledit.Path
}

func (t Table) at(keys ...any) tomledit.Path { return slices.Concat(t.Path, keys) }

// Shorten cuts a value to fit beside its name in a menu.
func Shorten(c *ui.Context, value string) string { return c.Face.Cut(value, 16*c.Face.Cell.X) }

// Tags is the item that edits the tags.
func (t Table) Tags(tags []string) ui.Choice {
	now := strings.Join(tags, " ")
	return ui.Choice{Text: "Tags", Key: Shorten(t.UI, now), Do: func() {
		t.UI.AskText("Tags, with spaces between", now, func(answer string) error {
			list := strings.Fields(strings.ReplaceAll(answer, ",", " "))
			return defs.Edit(t.Space, func(ch *defs.Change) { ch.SetOrOmit(t.at(cartkeys.Tags), list, len(list) == 0) })
		})
	}}
}

// ID is the item that edits a placement's id.
func (t Table) ID(now string) ui.Choice {
	return ui.Choice{Text: "Id", Key: Shorten(t.UI, now), Do: func() {
		t.UI.AskText("Id: a name that nothing else in the level has", now, func(answer string) error {
			id := strings.TrimSpace(answer)
			return defs.Edit(t.Space, func(ch *defs.Change) { ch.SetOrOmit(t.at(cartkeys.ID), id, id == "") })
		})
	}}
}

// Switch is an item that shows yes or no. Choosing it writes the other value of a key, or leaves the key out if that is the default.
func (t Table) Switch(text, key string, on bool, other any, otherIsDefault bool) ui.Choice {
	return ui.Choice{Text: text, Key: ui.Choose(on, "yes", "no"), Do: func() {
		if err := defs.Edit(t.Space, func(ch *defs.Change) { ch.SetOrOmit(t.at(key), other, otherIsDefault) }); err != nil {
			t.UI.Fail(err)
			return
		}
		t.UI.Say("%s: %s", text, ui.Choose(on, "no", "yes"))
	}}
}

// Once is the item that switches the key once.
func (t Table) Once(on, byDefault bool) ui.Choice {
	return t.Switch("Placed only once", cartkeys.Once, on, !on, on != byDefault)
}

func (t Table) fields() tomledit.Table {
	fields, _ := defs.Written(t.Space, t.at(cartkeys.Fields)).(tomledit.Table)
	return fields
}

// Fields has an item for each field, and one that adds a field. The fields of
// the tables that this one inherits from are listed too, so that it can override them.
func (t Table) Fields(inherits ...Table) (choices []ui.Choice) {
	fields := t.fields()
	for _, parent := range inherits {
		for _, f := range parent.fields() {
			if fields.Get(f.Key) == nil {
				fields = append(fields, f)
			}
		}
	}
	for _, f := range fields {
		value := tomledit.Inline(f.Value)
		choices = append(choices, ui.Choice{Text: t.UI.Face.Cut("."+f.Key, 11*t.UI.Face.Cell.X), Key: Shorten(t.UI, value), Do: func() {
			t.UI.AskText("Value of "+f.Key+"; clear it to remove it", value, func(answer string) error { return t.setField(f.Key, answer) })
		}})
	}
	return append(choices, ui.Choice{Text: "Add a field", Do: func() {
		t.UI.AskText("A name and a value, as in hp = 3 or to = cave", "", func(answer string) error {
			name, value, _ := strings.Cut(answer, "=")
			if strings.TrimSpace(name) == "" || strings.TrimSpace(value) == "" {
				return errNotAField
			}
			return t.setField(strings.TrimSpace(name), value)
		})
	}})
}

// setField takes a value as it was typed, and removes the field if that is blank.
func (t Table) setField(name, typed string) error {
	typed = strings.TrimSpace(typed)
	value := tomledit.Get("value = "+typed, tomledit.Path{"value"})
	if value == nil && typed != "" {
		if strings.ContainsAny(typed[:1], `"'[{`) {
			return errors.New(`this is not a whole value; they look like 3, true, ` + tomltree.Quote("text") + `, [1, 2] or { a = 1 }`)
		}
		// Words need no quotes.
		value = typed
	}
	fields := t.fields()
	return defs.Edit(t.Space, func(ch *defs.Change) {
		switch {
		case value != nil:
			ch.Set(t.at(cartkeys.Fields, name), value)
		case len(fields) == 1 && fields[0].Key == name:
			ch.Delete(t.at(cartkeys.Fields))
		default:
			ch.Delete(t.at(cartkeys.Fields, name))
		}
	})
}
