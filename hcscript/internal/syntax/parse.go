package syntax

import (
	"strings"
	"unicode"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/spell"
)

// MaxErrors is the number of errors after which a script is not read further.
const MaxErrors = 200

// maxSize keeps compiling a script within seconds and a gigabyte.
const maxSize = 3 << 20

var keywords = []string{"~Alias", "~Function", "~EndFunction", "~Label", "~Eval", "~If", "~ElseIf", "~While", "~Local", "~Return", "~Table"}

// blockCommands are what people write as keywords, by analogy with ~If.
var blockCommands = map[string]bool{"Else": true, "EndIf": true, "EndWhile": true}

type parser struct {
	*scanner
	file File
	errs source.Errors
	// function is the open function, or nil.
	function *Function
	// pending is the command, ~Alias or ~Table that is still gathering parameters,
	// which may be on later lines.
	pending *Statement
	isAlias bool
}

// Parse reads a script. It goes on after an error, so the file holds all that
// could be read.
func Parse(text source.Text) (*File, source.Errors) {
	size := 0
	for _, line := range text {
		size += len(line.Text) + 1
		if size > maxSize {
			return &File{}, source.Errors{source.Errorf(line.At(0), "the script is too long: the limit is %d MiB", maxSize>>20)}
		}
	}
	var p parser
	for i := 0; i < len(text) && len(p.errs) < MaxErrors; i++ {
		for p.scanner = newScanner(&text[i]); p.peek() != endOfLine && len(p.errs) < MaxErrors; {
			p.item()
		}
	}
	p.flush()
	p.abandonFunction()
	return &p.file, p.errs
}

// report keeps err, if there is one, and says whether there was.
func (p *parser) report(err *source.Error) bool {
	if err != nil {
		p.errs = append(p.errs, err)
	}
	return err != nil
}

func (p *parser) item() {
	mark := p.here()
	switch {
	case p.accept(":"):
		p.parameter(mark)
	case p.accept("#"):
		p.flush()
		name, ok := p.word("a command after '#'")
		name.Col = mark.Col
		p.pending = &Statement{Kind: Command, Name: name, Broken: !ok}
	case p.accept("~"):
		p.flush()
		mark.Text = p.take(unicode.IsLetter).Text
		p.keyword(mark)
	default:
		p.report(p.unexpected("'#' before a command, ':' before a parameter or '~' before a keyword"))
		p.skipStatement()
		if p.pending != nil && p.pending.Name.Line == p.line {
			p.pending.Broken = true
		}
	}
}

// word reads a name that must be there.
func (p *parser) word(wanted string) (Word, bool) {
	word, err := p.name()
	if word.Text == "" {
		err = p.unexpected(wanted)
	}
	return word, !p.report(err)
}

func (p *parser) parameter(mark Word) {
	var value Word
	var ok bool
	var err *source.Error
	switch p.peek() {
	case '"':
		value, err = p.quoted()
		ok = !p.report(err)
	case '(':
		value, err = p.bracketed()
		ok = !p.report(err)
	default:
		value, ok = p.word("a value after ':'")
	}
	if p.pending == nil {
		p.report(mark.Errorf("this parameter follows no command"))
		return
	}
	p.pending.Params = append(p.pending.Params, value)
	p.pending.Broken = p.pending.Broken || !ok
}

// flush ends the statement that was gathering parameters.
func (p *parser) flush() {
	s, isAlias := p.pending, p.isAlias
	p.pending, p.isAlias = nil, false
	switch {
	case s == nil || s.Broken && (isAlias || s.Name.Text == ""):
	case s.Kind == table:
		p.file.Tables = append(p.file.Tables, Table{Name: s.Name, Values: s.Params})
	case !isAlias:
		p.add(*s)
	case len(s.Params) != 2:
		p.report(s.Name.Errorf("~Alias takes a name and a value, as in ~Alias :Score :U0"))
	default:
		p.file.Aliases = append(p.file.Aliases, Alias{Name: s.Params[0], Value: s.Params[1]})
	}
}

func (p *parser) add(s Statement) {
	if p.function == nil {
		p.report(s.Name.Errorf("this stands outside any function; put it between ~Function and ~EndFunction"))
		return
	}
	p.function.Body = append(p.function.Body, s)
}

func (p *parser) keyword(name Word) {
	switch name.Text {
	case "Alias":
		p.pending, p.isAlias = &Statement{Name: name}, true
	case "Function":
		p.beginFunction()
	case "EndFunction":
		if p.function == nil {
			p.report(name.Errorf("~EndFunction has no ~Function before it"))
			return
		}
		p.function.End, p.function = name, nil
	case "Label":
		p.accept(":")
		if label, ok := p.word("the label's number or name"); ok {
			p.add(Statement{Kind: Label, Name: name, Params: []Word{label}})
		}
	case "Eval":
		p.expression(Eval, name)
	case "If":
		p.expression(If, name)
	case "ElseIf":
		p.expression(ElseIf, name)
	case "While":
		p.expression(While, name)
	case "Local":
		p.locals(name)
	case "Return":
		p.result(name)
	case "Table":
		p.beginTable()
	default:
		p.unknownKeyword(name)
	}
}

func (p *parser) unknownKeyword(name Word) {
	p.skipStatement()
	if !blockCommands[name.Text] {
		p.report(name.Errorf("unknown keyword '~%s'%s", name.Text, spell.Hint("~"+name.Text, keywords)))
		return
	}
	p.report(name.Errorf("unknown keyword '~%s'; did you mean '#_%[1]s'?", name.Text))
	name.Text = "_" + name.Text
	p.pending = &Statement{Kind: Command, Name: name}
}

func (p *parser) beginFunction() {
	p.abandonFunction()
	p.accept(":")
	name, ok := p.word("the function's name")
	p.function = &Function{Name: name, Params: p.parameters(), End: name}
	if ok {
		p.file.Functions = append(p.file.Functions, p.function)
	}
}

func (p *parser) abandonFunction() {
	if p.function != nil {
		p.report(p.function.Name.Errorf("function %s has no ~EndFunction", p.function.Name.Text))
	}
	p.function = nil
}

func (p *parser) expression(kind Kind, name Word) {
	s, e := Statement{Kind: kind, Name: name}, exprParser{scanner: p.scanner}
	if kind != Eval {
		s.Expr = e.binary(0)
	} else {
		if p.accept("(") {
			s.Types = p.take(func(c rune) bool { return strings.ContainsRune("RPOC", c) })
			if !p.accept(")") {
				e.expected("a type letter (R, P, O or C) or ')'")
			}
		}
		e.assignment(&s)
	}
	if p.report(e.finish()) {
		s.Expr, s.Broken = nil, true
	}
	p.add(s)
}
