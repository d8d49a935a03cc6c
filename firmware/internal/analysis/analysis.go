// Package analysis answers an editor's questions about a cart: what is wrong
// with it, what a name is and where else it is written, and what can be typed
// at a place. It joins what each language knows, and works on unfinished code.
package analysis

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/textfile"
	"github.com/fc/fc/internal/tomllex"
	"github.com/fc/fc/lua"
)

// maxFileSize is that of a cart.
const maxFileSize = 64 << 20

// Analysis is one version of a cart and its includes. Each part of it is worked out when it is first asked for.
// Several goroutines may ask at once.
type Analysis struct {
	// Cart has as much as could be read, and is never nil.
	Cart     *cart.Cart
	loadErrs source.Errors
	read     func(file string) []string
	// lines has the files that have been read, by name.
	lines    sync.Map
	names    func() *names
	problems func() []Diagnostic
}

// names is the index of all languages.
type names struct {
	symbols.Index
	// complete is false if an error of syntax may have hidden some.
	complete bool
}

// Range is a part of a file. End is the place after it.
type Range struct{ Start, End source.Pos }

// RangeOf is where a mention is written.
func RangeOf(m symbols.Mention) Range { return Range{m.Pos(), m.Line.At(int(m.Col + m.Length))} }

// Load reads the cart at path. Its faults are among the diagnostics.
func Load(path string, options cart.Options) *Analysis {
	c, err := cart.Load(path, options)
	if c == nil {
		c = &cart.Cart{Name: path, Files: []string{path}}
	}
	return Of(c, err, func(file string) []string {
		data, _ := files.ReadRegular(files.OrDisk(options.FS), file, maxFileSize) // A file that cannot be read has no lines.
		return textfile.Parse(data).Lines()
	})
}

// Of is Load for a cart that has been built already, with any error of that. Read gives the lines of one of its files.
func Of(c *cart.Cart, err error, read func(file string) []string) *Analysis {
	a := &Analysis{Cart: c, loadErrs: source.List(err), read: read}
	a.names, a.problems = sync.OnceValue(a.findNames), sync.OnceValue(a.check)
	return a
}

func (a *Analysis) findNames() *names {
	n := &names{}
	n.Index, n.complete = lua.Symbols(a.Cart)
	// A top-level local serves the other languages as a global does.
	topLevel := map[string]symbols.Symbol{}
	for _, d := range n.Declarations {
		if d.Space == symbols.Local && d.Until == (source.Pos{}) {
			topLevel[d.Name] = d.Symbol
		}
	}
	inLua := len(n.Mentions)
	script, scriptComplete := hcscript.Symbols(a.Cart)
	n.Mentions, n.Declarations = append(n.Mentions, script.Mentions...), append(n.Declarations, script.Declarations...)
	objectsComplete := indexObjects(&n.Index, a.Cart.ObjectsText())
	n.complete = n.complete && scriptComplete && objectsComplete
	for i := inLua; i < len(n.Mentions); i++ {
		if local, ok := topLevel[n.Mentions[i].Name]; ok && n.Mentions[i].Space == symbols.Global {
			n.Mentions[i].Symbol = local
		}
	}
	for _, sample := range a.Cart.Samples {
		line := &source.Line{File: sample.Pos.File, Number: sample.Pos.Line, Text: a.Line(sample.Pos)}
		m := symbols.Mention{Symbol: symbols.Symbol{Name: sample.Name, Space: symbols.Sample}, Line: line, Col: 1}
		if at := strings.LastIndex(line.Text, sample.Name); at >= 0 {
			m.Col, m.Length = int32(width(line.Text[:at])+1), int32(width(sample.Name))
		}
		n.Declare(symbols.Declaration{Mention: m, Title: sample.Name, Outline: true})
	}
	return n
}

func width(text string) int { return utf8.RuneCountInString(text) }

func (a *Analysis) linesOf(file string) []string {
	lines, read := a.lines.Load(file)
	if !read {
		lines, _ = a.lines.LoadOrStore(file, a.read(file))
	}
	return lines.([]string)
}

// LineCount is the number of lines in a file.
func (a *Analysis) LineCount(file string) int { return len(a.linesOf(file)) }

// Line is the text of the line that has a place, or "".
func (a *Analysis) Line(at source.Pos) string {
	if lines := a.linesOf(at.File); at.Line >= 1 && at.Line <= len(lines) {
		return lines[at.Line-1]
	}
	return ""
}

// split cuts the line at a place.
func (a *Analysis) split(at source.Pos) (before, after string) {
	line, col := a.Line(at), 1
	for i := range line {
		if col >= at.Col {
			return line[:i], line[i:]
		}
		col++
	}
	return line, ""
}

// sectionLanguages has the sections that are code. Meta is in the cart's own language too.
var sectionLanguages = map[string]help.Language{"__lua__": help.Lua, "__hcscript__": help.Script, "__objects__": help.Cart, "__meta__": help.Cart}

// languageAt is the language of a place, or "" in data.
func (a *Analysis) languageAt(at source.Pos) help.Language {
	texts := map[help.Language]source.Text{help.Lua: a.Cart.Lua, help.Script: a.Cart.Script, help.Cart: a.Cart.ObjectsText()}
	// A line after the last of a text, or in __meta__, is in none of them, so the lines above it decide.
	nearest, found := 0, help.Lua
	for _, language := range []help.Language{help.Lua, help.Script, help.Cart} {
		for _, line := range texts[language] {
			if line.Number > nearest && line.Number <= at.Line && line.File == at.File {
				nearest, found = line.Number, language
			}
		}
	}
	for above := at; above.Line > nearest; above.Line-- {
		if marker := strings.ToLower(strings.TrimSpace(a.Line(above))); strings.HasPrefix(marker, "__") && strings.HasSuffix(marker, "__") {
			return sectionLanguages[marker]
		}
	}
	return found
}

// Diagnostic is an error or a warning, with the text that it is about.
type Diagnostic struct {
	Range
	Message string
	Warning bool
}

// Diagnostics are what fcon check reports.
func (a *Analysis) Diagnostics() []Diagnostic { return a.problems() }

func (a *Analysis) check() (list []Diagnostic) {
	for _, e := range slices.Concat(a.loadErrs, firmware.Check(a.Cart)) {
		list = append(list, Diagnostic{a.rangeAt(e.Pos), e.Message, e.Warning})
	}
	return list
}

// rangeAt is the token that starts at a place, or its line if it has no column.
func (a *Analysis) rangeAt(at source.Pos) Range {
	if at.File == "" {
		at.File = a.Cart.Name
	}
	at.Line = max(at.Line, 1)
	before, after := a.split(at)
	size := len(after)
	if at.Col > 0 && after != "" {
		size = a.tokenSize(at, before, after)
	}
	at.Col = max(at.Col, 1)
	return Range{at, source.Pos{File: at.File, Line: at.Line, Col: at.Col + width(after[:size])}}
}

func (a *Analysis) tokenSize(at source.Pos, before, after string) int {
	switch a.languageAt(at) {
	case help.Cart:
		return tomllex.Next(after).Size
	case help.Script:
		for _, t := range hcscript.Tokens(before + after) {
			// A command's place is that of its mark.
			if t.Start == len(before) || t.Start == len(before)+1 && after[0] == '#' {
				return t.End - len(before)
			}
		}
	}
	return lualex.Next(after, a.Cart.Meta.Fixed).Size
}
