package tomllex_test

import (
	"testing"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/tomllex"
	"github.com/fc/fc/internal/tomltree"
)

// tokensOf gives each token by its offset, with a string of several lines as one.
func tokensOf(text source.Text) map[int]tomllex.Token {
	tokens, offset, start := map[int]tomllex.Token{}, 0, 0
	var last tomllex.Token
	for _, line := range text {
		for at := 0; at < len(line.Text); at += last.Size {
			if last.Closer != "" {
				last = tomllex.Resume(line.Text, last.Closer)
			} else {
				last, start = tomllex.Next(line.Text[at:]), offset+at
			}
			tokens[start] = tomllex.Token{Kind: last.Kind, Size: offset + at + last.Size - start}
		}
		offset += len(line.Text) + 1
	}
	return tokens
}

func FuzzValuesEndWhereTheCartsParserEndsThem(f *testing.F) {
	for _, seed := range []string{
		"[level.a]\nx = [1, -2, +3, 0x1f, 1_000] # 'c\n[[level.a.place]]\nb=[true,false]",
		`a = "x\"#y"` + "\n" + `b = 'c:\' # "`,
		"a = \"\"\"one\n\n\\\"\"\"two\"\"\"\"\"\nb = '''x\n\\'''\nc={d=\"é\",move-to=[[1],[\"]\"]]}",
	} {
		if _, err := tomltree.Parse(source.NewText("", seed)); err != nil {
			f.Fatal(err)
		}
		f.Add(seed)
	}
	kinds := map[tomltree.Kind]symbols.TokenKind{tomltree.String: symbols.Text, tomltree.Integer: symbols.Number, tomltree.Bool: symbols.Word}
	f.Fuzz(func(t *testing.T, content string) {
		text := source.NewText("", content)
		tokens := tokensOf(text)
		root, err := tomltree.Parse(text)
		if err != nil {
			return
		}
		for nodes := root.Children; len(nodes) > 0; nodes = append(nodes[1:len(nodes):len(nodes)], nodes[0].Children...) {
			n := nodes[0]
			if kind, ok := kinds[n.Kind]; ok && tokens[n.Offset] != (tomllex.Token{Kind: kind, Size: n.End - n.Offset}) {
				t.Errorf("in %q, the value %q is the token %+v", content, n.Text, tokens[n.Offset])
			}
		}
	})
}
