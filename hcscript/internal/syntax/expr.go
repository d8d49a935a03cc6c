package syntax

import (
	"strings"
	"unicode"

	"github.com/fc/fc/cart/source"
)

// MaxTerms is the most operands, operators and brackets in one expression.
const MaxTerms = 200

type operator struct {
	symbol string
	// precedence is higher for an operator that binds tighter.
	precedence int
}

// operators has longer symbols before those that they start with.
var operators = []operator{
	{"||", 1}, {"&&", 2}, {"<<", 7}, {">>", 7}, {"<=", 3}, {">=", 3}, {"==", 3}, {"!=", 3}, {"<", 3}, {">", 3},
	{"|", 4}, {"^", 5}, {"&", 6}, {"+", 8}, {"-", 8}, {"*", 9}, {"/", 9}, {"%", 9},
}

var compoundOperators = []string{"<<", ">>", "+", "-", "*", "/", "%", "&", "|", "^"}

// exprParser reads one assignment or condition. After the first error it
// reads nothing more, so its methods need not return errors.
type exprParser struct {
	*scanner
	terms int
	err   *source.Error
}

func (p *exprParser) expected(what string) {
	if p.err == nil {
		p.err = p.unexpected(what)
	}
}

func (p *exprParser) operand() Word {
	word := p.take(func(c rune) bool {
		return unicode.IsLetter(c) || '0' <= c && c <= '9' || strings.ContainsRune("_$[].", c)
	})
	if word.Text == "" {
		p.expected("a number or a variable")
	}
	return word
}

// assignment reads "d = e", "d += e", "d++", "d--" or "-d".
func (p *exprParser) assignment(s *Statement) {
	negate := p.accept("-")
	s.Target = p.operand()
	if negate || p.err != nil {
		return
	}
	for _, op := range compoundOperators {
		if p.accept(op + "=") {
			s.Op, s.Expr = op, p.binary(0)
			return
		}
		if (op == "+" || op == "-") && p.accept(op+op) {
			s.Op, s.Expr = op, &Expr{Word: Word{Text: "1", Line: p.line, Col: s.Target.Col}, Implied: true}
			return
		}
	}
	if !p.accept("=") {
		p.expected("'=' or an operator such as '+='")
		return
	}
	s.Expr = p.binary(0)
}

// binary reads an expression whose operators bind tighter than floor.
func (p *exprParser) binary(minPrecedence int) *Expr {
	left := p.unary()
	for p.err == nil {
		word, precedence := p.operator(minPrecedence)
		if precedence == 0 {
			break
		}
		left = &Expr{Word: word, Args: []*Expr{left, p.binary(precedence)}}
	}
	return left
}

func (p *exprParser) operator(minPrecedence int) (word Word, precedence int) {
	p.peek()
	word, start := p.here(), p.at
	for _, op := range operators {
		if !p.accept(op.symbol) {
			continue
		}
		if op.precedence <= minPrecedence {
			p.at = start
			break
		}
		word.Text = op.symbol
		return word, op.precedence
	}
	return word, 0
}

func (p *exprParser) unary() *Expr {
	c, word := p.peek(), p.here()
	p.terms++
	if p.terms > MaxTerms && p.err == nil {
		p.err = word.Errorf("this expression has more than %d terms; split it", MaxTerms)
	}
	switch {
	case p.err != nil:
		return nil
	case c == '-' || c == '!':
		p.at++
		word.Text = string(c)
		if next := p.peek(); c == '-' && '0' <= next && next <= '9' {
			// The sign belongs to the number, since 2147483648 alone would not fit in 32 bits.
			word.Text += p.operand().Text
			return &Expr{Word: word}
		}
		return &Expr{Word: word, Args: []*Expr{p.unary()}}
	case p.accept("("):
		inner := p.binary(0)
		p.closeBracket()
		return inner
	}
	e := &Expr{Word: p.operand()}
	e.Call = p.err == nil && p.accept("(")
	if e.Call && !p.accept(")") {
		for more := true; more && p.err == nil; more = p.accept(",") {
			e.Args = append(e.Args, p.binary(0))
		}
		p.closeBracket()
	}
	return e
}

func (p *exprParser) closeBracket() {
	if !p.accept(")") {
		p.expected("')'")
	}
}

// bracketed reads a parameter that is an expression.
func (s *scanner) bracketed() (Word, *source.Error) {
	word, start, p := s.here(), s.at, exprParser{scanner: s}
	word.Bracketed = p.unary()
	if p.err != nil {
		s.skipStatement()
	}
	word.Text = string(s.text[start:s.at])
	return word, p.err
}

// finish checks that nothing follows the expression.
func (p *exprParser) finish() *source.Error {
	switch {
	case p.err != nil || p.atStatementEnd():
	case p.peek() == '=':
		p.err = p.here().Errorf("unexpected '='; to compare, write '=='")
	default:
		p.expected("an operator")
	}
	p.skipStatement()
	return p.err
}
