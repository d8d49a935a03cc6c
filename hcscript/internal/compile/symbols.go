package compile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/symbols"
)

var parameterSpaces = map[vm.Type]symbols.Space{
	vm.FunctionName: symbols.Script, vm.TableName: symbols.Script, vm.AnimationName: symbols.Animation,
	vm.LevelName: symbols.Level, vm.KindName: symbols.Kind, vm.GroupName: symbols.Kind, vm.SoundName: symbols.Sample,
}

// NamedBy says what a word names as a parameter, counted from 0, of a command or an expression function.
func NamedBy(command string, parameter int) (symbols.Space, bool) {
	c := commands[command]
	switch {
	case c == nil || parameter >= len(c.Params):
		return 0, false
	case c.Name == "_CallLua":
		return symbols.Global, true
	case c.Name == "_Goto":
		return symbols.ScriptLabel, true
	case c.Params[parameter].Type == vm.PlainName:
		return symbols.Field, strings.Contains(strings.ToLower(c.Name), "field")
	}
	space, ok := parameterSpaces[c.Params[parameter].Type]
	return space, ok
}

type indexer struct {
	symbols.Index
	// declared has the script's own names, and locals those of the function numbered scope.
	declared, locals map[string]bool
	scope            int32
	// commandAliases has the command that each alias stands for, if any.
	commandAliases map[string]string
}

// Symbols finds the names in a script, even if it has errors. Complete is false if it has one of syntax.
func Symbols(text source.Text) (index symbols.Index, complete bool) {
	file, errs := syntax.Parse(text)
	x := indexer{declared: map[string]bool{}, commandAliases: map[string]string{}}
	for _, f := range file.Functions {
		d := symbols.Declaration{Function: true, End: f.End.Pos()}
		d.End.Col += 1 + len(f.End.Text)
		for _, param := range f.Params {
			d.Params = append(d.Params, param.Text)
		}
		x.declare(f.Name, d)
	}
	for _, t := range file.Tables {
		x.declare(t.Name, symbols.Declaration{})
	}
	for _, a := range file.Aliases {
		x.declare(a.Name, symbols.Declaration{})
		x.commandAliases[aliasName(&a.Name)] = a.Value.Text
	}
	for _, a := range file.Aliases {
		x.value(a.Value)
	}
	for _, t := range file.Tables {
		for _, value := range t.Values {
			x.value(value)
		}
	}
	for _, f := range file.Functions {
		x.function(f)
	}
	return x.Index, errs.Err() == nil
}

// mention leaves out a word's quote and, in the script's own spaces, its underscore.
func (x *indexer) mention(word syntax.Word, space symbols.Space) symbols.Mention {
	if word.Quoted {
		word.Col++
	}
	if bare, marked := strings.CutPrefix(word.Text, "_"); marked && space != symbols.Global && space != symbols.Field {
		word.Text, word.Col = bare, word.Col+1
	}
	m := symbols.Mention{Symbol: symbols.Symbol{Name: word.Text, Space: space}, Line: word.Line, Col: int32(word.Col)}
	m.Length = int32(utf8.RuneCountInString(word.Text))
	if space == symbols.ScriptLocal || space == symbols.ScriptLabel {
		m.Scope = x.scope
	}
	return m
}

func (x *indexer) add(word syntax.Word, space symbols.Space) {
	if m := x.mention(word, space); m.Name != "" {
		x.Mentions = append(x.Mentions, m)
	}
}

func (x *indexer) declare(word syntax.Word, d symbols.Declaration) {
	d.Mention, d.Outline = x.mention(word, symbols.Script), true
	d.Title, x.declared[aliasName(&word)] = d.Name, true
	if d.Name != "" {
		x.Declare(d)
	}
}

func (x *indexer) function(f *syntax.Function) {
	x.scope, x.locals = x.scope+1, map[string]bool{}
	starts := map[source.Pos]bool{}
	for _, word := range slices.Concat(f.Params, f.Locals) {
		m := x.mention(word, symbols.ScriptLocal)
		x.locals[aliasName(&word)], starts[word.Pos()] = true, true
		x.Declare(symbols.Declaration{Mention: m, Title: m.Name, Until: f.End.Pos()})
	}
	for _, s := range f.Body {
		switch s.Kind {
		case syntax.Label:
			m := x.mention(s.Params[0], symbols.ScriptLabel)
			x.Declare(symbols.Declaration{Mention: m, Title: m.Name, Until: f.End.Pos()})
		case syntax.Command:
			x.command(s)
		default:
			// The start value of a local is an ~Eval of the word that declares it.
			if s.Target.Line != nil && !starts[s.Target.Pos()] {
				x.value(s.Target)
			}
			x.expression(s.Expr)
		}
	}
}

func (x *indexer) command(s syntax.Statement) {
	name := s.Name
	name.Col++
	if commands[name.Text] == nil { // Its column was that of the '#'.
		x.value(name)
		name.Text = x.commandAliases[name.Text]
	}
	for i, param := range s.Params {
		x.argument(param, name.Text, i)
	}
}

func (x *indexer) argument(word syntax.Word, command string, i int) {
	space, named := NamedBy(command, i)
	_, isNumber := parseNumber(strings.TrimLeft(word.Text, "PURrEaAcCG"))
	hidden := x.locals[word.Text] || x.declared[word.Text] || isNumber == nil || strings.Contains(word.Text, ".")
	literal := word.Quoted || space == symbols.Global || space == symbols.Field || space == symbols.ScriptLabel
	if named && word.Bracketed == nil && (literal || !hidden) {
		x.add(word, space)
	} else {
		x.value(word)
	}
}

func (x *indexer) expression(e *syntax.Expr) {
	if e == nil {
		return
	}
	if own := "_" + strings.TrimPrefix(e.Text, "_"); e.Call && x.declared[own] {
		x.add(e.Word, symbols.Script)
	} else if len(e.Args) == 0 && !e.Call {
		x.value(e.Word)
	}
	for i, arg := range e.Args {
		if e.Call && arg != nil && !arg.Call && len(arg.Args) == 0 {
			x.argument(arg.Word, e.Text, i)
		} else {
			x.expression(arg)
		}
	}
}

// value finds the names in a word: each follows any tag, on either side of a '.', or in a text's {braces}.
func (x *indexer) value(word syntax.Word) {
	if word.Bracketed != nil {
		x.expression(word.Bracketed)
		return
	}
	if word.Quoted {
		x.placeholders(word)
		return
	}
	for part := range strings.SplitSeq(word.Text, ".") {
		if tag, name, ok := strings.Cut(part, "_"); ok && len(tag) <= len("M0H") {
			space := symbols.Script
			if x.locals["_"+name] {
				space = symbols.ScriptLocal
			}
			x.add(syntax.Word{Text: "_" + name, Line: word.Line, Col: word.Col + utf8.RuneCountInString(tag)}, space)
		}
		word.Col += utf8.RuneCountInString(part) + 1
	}
}

func (x *indexer) placeholders(word syntax.Word) {
	text := []rune(word.Text)
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '{':
			start := i + 1
			for i < len(text) && text[i] != '}' && text[i] != ':' {
				i++
			}
			x.value(syntax.Word{Text: string(text[start:i]), Line: word.Line, Col: word.Col + 1 + start})
		}
	}
}
