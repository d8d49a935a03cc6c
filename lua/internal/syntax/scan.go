package syntax

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/lualex"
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

type scanner struct {
	lines source.Text
	src   string
	fixed bool
	at    int
	// line and col are the position of the byte at offset counted.
	counted, line, col int
}

// tokenBuffers saves an editor from allocating megabytes of tokens at each keystroke.
var tokenBuffers = sync.Pool{New: func() any { return new([]token) }}

// withTokens passes the tokens, of which the last is an endToken, to a function that must not keep them.
func withTokens(text source.Text, fixed bool, use func([]token)) {
	buffer := tokenBuffers.Get().(*[]token)
	*buffer = scan(text, fixed, (*buffer)[:0])
	use(*buffer)
	tokenBuffers.Put(buffer)
}

func scan(text source.Text, fixed bool, tokens []token) []token {
	if len(text) == 0 {
		text = source.Text{{Number: 1}}
	}
	s := &scanner{lines: text, src: strings.TrimSuffix(text.String(), "\n"), fixed: fixed, col: 1}
	tokens = slices.Grow(tokens, min(len(s.src)/2, maxTokens)+2)
	for functions := 0; ; {
		tokens = append(tokens, token{})
		t := &tokens[len(tokens)-1]
		s.next(t)
		if t.kind == "function" {
			functions++
		}
		if functions > maxFunctions && t.kind != endToken {
			*t, s.at = t.bad("the code has more than %d functions", maxFunctions), len(s.src)
		} else if len(tokens) == maxTokens+1 && t.kind != endToken {
			*t, s.at = t.bad("the code has more than %d tokens; long data can go in a string, for split", maxTokens), len(s.src)
		}
		if t.kind == endToken {
			return tokens
		}
	}
}

// posAt is the place of an offset, which is never less than the one before.
func (s *scanner) posAt(offset int) Pos {
	for _, r := range s.src[s.counted:offset] {
		s.col++
		if r == '\n' {
			s.line, s.col = min(s.line+1, len(s.lines)-1), 1
		}
	}
	s.counted = offset
	return Pos{&s.lines[s.line], s.col}
}

func (t token) bad(format string, args ...any) token {
	t.kind, t.text = badToken, fmt.Sprintf(format, args...)
	return t
}

// next fills in the next token. Tokens are large, so the common kinds are not copied.
func (s *scanner) next(t *token) {
	for s.at < len(s.src) {
		start, lexed := s.at, lualex.Next(s.src[s.at:], s.fixed)
		s.at += lexed.Size
		if lexed.Kind == lualex.Blank || lexed.Kind == lualex.Comment && lexed.Closer == "" {
			continue
		}
		t.Pos = s.posAt(start)
		t.line, t.lastLine, t.offset, t.raw = s.line, s.line, start, s.src[start:s.at]
		switch lexed.Kind {
		case lualex.Symbol:
			t.kind = t.raw
		case lualex.Name, lualex.Keyword:
			s.word(t, lexed.Kind)
		default:
			t.lastLine += strings.Count(t.raw, "\n")
			*t = s.decode(*t, lexed)
		}
		return
	}
	t.Pos = s.posAt(s.at)
	t.kind, t.line, t.lastLine, t.offset = endToken, s.line, s.line, s.at
}

// decode gives a number or a string its value, or says what is wrong with a token.
func (s *scanner) decode(t token, lexed lualex.Token) token {
	switch lexed.Kind {
	case lualex.Number:
		return s.number(t)
	case lualex.Comment:
		return t.bad("this long comment is never closed")
	case lualex.String:
		if t.raw[0] != '[' {
			return s.quoted(t)
		} else if lexed.Closer != "" {
			return t.bad("this long string is never closed")
		}
		return t.longString()
	}
	r, _ := utf8.DecodeRuneInString(t.raw)
	if like, ok := lualex.Lookalikes[r]; ok {
		return t.bad("%c (U+%04X) is %s, as web pages have them; type %s in its place", r, r, like.Name, like.Meant)
	}
	if r == '!' {
		return t.bad("unexpected '!'; Lua writes 'not'")
	}
	return t.bad("unexpected character %q (U+%04X)", r, r)
}

func (s *scanner) word(t *token, kind lualex.Kind) {
	rest := s.src[s.at:]
	if r, size := utf8.DecodeRuneInString(rest); r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) && lualex.NameCharacter(rest[size:]) > 0 {
		t.Pos = s.posAt(s.at)
		*t = t.bad("there is an invisible character (U+%04X) inside this word, as web pages have them; type the word again", r)
		return
	}
	t.kind = t.raw
	if kind == lualex.Name {
		t.kind, t.text = nameToken, t.raw
		if utf8.RuneCountInString(t.raw) != len(t.raw) {
			t.text = p8scii.FromUTF8(strings.ReplaceAll(t.raw, variationSelector, ""))
		}
	}
}

func (s *scanner) number(t token) token {
	n, ok := numeral.Parse(t.raw, s.fixed)
	switch {
	case ok:
		t.kind, t.number = numberToken, n
		return t
	case strings.Contains(t.raw, ".."):
		return t.bad("malformed number '%s'; put a space between a number and '..'", shorten(t.raw))
	}
	return t.bad("malformed number '%s'", shorten(t.raw))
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
