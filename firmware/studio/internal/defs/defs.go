// Package defs reads and changes a cart's __objects__ for the editors. The
// text stays the only copy, and an edit touches only the values that differ.
package defs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/tomledit"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// The kinds of table.
const (
	Object    = "object"
	Player    = "player"
	Animation = "animation"
	Level     = "level"
)

var errNoSection = errors.New("a PICO-8 cart has no objects; save it as a .cart first")

// Entry names a table, such as [object.coin].
type Entry struct{ Kind, Name string }

// Of is a definition's entry.
func Of(d *cart.Definition) Entry {
	if d.Player {
		return Entry{Player, d.Name}
	}
	return Entry{Object, d.Name}
}

// Path leads into the entry.
func (e Entry) Path(steps ...any) tomledit.Path {
	return append(tomledit.Path{e.Kind, e.Name}, steps...)
}

// Read gives the objects as they stand. With an error they are as much as could be read, and cannot be changed.
func Read(space *work.Space) (*cart.Objects, error) {
	if space.Text(work.Objects) == nil {
		return new(cart.Objects), errNoSection
	}
	built, err := space.Cart()
	if built == nil {
		return new(cart.Objects), err
	}
	for _, fault := range source.List(err) {
		if t, _, ok := space.Locate(fault.Pos); ok && !fault.Warning && t.Section == work.Objects {
			return &built.Objects, fault
		}
	}
	return &built.Objects, nil
}

// Entries lists the definitions, then the named animations.
func Entries(objects *cart.Objects) (entries []Entry) {
	for i := range objects.Definitions {
		entries = append(entries, Of(&objects.Definitions[i]))
	}
	for _, animation := range objects.Animations {
		if animation.Name != "" {
			entries = append(entries, Entry{Animation, animation.Name})
		}
	}
	return entries
}

// Definition finds the object or player of a name, or gives nil.
func Definition(objects *cart.Objects, name string) *cart.Definition {
	if i := slices.IndexFunc(objects.Definitions, func(d cart.Definition) bool { return d.Name == name }); i >= 0 {
		return &objects.Definitions[i]
	}
	return nil
}

func taken(objects *cart.Objects, e Entry) bool {
	switch e.Kind {
	case Animation:
		return slices.Contains(Entries(objects), e)
	case Level:
		return slices.ContainsFunc(objects.Levels, func(l cart.Level) bool { return l.Name == e.Name })
	}
	return Definition(objects, e.Name) != nil
}

// FreeName is the stem, with a number after it if it is taken.
func FreeName(objects *cart.Objects, kind, stem string) string {
	name := stem
	for n := 2; taken(objects, Entry{kind, name}); n++ {
		name = stem + strconv.Itoa(n)
	}
	return name
}

// Change is edits that are made all together or not at all. After one fails, the rest do nothing.
type Change struct {
	// Objects is as it was before the change.
	Objects *cart.Objects

	// texts are the cart's own and those that it includes, and drafts their new contents.
	texts  []*work.Text
	drafts []string
	err    error
}

// Edit makes a change, unless it fails or would leave a fault in the section.
func Edit(space *work.Space, edit func(*Change)) error {
	objects, err := Read(space)
	if err != nil {
		return err
	}
	ch := &Change{Objects: objects}
	for _, t := range space.Texts {
		if t.Section == work.Objects {
			ch.texts, ch.drafts = append(ch.texts, t), append(ch.drafts, t.String())
		}
	}
	before := slices.Clone(ch.drafts)
	if edit(ch); ch.err != nil {
		return ch.err
	}
	ch.store(ch.drafts)
	if _, err := Read(space); err != nil {
		ch.store(before)
		// The fault's place is in text that no longer exists.
		return errors.New(source.List(err)[0].Message)
	}
	return nil
}

func (ch *Change) store(contents []string) {
	for i, t := range ch.texts {
		t.Set(contents[i])
	}
}

func (ch *Change) fail(format string, args ...any) {
	if ch.err == nil {
		ch.err = fmt.Errorf(format, args...)
	}
}

// draft is the text in which a path's entry is written. A new entry goes in the cart's own.
func (ch *Change) draft(path tomledit.Path) *string {
	for i := 1; i < len(ch.drafts); i++ {
		if tomledit.Get(ch.drafts[i], path[:2]) != nil {
			return &ch.drafts[i]
		}
	}
	return &ch.drafts[0]
}

func (ch *Change) apply(path tomledit.Path, edit func(text string) (string, error)) {
	if draft := ch.draft(path); ch.err == nil {
		*draft, ch.err = edit(*draft)
	}
}

func (ch *Change) applyToAll(edit func(text string) (string, error)) {
	for i := 0; i < len(ch.drafts) && ch.err == nil; i++ {
		ch.drafts[i], ch.err = edit(ch.drafts[i])
	}
}

func (ch *Change) get(path tomledit.Path) any { return tomledit.Get(*ch.draft(path), path) }

// Set puts a value at a path.
func (ch *Change) Set(path tomledit.Path, value any) {
	ch.apply(path, func(text string) (string, error) { return tomledit.Set(text, path, value) })
}

// Insert puts a value in a list, before an index, or last if that is -1.
func (ch *Change) Insert(path tomledit.Path, index int, value any) {
	ch.apply(path, func(text string) (string, error) { return tomledit.Insert(text, path, index, value) })
}

// Delete removes the value at a path.
func (ch *Change) Delete(path tomledit.Path) {
	ch.apply(path, func(text string) (string, error) { return tomledit.Delete(text, path) })
}

// SetOrOmit sets a value, or leaves its key out if that is the default.
func (ch *Change) SetOrOmit(path tomledit.Path, value any, isDefault bool) {
	if isDefault {
		ch.Delete(path)
	} else {
		ch.Set(path, value)
	}
}

func (ch *Change) claim(e Entry) {
	switch {
	case strings.TrimSpace(e.Name) == "":
		ch.fail("it needs a name")
	case taken(ch.Objects, e):
		ch.fail("the name '%s' is taken", e.Name)
	}
}

// Add makes an entry, if its name is free.
func (ch *Change) Add(e Entry, table tomledit.Table) {
	ch.claim(e)
	ch.Set(e.Path(), table)
}
