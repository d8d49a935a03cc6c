package syntax

import (
	"strings"
	"unicode"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/textfile"
)

// endOfLine is what peek gives past a line's last character and at a comment.
const endOfLine = -1

// scanner walks one line.
type scanner struct {
	line *source.Line
	text []rune
	at   int
	// tokens, if set, collects the words that are read.
	tokens *[]symbols.Token
}

func newScanner(line *source.Line) *scanner {
	return &scanner{line: line, text: []rune(line.Text)}
}

// peek skips blanks and gives the next character.
func (s *scanner) peek() rune {
	for s.at < len(s.text) && unicode.IsSpace(s.text[s.at]) {
		s.at++
	}
	if s.at == len(s.text) || s.text[s.at] == ';' {
		return endOfLine
	}
	return s.text[s.at]
}

// here is an empty word at the scanner's position.
func (s *scanner) here() Word { return Word{Line: s.line, Col: s.at + 1} }

// take reads the run of characters that match.
func (s *scanner) take(matches func(rune) bool) Word {
	s.peek()
	word, start := s.here(), s.at
	for s.at < len(s.text) && matches(s.text[s.at]) {
		s.at++
	}
	word.Text = string(s.text[start:s.at])
	s.record(start)
	return word
}

// accept reads the symbol if it comes next.
func (s *scanner) accept(symbol string) bool {
	s.peek()
	end := s.at + len(symbol)
	if end > len(s.text) || string(s.text[s.at:end]) != symbol {
		return false
	}
	s.at = end
	return true
}

// atStatementEnd reports whether the line ends or another statement starts.
func (s *scanner) atStatementEnd() bool {
	c := s.peek()
	return c == endOfLine || c == '#' || c == '~'
}

func (s *scanner) skipStatement() {
	for !s.atStatementEnd() {
		s.at++
	}
}

// name reads a word that runs until a blank or a mark.
func (s *scanner) name() (Word, *source.Error) {
	word := s.take(func(c rune) bool { return !unicode.IsSpace(c) && !strings.ContainsRune(";:#~", c) })
	for i, c := range []rune(word.Text) {
		if isInvalidChar(c) {
			return word, invalidCharError(s.line, word.Col+i, c)
		}
	}
	return word, nil
}

// quoted reads a text. A backslash keeps the character after it in the text,
// and both are left for the compiler to read.
func (s *scanner) quoted() (Word, *source.Error) {
	word := s.here()
	word.Quoted = true
	for end := s.at + 1; end < len(s.text); end++ {
		switch s.text[end] {
		case '\\':
			end++
		case '"':
			word.Text = string(s.text[s.at+1 : end])
			s.at = end + 1
			s.record(word.Col - 1)
			return word, nil
		}
	}
	hint := textfile.QuoteHint(string(s.text[s.at:]))
	s.at = len(s.text)
	s.record(word.Col - 1)
	return word, word.Errorf("this text has no closing quote%s", hint)
}

// unexpected describes what comes next, when it is not what was wanted.
func (s *scanner) unexpected(wanted string) *source.Error {
	switch c := s.peek(); {
	case c == endOfLine:
		return s.here().Errorf("expected %s, but the line ends", wanted)
	case isInvalidChar(c):
		return invalidCharError(s.line, s.at+1, c)
	default:
		return s.here().Errorf("expected %s, found '%c'", wanted, c)
	}
}

func isInvalidChar(c rune) bool {
	return unicode.IsControl(c) || c > unicode.MaxASCII && !unicode.IsLetter(c)
}

// invalidCharError names a character that has no place in code, such as a word
// processor's quotes and dashes.
func invalidCharError(line *source.Line, col int, c rune) *source.Error {
	hint := ""
	switch {
	case unicode.Is(unicode.Quotation_Mark, c):
		hint = `; write a plain "`
	case unicode.Is(unicode.Dash, c):
		hint = "; write a plain -"
	}
	return line.Errorf(col, "unexpected character %#U%s", c, hint)
}
