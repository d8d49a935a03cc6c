package syntax

import (
	"fmt"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/lualex"
)

// Limits on the shape of the tree, which keep every walk of it within the stack.
const (
	maxNesting = 200
	// maxChainLength bounds a+b+c, a.b.c and elseif, which nest only in the tree.
	maxChainLength = 1000
)

// Options say how to read a chunk.
type Options struct {
	// Fixed reads numerals as 16.16.
	Fixed bool
	// Outer counts the top-level locals of each name that are declared ahead of
	// the chunk. It must have _ENV.
	Outer map[string]int
	// Expression reads a list of expressions, and makes a chunk that returns them.
	Expression bool
}

type parser struct {
	Options
	tokens []token
	// tok is the next token, tokens[at], and last the one before.
	tok, last *token
	at        int

	scopes
	nesting, chained int
	lineRules
	// emptyShorthand is the last one-line if or while whose body was empty. It probably lacks its "then" or
	// "do".
	emptyShorthand *token
	indentation
}

// lineRules say where the end of a line matters. Brackets and blocks suspend them.
type lineRules struct {
	// inShorthand is set in the body of a one-line if or while, and inPrint in the arguments of "?".
	inShorthand, inPrint bool
}

// Parse reads a chunk. Its error is the first that ParseAll would give, and is a *source.Error.
func Parse(text source.Text, options Options) (*Chunk, error) {
	chunk, errs := parse(text, options, 1)
	if len(errs) > 0 {
		return nil, errs[0]
	}
	return chunk, nil
}

// ParseAll reads a chunk, and goes on at the next statement after an error.
// The tree of code with errors has all its names, but cannot be compiled.
func ParseAll(text source.Text, options Options) (*Chunk, source.Errors) {
	return parse(text, options, maxErrors)
}

func parse(text source.Text, options Options, errorLimit int) (chunk *Chunk, errs source.Errors) {
	withTokens(text, options.Fixed, func(tokens []token) { chunk, errs = parseTokens(tokens, options, errorLimit) })
	return chunk, errs
}

func parseTokens(tokens []token, options Options, errorLimit int) (*Chunk, source.Errors) {
	p := &parser{Options: options, tokens: tokens}
	p.tok, p.last, p.errorLimit = &p.tokens[0], &p.tokens[0], errorLimit
	main := &Function{Pos: p.tok.Pos, Name: "top level", Vararg: true}
	p.start(main, p.Outer)
	p.try(func() { p.chunk(main) })
	return &Chunk{Main: main, Locals: p.locals}, p.errs
}

func (p *parser) chunk(main *Function) {
	if p.Expression {
		main.Body = []Stmt{&Return{main.Pos, p.expressions()}}
	} else {
		main.Body = p.statements()
	}
	for p.tok.kind != endToken {
		// A recovery may have miscounted the blocks, so one closer too many after it is not news.
		if !p.justRecovered {
			p.try(p.unexpected)
		}
		p.justRecovered = false
		p.skipLine()
		main.Body = append(main.Body, p.statements()...)
	}
	p.closeFunction()
}

func (p *parser) advance() *token {
	p.at = min(p.at+1, len(p.tokens)-1)
	p.last, p.tok = p.tok, &p.tokens[p.at]
	return p.last
}

func (p *parser) peek() *token { return &p.tokens[min(p.at+1, len(p.tokens)-1)] }

func (p *parser) accept(kind string) bool {
	if p.tok.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) *token {
	if p.tok.kind != kind {
		p.failExpected("'" + kind + "'")
	}
	return p.advance()
}

func (p *parser) name() *token {
	if p.tok.kind != nameToken {
		p.failExpected("a name")
	}
	return p.advance()
}

// expectClosing consumes the keyword or bracket that closes opener.
func (p *parser) expectClosing(opener *token, kind string) {
	if p.tok.kind == kind {
		p.noteCloser(opener)
		p.advance()
		return
	}
	if p.tok.kind == endToken {
		p.reportUnclosed(opener, kind)
		return
	}
	if kind == "end" && p.reportElseIf(opener) {
		return
	}
	if opener.line == p.tok.line {
		p.failExpected("'" + kind + "'")
	}
	p.failExpected(fmt.Sprintf("'%s' to close the '%s' of line %d", kind, opener.raw, opener.Line.Number))
}

func (p *parser) onNewLine() bool { return p.tok.line > p.last.lastLine }

func (p *parser) nest() {
	p.nesting++
	if p.nesting > maxNesting {
		p.failAt(p.tok, "the code is nested more than %d deep", maxNesting)
	}
}

func (p *parser) chain() {
	p.chained++
	if p.chained > maxChainLength {
		p.failAt(p.tok, "more than %d operators, fields, calls or elseifs in one chain", maxChainLength)
	}
}

func (p *parser) failAt(t *token, format string, args ...any) {
	if p.tok.kind == badToken {
		panic(p.tok.Errorf("%s", p.tok.text))
	}
	panic(t.Errorf(format, args...))
}

// failExpected raises "expected <what>". If the unexpected token starts a new line, it points at the end of
// the line before.
func (p *parser) failExpected(what string) {
	at := p.tok
	if p.onNewLine() && !strings.Contains(what, "to close") {
		at = p.last
	}
	p.failAt(at, "expected %s, but found %s%s", what, p.tok.describe(), p.advice())
}

func (p *parser) unexpected() {
	advice := p.advice()
	if p.tok.kind == "end" && p.emptyShorthand != nil {
		advice = fmt.Sprintf("; does the '%s' of line %d lack its 'then' or 'do'?", p.emptyShorthand.raw, p.emptyShorthand.Line.Number)
	} else if p.tok.kind == "end" && advice == "" {
		advice = "; there is no block left to close"
	}
	p.failAt(p.tok, "unexpected %s%s", p.tok.describe(), advice)
}

func (t *token) describe() string {
	if t.kind == endToken {
		return "the end of the code"
	}
	return "'" + shorten(t.raw) + "'"
}

// LowerCaseAdvice ends a message about a word that was typed in capitals.
func LowerCaseAdvice(word string) string {
	return fmt.Sprintf("; type code in lower case ('%s', not '%s'), though the console shows it in capitals", strings.ToLower(word), word)
}

// advice returns a hint for the usual mistakes of people who come from tutorials or other languages.
func (p *parser) advice() string {
	for i := p.at; i >= 0 && p.tokens[i].line >= p.last.line; i-- {
		if t := p.tokens[i]; t.kind == nameToken && lualex.IsKeyword(strings.ToLower(t.text)) {
			return LowerCaseAdvice(t.text)
		}
	}
	switch pair := p.last.kind + p.tok.kind; {
	case pair == "&&":
		return "; Lua writes 'and'"
	case pair == "||":
		return "; Lua writes 'or'"
	case pair == "++", p.tok.kind == "+" && p.peek().kind == "+":
		return "; Lua writes x+=1"
	case p.last.raw == "var" || p.last.raw == "let":
		return "; Lua writes 'local'"
	}
	return ""
}
