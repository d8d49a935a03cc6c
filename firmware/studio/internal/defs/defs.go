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

// Path is the path of a value within the entry.
func (e Entry) Path(steps ...any) tomledit.Path {
	return append(tomledit.Path{e.Kind, e.Name}, steps...)
}

// Read returns the objects that the text now defines. With an error, it returns as many as
// could be read, and Edit refuses to change them.
func Read(space *work.Space) (*cart.Objects, error) {
	if space.Text(work.Objects) == nil {
		return new(cart.Objects), errNoSection
	}
	built, err := space.Outline()
	if built == nil {
		return new(cart.Objects), err
	}
	for _, problem := range source.List(err) {
		if t, _, ok := space.Locate(problem.Pos); ok && !problem.Warning && t.Section == work.Objects {
			return &built.Objects, built.Numbering().Error(problem)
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

func nameTaken(objects *cart.Objects, e Entry) bool {
	switch e.Kind {
	case Animation:
		return slices.Contains(Entries(objects), e)
	case Level:
		return slices.ContainsFunc(objects.Levels, func(l cart.Level) bool { return l.Name == e.Name })
	}
	return Definition(objects, e.Name) != nil
}

// FreeName returns base, with a number after it if that name is taken.
func FreeName(objects *cart.Objects, kind, base string) string {
	name := base
	for n := 2; nameTaken(objects, Entry{kind, name}); n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

// Change is a transaction: its edits are made all together or not at all. After one fails, the rest do nothing.
type Change struct {
	// Objects is as it was before the change.
	Objects *cart.Objects

	// texts are the cart's own and those that it includes, and contents has the new content of each.
	texts    []*work.Text
	contents []string
	err      error
}

// Edit makes a change, unless it fails or would leave an error in the section.
func Edit(space *work.Space, edit func(*Change)) error {
	objects, err := Read(space)
	if err != nil {
		return err
	}
	ch := &Change{Objects: objects}
	for _, t := range space.Texts {
		if t.Section == work.Objects {
			ch.texts, ch.contents = append(ch.texts, t), append(ch.contents, t.String())
		}
	}
	before := slices.Clone(ch.contents)
	edit(ch)
	if ch.err != nil {
		return ch.err
	}
	ch.store(ch.contents)
	if _, err := Read(space); err != nil {
		ch.store(before)
		// The error's position is left out, because it refers to text that has just been put back.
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

// contentFor is the text in which a path's entry is written. A new entry goes in the cart's own.
func (ch *Change) contentFor(path tomledit.Path) *string {
	for i := 1; i < len(ch.contents); i++ {
		if tomledit.Get(ch.contents[i], path[:2]) != nil {
			return &ch.contents[i]
		}
	}
	return &ch.contents[0]
}

func (ch *Change) apply(path tomledit.Path, edit func(text string) (string, error)) {
	content := ch.contentFor(path)
	if err := (Entry{path[0].(string), path[1].(string)}).ReadOnly(ch.Objects); ch.err == nil {
		ch.err = err
	}
	if ch.err == nil {
		*content, ch.err = edit(*content)
	}
}

func (ch *Change) applyToAll(edit func(text string) (string, error)) {
	for i := 0; i < len(ch.contents) && ch.err == nil; i++ {
		ch.contents[i], ch.err = edit(ch.contents[i])
	}
}

func (ch *Change) get(path tomledit.Path) any { return tomledit.Get(*ch.contentFor(path), path) }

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

func (ch *Change) checkName(e Entry) {
	switch {
	case strings.TrimSpace(e.Name) == "":
		ch.fail("it needs a name")
	case nameTaken(ch.Objects, e):
		ch.fail("the name '%s' is taken", e.Name)
	}
}

// Add makes an entry, if its name is free.
func (ch *Change) Add(e Entry, table tomledit.Table) {
	ch.checkName(e)
	ch.Set(e.Path(), table)
}
