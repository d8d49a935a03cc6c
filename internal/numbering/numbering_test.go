package numbering_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/files"
)

// firstError loads a cart, checks it and runs a frame.
func firstError(t *testing.T, content string) (*cart.Cart, *source.Error) {
	t.Helper()
	disk, err := files.NewMemory(map[string]string{
		"/game.cart": "fc cart 1\n__meta__\ntitle='x'\n" + content, "/good.lua": "a=1\nb=2\n", "/bad.lua": "a=1\n-->8\nb=)\n",
	})
	if err != nil {
		t.Fatal(err)
	}
	c, err := cart.Load("/game.cart", cart.Options{FS: disk})
	errs := append(source.List(err), firmware.Check(c)...)
	if len(errs) == 0 {
		t.Fatalf("%q has no error", content)
	}
	return c, errs[0]
}

func TestErrorsCountFromTheStartOfTheirText(t *testing.T) {
	for _, c := range []struct{ content, place, mention string }{
		{"fps=7\n", "settings line 2: ", ""},
		{"__lua__\na=1\nb=)\n", "lua line 2: ", ""},
		{"__lua__\n#include good.lua\nb=)\n", "lua line 2: ", ""},
		{"__lua__\nb=)\n-->8\n", "tab 0 line 1: ", ""},
		{"__lua__\na=1\n-->8\n-->8\n\nb=)\n", "tab 2 line 2: ", ""},
		{"__lua__\n#include bad.lua:1\n", "bad.lua tab 1 line 1: ", ""},
		{"__lua__\na=1\n__gfx__\nzz\n", "game.cart:7: ", ""},
		{"__lua__\nf(1,\n2 3)\n", "lua line 2: ", "'(' of line 1"},
		{"__lua__\nf(1,\n-->8\n2 3)\n", "tab 1 line 1: ", "'(' of tab 0 line 1"},
		{"__lua__\ndo return 1\nx=2 end\n", "lua line 2: ", "'return' of line 1"},
		{"__lua__\n::a::\n::a::\n", "lua line 2: ", "already on line 1"},
		{"__lua__\ndo local far=1 end\nprint(far)\n", "lua line 2: ", "'far' of line 1"},
		{"__hcscript__\n~Function F\n~While 1\n#_EndIf\n#_EndWhile\n~EndFunction\n", "script line 3: ", "~While of line 2"},
		{"__hcscript__\n~Function F\n~If 1\n#_Else\n#_Else\n#_EndIf\n~EndFunction\n", "script line 4: ", "If of line 2"},
		{"__objects__\n[object.a]\n[object.a]\n", "objects line 2: ", "defined at line 1"},
	} {
		game, err := firstError(t, c.content)
		if got := game.Numbering().Error(err).Error(); !strings.HasPrefix(got, c.place) || !strings.Contains(got, c.mention) {
			t.Errorf("%q gives %q, want %q and %q", c.content, got, c.place, c.mention)
		}
	}
}

func TestACartsOwnMessageIsLeftAlone(t *testing.T) {
	game, err := firstError(t, "__lua__\na=1\nb=)\n")
	err.Message = "the end of line 5 of the poem"
	if got := game.Numbering().Message(err); got != err.Message {
		t.Errorf("it became %q", got)
	}
}
