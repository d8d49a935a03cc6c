package syntax_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/syntax"
)

// kinds gives a letter for the kind of each byte of the text.
func kinds(l *syntax.Language, text string) string {
	var out []string
	var state syntax.State
	for line := range strings.SplitSeq(text, "\n") {
		var tokens []syntax.Token
		tokens, state = l.Tokens(nil, line, state)
		var letters []byte
		for _, t := range tokens {
			letters = append(letters, strings.Repeat(".nklsc"[t.Kind:t.Kind+1], t.End-len(letters))...)
		}
		out = append(out, string(letters))
	}
	return strings.Join(out, "\n")
}

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		language   *syntax.Language
		text, want string
	}{
		{syntax.Lua, `if a==0x1.8 then "\"" end --x`, `kk.n..lllll.kkkk.ssss.kkk.ccc`},
		{syntax.Lua, "a=[=[\n]]\n]=]b", "n.sss\nss\nsssn"},
		{syntax.Lua, "--[[\n]]nil", "cccc\ncclll"},
		{syntax.Script, `~Alias #_If(A<B) :$f ;x`, `kkkkkk..nnnnnnnn..ll.cc`},
		{syntax.TOML, "[level.a]\nx = [1, 'a\\'] # c", "kkkkkkkkk\nn....l..ssss..ccc"},
	} {
		if got := kinds(c.language, c.text); got != c.want {
			t.Errorf("\n%s\n%s\nwant\n%s", c.text, got, c.want)
		}
	}
}

func FuzzTokensCoverTheText(f *testing.F) {
	for _, seed := range []string{"a=[==[\n]=]", `"\`, "~\xff_", "'''\n[a", "[", "⬅️"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range []*syntax.Language{syntax.Lua, syntax.Script, syntax.TOML} {
			if got := kinds(l, text); len(got) != len(text) {
				t.Errorf("%q has tokens for %d bytes", text, len(got))
			}
			l.BlockEnd(text)
		}
	})
}
