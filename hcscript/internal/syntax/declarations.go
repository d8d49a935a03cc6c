package syntax

import (
	"strings"
	"unicode"
)

// localName reads the name of a parameter or a local variable, which expressions must be able to read too.
func (p *parser) localName(wanted string) (Word, bool) {
	word := p.take(func(c rune) bool { return unicode.IsLetter(c) || '0' <= c && c <= '9' || c == '_' })
	if strings.TrimPrefix(word.Text, "_") == "" {
		p.report(p.unexpected(wanted))
		p.skipStatement()
		return word, false
	}
	return word, true
}

// parameters reads the ":A :B" after a function's name.
func (p *parser) parameters() (names []Word) {
	for p.accept(":") {
		if name, ok := p.localName("a parameter's name"); ok {
			names = append(names, name)
		}
	}
	return names
}

// locals reads "~Local :A :B = 1". A start value becomes an ~Eval.
func (p *parser) locals(keyword Word) {
	if p.function == nil {
		p.add(Statement{Name: keyword})
		p.skipStatement()
		return
	}
	p.accept(":")
	for more := true; more; more = p.accept(":") {
		name, ok := p.localName("a local variable's name")
		if !ok {
			return
		}
		p.function.Locals = append(p.function.Locals, name)
		if !p.accept("=") {
			continue
		}
		e := exprParser{scanner: p.scanner}
		value := e.binary(0)
		if (e.err != nil || p.peek() != ':') && p.report(e.finish()) {
			return
		}
		name.Text = "_" + strings.TrimPrefix(name.Text, "_")
		p.add(Statement{Kind: Eval, Name: keyword, Target: name, Expr: value})
	}
}

// result reads "~Return", with or without a value.
func (p *parser) result(keyword Word) {
	if p.atStatementEnd() {
		p.add(Statement{Kind: Return, Name: keyword})
		return
	}
	p.expression(Return, keyword)
	if p.function != nil {
		p.function.HasResult = true
	}
}

// beginTable reads a table's name. Its values are gathered as a command's parameters are.
func (p *parser) beginTable() {
	p.accept(":")
	name, ok := p.word("the table's name")
	p.pending = &Statement{Kind: table, Name: name, Broken: !ok}
}
