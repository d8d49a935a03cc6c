package source

import (
	"fmt"
	"strings"
	"unicode"
)

const (
	excerptWidth = 100
	shownCalls   = 12
)

// Report writes err out for a terminal: each error with its source line, a
// caret and its calls. Text that the cart controls cannot carry escape codes.
func Report(err error) string {
	var b strings.Builder
	for _, e := range List(err) {
		fmt.Fprintln(&b, Printable(e.Error()))
		if line, col := e.Excerpt(excerptWidth); line != "" {
			fmt.Fprintf(&b, "    %s\n", Printable(line))
			if col > 0 {
				fmt.Fprintf(&b, "    %*s\n", col, "^")
			}
		}
		writeCalls(&b, e.Calls)
	}
	return b.String()
}

func writeCalls(b *strings.Builder, calls []Call) {
	for i, call := range calls {
		switch hidden := len(calls) - shownCalls; {
		case hidden < 2 || i < shownCalls/2 || i >= shownCalls/2+hidden:
			fmt.Fprintf(b, "  in %s (%s)\n", Printable(call.Name), Printable(call.Pos.String()))
		case i == shownCalls/2:
			fmt.Fprintf(b, "  ... %d more calls\n", hidden)
		}
	}
}

// Excerpt is the source line without its indent, cut to width characters
// around the error, and the error's column in it (0 if not known).
func (e *Error) Excerpt(width int) (line string, col int) {
	text := []rune(strings.TrimRight(strings.ReplaceAll(e.Source, "\t", " "), " "))
	at := min(e.Pos.Col-1, len(text))
	start := 0
	for start < len(text) && text[start] == ' ' && start != at {
		start++
	}
	if at-start >= width {
		start = at - width/2
	}
	return string(text[start:min(start+width, len(text))]), max(at-start+1, 0)
}

// Printable replaces what a terminal would act on, rather than show, with a
// visible escape such as \x1b.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '\t':
			b.WriteRune(r)
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\x%02x`, r)
		case unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
