package syntax

import "strings"

func endsBlock(kind string) bool {
	return kind == "end" || kind == "else" || kind == "elseif" || kind == "until" || kind == endToken
}

// statements reads to the end of a block, in the current scope.
func (p *parser) statements() []Stmt {
	rules := p.lineRules
	p.lineRules = lineRules{}
	body := p.statementsWhile(func() bool { return true })
	p.lineRules = rules
	return body
}

func (p *parser) statementsWhile(more func() bool) []Stmt {
	var body []Stmt
	p.nest()
	for chained := p.chained; !endsBlock(p.tok.kind) && more(); p.chained = chained {
		if !p.accept(";") {
			body = append(body, p.statementOrRecover())
		}
	}
	p.blockEnd = p.tok.Pos
	p.nesting--
	return body
}

func (p *parser) block(vars ...*Var) []Stmt {
	p.openBlock()
	p.declare(vars...)
	body := p.statements()
	p.closeBlock()
	return body
}

func (p *parser) statement() Stmt {
	switch p.tok.kind {
	case "if":
		return p.ifStatement(p.advance())
	case "while":
		return p.whileStatement(p.advance())
	case "repeat":
		return p.repeatStatement(p.advance())
	case "for":
		return p.forStatement(p.advance())
	case "do":
		word := p.advance()
		body := p.block()
		p.expectClosing(word, "end")
		return &Do{word.Pos, body}
	case "function":
		return p.functionStatement(p.advance())
	case "local":
		return p.localStatement(p.advance())
	case "return":
		return p.returnStatement(p.advance())
	case "break":
		if p.function.loops == 0 {
			p.failAt(p.tok, "'break' is not inside a loop")
		}
		return &Break{p.advance().Pos}
	case "goto":
		resolveGoto := &Goto{Pos: p.advance().Pos}
		p.resolveGoto(resolveGoto, p.name().text)
		return resolveGoto
	case "::":
		return p.label(p.advance())
	case "?":
		return p.print()
	case nameToken, "(":
		return p.assignmentOrCall()
	}
	p.unexpected()
	return nil
}

func (p *parser) newVar() *Var {
	name := p.name()
	return &Var{Pos: name.Pos, Name: name.text}
}

func (p *parser) newVars() []*Var {
	vars := []*Var{p.newVar()}
	for p.accept(",") {
		vars = append(vars, p.newVar())
	}
	return vars
}

func (p *parser) functionStatement(word *token) Stmt {
	name := p.name()
	target, method := p.resolve(name.Pos, name.text), false
	f := &Function{Pos: name.Pos, Name: name.text}
	for !method && (p.tok.kind == "." || p.tok.kind == ":") {
		p.chain()
		dot, key := p.advance(), p.name()
		target = &Index{Pos: key.Pos, Object: target, Key: &Const{key.Pos, key.text}}
		f.Name, method = f.Name+dot.kind+key.text, dot.kind == ":"
	}
	if method {
		f.Params = []*Var{{Pos: name.Pos, Name: "self"}}
	}
	p.functionBody(word, f)
	return &Assign{word.Pos, []Expr{p.target(target)}, []Expr{f}}
}

func (p *parser) localStatement(word *token) Stmt {
	if p.tok.kind == "function" {
		opener, v := p.advance(), p.newVar()
		f := &Function{Pos: v.Pos, Name: v.Name, Self: v}
		p.declare(v)
		p.functionBody(opener, f)
		return &Declare{word.Pos, []*Var{v}, []Expr{f}}
	}
	s := &Declare{Pos: word.Pos, Vars: p.newVars()}
	if op, ok := compound(p.tok.kind); ok && len(s.Vars) == 1 {
		// Old carts have "local x+=1".
		at := p.advance().Pos
		s.Values = []Expr{Operation(at, op, p.resolve(s.Vars[0].Pos, s.Vars[0].Name), p.expression())}
	} else if p.accept("=") {
		s.Values = p.expressions()
	}
	for i, v := range s.Vars[:min(len(s.Vars), len(s.Values))] {
		nameFunction(s.Values[i], v.Name)
	}
	p.declare(s.Vars...)
	return s
}

func (p *parser) returnStatement(word *token) Stmt {
	s := &Return{Pos: word.Pos}
	lineEnded := func() bool { return p.inShorthand && p.onNewLine() }
	if !endsBlock(p.tok.kind) && p.tok.kind != ";" && !lineEnded() {
		s.Values = p.expressions()
	}
	p.accept(";")
	if !endsBlock(p.tok.kind) && !p.inShorthand {
		p.failAt(p.tok, "expected 'end' after the 'return' of line %d, but found %s%s", word.Line.Number, p.tok.describe(), p.advice())
	}
	return s
}

func (p *parser) label(opener *token) Stmt {
	label := &Label{Pos: opener.Pos, Name: p.name().text}
	p.expect("::")
	next := p.at
	for seen := 0; seen < maxChainLength; seen++ {
		if kind := p.tokens[next].kind; kind == ";" {
			next++
		} else if kind == "::" && next+3 < len(p.tokens) {
			next += 3
		} else {
			break
		}
	}
	after := p.tokens[next]
	p.defineLabel(label, endsBlock(after.kind) && after.kind != "until" || p.inShorthand && after.line > opener.line)
	return label
}

// compound returns the operator of a token such as "+=".
func compound(kind string) (op string, ok bool) {
	op, ok = strings.CutSuffix(kind, "=")
	return op, ok && levelOf(op) > comparisonLevel && op != "~"
}

func (p *parser) assignmentOrCall() Stmt {
	start := p.tok
	first := p.suffixed()
	if op, ok := compound(p.tok.kind); ok {
		return &CompoundAssign{Target: p.target(first), Pos: p.advance().Pos, Op: op, Value: p.expression()}
	}
	if call, ok := first.(*Call); ok && p.tok.kind != "=" && p.tok.kind != "," {
		return call
	}
	if p.tok.kind != "=" && p.tok.kind != "," {
		p.failExpected("'=' or a call after " + p.last.describe())
	}
	s := &Assign{Pos: start.Pos, Targets: []Expr{p.target(first)}}
	for p.accept(",") {
		s.Targets = append(s.Targets, p.target(p.suffixed()))
	}
	p.expect("=")
	s.Values = p.expressions()
	for i, target := range s.Targets[:min(len(s.Targets), len(s.Values))] {
		nameFunction(s.Values[i], DottedName(target))
	}
	return s
}

// target checks that the expression just read can be assigned to.
func (p *parser) target(e Expr) Expr {
	switch e := e.(type) {
	case *Local:
		e.Var.Assigned = true
	case *Index:
	default:
		p.failAt(p.last, "only a variable or a field can be assigned to")
	}
	return e
}

// DottedName returns a variable or a chain of fields as written, such as "a.b.c". If the chain starts with
// something else, it returns the names at its end.
func DottedName(e Expr) string {
	switch e := e.(type) {
	case *Local:
		return e.Var.Name
	case *Index:
		name, ok := e.Name()
		if !ok || e.Form == Global {
			return name
		}
		if object := DottedName(e.Object); object != "" {
			return object + "." + name
		}
		return name
	}
	return ""
}

func nameFunction(e Expr, name string) {
	if f, ok := e.(*Function); ok && name != "" {
		f.Name = name
	}
}
