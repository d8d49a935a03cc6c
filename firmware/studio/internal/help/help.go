// Package help is what the code editor and the prompt say about a name.
package help

import (
	"maps"
	"slices"
	"strings"

	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/lua"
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

// At is the topic of the word that follows before on its line. After a colon or
// a dot, that is an object's method or field.
func (t Topics) At(before, word string) (Topic, bool) {
	switch {
	case strings.HasSuffix(before, ":") && t["o:"+word] != Topic{}:
		word = "o:" + word
	case strings.HasSuffix(before, ".") && !strings.HasSuffix(before, ".."):
		word = "o." + word
	}
	topic, ok := t[word]
	return topic, ok
}

// Index has the topics of each language. Keys is for definitions and settings.
type Index struct{ Lua, Script, Keys Topics }

// Builtin is the index of all that the console declares.
func Builtin() *Index {
	index := &Index{Lua: Topics{}, Script: Topics{}, Keys: Topics{}}
	for _, e := range lua.Reference() {
		index.Lua[e.Name] = Topic{e.Signature, e.Help, e.Example}
	}
	for _, e := range hcscript.Reference() {
		for _, name := range append([]string{e.Name}, e.Also...) {
			index.Script[name] = Topic{e.Signature, e.Help, e.Example}
		}
	}
	for _, e := range cartkeys.All() {
		index.Keys[e.Name] = Topic{Signature: e.Signature, Help: e.Help}
	}
	return index
}
