package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/symbols"
)

// Tokens gives a line's words as the parser reads them, and its comment. The
// marks and blanks between them are left out.
func Tokens(line string) []symbols.Token {
	var tokens []symbols.Token
	p := parser{scanner: newScanner(&source.Line{Text: line})}
	// The line is read as if it were inside a function.
	p.function, p.tokens = &Function{Name: p.here()}, &tokens
	for p.peek() != endOfLine && len(p.errs) < MaxErrors {
		p.item()
	}
	if p.at < len(p.text) && p.text[p.at] == ';' {
		tokens = append(tokens, symbols.Token{Kind: symbols.Comment, Start: p.at, End: len(p.text)})
	}
	// The scanner counts characters.
	at, offset := 0, 0
	toBytes := func(index int) int {
		for ; at < index; at++ {
			_, size := utf8.DecodeRuneInString(line[offset:])
			offset += size
		}
		return offset
	}
	for i := range tokens {
		tokens[i].Start = toBytes(tokens[i].Start)
		tokens[i].End = toBytes(tokens[i].End)
	}
	return tokens
}

// record notes the word that has just been read, if tokens are wanted.
func (s *scanner) record(start int) {
	if s.tokens == nil || start == s.at {
		return
	}
	t := symbols.Token{Kind: symbols.Word, Start: start, End: s.at}
	switch c := s.text[start]; {
	case c == '"':
		t.Kind = symbols.Text
	case start > 0 && s.text[start-1] == '~':
		t.Kind, t.Start = symbols.Keyword, start-1
	case unicode.IsDigit(c) || strings.ContainsRune("$-", c):
		t.Kind = symbols.Number
	}
	*s.tokens = append(*s.tokens, t)
}
