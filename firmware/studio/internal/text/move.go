package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isCombining reports whether r is part of the character before it, as are an
// accent and the variation selector that ends a glyph such as ⬅️.
func isCombining(r rune) bool { return r >= 0x300 && unicode.Is(unicode.Mn, r) }

// Next is the place one character on, a line end counting as one.
func (b *Buffer) Next(p Pos) Pos {
	line := b.lines[p.Line]
	if p.Byte == len(line) {
		return b.Clamp(Pos{Line: p.Line + 1})
	}
	for i, r := range line[p.Byte:] {
		if i > 0 && !isCombining(r) {
			return Pos{p.Line, p.Byte + i}
		}
	}
	return b.LineEnd(p.Line)
}

// Prev is the place one character back.
func (b *Buffer) Prev(p Pos) Pos {
	if p.Byte == 0 && p.Line > 0 {
		return b.LineEnd(p.Line - 1)
	}
	for p.Byte > 0 {
		r, size := utf8.DecodeLastRuneInString(b.lines[p.Line][:p.Byte])
		p.Byte -= size
		if !isCombining(r) {
			break
		}
	}
	return p
}

// InWord reports whether r can be part of a name.
func InWord(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || isCombining(r)
}

// NextWord is the end of the word or mark that follows p.
func (b *Buffer) NextWord(p Pos) Pos {
	line := b.lines[p.Line]
	rest := strings.TrimLeft(line[p.Byte:], " \t")
	after := strings.TrimLeftFunc(rest, InWord)
	if end := (Pos{p.Line, len(line) - len(after)}); len(after) < len(rest) || rest == "" && end != p {
		return end
	}
	return b.Next(Pos{p.Line, len(line) - len(rest)})
}

// PrevWord is the start of the word or mark that precedes p.
func (b *Buffer) PrevWord(p Pos) Pos {
	rest := strings.TrimRight(b.lines[p.Line][:p.Byte], " \t")
	before := strings.TrimRightFunc(rest, InWord)
	if start := (Pos{p.Line, len(before)}); len(before) < len(rest) || rest == "" && start != p {
		return start
	}
	return b.Prev(Pos{p.Line, len(rest)})
}

// Word is the extent of the run of characters around p that pass the test.
func (b *Buffer) Word(p Pos, in func(rune) bool) (from, to Pos) {
	line := b.lines[p.Line]
	return Pos{p.Line, len(strings.TrimRightFunc(line[:p.Byte], in))},
		Pos{p.Line, len(line) - len(strings.TrimLeftFunc(line[p.Byte:], in))}
}

// Indent is the blanks that start line n.
func (b *Buffer) Indent(n int) string {
	line := b.lines[n]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// Matches reports whether s starts with query. Case counts only if the query has capitals.
func Matches(s, query string) bool {
	if len(s) < len(query) || query == "" {
		return false
	}
	return s[:len(query)] == query || strings.EqualFold(s[:len(query)], query) && query == strings.ToLower(query)
}

// Find is the first match of query that starts at from or later, or, going
// back, the last that starts before it. It does not wrap around.
func (b *Buffer) Find(query string, from Pos, back bool) (Pos, bool) {
	if back {
		for p := from; p != (Pos{}); {
			p = b.Prev(p)
			if Matches(b.lines[p.Line][p.Byte:], query) {
				return p, true
			}
		}
		return Pos{}, false
	}
	for p := from; p.Line < len(b.lines); p = (Pos{Line: p.Line + 1}) {
		rest := b.lines[p.Line][p.Byte:]
		for i := range rest {
			if Matches(rest[i:], query) {
				return Pos{p.Line, p.Byte + i}, true
			}
		}
	}
	return Pos{}, false
}

// Clean makes pasted text fit for a buffer: valid UTF-8 with LF line ends and no byte-order mark.
func Clean(s string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x00", "").Replace(strings.ToValidUTF8(s, "\ufffd"))
}
