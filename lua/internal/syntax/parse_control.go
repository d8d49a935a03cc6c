package syntax

// loopBody reads from after "do" to "end".
func (p *parser) loopBody(opener *token, vars ...*Var) []Stmt {
	p.function.loops++
	body := p.block(vars...)
	p.function.loops--
	p.expectClosing(opener, "end")
	return body
}

// startsShorthand is called after the condition of an if or while, and reports whether the one-line form
// follows. It fails if neither that nor the wanted keyword does.
func (p *parser) startsShorthand(word, first *token, wanted string) bool {
	switch {
	case p.accept("do") || p.accept(wanted):
		return false
	case p.tok.kind == "=":
		p.failAt(p.tok, "expected '%s', but found '='; a comparison is written ==", wanted)
	case p.last.kind != ")" || p.onNewLine() && first.kind != "(":
		p.failExpected("'" + wanted + "'")
	case p.onNewLine():
		p.emptyShorthand = word
	}
	return true
}

// shorthandBody reads the statements that start on the line.
func (p *parser) shorthandBody(line int) []Stmt {
	rules := p.lineRules
	p.lineRules = lineRules{inShorthand: true}
	p.openBlock()
	body := p.statementsWhile(func() bool { return p.tok.line == line })
	p.closeBlock()
	p.lineRules = rules
	return body
}

func (p *parser) ifStatement(word *token) Stmt {
	first := p.tok
	cond := p.expression()
	if p.startsShorthand(word, first, "then") {
		return p.shorthandIf(word, cond)
	}
	s := &If{Pos: word.Pos, Clauses: []Clause{{cond, p.block()}}}
	for p.tok.kind == "elseif" {
		p.noteCloser(word)
		p.advance()
		p.chain()
		cond = p.expression()
		if !p.accept("do") {
			p.expect("then")
		}
		s.Clauses = append(s.Clauses, Clause{cond, p.block()})
	}
	if p.tok.kind == "else" {
		p.noteCloser(word)
		p.noteElse(word, p.advance())
		s.Else = p.block()
	}
	p.expectClosing(word, "end")
	return s
}

func (p *parser) shorthandIf(word *token, cond Expr) Stmt {
	line := p.last.line
	s := &If{Pos: word.Pos, Clauses: []Clause{{cond, p.shorthandBody(line)}}}
	switch {
	case p.tok.line != line:
	case p.accept("else"):
		s.Else = p.shorthandBody(line)
	case p.tok.kind == "elseif":
		// It is part of the shorthand, and takes no "end" even after a "then".
		p.chain()
		word = p.advance()
		first := p.tok
		cond = p.expression()
		p.startsShorthand(word, first, "then")
		s.Else = []Stmt{p.shorthandIf(word, cond)}
	}
	return s
}

func (p *parser) whileStatement(word *token) Stmt {
	first := p.tok
	cond := p.expression()
	if !p.startsShorthand(word, first, "do") {
		return &While{word.Pos, Clause{cond, p.loopBody(word)}}
	}
	p.function.loops++
	body := p.shorthandBody(p.last.line)
	p.function.loops--
	return &While{word.Pos, Clause{cond, body}}
}

func (p *parser) repeatStatement(word *token) Stmt {
	p.openBlock()
	p.function.loops++
	body := p.statements()
	p.function.loops--
	p.expectClosing(word, "until")
	cond := p.expression()
	p.closeBlock()
	return &Repeat{word.Pos, Clause{cond, body}}
}

func (p *parser) forStatement(word *token) Stmt {
	vars := p.newVars()
	if len(vars) == 1 && p.accept("=") {
		s := &NumericFor{Pos: word.Pos, Var: vars[0], Start: p.expression(), Step: &Const{word.Pos, 1.0}}
		p.expect(",")
		s.Stop = p.expression()
		if p.accept(",") {
			s.Step = p.expression()
		}
		p.expect("do")
		s.Body = p.loopBody(word, vars...)
		return s
	}
	if !p.accept("in") {
		p.failExpected("'=' or 'in'")
	}
	values := p.expressions()
	p.expect("do")
	return &GenericFor{word.Pos, vars, values, p.loopBody(word, vars...)}
}
