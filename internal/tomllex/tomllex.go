// Package tomllex cuts TOML into tokens for the editors, which colour and complete text that is
// unfinished. The parser that reads carts cannot serve them: it gives no tokens, and stops at the first error.
package tomllex

import (
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/internal/symbols"
)

// Token is the start of a text.
type Token struct {
	// Kind is Keyword for the whole of a table's header.
	Kind symbols.TokenKind
	// Size is in bytes.
	Size int
	// Closer is the triple quote that a string still waits for, if it goes on past the line.
	Closer string
}

// Next reads the token that starts s, which is the rest of a line and must not be empty.
func Next(s string) Token {
	switch first := s[0]; {
	case first == '#':
		return Token{Kind: symbols.Comment, Size: len(s)}
	case strings.HasPrefix(s, `"""`) || strings.HasPrefix(s, "'''"):
		t := Resume(s[3:], s[:3])
		t.Size += 3
		return t
	case first == '"' || first == '\'':
		size, _ := stringEnd(s[1:], s[:1])
		return Token{Kind: symbols.Text, Size: 1 + size}
	case isDigit(first) || len(s) > 1 && (first == '-' || first == '+') && isDigit(s[1]):
		return Token{Kind: symbols.Number, Size: span(s, ".:+")}
	case inBareKey(first):
		return Token{Kind: symbols.Word, Size: span(s, "")}
	}
	if size := headerSize(s); size > 0 {
		return Token{Kind: symbols.Keyword, Size: size}
	}
	_, size := utf8.DecodeRuneInString(s)
	return Token{Kind: symbols.Mark, Size: size}
}

// Resume reads the rest of a string that has a Closer from the start of the next line.
func Resume(line, closer string) Token {
	size, closed := stringEnd(line, closer)
	if !closed {
		return Token{symbols.Text, size, closer}
	}
	// Up to two quotes just inside the closer belong to the string.
	for limit := min(size+2, len(line)); size < limit && line[size] == closer[0]; {
		size++
	}
	return Token{Kind: symbols.Text, Size: size}
}

// stringEnd is the offset after the closer, or the length of s if it has none.
func stringEnd(s, closer string) (size int, closed bool) {
	for i := 0; i < len(s); i++ {
		if strings.HasPrefix(s[i:], closer) {
			return i + len(closer), true
		}
		if s[i] == '\\' && closer[0] == '"' {
			i++
		}
	}
	return len(s), false
}

// headerSize measures [name] or [[name]], and is 0 for the start of an array.
func headerSize(s string) int {
	inside := strings.TrimPrefix(strings.TrimPrefix(s, "["), "[")
	brackets := len(s) - len(inside)
	if brackets == 0 || inside == "" || inside[0] < 'a' || inside[0] > 'z' {
		return 0
	}
	if word := inside[:span(inside, "")]; word == "true" || word == "false" {
		return 0
	}
	end := strings.Index(s, "]]"[:brackets])
	if end < 0 {
		return 0
	}
	return end + brackets
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func inBareKey(c byte) bool {
	return c == '_' || c == '-' || isDigit(c) || c|0x20 >= 'a' && c|0x20 <= 'z'
}

// span is the length of the first byte of s, and of the key's characters and the others that follow it.
func span(s, others string) int {
	size := 1
	for size < len(s) && (inBareKey(s[size]) || strings.IndexByte(others, s[size]) >= 0) {
		size++
	}
	return size
}
