package syntax

import (
	"strconv"
	"strings"

	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/p8scii"
)

// escapes has each escape letter at the index of its byte, from 1.
const escapes = `*#-|+^abtnvfr`

// longString decodes a string in long brackets.
func (t token) longString() token {
	size := lualex.LongBracket(t.raw)
	t.kind, t.text = stringToken, p8scii.FromUTF8(strings.TrimPrefix(t.raw[size:len(t.raw)-size], "\n"))
	return t
}

// quoted decodes a string in quotes.
func (s *scanner) quoted(t token) token {
	var text []byte
	for at := 1; ; {
		switch rest := t.raw[at:]; {
		case rest == "":
			return t.bad("this string is not closed on its line%s", curlyQuoteIn(t.raw))
		case rest[0] == t.raw[0]:
			t.kind, t.text = stringToken, string(text)
			return t
		case rest[0] == '\\':
			bytes, size := escape(rest[1:])
			if size == 0 {
				t.Pos = s.posAt(t.offset + at)
				return t.bad(`unknown escape '%.2s'; a backslash itself is written \\`, strings.TrimSpace(s.src[t.offset+at:]))
			}
			text, at = append(text, bytes...), at+1+size
		default:
			b, size, known := p8scii.Next(rest)
			if known {
				text = append(text, b)
			} else {
				text = append(text, rest[:size]...)
			}
			at += size
		}
	}
}

func curlyQuoteIn(raw string) string {
	for _, r := range raw {
		if like := lualex.Lookalikes[r]; like.Meant == raw[:1] {
			return "; " + string(r) + " is " + like.Name + ", where a straight one belongs"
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
	for size < min(len(s), 3) && s[size] >= '0' && s[size] <= '9' {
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
