package cart_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
)

func TestIncludesKeepTheirPlaces(t *testing.T) {
	inTempDir(t, contents{
		"game.cart":      header + "__lua__\na=1\n  #include \"lib/my é.lua\" -- why\n#include tabs.p8:1\n--[[\n#include no.lua\n]]\n",
		"lib/my é.lua":   "\ufeffb=2\r\n#include more\\c.lua",
		"lib/more/c.lua": "c=3\n",
		"tabs.p8":        p8Header + "__lua__\nt=0\n-->8\nt=1\n-->8\nt=2\n__gfx__\n11\n",
	})
	c := load(t, "game.cart")
	equal(t, c.Lua[:5], source.Text{
		{File: "game.cart", Number: 3, Text: "a=1"},
		{File: filepath.FromSlash("lib/my é.lua"), Number: 1, Text: "b=2"},
		{File: filepath.FromSlash("lib/more/c.lua"), Number: 1, Text: "c=3"},
		{File: "tabs.p8", Number: 6, Text: "t=1"},
		{File: "game.cart", Number: 6, Text: "--[["},
	})
	equal(t, c.Lua[5].Text, "#include no.lua")
	equal(t, len(c.Files), 4)
}

func TestEverySectionIncludesAndFlattens(t *testing.T) {
	all := fstest.MapFS{"lib/whole.cart": {Data: []byte(frozen(t))}}
	text := header
	for _, name := range strings.Fields("meta lua hcscript objects gfx gff map sfx music label samples") {
		text += "__" + name + "__\n#include lib/whole.cart\n"
	}
	all["game.cart"] = &fstest.MapFile{Data: []byte(text)}
	c, err := cart.LoadFS(all, "game.cart")
	must.Do(t, err)
	want := parse(t, "a.cart", frozen(t))
	sameGame(t, c, want)
	sameGame(t, parse(t, "flat.cart", encode(t, c, cart.FormatFC)), want)
}

func TestSamplesAreNamedByFileOrByLine(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__samples__\n#include snd/Jump.wav\n[theme]\n#include b.ogg\n", "snd/Jump.wav": wav, "b.ogg": "OggS\x00"})
	equal(t, load(t, "a.cart").Samples, []cart.Sample{
		{Name: "Jump", Pos: source.Pos{File: "a.cart", Line: 3}, Data: []byte(wav)},
		{Name: "theme", Pos: source.Pos{File: "a.cart", Line: 4}, Data: []byte("OggS\x00")},
	})
}

func TestIncludeErrors(t *testing.T) {
	all := contents{
		"b.lua": "\n#include c.lua", "c.lua": "#include b.lua", "tabs.p8": p8Header + "__lua__\n", "s.wav": wav, "empty.lua": "",
		"bad.toml": "[object.a]\nsprit = 1", "new.cart": "fc cart 7\n", "p.png": read(t, "testdata/interlaced.png"),
		"s.mp3": "ID3\x03\x00\x00\x00\x00\x01\xff\xfb",
	}
	for i := range 20 {
		all[fmt.Sprint("deep", i)] = fmt.Sprint("#include deep", i+1)
		all[fmt.Sprint("bomb", i)] = strings.Repeat(fmt.Sprintln("#include", fmt.Sprint("bomb", i+1)), 8)
	}
	all["bomb12"] = ""
	inTempDir(t, all)
	for _, c := range []struct{ section, lines, want string }{
		{"lua", "#include b.lua", "c.lua:1: cannot include b.lua: the includes form a cycle: b.lua -> c.lua -> b.lua"},
		{"lua", "#include a.cart", "a.cart:3: cannot include a.cart: the includes form a cycle"},
		{"lua", "#include EMPTY.lua2", "a.cart:3: cannot include EMPTY.lua2: no such file; did you mean 'empty.lua'?"},
		{"lua", "#include", "a.cart:3: #include needs the name of a file"},
		{"lua", "#include tabs.p8:3", "a.cart:3: cannot include tabs.p8:3: it has no tab 3"},
		{"lua", "#include new.cart", "a.cart:3: cannot include new.cart: the cart is of format 7"},
		{"lua", "#include p.png", "a.cart:3: cannot include p.png: a picture belongs in __gfx__"},
		{"gfx", "#include s.wav", "a.cart:3: cannot include s.wav: a sound belongs in __samples__"},
		{"objects", "#include bad.toml", "bad.toml:2:1: unknown key 'sprit'"},
		{"samples", "#include s.wav\n#include s.wav", "a.cart:4: sample 's' is already defined at a.cart:3"},
		{"samples", "#include s.mp3", "a.cart:3: cannot include s.mp3: it is not a cart, text, a PNG picture or a WAV or Ogg sound"},
		{"lua", "#include deep0", "deep15:1: cannot include deep16: includes are nested too deeply: the limit is 16"},
		{"lua", "#include bomb0", "bomb10:8: cannot include bomb11: too many includes: the limit is 1024"},
	} {
		write(t, "a.cart", header+"__"+c.section+"__\n"+c.lines)
		_, err := cart.Load("a.cart", cart.Options{})
		wantError(t, err, c.want)
	}
}

func TestIncludesAreLimitedInAll(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__samples__\n#include a.wav\n#include b.wav\n", "a.wav": wav, "b.wav": wav})
	must.Do(t, os.Truncate("a.wav", 16<<20))
	must.Do(t, os.Truncate("b.wav", 16<<20+1))
	_, err := cart.Load("a.cart", cart.Options{})
	wantError(t, err, "a.cart:4: cannot include b.wav: the includes are too large: the limit is 32 MiB")
}

func TestACartReadsOnlyItsOwnFolder(t *testing.T) {
	inTempDir(t, contents{"lib.lua": "shared=1", "other.cart": header, "game/sub/own.lua": "own=1", "game/next.cart": header})
	absolute, err := filepath.Abs("lib.lua")
	must.Do(t, err)
	for link, target := range map[string]string{"game/out.lua": "../lib.lua", "game/up": "..", "game/fixed.lua": absolute, "game/in.lua": "sub/own.lua"} {
		if os.Symlink(target, link) != nil {
			t.Skip("links cannot be made here")
		}
	}
	including := func(name, root string) error {
		write(t, "game/a.cart", header+"__lua__\n#include "+name)
		_, err := cart.Load("game/a.cart", cart.Options{Root: root})
		return err
	}
	for _, name := range []string{"../lib.lua", "sub/../../lib.lua", `..\lib.lua`, "out.lua", "up/lib.lua"} {
		wantError(t, including(name, ""), "game/a.cart:3: cannot include "+strings.ReplaceAll(name, `\`, "/")+": it is outside the cart's folder")
		must.Do(t, including(name, "."))
	}
	wantError(t, including("fixed.lua", ""), "game/a.cart:3: cannot include fixed.lua: it is outside")
	wantError(t, including("../absent.lua", ""), "game/a.cart:3: cannot include ../absent.lua: it is outside")
	wantError(t, including(absolute, ""), "game/a.cart:3: cannot include "+filepath.ToSlash(absolute)+": an absolute path is not allowed")
	must.Do(t, including("in.lua", ""))
	must.Do(t, including("../game/sub/own.lua", ""))

	_, err = cart.LoadBeside("game/a.cart", "../other.cart", cart.Options{})
	wantError(t, err, "other.cart: it is outside the cart's folder")
	_, err = cart.LoadBeside("game/a.cart", "next.cart", cart.Options{})
	must.Do(t, err)
}
