// Package tomledit changes the TOML of __objects__ and __meta__ in place. An
// edit touches only the values that differ, so comments and layout survive.
//
// Each function takes one text with LF line ends, and gives the new one. With
// an error, the text comes back as it was.
package tomledit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fc/fc/internal/tomltree"
)

// Path leads to a value by keys and indices, as in {"level", "meadow", "place", 3, "x"}.
type Path []any

func (p Path) to(step any) Path { return append(slices.Clip(p), step) }

// Get gives the value at a path: an int, a bool, a string, a []any or a Table.
// It is nil if the text has no such value or is not TOML.
func Get(text string, path Path) any {
	e := &editor{text: text}
	if e.parse() != nil {
		return nil
	}
	if at, rest := e.find(path); len(rest) == 0 {
		return valueOf(at.node)
	}
	return nil
}

// Set puts a value at a path, and makes the tables that lead to it. A value is
// a whole number, a bool, a string, a Table, Rows, or a slice of any of these.
// A new table named by two keys goes at the end of the text, as [kind.name].
func Set(text string, path Path, value any) (string, error) {
	return edit(text, path, func(e *editor) error {
		value, err := normalise(value)
		if err != nil {
			return err
		}
		return e.set(path, value)
	})
}

// Insert puts a value into the list at a path, before the entry with the given
// index, or last if there is none. It makes a list that is missing.
func Insert(text string, path Path, index int, value any) (string, error) {
	return edit(text, path, func(e *editor) error {
		value, err := normalise(value)
		if err != nil {
			return err
		}
		return e.insert(path, index, value)
	})
}

// Delete removes the value at a path, if there is one. Comments on the value's
// own lines go with it; those above it stay.
func Delete(text string, path Path) (string, error) {
	return edit(text, path, func(e *editor) error { return e.delete(path) })
}

// Rename changes the last key of a path. Text that refers to the old name is left as it is.
func Rename(text string, path Path, key string) (string, error) {
	return edit(text, path, func(e *editor) error {
		at, rest := e.find(path)
		switch {
		case len(rest) > 0 || at.parent.node.Kind != tomltree.Table:
			return errors.New("there is no such key")
		case at.node.Key == key:
			return nil
		case at.parent.node.Get(key) != nil:
			return fmt.Errorf("the name '%s' is taken", key)
		}
		for _, span := range slices.Backward(at.node.Mentions) {
			e.splice(span.From, span.To, tomltree.QuoteKey(key))
		}
		return e.parse()
	})
}

func edit(text string, path Path, change func(*editor) error) (string, error) {
	e := &editor{text: text}
	if err := e.parse(); err != nil {
		return text, err
	}
	if len(path) == 0 {
		return text, errors.New("the path is empty")
	}
	if err := change(e); err != nil {
		return text, fmt.Errorf("cannot change %v: %w", path, err)
	}
	return e.text, nil
}
