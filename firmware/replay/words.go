package replay

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/textfile"
)

// words is a scanner for one line. After the first error it acts as if the line had ended.
type words struct {
	line source.Line
	rest string
	// start is the byte at which the last word began.
	start int
	err   *source.Error
}

func newWords(line source.Line) *words { return &words{line: line, rest: line.Text} }

func (w *words) failf(format string, args ...any) {
	if w.err == nil {
		w.err = source.Errorf(w.line.At(utf8.RuneCountInString(w.line.Text[:w.start])+1), format, args...)
	}
	w.rest = ""
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' }

func (w *words) skipSeparators() {
	w.rest = strings.TrimLeftFunc(w.rest, isSeparator)
	w.start = len(w.line.Text) - len(w.rest)
}

// raw takes the next word as written. It gives "" at the end or at a comment.
func (w *words) raw() string {
	w.skipSeparators()
	end := strings.IndexFunc(w.rest, func(r rune) bool { return isSeparator(r) || r == '#' })
	if end < 0 {
		end = len(w.rest)
	}
	word := w.rest[:end]
	w.rest = w.rest[end:]
	return word
}

func (w *words) next() string { return strings.ToLower(w.raw()) }

func (w *words) peek() string {
	ahead := *w
	return ahead.next()
}

func (w *words) number(what string, minimum, maximum int) int {
	word := w.next()
	n, err := strconv.Atoi(word)
	if word == "" {
		w.failf("the line ends where %s should be", what)
	} else if err != nil || n < minimum || n > maximum {
		w.failf("expected %s from %d to %d, not '%s'", what, minimum, maximum, word)
	}
	return n
}

func (w *words) frames() (from, to int) {
	word := w.next()
	// Word processors turn the hyphen of a range into a dash.
	first, last, isRange := strings.Cut(strings.Replace(word, "–", "-", 1), "-")
	if !isRange {
		last = first
	}
	a, errFirst := strconv.ParseUint(first, 10, 31)
	b, errLast := strconv.ParseUint(last, 10, 31)
	switch {
	case errFirst != nil || errLast != nil:
		w.failf("expected a frame such as 30 or a range such as 30-60, not '%s'", word)
	case b < a:
		w.failf("the range %s ends before it starts", word)
	}
	return int(a), int(b)
}

func (w *words) keys() (keys console.Keys) {
	for w.peek() != "" {
		var key device.Key
		if err := key.UnmarshalText([]byte(w.next())); err != nil {
			w.failf("%v", err)
		}
		keys.Set(key, true)
	}
	return keys
}

func (w *words) quoted() string {
	w.skipSeparators()
	quoted, err := strconv.QuotedPrefix(w.rest)
	if err != nil {
		w.failf("expected text in double quotes%s", textfile.QuoteHint(w.rest))
		return ""
	}
	w.rest = w.rest[len(quoted):]
	text, _ := strconv.Unquote(quoted)
	return p8scii.FromUTF8(text)
}
