// Package text is an editable buffer of lines, with positions and a cursor in it.
package text

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Pos is a place between characters: a line and a byte offset, both from 0.
type Pos struct{ Line, Byte int }

// Compare orders two places.
func (p Pos) Compare(q Pos) int {
	return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Byte, q.Byte))
}

// After is where s ends if it starts at p.
func (p Pos) After(s string) Pos {
	last := strings.LastIndexByte(s, '\n')
	if last < 0 {
		return Pos{p.Line, p.Byte + len(s)}
	}
	return Pos{p.Line + strings.Count(s, "\n"), len(s) - last - 1}
}

// Edit says that Old, which started at At, became New.
type Edit struct {
	At       Pos
	Old, New string
}

// Inverse is the edit that takes e back.
func (e Edit) Inverse() Edit { return Edit{At: e.At, Old: e.New, New: e.Old} }

// Shift is where a place is after the edit. One within the text that was replaced goes to its start.
func (e Edit) Shift(p Pos) Pos {
	oldEnd, newEnd := e.At.After(e.Old), e.At.After(e.New)
	switch {
	case p.Compare(e.At) <= 0:
		return p
	case p.Compare(oldEnd) < 0:
		return e.At
	case p.Line == oldEnd.Line:
		return Pos{newEnd.Line, newEnd.Byte + p.Byte - oldEnd.Byte}
	}
	return Pos{p.Line + newEnd.Line - oldEnd.Line, p.Byte}
}

// Buffer is text with LF line ends. It always has at least one line.
type Buffer struct {
	// OnEdit, if set, is called for each Replace.
	OnEdit func(Edit)
	// OnApply, if set, is called for every change, an undo too.
	OnApply func(Edit)

	lines        []string
	firstChanged int
}

// New makes a buffer that holds s.
func New(s string) *Buffer { return &Buffer{lines: strings.Split(s, "\n")} }

// Len is the number of lines.
func (b *Buffer) Len() int { return len(b.lines) }

// Line is line n, without its end.
func (b *Buffer) Line(n int) string { return b.lines[n] }

// String is the whole text.
func (b *Buffer) String() string { return strings.Join(b.lines, "\n") }

// LineEnd is the end of line n.
func (b *Buffer) LineEnd(n int) Pos { return Pos{n, len(b.lines[n])} }

// End is the end of the text.
func (b *Buffer) End() Pos { return b.LineEnd(len(b.lines) - 1) }

// Clamp is the nearest place to p that lies in the text and not within a character.
func (b *Buffer) Clamp(p Pos) Pos {
	switch {
	case p.Line < 0:
		return Pos{}
	case p.Line >= len(b.lines):
		return b.End()
	}
	line := b.lines[p.Line]
	p.Byte = min(max(p.Byte, 0), len(line))
	for p.Byte > 0 && p.Byte < len(line) && !utf8.RuneStart(line[p.Byte]) {
		p.Byte--
	}
	return p
}

// Slice is the text between two places.
func (b *Buffer) Slice(from, to Pos) string {
	if from.Line == to.Line {
		return b.lines[from.Line][from.Byte:to.Byte]
	}
	parts := slices.Clone(b.lines[from.Line : to.Line+1])
	parts[0] = parts[0][from.Byte:]
	parts[len(parts)-1] = parts[len(parts)-1][:to.Byte]
	return strings.Join(parts, "\n")
}

// Replace puts s in place of the text between two places, and returns its end.
func (b *Buffer) Replace(from, to Pos, s string) Pos {
	if edit := (Edit{At: from, Old: b.Slice(from, to), New: s}); edit.Old != s {
		b.Apply(edit)
		if b.OnEdit != nil {
			b.OnEdit(edit)
		}
	}
	return from.After(s)
}

// Set makes s the whole text, by replacing only the part that differs.
func (b *Buffer) Set(s string) {
	old := b.String()
	head := 0
	for head < min(len(old), len(s)) && old[head] == s[head] {
		head++
	}
	tail := 0
	for head+tail < min(len(old), len(s)) && old[len(old)-1-tail] == s[len(s)-1-tail] {
		tail++
	}
	b.Replace(Pos{}.After(old[:head]), Pos{}.After(old[:len(old)-tail]), s[head:len(s)-tail])
}

// Apply makes an edit without calling OnEdit, as undo must.
func (b *Buffer) Apply(e Edit) {
	to := e.At.After(e.Old)
	joined := b.lines[e.At.Line][:e.At.Byte] + e.New + b.lines[to.Line][to.Byte:]
	b.lines = slices.Replace(b.lines, e.At.Line, to.Line+1, strings.Split(joined, "\n")...)
	b.firstChanged = min(b.firstChanged, e.At.Line)
	if b.OnApply != nil {
		b.OnApply(e)
	}
}

// TakeFirstChanged is the first line that has changed since the last call, or Len if none has.
func (b *Buffer) TakeFirstChanged() int {
	first := min(b.firstChanged, len(b.lines))
	b.firstChanged = len(b.lines)
	return first
}
