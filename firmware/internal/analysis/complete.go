package analysis

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/lua"
)

// maxChoices is more than anyone scrolls through. Typing on narrows the list.
const maxChoices = 500

// Category is what sort of thing a choice is.
type Category uint8

// The categories.
const (
	Variable Category = iota
	Function
	Field
	Keyword
	Value
)

// Choice is a word that can be typed.
type Choice struct {
	Word     string
	Category Category
	// Entry is as much as is known of it.
	help.Entry
}

// Completion is the words that can take the place of the one that is being typed.
type Completion struct {
	Replace Range
	Choices []Choice
	// Cut says that there were too many to give.
	Cut bool
}

type completer struct {
	*Analysis
	context
	Completion
	at   source.Pos
	seen map[string]bool
}

// Complete lists the words that contain what is typed before a place, in any case. The nearest in scope come first.
func (a *Analysis) Complete(at source.Pos) Completion {
	c := completer{Analysis: a, context: a.contextAt(at), at: at, seen: map[string]bool{}}
	switch {
	case c.inComment:
	case c.language == help.Lua:
		c.lua()
	case c.language == help.Script:
		c.script()
	case c.language == help.Cart:
		c.toml()
	}
	c.Replace = Range{source.Pos{File: at.File, Line: at.Line, Col: at.Col - width(c.word)}, at}
	return c.Completion
}

func (c *completer) wants(word string) bool {
	if c.Cut || c.seen[word] || !strings.Contains(strings.ToLower(word), strings.ToLower(c.word)) {
		return false
	}
	c.seen[word], c.Cut = true, len(c.Choices) == maxChoices
	return !c.Cut
}

func (c *completer) add(word string, category Category, e help.Entry) {
	if c.wants(word) {
		c.Choices = append(c.Choices, Choice{word, category, e})
	}
}

// addOwn adds the cart's names of a space that are in scope, with a prefix.
func (c *completer) addOwn(space symbols.Space, category Category, prefix string) {
	for _, d := range slices.Backward(c.names().Declarations) {
		if d.Space != space || !seenFrom(&d, c.at) || c.isBeingTyped(d.Mention) || !c.wants(prefix+d.Name) {
			continue
		}
		choice := Choice{Word: prefix + d.Name, Category: category}
		if d.Function {
			choice.Category, choice.Signature = Function, signatureOf(d)
		}
		c.Choices = append(c.Choices, choice)
	}
	if space == symbols.Local || space == symbols.ScriptLocal || space == symbols.ScriptLabel {
		return
	}
	for _, m := range c.names().Mentions {
		if m.Defines && m.Space == space && !c.isBeingTyped(m) {
			c.add(prefix+m.Name, category, help.Entry{})
		}
	}
}

func (c *completer) isBeingTyped(m symbols.Mention) bool { return RangeOf(m).End == c.at }

// addManual adds the entries of a language for which wordOf gives a word.
func (c *completer) addManual(language help.Language, wordOf func(e help.Entry) (string, bool)) {
	for _, e := range manuals()[language].Entries() {
		word, ok := wordOf(e)
		if !ok || !c.has(e) {
			continue
		}
		switch {
		case word[0] == '~':
			c.add(word, Keyword, e)
		case language == help.Cart:
			c.add(word, Field, e)
		case strings.HasPrefix(e.Signature, e.Names[0]+"(") || e.Signature[0] == '#':
			c.add(word, Function, e)
		default:
			c.add(word, Variable, e)
		}
	}
}

// addNamed adds what a string or a bare word can name.
func (c *completer) addNamed(space symbols.Space) {
	c.addOwn(space, Value, "")
	if space != symbols.Global {
		return
	}
	for _, d := range c.names().Declarations {
		if d.Space == symbols.Local && d.Function && d.Until == (source.Pos{}) {
			c.add(d.Name, Function, help.Entry{Signature: signatureOf(d)})
		}
	}
}

func (c *completer) lua() {
	switch {
	case c.inString:
		if space, ok := lua.NamedBy(c.callee, c.form == ":", c.argument); ok {
			c.addNamed(space)
		}
	case c.mark == "." || c.mark == ":":
		c.addOwn(symbols.Field, Field, "")
		c.addManual(help.Lua, func(e help.Entry) (string, bool) {
			_, name, ok := strings.Cut(e.Names[0], c.mark)
			return name, ok
		})
	default:
		c.addOwn(symbols.Local, Variable, "")
		c.addOwn(symbols.Global, Variable, "")
		c.addManual(help.Lua, func(e help.Entry) (string, bool) { return e.Names[0], lualex.IsName(e.Names[0]) })
		for _, keyword := range lualex.Keywords {
			c.add(keyword, Keyword, help.Entry{})
		}
	}
}

func (c *completer) script() {
	space, named := hcscript.NamedBy(c.callee, c.argument)
	switch {
	case strings.HasPrefix(c.word, "~"):
		c.addManual(help.Script, func(e help.Entry) (string, bool) { return e.Names[0], e.Signature[0] == '~' })
		c.add("~EndFunction", Keyword, help.Entry{})
	case strings.HasSuffix(c.mark, "#"):
		c.addManual(help.Script, func(e help.Entry) (string, bool) { return e.Names[0], e.Signature[0] == '#' })
	case named:
		c.addNamed(space)
	case !c.inString:
		// A name may follow a tag or a pointer.
		c.word = c.word[strings.LastIndex(c.word, ".")+1:]
		if tag := strings.Index(c.word, "_"); tag > 0 && tag <= len("M0H") {
			c.word = c.word[tag:]
		}
		c.addOwn(symbols.ScriptLocal, Variable, "_")
		c.addOwn(symbols.Script, Variable, "_")
		c.addManual(help.Script, func(e help.Entry) (string, bool) { return e.Names[0], e.Signature[0] != '#' && e.Signature[0] != '~' })
	}
}

var (
	builtInFunctions = map[string][]string{cartkeys.Move: cartkeys.MoveFunctions, cartkeys.Draw: cartkeys.DrawFunctions, cartkeys.Collide: cartkeys.CollideFunctions}
	// tableKeys has the keys of each table, by the last word of its header or the key of its list.
	tableKeys = map[string][]string{
		"__meta__": cartkeys.InMeta, cartkeys.AnimationGroup: cartkeys.InAnimation, cartkeys.ObjectGroup: cartkeys.InDefinition,
		cartkeys.PlayerGroup: cartkeys.InDefinition, cartkeys.LevelGroup: cartkeys.InLevel,
	}
	listKeys = map[string][]string{
		cartkeys.Frames: cartkeys.InFrame, cartkeys.Place: cartkeys.InPlacement, cartkeys.Triggers: cartkeys.InTrigger, cartkeys.Animations: cartkeys.InTrack,
	}
)

func (c *completer) toml() {
	var words []string
	switch space, named := valueSpaces[c.callee]; {
	case c.inString && named:
		c.addNamed(space)
	case c.inString:
		words = builtInFunctions[c.callee]
	case c.mark == "[":
		words = cartkeys.InObjects
	case c.mark == "" || strings.HasSuffix(c.mark, "{") || strings.HasSuffix(c.mark, ","):
		words = c.keysHere()
	}
	c.addManual(help.Cart, func(e help.Entry) (string, bool) { return e.Names[0], slices.Contains(words, e.Names[0]) })
}

// keysHere finds the table that the place is in, from the nearest list or header above it.
func (c *completer) keysHere() []string {
	for at := c.at; at.Line > 0; at.Line-- {
		line := strings.TrimSpace(c.Line(at))
		key, _, _ := strings.Cut(line, "=")
		if keys := listKeys[strings.TrimSpace(key)]; keys != nil && c.mark != "" {
			return keys
		}
		if strings.HasPrefix(line, "[") || strings.HasPrefix(line, "__") {
			path := strings.Split(strings.Trim(line, "[]"), ".")
			if keys := listKeys[path[len(path)-1]]; keys != nil && len(path) > 2 {
				return keys
			}
			return tableKeys[path[0]]
		}
	}
	return nil
}
