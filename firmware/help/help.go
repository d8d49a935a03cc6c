// Package help is the index of every name that the console declares: Lua's
// functions, the script's commands and a cart's keys. The help verb, the studio's
// prompt and the code editor all look names up here.
package help

import (
	"maps"
	"slices"
	"strings"

	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/lua"
)

// Language says where a name is written.
type Language string

// The languages. Cart is the TOML of __meta__ and __objects__.
const (
	Lua    Language = "lua"
	Script Language = "script"
	Cart   Language = "cart"
)

// Entry is the help for one name.
type Entry struct {
	Language Language
	// Topic is the heading under which the reference lists the entry.
	Topic string
	// Names has the usual name and then any others. Lua's object methods and
	// fields are named as in "o:move" and "o.x".
	Names                    []string
	Signature, Help, Example string
}

// Index looks names up in a set of entries. The zero value is empty.
type Index struct {
	entries []Entry
	// byName has the first entry of each name. The code editor consults it for every word that it draws.
	byName map[string]*Entry
}

func newIndex(entries []Entry) Index {
	byName := make(map[string]*Entry, len(entries))
	for i := range slices.Backward(entries) {
		for _, name := range entries[i].Names {
			byName[name] = &entries[i]
		}
	}
	return Index{entries, byName}
}

// All returns the index of every language.
func All() Index {
	var all []Entry
	for _, e := range lua.Reference() {
		all = append(all, Entry{Lua, e.Topic, []string{e.Name}, e.Signature, e.Help, e.Example})
	}
	for _, e := range hcscript.Reference() {
		all = append(all, Entry{Script, e.Topic, append([]string{e.Name}, e.Also...), e.Signature, e.Help, e.Example})
	}
	for _, e := range cartkeys.All() {
		all = append(all, Entry{Cart, "Settings and objects", []string{e.Name}, e.Signature, e.Help, ""})
	}
	return newIndex(all)
}

// Entries returns the entries language by language, in the order of the reference pages.
func (index Index) Entries() []Entry { return slices.Clone(index.entries) }

// In returns the index of one language.
func (index Index) In(language Language) Index {
	return newIndex(slices.DeleteFunc(index.Entries(), func(e Entry) bool { return e.Language != language }))
}

// Names returns every name once, sorted.
func (index Index) Names() []string { return slices.Sorted(maps.Keys(index.byName)) }

// Find returns the entries that a person who asks for name may mean. It ignores
// case, the punctuation round a name, and a prefix such as "o:" or "_If(".
func (index Index) Find(name string) []Entry {
	if name == "?" {
		name = "print"
	}
	want := normalise(name)
	return slices.DeleteFunc(index.Entries(), func(e Entry) bool {
		return !slices.ContainsFunc(e.Names, func(known string) bool { return normalise(known) == want })
	})
}

func normalise(name string) string {
	name = name[strings.LastIndexAny(name, ".:")+1:]
	name = strings.ToLower(strings.Trim(name, "#~_()"))
	return strings.TrimPrefix(name, "if(")
}

// Best chooses among the entries of Find, for a screen with room for only one. It
// prefers an entry that has the name in full, or that is the method or field of that name.
func (index Index) Best(name string) (Entry, bool) {
	found := index.Find(name)
	if len(found) == 0 {
		return Entry{}, false
	}
	inFull := func(known string) bool {
		return strings.EqualFold(known, name) || known == "o:"+name || known == "o."+name
	}
	for _, e := range found {
		if slices.ContainsFunc(e.Names, inFull) {
			return e, true
		}
	}
	return found[0], true
}

// At returns the entry for a word in source code, given the text before it on its
// line. Unlike Find it wants the exact spelling, so that a program's own variable x
// is not taken for the field o.x. A word after a colon or a dot is a method or a field.
func (index Index) At(before, word string) (Entry, bool) {
	if strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..") {
		return index.named("o." + word)
	}
	if strings.HasSuffix(before, ":") {
		if method, ok := index.named("o:" + word); ok {
			return method, true
		}
	}
	return index.named(word)
}

func (index Index) named(name string) (Entry, bool) {
	if e := index.byName[name]; e != nil {
		return *e, true
	}
	return Entry{}, false
}
