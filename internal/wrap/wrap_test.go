package wrap_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/fc/fc/internal/wrap"
)

// cells makes ASCII one cell wide, and every other character two.
func cells(text string) (width, size int) {
	_, size = utf8.DecodeRuneInString(text)
	return min(size, 2), size
}

func TestLines(t *testing.T) {
	for _, test := range []struct {
		text       string
		width      int
		breakAfter string
		want       []string
	}{
		{"", 5, "", []string{""}},
		{"one two three", 7, "", []string{"one two", "three"}},
		{"one   two", 3, "", []string{"one", "two"}},
		{"a\n\nb", 5, "", []string{"a", "", "b"}},
		{" indented", 5, "", []string{" inde", "nted"}},
		{"f(a,b,cde)", 8, "", []string{"f(a,b,cd", "e)"}},
		{"f(a,b,cde)", 8, ",", []string{"f(a,b,", "cde)"}},
		{"a b,c,d", 6, ",", []string{"a", "b,c,d"}},
		{"語語語x", 5, "", []string{"語語", "語x"}},
		{"語語", 0, "", []string{"語", "語"}},
	} {
		if got := wrap.Lines(test.text, test.width, cells, test.breakAfter); !slices.Equal(got, test.want) {
			t.Errorf("%q in %d: got %q, want %q", test.text, test.width, got, test.want)
		}
	}
}
