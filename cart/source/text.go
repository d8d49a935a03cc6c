// Package source holds text that remembers where the user wrote it, and the
// errors that point into it.
package source

import (
	"fmt"
	"strings"
)

// Pos is a place in a file. Line and Col count from 1, Col in characters;
// zero means that the part is not known.
type Pos struct {
	File      string
	Line, Col int
}

// String gives file:line:column, without the parts that are not known.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// Line is one line of UTF-8, without its line end, and where it came from.
type Line struct {
	File   string
	Number int
	Text   string
}

// At is the place of the line's col-th character.
func (l Line) At(col int) Pos { return Pos{File: l.File, Line: l.Number, Col: col} }

// Errorf makes an error that points at the line's col-th character.
func (l Line) Errorf(col int, format string, args ...any) *Error {
	return &Error{Pos: l.At(col), Message: fmt.Sprintf(format, args...), Source: l.Text}
}

// Text is a section of a cart with its includes put in place.
type Text []Line

// NewText splits s, which has LF line ends, into the lines of the named file.
func NewText(file, s string) Text {
	var text Text
	for line := range strings.Lines(s) {
		text = append(text, Line{File: file, Number: len(text) + 1, Text: strings.TrimSuffix(line, "\n")})
	}
	return text
}

// String joins the lines, ending each with LF.
func (t Text) String() string {
	size := len(t)
	for _, line := range t {
		size += len(line.Text)
	}
	var b strings.Builder
	b.Grow(size)
	for _, line := range t {
		b.WriteString(line.Text)
		b.WriteByte('\n')
	}
	return b.String()
}
