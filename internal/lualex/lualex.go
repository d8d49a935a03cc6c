// Package lualex cuts PICO-8's dialect of Lua into tokens. It accepts any text,
// whole or a line at a time, so the parser, includes and the editors all use it.
// What a token means, and what is wrong with it, is for the parser to say.
package lualex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/internal/p8scii"
)

// Kind is a class of token.
type Kind uint8

// The kinds of token. Invalid is one character that has no place in code.
const (
	Invalid Kind = iota
	Blank
	Comment
	Name
	Keyword
	Number
	String
	Symbol
)

// Token is the start of a text.
type Token struct {
	Kind Kind
	// Size is in bytes.
	Size int
	// Closer is what a string or comment still waits for, if it goes on past the text.
	Closer string
}

// Keywords are the reserved words.
var Keywords = strings.Fields(`and break do else elseif end false for function goto if in
	local nil not or repeat return then true until while`)

// symbols has the longest first.
var symbols = strings.Fields(`>>>= <<>= >><= ... ..= ^^= <<= >>= >>> <<> >><
	+= -= *= /= \= %= ^= &= |= == ~= != <= >= << >> ^^ .. ::
	+ - * / \ % ^ & | ~ # @ $ ? < > = ( ) { } [ ] ; : , .`)

var keywordsByStart, symbolsByStart = byFirstByte(Keywords), byFirstByte(symbols)

func byFirstByte(words []string) (table [256][]string) {
	for _, word := range words {
		table[word[0]] = append(table[word[0]], word)
	}
	return table
}

// IsKeyword reports whether a word is reserved.
func IsKeyword(word string) bool {
	return word != "" && Next(word, true) == Token{Kind: Keyword, Size: len(word)}
}

// IsName reports whether a word can name a variable.
func IsName(word string) bool {
	return word != "" && Next(word, true) == Token{Kind: Name, Size: len(word)}
}

// Next reads the token that starts s, which must not be empty. With fixed, numerals have no exponents.
func Next(s string, fixed bool) Token {
	if isLetter(s[0]) {
		return word(s)
	}
	if size := blanks(s); size > 0 {
		return Token{Kind: Blank, Size: size}
	}
	switch c := s[0]; {
	case isDigit(c) || c == '.' && len(s) > 1 && isDigit(s[1]):
		return Token{Kind: Number, Size: numeral(s, fixed)}
	case c == '"' || c == '\'':
		return Token{String, 1, s[:1]}.continueIn(s)
	case c == '[' && LongBracket(s) > 0:
		return openLong(String, s, 0)
	case strings.HasPrefix(s, "--") && LongBracket(s[2:]) > 0:
		return openLong(Comment, s, 2)
	case strings.HasPrefix(s, "--") || strings.HasPrefix(s, "//"):
		comment, _, _ := strings.Cut(s, "\n")
		return Token{Kind: Comment, Size: len(comment)}
	case NameCharacter(s) > 0:
		return word(s)
	}
	for _, symbol := range symbolsByStart[s[0]] {
		if strings.HasPrefix(s, symbol) {
			return Token{Kind: Symbol, Size: len(symbol)}
		}
	}
	_, size := utf8.DecodeRuneInString(s)
	return Token{Kind: Invalid, Size: size}
}

// Resume reads the rest of a token that has a Closer from the start of the next line.
func (t Token) Resume(line string) Token { return Token{t.Kind, 0, t.Closer}.continueIn(line) }

// Line visits the tokens of a line, given the last token of the line before, and returns its own last token.
func Line(line string, last Token, visit func(start int, t Token)) Token {
	at := 0
	if last.Closer != "" {
		last = last.Resume(line)
		visit(0, last)
		at = last.Size
	}
	for ; at < len(line); at += last.Size {
		last = Next(line[at:], false)
		visit(at, last)
	}
	return last
}

func blanks(s string) (size int) {
	for size < len(s) && (s[size] <= ' ' || s[size] >= utf8.RuneSelf) {
		r, n := utf8.DecodeRuneInString(s[size:])
		if !isBlank(r) {
			break
		}
		size += n
	}
	return size
}

// isBlank takes in the spaces that web pages use, the invisible ones too, and P8SCII's 11 and 12.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && (unicode.Is(unicode.Cf, r) || r == 'ᵇ' || r == 'ᶜ')
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// NameCharacter returns the size of the first character of s if a name may have it, and otherwise 0.
func NameCharacter(s string) int {
	if s == "" {
		return 0
	}
	b, size, known := p8scii.Next(s)
	if !known {
		r, _ := utf8.DecodeRuneInString(s)
		if _, mistaken := Lookalikes[r]; mistaken || isBlank(r) {
			return 0
		}
		return size
	}
	if isLetter(b) || isDigit(b) || b == '_' || b == 30 || b == 31 || b >= 128 {
		return size
	}
	return 0
}

func word(s string) Token {
	t := Token{Kind: Name}
	for t.Size < len(s) && isLetter(s[t.Size]) {
		t.Size++
	}
	for size := 1; size > 0; t.Size += size {
		size = NameCharacter(s[t.Size:])
	}
	for _, keyword := range keywordsByStart[s[0]] {
		if keyword == s[:t.Size] {
			t.Kind = Keyword
		}
	}
	return t
}

func numeral(s string, fixed bool) int {
	digits, prefix := "0123456789.", 0
	if len(s) > 1 && s[0] == '0' {
		switch s[1] | 0x20 {
		case 'x':
			digits, prefix = "0123456789abcdefABCDEF.", 2
		case 'b':
			digits, prefix = "01.", 2
		}
	}
	size := len(s) - len(strings.TrimLeft(s[prefix:], digits))
	if prefix == 0 && !fixed {
		size += exponent(s[size:])
	}
	return size
}

// exponent returns the length of the exponent that starts s, or 0. PICO-8 has no exponents and reads
// a=1e2=3 as two assignments, so text that can be read that way is not taken for one.
func exponent(s string) int {
	if s == "" || s[0]|0x20 != 'e' {
		return 0
	}
	digits := s[1:]
	if strings.HasPrefix(digits, "+") || strings.HasPrefix(digits, "-") {
		digits = digits[1:]
	}
	after := strings.TrimLeft(digits, "0123456789")
	next := strings.TrimLeft(after, " \t")
	assigned := strings.HasPrefix(next, "=") && !strings.HasPrefix(next, "==")
	if len(after) == len(digits) || assigned || NameCharacter(after) > 0 {
		return 0
	}
	return len(s) - len(after)
}
