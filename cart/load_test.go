package cart_test

import (
	"encoding/binary"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
)

func TestFormat1OpensForEver(t *testing.T) {
	c := load(t, "testdata/format1.cart")
	equal(t, c.Meta, cart.Meta{Title: "Café 雪", Author: "FC", Fixed: true, FPS: 30, Extensions: true})
	equal(t, c.Lua[0], source.Line{File: "testdata/format1.cart", Number: 11, Text: "-- naïve ★"})
	equal(t, c.Script.String(), "~Function Coin_Touch\n~EndFunction\n")
	for address, want := range map[int]string{
		0x0000: "\x21\xba\x00", 0x0044: "\x0f", 0x2000: "\x12\xab", 0x3000: "\x01\x80",
		0x3100: "\x81\x82\x43\x44\x41\x42\x43\x44", 0x3200: "\xe1\xba\x00", 0x3240: "\x01\x10\x02\x03", 0x3284: "\x00\x10",
	} {
		equal(t, string(c.ROM[address:][:len(want)]), want)
	}
	equal(t, c.Label[:5], []byte{0, 7, 128, 143, 0})
	equal(t, []any{c.Samples[0].Name, len(c.Samples[0].Data)}, []any{"beep", 204})
	equal(t, len(c.Warnings), 0)

	whole := cart.Box{X2: 7, Y2: 7}
	equal(t, c.Objects, cart.Objects{
		Animations: []cart.Animation{
			{Name: "swing", Frames: []cart.Frame{
				{Sprite: 16, Ticks: 6, Width: 1, Height: 1, Main: cart.Box{X1: 1, X2: 6, Y2: 7}, Hurt: []cart.Box{{X1: 1, X2: 6, Y2: 7}}},
				{Sprite: 17, Ticks: 1, Width: 2, Height: 1, OffsetX: -4, Main: cart.Box{X2: 15, Y2: 7}, Attack: []cart.Box{{X1: 8, Y1: 2, X2: 14, Y2: 5}}},
				{Sprite: 18, Ticks: 1, Width: 1, Height: 1, Main: whole},
			}},
			{Loop: true, Frames: []cart.Frame{{Sprite: 32, Ticks: 1, Width: 1, Height: 1, Main: cart.Box{X1: 1, Y1: 1, X2: 6, Y2: 6}}}},
		},
		Definitions: []cart.Definition{
			{Name: "hero", Player: true, Tracks: []cart.Track{{}, {OffsetY: -8}}, Move: cart.MoveAnimate, Draw: cart.DrawNormal},
			{
				Name: "coin", Tracks: []cart.Track{{Animation: 1}}, Tags: []string{"pickup"},
				Move: cart.MoveNormal, Draw: cart.DrawOffset, Collide: cart.CollideItem, CollideScript: cart.Value{Name: "Coin_Touch"},
				Sounds: []cart.Value{{Number: 3}, {Name: "beep"}}, Objects: []int{0},
				Constants: [][]cart.Value{{{Name: "Pa5"}, {Number: 1}, {Number: 99}}}, Extra: []cart.Value{{}, {Number: -1}},
				Priority: -1, Flags: 2, Plane: 1, Offscreen: cart.OffscreenFreeze, Hidden: true,
			},
		},
		Levels: []cart.Level{{Name: "meadow", Width: 64, Height: 16, Music: 1, Background: 12, LoopX: true, Placements: []cart.Placement{
			{X: 8, Y: 64},
			{Definition: 1, X: 40, Y: -2, FlipX: true, Extra: []cart.Value{{Number: 7}}, Tags: []string{"rare"}},
		}}},
	}, withoutPlaces)
}

func inUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(mark + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

func upper(pattern string) func(string) string {
	return func(text string) string {
		return regexp.MustCompile(pattern).ReplaceAllStringFunc(text, strings.ToUpper)
	}
}

// saveStyles are the ways in which people's editors save the same text.
var saveStyles = map[string]func(string) string{
	"as it is":             func(text string) string { return text },
	"CRLF":                 strings.NewReplacer("\n", "\r\n").Replace,
	"CR":                   strings.NewReplacer("\n", "\r").Replace,
	"doubled CR":           strings.NewReplacer("\n", "\r\r\n").Replace,
	"mixed line ends":      func(text string) string { return strings.Replace(text, "\n", "\r\n", 9) },
	"byte-order mark":      func(text string) string { return "\ufeff" + text },
	"UTF-16":               inUTF16(binary.LittleEndian, "\ufeff"),
	"UTF-16, big":          inUTF16(binary.BigEndian, "\ufeff"),
	"UTF-16, unmarked":     inUTF16(binary.LittleEndian, ""),
	"no final newline":     func(text string) string { return strings.TrimSuffix(text, "\n") },
	"trailing blanks":      strings.NewReplacer("\n", " \t\n").Replace,
	"blank lines":          func(text string) string { return "\n \n" + strings.ReplaceAll(text, "\n", "\n\n") },
	"tabs":                 strings.NewReplacer("\n  ", "\n\t", " = ", "\t=\t", "03 01", "03\t01").Replace,
	"upper-case hex":       upper(`(?m)^[0-9a-v]{4,16}$`),
	"upper-case sections":  upper(`(?m)^(__\w+__|fc cart 1)$`),
	"non-breaking header":  strings.NewReplacer("fc cart 1", "fc\u00a0cart\u00a01").Replace,
	"an end-of-file mark":  func(text string) string { return text + "\x1a" },
	"two byte-order marks": func(text string) string { return "\ufeff\ufeff" + text },
}

func TestCartsAsPeopleSaveThem(t *testing.T) {
	clean := frozen(t)
	for name, original := range map[string]string{"my café.cart": clean, "my café.p8": encode(t, parse(t, "a.cart", clean), cart.FormatP8)} {
		want := parse(t, name, original)
		for how, save := range saveStyles {
			t.Run(name+"/"+how, func(t *testing.T) {
				inTempDir(t, contents{name: save(original)})
				got := load(t, name)
				if how == "blank lines" && want.Meta.PICO8Version != 0 {
					// The title of a .p8 is its first line of code.
					got.Meta.Title = want.Meta.Title
				}
				sameGame(t, got, want)

				doc := open(t, name)
				must.Do(t, doc.SaveAs("copy of "+name, false))
				equal(t, read(t, "copy of "+name), save(original))
			})
		}
	}
}

func TestBytesThatAreNotUTF8(t *testing.T) {
	equal(t, parse(t, "a.cart", header+"__meta__\ntitle = \"Caf\xe9 \x96\"\n").Meta.Title, "Café –")
	equal(t, parse(t, "a.p8", p8Header+"__lua__\n?'\x8b\x97'\n").Lua.String(), "?'⬅️❎'\n")
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ name, content, want string }{
		{"a.cart", "", "a.cart:1: not a cart: the file is empty"},
		{"a.cart", "\nfc kart 1\n", "a.cart:2: not a cart: the header must be 'fc cart 1', not 'fc kart 1'"},
		{"a.cart", "fc cart 3\n", "a.cart:1: the cart is of format 3, newer than"},
		{"a.cart", header + "cls()\n", "a.cart:2: this line is in no section"},
		{"a.cart", "\x7fELF\x02\x01\x01\x00\x01", "a.cart: it is not a cart"},
		{"a.cart", wav, "a.cart: not a cart: this is a sound"},
		{"a.cart", header + "__gfx__\n00\n\n00g0\n", "a.cart:5:3: bad hex row: U+0067 'g'"},
		{"a.cart", header + "__gfx__\n" + strings.Repeat("0", 129), "a.cart:3:129: bad hex row: the row is too long"},
		{"a.cart", header + "__sfx__\n0000000000080", "a.cart:3:12: bad hex row: this digit of a __sfx__ row can be at most 7"},
		{"a.cart", header + "__map__\n" + strings.Repeat("00\n", 33), "a.cart:35: too many rows: __map__ has 32"},
		{"a.cart", header + "__meta__\ntitel = 'x'", "a.cart:3:1: unknown key 'titel'; did you mean 'title'?"},
		{"a.cart", header + "__meta__\nfps = 50", "a.cart:3:7: 'fps' must be 30 or 60, not 50"},
		{"a.cart", header + "__meta__\ntitle = “x”", "a.cart:3:9: unexpected character U+201C"},
		{"a.cart", header + "__meta__\ntitle = Snow", "a.cart:3:9: expected a value; text needs quotes"},
		{"a.cart", header + "__samples__\nboom.wav", "a.cart:3: expected #include"},
		{"a.cart", header + "__samples__\n[boom]\nAAA!", "a.cart:4: this row of sample 'boom' is not base64"},
		{"a.cart", header + "__samples__\n[boom]\nAAAA", "a.cart:3: sample 'boom' is not a WAV or Ogg sound"},
		{"a.cart", header + "__lua__\n#include b.lua", "a.cart:3: cannot include b.lua: this cart has no folder"},
		{"a.cart", header + strings.Repeat("__lua__\n", 257), "a.cart: too many sections: the limit is 256"},
		{"a.cart", header + strings.Repeat("\n", 1_000_000), "a.cart: the file is too long"},
		{"a.p8", "cls()", "a.p8:1: not a cart: the header must be 'pico-8 cartridge'"},
		{"a.p8.png", "GIF89a", "a.p8.png: not a cart: the file is not a PNG"},
		{"a.p8.png", read(t, "testdata/interlaced.png"), "a.p8.png: not a cart: a .p8.png is 160x205 pixels, and this picture is 16x9"},
		{"a.p8.png", encode(t, parse(t, "a.lua", "cls()"), cart.FormatP8PNG)[:900], "a.p8.png: the PNG is damaged or cut short"},
		{"a.p8.rom", "\x00pxa\x00\x09\x00\x00\x06\x00", "a.p8.rom: the compressed code is damaged"},
		{"a.p8.rom", strings.Repeat("x", 40000), "a.p8.rom: not a cart: a .p8.rom has 32768 bytes"},
	} {
		_, err := cart.Parse(c.name, []byte(c.content))
		wantError(t, err, c.want)
	}
}

func TestUnreadableFiles(t *testing.T) {
	inTempDir(t, contents{"game.cart": header, "huge.cart": "", "folder.cart/a": ""})
	must.Do(t, os.Truncate("huge.cart", 64<<20+1))
	for path, want := range map[string]string{
		"gane.cart":   "gane.cart: no such file; did you mean 'game.cart'?",
		"huge.cart":   "huge.cart: the file is too large: the limit is 64 MiB",
		"folder.cart": "folder.cart: it is a folder",
	} {
		_, err := cart.Load(path, cart.Options{})
		wantError(t, err, want)
	}
}

func TestAnUnknownSectionIsReportedAndKept(t *testing.T) {
	c := parse(t, "a.cart", header+"__object__\nnotes\n")
	wantError(t, c.Warnings, "a.cart:2: warning: unknown section __object__ is kept but not used; did you mean '__objects__'?")
	equal(t, encode(t, c, cart.FormatFC), header+"__object__\nnotes\n")
}

func TestBareLuaIsACart(t *testing.T) {
	c := parse(t, "a.lua", "cls()\n__gfx__\n")
	equal(t, c.Lua.String(), "cls()\n__gfx__\n")
	equal(t, c.Meta, cart.Meta{Extensions: true, Autoload: true})
}

func TestPICO8TextIsReadAsPICO8Does(t *testing.T) {
	code := "-- jelly\n-- by ana\n__index__\n#include\nx=1 end"
	c := parse(t, "named.txt", p8Header+"__lua__\n"+code+"if(_update60)_update=function()_update60()_update60()end\n"+
		"__gff__\n01]]02\n"+strings.Repeat("03", 200)+"\n04\n__meta:tool__\nfree\n")
	equal(t, c.Lua.String(), code+"\n")
	equal(t, c.Meta, cart.Meta{Title: "jelly", Author: "ana", Fixed: true, Autoload: true, PICO8Version: 41})
	equal(t, []byte{c.ROM[0x3000], c.ROM[0x3001], c.ROM[0x3002], c.ROM[0x30ff], c.ROM[0x3100]}, []byte{1, 0, 2, 3, 0x41})
	wantError(t, c.Warnings, "named.txt:10:3: warning: bad hex row")
	wantError(t, parse(t, "a.p8", "pico-8 cartridge\nversion 99\n").Warnings, "a.p8: warning: the cart is of PICO-8 version 99")
}

func TestATinyROMIsCodeAlone(t *testing.T) {
	c := parse(t, "a.p8.rom", "?\"\x87\"")
	equal(t, c.Lua.String(), "?\"♥\"\n")
	sameData(t, c, parse(t, "a.lua", ""))
}

func BenchmarkLoad(b *testing.B) {
	data := []byte(encode(b, randomCart(b, 1), cart.FormatFC))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		_, err := cart.Parse("a.cart", data)
		must.Do(b, err)
	}
}
