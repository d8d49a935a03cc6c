package syntax

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/numeral"
)

// Limits on the size of a chunk, which keep compiling it within seconds and a gigabyte.
const (
	maxTokens    = 500_000
	maxFunctions = 20_000
)

// variationSelector follows an emoji in text from the web.
const variationSelector = "\ufe0f"

// lookalikes are what word processors and web pages put in place of Lua's characters.
var lookalikes = map[rune]struct{ name, meant string }{
	'“': {"a curly quote", `"`}, '”': {"a curly quote", `"`}, '„': {"a curly quote", `"`}, '″': {"a double prime", `"`},
	'«': {"an angle quote", `"`}, '»': {"an angle quote", `"`},
	'‘': {"a curly quote", "'"}, '’': {"a curly quote", "'"}, '‚': {"a curly quote", "'"}, '′': {"a prime", "'"}, '´': {"an accent", "'"},
	'–': {"a long dash", "- or --"}, '—': {"a long dash", "--"}, '―': {"a long dash", "--"}, '‒': {"a long dash", "-"},
	'−': {"a typeset minus", "-"}, '‐': {"a typeset hyphen", "-"}, '‑': {"a typeset hyphen", "-"},
	'×': {"a times sign", "*"}, '÷': {"a division sign", "/"}, '≤': {"a typeset sign", "<="}, '≥': {"a typeset sign", ">="}, '≠': {"a typeset sign", "!="},
	'（': {"a wide bracket", "("}, '）': {"a wide bracket", ")"}, '，': {"a wide comma", ","}, '＝': {"a wide sign", "="},
}

type scanner struct {
	lines source.Text
	src   string
	fixed bool
	at    int
	// line and col are the position of the byte at offset counted.
	counted, line, col int
}

// scan returns the tokens, of which the last is an endToken or a badToken.
func scan(text source.Text, fixed bool) []token {
	if len(text) == 0 {
		text = source.Text{{Number: 1}}
	}
	s := &scanner{lines: text, src: strings.TrimSuffix(text.String(), "\n"), fixed: fixed, col: 1}
	tokens := make([]token, 0, min(len(s.src)/3, maxTokens+1))
	for functions := 0; ; {
		t := s.next()
		if t.kind == "function" {
			functions++
		}
		if functions > maxFunctions {
			t = t.bad("the code has more than %d functions", maxFunctions)
		} else if len(tokens) == maxTokens && t.kind != endToken {
			t = t.bad("the code has more than %d tokens; long data can go in a string, for split", maxTokens)
		}
		tokens = append(tokens, t)
		if t.kind == endToken || t.kind == badToken {
			return tokens
		}
	}
}

// here starts a token at the current offset.
func (s *scanner) here() token {
	for _, r := range s.src[s.counted:s.at] {
		s.col++
		if r == '\n' {
			s.line, s.col = min(s.line+1, len(s.lines)-1), 1
		}
	}
	s.counted = s.at
	return token{Pos: Pos{&s.lines[s.line], s.col}, line: s.line, offset: s.at}
}

func (t token) bad(format string, args ...any) token {
	t.kind, t.text = badToken, fmt.Sprintf(format, args...)
	return t
}

func (s *scanner) rest() string { return s.src[s.at:] }

func (s *scanner) next() token {
	if !s.skipBlanks() {
		return s.here().bad("this long comment is never closed")
	}
	t := s.read(s.here())
	t.raw, t.lastLine = s.src[t.offset:s.at], s.here().line
	return t
}

func (s *scanner) read(t token) token {
	rest := s.rest()
	switch {
	case rest == "":
		t.kind = endToken
		return t
	case isDigit(rest[0]) || len(rest) > 1 && rest[0] == '.' && isDigit(rest[1]):
		return s.number(t)
	case rest[0] == '"' || rest[0] == '\'':
		return s.quoted(t)
	case longBracket(rest) > 0:
		return s.longString(t)
	case nameCharacter(rest) > 0:
		return s.name(t)
	}
	for _, symbol := range symbols {
		if symbol[0] == rest[0] && strings.HasPrefix(rest, symbol) {
			s.at += len(symbol)
			t.kind = symbol
			return t
		}
	}
	r, _ := utf8.DecodeRuneInString(rest)
	if like, ok := lookalikes[r]; ok {
		return t.bad("%c (U+%04X) is %s, as web pages have them; type %s in its place", r, r, like.name, like.meant)
	}
	if r == '!' {
		return t.bad("unexpected '!'; Lua writes 'not'")
	}
	return t.bad("unexpected character %q (U+%04X)", r, r)
}

// skipBlanks passes spaces and comments, and stops short of a comment that has no end.
func (s *scanner) skipBlanks() bool {
	for s.at < len(s.src) {
		rest := s.rest()
		switch r, size := utf8.DecodeRuneInString(rest); {
		case isBlank(r):
			s.at += size
		case strings.HasPrefix(rest, "--") && longBracket(rest[2:]) > 0:
			_, length := longText(rest[2:])
			if length == 0 {
				return false
			}
			s.at += 2 + length
		case strings.HasPrefix(rest, "--"), strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			s.at += len(comment)
		default:
			return true
		}
	}
	return true
}

// isBlank takes in the spaces that web pages use, the invisible ones too, and P8SCII's 11 and 12.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r >= utf8.RuneSelf && (unicode.Is(unicode.Cf, r) || r == 'ᵇ' || r == 'ᶜ')
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// nameCharacter returns the size of the first character of s if a name may have it, and otherwise 0.
func nameCharacter(s string) int {
	if s == "" {
		return 0
	}
	b, size, known := p8scii.Next(s)
	if !known {
		r, _ := utf8.DecodeRuneInString(s)
		if _, mistaken := lookalikes[r]; mistaken || isBlank(r) {
			return 0
		}
		return size
	}
	if lower := b | 0x20; lower >= 'a' && lower <= 'z' || isDigit(b) || b == '_' || b == 30 || b == 31 || b >= 128 {
		return size
	}
	return 0
}

func (s *scanner) name(t token) token {
	for size := 1; size > 0; s.at += size {
		size = nameCharacter(s.rest())
	}
	if r, size := utf8.DecodeRuneInString(s.rest()); unicode.Is(unicode.Cf, r) && nameCharacter(s.rest()[size:]) > 0 {
		return s.here().bad("there is an invisible character (U+%04X) inside this word, as web pages have them; type the word again", r)
	}
	raw := s.src[t.offset:s.at]
	t.kind = raw
	if !slices.Contains(keywords, raw) {
		t.kind, t.text = nameToken, p8scii.FromUTF8(strings.ReplaceAll(raw, variationSelector, ""))
	}
	return t
}

func (s *scanner) number(t token) token {
	base, prefix := numeral.Prefix(s.rest())
	for s.at += prefix; s.at < len(s.src) && (numeral.Digit(s.src[s.at]) < base || s.src[s.at] == '.'); {
		s.at++
	}
	if base == 10 && !s.fixed {
		s.at += exponent(s.rest())
	}
	raw := s.src[t.offset:s.at]
	n, ok := numeral.Parse(raw, s.fixed)
	switch {
	case ok:
		t.kind, t.number = numberToken, n
		return t
	case strings.Contains(raw, ".."):
		return t.bad("malformed number '%s'; put a space between a number and '..'", shorten(raw))
	}
	return t.bad("malformed number '%s'", shorten(raw))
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
	if len(after) == len(digits) || assigned || nameCharacter(after) > 0 {
		return 0
	}
	return len(s) - len(after)
}

// shorten cuts source text to a length that suits a message.
func shorten(raw string) string {
	const limit = 24
	line, _, _ := strings.Cut(raw, "\n")
	if cut := fmt.Sprintf("%.*s", limit, line); cut != raw {
		return cut + "..."
	}
	return raw
}
