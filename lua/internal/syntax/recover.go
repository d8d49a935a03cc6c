package syntax

import "github.com/fc/fc/cart/source"

// maxErrors is the number of errors after which the code is not read further.
const maxErrors = 100

type errorList struct {
	errs       source.Errors
	errorLimit int
	// lastFailure is the offset of the token at which the latest statement was given up.
	lastFailure int
	// justRecovered says that the latest top-level statement had an error.
	justRecovered bool
}

func (l *errorList) full() bool { return len(l.errs) >= l.errorLimit }

// report keeps an error, unless it is at the place of the one before.
func (l *errorList) report(e *source.Error) {
	if !l.full() && (len(l.errs) == 0 || l.errs[len(l.errs)-1].Pos != e.Pos) {
		l.errs = append(l.errs, e)
	}
}

// try reports the error that read raises, and returns whether there was none.
func (p *parser) try(read func()) (ok bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *source.Error:
			p.report(cause)
			p.lastFailure = p.tok.offset + 1
		default:
			panic(cause)
		}
	}()
	read()
	return true
}

// statementOrRecover reads a statement. After an error it gives a block that has the
// statement's names, and the bodies of the blocks that it opened.
func (p *parser) statementOrRecover() (s Stmt) {
	start, errs, function, block := p.at, len(p.errs), p.function, p.function.block
	nesting, rules, loops := p.nesting, p.lineRules, function.loops
	if !p.try(func() { s = p.statement() }) {
		p.abandonScopes(function, block)
		p.nesting, p.chained, p.lineRules, function.loops = nesting, 0, rules, loops
		s = p.recoverFrom(start)
	}
	if nesting == 1 {
		p.justRecovered = len(p.errs) > errs
	}
	return s
}

// abandonScopes closes the scopes that were opened inside a block. Their gotos are forgotten, since their labels may not have been read.
func (s *scopes) abandonScopes(function *functionScope, block *blockScope) {
	for s.function != function || function.block != block {
		clear(s.function.block.gotos)
		s.closeBlock()
		if s.function.block == nil {
			s.function = s.function.outer
		}
	}
}

func (p *parser) recoverFrom(start int) Stmt {
	first := &p.tokens[start]
	broken := &Do{Pos: first.Pos}
	if p.full() {
		p.at = len(p.tokens) - 1
		p.advance()
		return broken
	}
	blocks := p.skipStatement(start)
	for i := start; i < p.at; i++ {
		t := &p.tokens[i]
		if t.kind != nameToken {
			continue
		}
		if before := p.tokens[max(i-1, 0)].kind; before == "." || before == ":" {
			broken.Body = append(broken.Body, &Index{Pos: t.Pos, Object: &Const{Pos: t.Pos}, Key: &Const{t.Pos, t.text}})
		} else {
			broken.Body = append(broken.Body, p.resolve(t.Pos, t.text))
		}
	}
	// Whether a broken header was a loop's is not known, so "break" is allowed.
	p.function.loops++
	for blocks > 0 && p.tok.kind != endToken {
		broken.Body = append(broken.Body, &Do{first.Pos, p.block()})
		if p.tok.kind == "end" || p.tok.kind == "until" {
			blocks--
		}
		p.skipLine()
	}
	p.function.loops--
	return broken
}

// skipStatement passes the rest of the statement that starts at a token, and returns how many blocks it
// leaves open. It ends with its line, or later if it has open brackets and the next lines are indented.
func (p *parser) skipStatement(start int) int {
	var open openers
	for i := start; i < p.at; i++ {
		open.count(p.tokens[i].kind)
	}
	first := &p.tokens[start]
	for ; p.tok.kind != endToken; open.count(p.advance().kind) {
		goesOn := open.brackets > 0 && (p.indent(p.tok) > p.indent(first) || p.tok.kind == "}" || p.tok.kind == ")")
		if p.at > start && (p.onNewLine() && !goesOn || endsBlock(p.tok.kind) && open.blocks == 0 && !p.onNewLine()) {
			break
		}
	}
	isHeader := first.kind == "if" || first.kind == "while" || first.kind == "for"
	hasBody := p.indent(p.tok) > p.indent(first) || endsBlock(p.tok.kind) && p.indent(p.tok) == p.indent(first)
	if isHeader && !open.any && hasBody {
		return 1
	}
	return open.blocks
}

// openers counts what a run of tokens leaves open.
type openers struct {
	blocks, brackets int
	// any says that a block was opened, even if it was closed again.
	any bool
}

func (o *openers) count(kind string) {
	switch kind {
	case "function", "do", "then", "repeat":
		o.blocks, o.any = o.blocks+1, true
	case "end", "until", "elseif": // The "then" of an "elseif" opens its block again.
		o.blocks = max(o.blocks-1, 0)
	case "(", "{", "[":
		o.brackets++
	case ")", "}", "]":
		o.brackets--
	}
}

// skipLine passes a token and the rest of its line, up to a word that ends a block.
func (p *parser) skipLine() {
	for p.advance(); !p.onNewLine() && !endsBlock(p.tok.kind); {
		p.advance()
	}
}
