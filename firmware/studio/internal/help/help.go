// Package help is what the code editor and the prompt say about a name.
package help

import (
	"maps"
	"slices"
	"strings"
)

// Topic is the help for one name.
type Topic struct{ Signature, Help, Example string }

// String is the topic in full.
func (t Topic) String() string {
	return strings.TrimSpace(t.Signature + "\n" + t.Help + "\n" + t.Example)
}

// Topics are the topics of one language, by name.
type Topics map[string]Topic

// Names lists the names in order.
func (t Topics) Names() []string { return slices.Sorted(maps.Keys(t)) }

// Index has the topics of each language. Keys is for definitions and settings.
type Index struct{ Lua, Script, Keys Topics }

// Builtin is the index of all that the console declares.
func Builtin() *Index {
	index := &Index{Lua: Topics{}, Script: Topics{}, Keys: Topics{}}
	for _, key := range keys {
		name, _, _ := strings.Cut(key.Signature, " ")
		index.Keys[name] = key
	}
	return index
}
