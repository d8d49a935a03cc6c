package lualex

import "strings"

// LongBracket returns the length of the [[ or [==[ that starts s, or 0.
func LongBracket(s string) int {
	if !strings.HasPrefix(s, "[") {
		return 0
	}
	after := strings.TrimLeft(s[1:], "=")
	if !strings.HasPrefix(after, "[") {
		return 0
	}
	return len(s) - len(after) + 1
}

// openLong reads a string or comment whose long bracket is at an offset in s.
func openLong(kind Kind, s string, at int) Token {
	size := LongBracket(s[at:])
	return Token{kind, at + size, "]" + s[at+1:at+size-1] + "]"}.continueIn(s)
}

// continueIn extends an open token, which starts s, to its closer.
func (t Token) continueIn(s string) Token {
	if len(t.Closer) == 1 {
		return t.continueQuoted(s)
	}
	if i := strings.Index(s[t.Size:], t.Closer); i >= 0 {
		return Token{Kind: t.Kind, Size: t.Size + i + len(t.Closer)}
	}
	return Token{t.Kind, len(s), t.Closer}
}

// continueQuoted ends a string without its quote at the end of the line, unless an escape takes that in.
func (t Token) continueQuoted(s string) Token {
	for at := t.Size; at < len(s); at++ {
		switch s[at] {
		case t.Closer[0]:
			return Token{Kind: String, Size: at + 1}
		case '\n':
			return Token{Kind: String, Size: at}
		case '\\':
			rest, skips := strings.CutPrefix(s[at+1:], "z")
			if skips {
				rest = strings.TrimLeft(rest, " \t\n\r\v\f")
			}
			if rest == "" {
				return Token{String, len(s), t.Closer}
			}
			at = max(at+1, len(s)-len(rest)-1)
		}
	}
	return Token{Kind: String, Size: len(s)}
}

// MayStayOpen is a quick test that is false for most lines that leave no string or comment open.
func MayStayOpen(line string) bool {
	return strings.Contains(line, "[[") || strings.Contains(line, "[=") || strings.Contains(line, `\`)
}
