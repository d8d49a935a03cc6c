// Package textfile reads text files as people save them, and writes them back
// in the same way.
//
// A file may be UTF-8 or UTF-16, with or without a byte-order mark, and may end
// its lines with LF, CRLF or CR. Bytes that are not UTF-8 are Windows-1252.
package textfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Clean gives the text of a file as UTF-8, with every line ended by LF.
func Clean(data []byte) string { return Join(Parse(data).Lines()) }

// CheckLines refuses a file of too many lines before Parse spends memory on each.
func CheckLines(data []byte, maxLines int) error {
	if max(bytes.Count(data, []byte("\n")), bytes.Count(data, []byte("\r"))) > maxLines {
		return fmt.Errorf("the file is too long: the limit is %d lines", maxLines)
	}
	return nil
}

// QuoteHint ends a message about a missing quote, if the text has a curly one in its place.
func QuoteHint(text string) string {
	at := strings.IndexAny(text, "“”„")
	if at < 0 {
		return ""
	}
	r, _ := utf8.DecodeRuneInString(text[at:])
	return fmt.Sprintf("; %c (%U) is a curly quote, where a straight one belongs", r, r)
}

// Split cuts clean text into lines. The last one needs no LF.
func Split(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Join ends each line with LF.
func Join(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

// File is a text file that remembers how it was saved.
type File struct {
	// Legacy gives the meaning of a byte that is not UTF-8.
	Legacy func(byte) string

	charset charset
	lines   []line
	// end is the line end that new lines get.
	end string
	// noFinalNewline is set if the last line has no line end.
	noFinalNewline bool
	// prefix is repeated byte-order marks, and suffix is the Ctrl-Z with which DOS tools end a file.
	prefix, suffix string
}

type line struct{ raw, end string }

// Parse splits a file into lines. Where LF is the usual line end, a lone CR is
// part of its line: PICO-8 strings hold such bytes.
func Parse(data []byte) *File {
	f := &File{Legacy: windows1252, charset: detect(data), end: "\n"}
	whole := f.charset.decode(data)
	trimmed := strings.TrimRight(whole, "\x1a")
	text := strings.TrimLeft(trimmed, "\ufeff")
	f.prefix, f.suffix = trimmed[:len(trimmed)-len(text)], whole[len(trimmed):]
	lf, crlf := strings.Count(text, "\n"), strings.Count(text, "\r\n")
	breaks := "\n"
	switch {
	case strings.Count(text, "\r")-crlf > lf:
		f.end, breaks = "\r", "\r\n"
	case crlf > lf-crlf:
		f.end = "\r\n"
	}
	f.lines = make([]line, 0, lf+1)
	for text != "" {
		at := strings.IndexAny(text, breaks)
		if at < 0 {
			f.lines, f.noFinalNewline = append(f.lines, line{text, f.end}), true
			break
		}
		next := at + 1
		if strings.HasPrefix(text[at:], "\r\n") {
			next++
		}
		raw := strings.TrimRight(text[:at], "\r")
		f.lines = append(f.lines, line{raw, text[len(raw):next]})
		text = text[next:]
	}
	return f
}

// Lines gives the file's lines as UTF-8, without their ends.
func (f *File) Lines() []string {
	lines := make([]string, len(f.lines))
	for i, l := range f.lines {
		lines[i] = f.text(l.raw)
	}
	return lines
}

func (f *File) text(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	var b strings.Builder
	for raw != "" {
		r, size := utf8.DecodeRuneInString(raw)
		if r == utf8.RuneError && size == 1 {
			b.WriteString(f.Legacy(raw[0]))
		} else {
			b.WriteRune(r)
		}
		raw = raw[size:]
	}
	return b.String()
}

// Encode gives the bytes of the file with the given lines in place of its own.
// A line that it had before keeps its bytes and its line end.
func (f *File) Encode(lines []string) []byte {
	old := f.Lines()
	tail := 0
	for tail < min(len(old), len(lines)) && old[len(old)-1-tail] == lines[len(lines)-1-tail] {
		tail++
	}
	// Lines that read the same are used up in order, so those before the first edit match themselves.
	known := map[string][]line{}
	for i, text := range old[:len(old)-tail] {
		known[text] = append(known[text], f.lines[i])
	}
	var b strings.Builder
	for i, text := range lines {
		l, fromEnd := line{text, f.end}, len(lines)-i
		if fromEnd <= tail {
			l = f.lines[len(old)-fromEnd]
		} else if same := known[text]; len(same) > 0 {
			l, known[text] = same[0], same[1:]
		}
		b.WriteString(l.raw)
		if fromEnd > 1 || !f.noFinalNewline || text == "" {
			b.WriteString(l.end)
		}
	}
	return f.charset.encode(f.prefix + b.String() + f.suffix)
}
