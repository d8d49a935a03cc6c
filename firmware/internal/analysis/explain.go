package analysis

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/lua"
)

var manuals = sync.OnceValue(func() map[help.Language]help.Index {
	all := help.All()
	return map[help.Language]help.Index{help.Lua: all.In(help.Lua), help.Script: all.In(help.Script), help.Cart: all.In(help.Cart)}
})

// extensions are the names in Lua's manual that PICO-8 lacks.
var extensions = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, e := range lua.Reference() {
		names[e.Name] = e.Extension
	}
	return names
})

func (a *Analysis) has(e help.Entry) bool {
	return e.Language != help.Lua || a.Cart.Meta.Extensions || !extensions()[e.Names[0]]
}

// manual is the entry of a built-in symbol.
func (a *Analysis) manual(s symbols.Symbol) (help.Entry, bool) {
	var names []string
	language := help.Lua
	switch s.Space {
	case symbols.Global:
		names = []string{s.Name}
	case symbols.Field:
		names = []string{"o." + s.Name, "o:" + s.Name, "t:" + s.Name}
	case symbols.Script:
		language, names = help.Script, []string{"_" + s.Name, s.Name}
	}
	for _, name := range names {
		if e, ok := manuals()[language].At("", name); ok && a.has(e) {
			return e, true
		}
	}
	return help.Entry{}, false
}

// explain describes a symbol. The cart's own declaration comes before the manual's.
func (a *Analysis) explain(s symbols.Symbol) (help.Entry, bool) {
	d, declared := a.declaration(s)
	if e, ok := a.manual(s); ok && (!declared || strings.HasPrefix(s.Name, "_") && s.Space == symbols.Global) {
		return e, true // A callback is declared by the cart, but explained by the manual.
	}
	if !declared {
		definitions := a.Definitions(s)
		if len(definitions) == 0 {
			return help.Entry{}, false
		}
		d.Mention = definitions[0]
	}
	e := help.Entry{Language: a.languageAt(d.Pos()), Signature: signatureOf(d)}
	e.Help = a.commentAbove(d.Pos(), commentMarks[e.Language])
	return e, true
}

// signatureOf is a function's name and parameters, and for anything else the line that declares it.
func signatureOf(d symbols.Declaration) string {
	if !d.Function {
		const longest = 120
		text := []rune(strings.TrimSpace(d.Line.Text))
		return string(text[:min(len(text), longest)])
	}
	params := d.Params
	if strings.Contains(d.Title, ":") && len(params) > 0 {
		params = params[1:]
	}
	return d.Title + "(" + strings.Join(params, ",") + ")"
}

var commentMarks = map[help.Language]string{help.Lua: "-", help.Script: ";", help.Cart: "#"}

// commentAbove is the text of the comment lines that end just above a place.
func (a *Analysis) commentAbove(at source.Pos, mark string) string {
	var lines []string
	for at.Line--; mark != ""; at.Line-- {
		line := strings.TrimSpace(a.Line(at))
		if !strings.HasPrefix(line, mark) || line == "-->8" || strings.HasPrefix(line, "#include") {
			break
		}
		lines = append(lines, strings.TrimSpace(strings.TrimLeft(line, mark)))
	}
	slices.Reverse(lines)
	return strings.Join(lines, "\n")
}

var firstWord = regexp.MustCompile(`^[\w-]*`)

// Explain describes the name at a place.
func (a *Analysis) Explain(at source.Pos) (help.Entry, bool) {
	if m, ok := a.MentionAt(at); ok {
		return a.explain(m.Symbol)
	}
	// Keywords, commands and keys are not symbols.
	before, after := a.split(at)
	c, word := a.contextAt(at), ""
	switch {
	case c.inComment:
	case c.language == help.Cart:
		word = c.word + firstWord.FindString(after)
	case c.language == help.Script:
		for _, t := range hcscript.Tokens(before + after) {
			if t.Start <= len(before) && len(before) <= t.End {
				word = (before + after)[t.Start:t.End]
			}
		}
	}
	return manuals()[c.language].At("", word)
}

// Call is the signature of the call that a place is in.
type Call struct {
	help.Entry
	// Params are the byte ranges of the parameters in the signature, and Active is the one at the place.
	Params [][2]int
	Active int
}

var parameter = regexp.MustCompile(`\{.*\}|\.\.\.|[^\s\[\](),:]+`)

// CallAt describes the function or command in whose arguments a place is.
func (a *Analysis) CallAt(at source.Pos) (call Call, ok bool) {
	c := a.contextAt(at)
	switch {
	case c.callee == "" || c.inComment || c.language == help.Cart:
	case c.language == help.Lua:
		call.Entry, ok = a.explain(a.luaSymbol(c.call, at))
	default:
		call.Entry, ok = a.explain(symbols.Symbol{Name: strings.TrimPrefix(c.callee, "_"), Space: symbols.Script})
	}
	opening := "("
	if c.form == "#" {
		opening = " "
	}
	start := strings.Index(call.Signature, opening)
	if !ok || start < 0 {
		return call, ok && c.form == "#"
	}
	for _, span := range parameter.FindAllStringIndex(call.Signature[start:], -1) {
		call.Params = append(call.Params, [2]int{start + span[0], start + span[1]})
	}
	call.Active = c.argument
	// A colon passes the first argument, and in a declaration hides the first parameter.
	if declaredWithColon := strings.Contains(call.Signature[:start], ":"); c.form == ":" && !declaredWithColon {
		call.Active++
	} else if c.form == "." && declaredWithColon {
		call.Active = max(call.Active-1, 0)
	}
	if strings.Contains(call.Signature, "...") {
		call.Active = min(call.Active, len(call.Params)-1)
	}
	return call, true
}

// luaSymbol is what a callee means at a place.
func (a *Analysis) luaSymbol(c call, at source.Pos) symbols.Symbol {
	if c.form != "" {
		return symbols.Symbol{Name: c.callee, Space: symbols.Field}
	}
	for _, d := range slices.Backward(a.names().Declarations) {
		if d.Space == symbols.Local && d.Name == c.callee && seenFrom(&d, at) {
			return d.Symbol
		}
	}
	return symbols.Symbol{Name: c.callee, Space: symbols.Global}
}
