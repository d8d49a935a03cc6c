package lua

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/lua/internal/syntax"
)

// namedFirst has the built-ins whose first argument names something outside Lua. A method starts with a colon.
var namedFirst = map[string]symbols.Space{
	"spawn": symbols.Kind, ":tag": symbols.Kind, "load_level": symbols.Level, ":play": symbols.Animation,
	"play_sample": symbols.Sample, "stop_sample": symbols.Sample, "sample_playing": symbols.Sample,
	"hc_call": symbols.Script, "hc_get": symbols.Script, "hc_set": symbols.Script, "hc_object": symbols.Script,
	":get": symbols.Script, ":set": symbols.Script,
}

// Symbols finds the names in a cart's Lua for the console's own tools, even if it has errors.
// Complete is false if it has any, since some names may then be taken for others.
func Symbols(c *cart.Cart) (index symbols.Index, complete bool) {
	chunk, errs := parseAll(c)
	x := indexer{scopes: make(map[*syntax.Var]int32, len(chunk.Locals)), extensions: c.Meta.Extensions}
	x.Mentions = make([]symbols.Mention, 0, 4*len(c.Lua))
	x.Declarations = make([]symbols.Declaration, 0, len(chunk.Locals)+len(c.Lua)/8)
	for i, v := range chunk.Locals {
		x.scopes[v] = int32(i)
		d := symbols.Declaration{Mention: x.local(v.Pos, v), Outline: v.Top}
		d.Title = d.Name
		if !v.Top {
			d.Until = place(v.End)
		}
		if v.Name == "self" && !writtenAt(v.Pos, "self") {
			d.Length = 0 // A method has it without naming it.
		}
		x.Declare(d)
	}
	syntax.Children(chunk.Main, x.visit)
	return x.Index, len(errs) == 0
}

type indexer struct {
	symbols.Index
	// scopes numbers the locals. The number is also that of the local's declaration.
	scopes     map[*syntax.Var]int32
	extensions bool
	// depth counts the functions around the node.
	depth int
}

// from returns the rest of the line from a place.
func from(at syntax.Pos) string {
	col := 1
	for i := range at.Line.Text {
		if col == at.Col {
			return at.Line.Text[i:]
		}
		col++
	}
	return ""
}

func writtenAt(at syntax.Pos, text string) bool { return strings.HasPrefix(from(at), text) }

func mention(at syntax.Pos, space symbols.Space, name string) symbols.Mention {
	m := symbols.Mention{Symbol: symbols.Symbol{Name: name, Space: space}, Line: at.Line, Col: int32(at.Col), Length: int32(len(name))}
	if !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r > '~' }) {
		return m
	}
	m.Name = p8scii.ToUTF8(name)
	m.Length = int32(utf8.RuneCountInString(m.Name))
	// A glyph has several spellings.
	if rest := from(at); lualex.NameCharacter(rest) > 0 {
		m.Length = int32(utf8.RuneCountInString(rest[:lualex.Next(rest, true).Size]))
	}
	return m
}

// quoted is the mention inside a string.
func quoted(text *syntax.Const, space symbols.Space) symbols.Mention {
	name, _ := syntax.StringOf(text)
	at := syntax.Pos{Line: text.Line, Col: text.Col + 1}
	if space == symbols.Script && strings.HasPrefix(name, "_") {
		name, at.Col = name[1:], at.Col+1
	}
	return mention(at, space, name)
}

func (x *indexer) local(at syntax.Pos, v *syntax.Var) symbols.Mention {
	if v.Owner == nil { // It is a built-in that is declared ahead of the cart.
		return mention(at, symbols.Global, v.Name)
	}
	m := mention(at, symbols.Local, v.Name)
	m.Scope = x.scopes[v]
	return m
}

// named gives the mention that a variable or field is. It visits the expression's other parts.
func (x *indexer) named(e syntax.Expr) (m symbols.Mention, ok bool) {
	switch e := e.(type) {
	case *syntax.Local:
		m = x.local(e.Pos, e.Var)
	case *syntax.Index:
		name, isNamed := e.Name()
		if e.Form != syntax.Global {
			x.visit(e.Object)
		}
		switch {
		case !isNamed:
			x.visit(e.Key)
			return m, false
		case e.Form == syntax.Global:
			m = mention(e.Pos, symbols.Global, name)
		case e.Key.Position() == e.Pos:
			m = mention(e.Pos, fieldSpace(e), name)
		default:
			m = quoted(e.Key.(*syntax.Const), fieldSpace(e))
		}
	}
	if m.Name == "print" && writtenAt(e.Position(), "?") {
		m.Length = 1
	}
	return m, m.Line != nil
}

func fieldSpace(e *syntax.Index) symbols.Space {
	if table, ok := e.Object.(*syntax.Local); ok && table.Var.Name == "_ENV" {
		return symbols.Global
	}
	return symbols.Field
}

func (x *indexer) visit(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Local, *syntax.Index:
		if m, ok := x.named(n); ok {
			x.Mentions = append(x.Mentions, m)
		}
		return
	case *syntax.Assign:
		x.assignment(n)
		return
	case *syntax.Declare:
		for i, v := range n.Vars[:min(len(n.Vars), len(n.Values))] {
			describe(&x.Declarations[x.scopes[v]], n.Values[i])
		}
	case *syntax.Table:
		x.table(n)
	case *syntax.Call:
		x.call(n)
	case *syntax.Function:
		x.depth++
		defer func() { x.depth-- }()
	}
	syntax.Children(n, x.visit)
}

func (x *indexer) assignment(s *syntax.Assign) {
	for i, target := range s.Targets {
		m, ok := x.named(target)
		if !ok {
			continue
		}
		d := symbols.Declaration{Mention: m, Title: m.Name, Outline: x.depth == 0 && m.Space == symbols.Global}
		if i < len(s.Values) {
			describe(&d, s.Values[i])
		}
		switch {
		case d.Function || d.Outline:
			x.Declare(d)
		default:
			m.Defines = m.Space != symbols.Local
			x.Mentions = append(x.Mentions, m)
		}
	}
	for _, value := range s.Values {
		x.visit(value)
	}
}

func (x *indexer) table(t *syntax.Table) {
	for _, item := range t.Items {
		name, ok := syntax.StringOf(item.Key)
		if !ok {
			continue
		}
		d := symbols.Declaration{Mention: mention(item.Key.Position(), symbols.Field, name)}
		if !item.Named {
			d.Mention = quoted(item.Key.(*syntax.Const), symbols.Field)
		}
		d.Defines = true
		describe(&d, item.Value)
		if d.Function {
			x.Declare(d)
		} else {
			x.Mentions = append(x.Mentions, d.Mention)
		}
		if list, ok := item.Value.(*syntax.Table); ok && name == "tags" && x.extensions {
			for _, tag := range list.Items {
				x.reference(tag.Value, symbols.Kind)
			}
		}
	}
}

// describe adds to a declaration what is known of its value.
func describe(d *symbols.Declaration, value syntax.Expr) {
	f, ok := value.(*syntax.Function)
	if !ok {
		return
	}
	d.Title, d.Function, d.Outline, d.End = p8scii.ToUTF8(f.Name), true, true, place(f.End)
	d.End.Col += len("end")
	for _, v := range f.Params {
		d.Params = append(d.Params, p8scii.ToUTF8(v.Name))
	}
	if f.Vararg {
		d.Params = append(d.Params, "...")
	}
}

func (x *indexer) call(call *syntax.Call) {
	f, ok := call.Func.(*syntax.Index)
	if !ok || f.Form == syntax.Field || !x.extensions {
		return
	}
	name, _ := f.Name()
	for i, arg := range call.Args {
		if _, isText := syntax.StringOf(arg); !isText && !isChoice(arg) {
			continue
		}
		if space, ok := NamedBy(name, f.Form == syntax.Method, i); ok {
			x.reference(arg, space)
		}
	}
}

func isChoice(e syntax.Expr) bool {
	_, ok := e.(*syntax.Logic)
	return ok
}

// NamedBy says what a string names as an argument, counted from 0, of a built-in function or method.
// It is for the console's own tools.
func NamedBy(function string, isMethod bool, argument int) (symbols.Space, bool) {
	if slices.Contains(kindArguments[function], argument) {
		return symbols.Kind, true
	}
	if isMethod {
		function = ":" + function
	}
	space, ok := namedFirst[function]
	return space, ok && argument == 0
}

// reference also looks at both results of `test and "a" or "b"`.
func (x *indexer) reference(e syntax.Expr, space symbols.Space) {
	if choice, ok := e.(*syntax.Logic); ok {
		x.reference(choice.X, space)
		x.reference(choice.Y, space)
	} else if name, _ := syntax.StringOf(e); name != "" {
		x.Mentions = append(x.Mentions, quoted(e.(*syntax.Const), space))
	}
}

func place(at syntax.Pos) source.Pos {
	if at.Line == nil {
		return source.Pos{}
	}
	return at.Line.At(at.Col)
}
