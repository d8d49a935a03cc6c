package textfile_test

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/fc/fc/internal/textfile"
)

var cleaned = map[string]string{
	"":                          "",
	"a\nb":                      "a\nb\n",
	"a\r\n\r\nb\r\n":            "a\n\nb\n",
	"a\r\rb\r":                  "a\n\nb\n",
	"a\r\r\nb\r\r\n":            "a\nb\n",
	"a\rb\nc\n":                 "a\rb\nc\n",
	"\ufeff\ufeffé\n\x1a":       "é\n",
	"caf\xe9 \x80":              "café €\n",
	"\xff\xfea\x00\n\x00":       "a\n",
	"\xff\xfea\x00\n":           "a\n",
	"\xff\xfe\x3d\xd8a\x00":     "\ufffda\n",
	"\xfe\xff\xd8\x3d\xdc\x31":  "🐱\n",
	"a\x00\r\x00\n\x00\xe9\x00": "a\né\n",
}

func TestClean(t *testing.T) {
	for data, want := range cleaned {
		if got := textfile.Clean([]byte(data)); got != want {
			t.Errorf("Clean(%q) = %q, want %q", data, got, want)
		}
	}
}

func TestNewLinesAreSavedLikeTheOld(t *testing.T) {
	f := textfile.Parse([]byte("\ufeffa\r\nb\nc\r\nd"))
	if got, want := string(f.Encode([]string{"a", "new", "b", "d", "last"})), "\ufeffa\r\nnew\r\nb\nd\r\nlast"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for data := range cleaned {
		f.Add([]byte(data))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file := textfile.Parse(data)
		text := textfile.Join(file.Lines())
		if !utf8.ValidString(text) {
			t.Errorf("%q is not UTF-8", text)
		}
		// Broken UTF-16 is mended on reading, and so cannot come back.
		broken := strings.ContainsRune(text, utf8.RuneError) || len(data)%2 == 1 && data[0] >= 0xfe
		if again := file.Encode(file.Lines()); !broken && !bytes.Equal(again, data) {
			t.Errorf("%q came back as %q", data, again)
		}
	})
}

func TestBytesThatWindows1252LeavesUndefinedAreKept(t *testing.T) {
	const undefined = "\x81\x8d\x8f\x90\x9d"
	f := textfile.Parse([]byte(undefined + "\x9f\n"))
	line := f.Lines()[0]
	if want := "\u0081\u008d\u008f\u0090\u009dŸ"; line != want {
		t.Errorf("read %q, want %q", line, want)
	}
	if got, want := string(f.Encode([]string{"new", line})), "new\n"+undefined+"\x9f\n"; got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}
