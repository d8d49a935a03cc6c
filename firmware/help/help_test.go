package help_test

import (
	"slices"
	"testing"

	"github.com/fc/fc/firmware/help"
)

func TestFindIgnoresCaseAndPunctuation(t *testing.T) {
	index := help.All()
	for asked, want := range map[string][]string{
		"SPR":           {"spr"},
		"spr()":         {"spr"},
		"?":             {"print", "_Print"},
		"#_endif":       {"_EndIf"},
		"Anim_Done":     {"_If(Anim_Done)"},
		"hero:move":     {"o:move", "move"},
		"no_such_thing": nil,
	} {
		var got []string
		for _, e := range index.Find(asked) {
			got = append(got, e.Names[0])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s finds %q, want %q", asked, got, want)
		}
	}
}

func TestBestPrefersTheNameInFull(t *testing.T) {
	index := help.All()
	for asked, want := range map[string]string{"y": "o.y", "ticks": "ticks", "_print": "_Print", "move": "o:move", "vx": "o.vx"} {
		if got, ok := index.Best(asked); !ok || got.Names[0] != want {
			t.Errorf("%s gives %q, want %s", asked, got.Names, want)
		}
	}
	if got, ok := index.Best("no_such_thing"); ok {
		t.Errorf("an unknown name gives %q", got.Names)
	}
}

func TestAtWantsTheExactSpelling(t *testing.T) {
	index := help.All().In(help.Lua)
	for _, test := range []struct{ before, word, want string }{
		{"", "spr", "spr"}, {"", "SPR", ""}, {"", "x", ""}, {"", "_EndIf", ""},
		{"hero.", "x", "o.x"}, {"hero.", "spr", ""}, {`"a"..`, "tostr", "tostr"},
		{"hero:", "move", "o:move"}, {"name:", "sub", "sub"},
	} {
		got := ""
		if e, ok := index.At(test.before, test.word); ok {
			got = e.Names[0]
		}
		if got != test.want {
			t.Errorf("%s%s gives %q, want %q", test.before, test.word, got, test.want)
		}
	}
}
