package syntax

import (
	"strconv"
	"strings"

	"github.com/fc/fc/internal/p8scii"
)

// escapes has each escape letter at the index of its byte, from 1.
const escapes = `*#-|+^abtnvfr`

// longBracket returns the length of the [[ or [==[ that starts s, or 0.
func longBracket(s string) int {
	if !strings.HasPrefix(s, "[") {
		return 0
	}
	after := strings.TrimLeft(s[1:], "=")
	if !strings.HasPrefix(after, "[") {
		return 0
	}
	return len(s) - len(after) + 1
}

// longText reads from a long bracket to its match. The length is 0 if there is none.
func longText(s string) (text string, length int) {
	size := longBracket(s)
	text, _, closed := strings.Cut(s[size:], "]"+s[1:size-1]+"]")
	if !closed {
		return "", 0
	}
	return text, len(text) + 2*size
}

func (s *scanner) longString(t token) token {
	text, length := longText(s.rest())
	if length == 0 {
		return t.bad("this long string is never closed")
	}
	s.at += length
	t.kind, t.text = stringToken, p8scii.FromUTF8(strings.TrimPrefix(text, "\n"))
	return t
}

func (s *scanner) quoted(t token) token {
	quote := s.src[s.at]
	var text []byte
	for s.at++; ; {
		rest := s.rest()
		switch {
		case rest == "" || rest[0] == '\n':
			return t.bad("this string is not closed on its line%s", curlyQuoteIn(s.src[t.offset:s.at]))
		case rest[0] == quote:
			s.at++
			t.kind, t.text = stringToken, string(text)
			return t
		case rest[0] == '\\':
			bytes, size := escape(rest[1:])
			if size == 0 {
				return s.here().bad(`unknown escape '%.2s'; a backslash itself is written \\`, strings.TrimSpace(rest))
			}
			text, s.at = append(text, bytes...), s.at+1+size
		default:
			b, size, known := p8scii.Next(rest)
			if known {
				text = append(text, b)
			} else {
				text = append(text, rest[:size]...)
			}
			s.at += size
		}
	}
}

func curlyQuoteIn(raw string) string {
	for _, r := range raw {
		if like := lookalikes[r]; like.meant == raw[:1] {
			return "; " + string(r) + " is " + like.name + ", where a straight one belongs"
		}
	}
	return ""
}

// escape reads what follows a backslash. The size is 0 if it is no escape.
func escape(s string) (bytes string, size int) {
	if s == "" {
		return "", 0
	}
	if i := strings.IndexByte(escapes, s[0]); i >= 0 {
		return string(rune(i + 1)), 1
	}
	switch s[0] {
	case '\\', '"', '\'', '\n':
		return s[:1], 1
	case 'z':
		return "", len(s) - len(strings.TrimLeft(s[1:], " \t\n\r\v\f"))
	case 'x':
		if len(s) < 3 {
			return "", 0
		}
		return escapedByte(s[1:3], 16, 3)
	}
	for size < min(len(s), 3) && isDigit(s[size]) {
		size++
	}
	return escapedByte(s[:size], 10, size)
}

func escapedByte(digits string, base, size int) (string, int) {
	n, err := strconv.ParseUint(digits, base, 8)
	if err != nil {
		return "", 0
	}
	return string([]byte{byte(n)}), size
}
