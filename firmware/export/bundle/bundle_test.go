package bundle_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/firmware/replay"
)

const player = "\x7fELF and then a program"

func parse(t testing.TB, name, text string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse(name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func program(t testing.TB, c *cart.Cart, others ...*cart.Cart) []byte {
	t.Helper()
	files, err := pack.Bundle("game", c, others, []byte("the notices"))
	if err != nil {
		t.Fatal(err)
	}
	data, err := pack.Zip([]byte(player), files)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func unzip(data []byte) (*bundle.Game, error) {
	return bundle.Unzip(bytes.NewReader(data), int64(len(data)))
}

func TestBundledGamesComeBackWhole(t *testing.T) {
	for _, name := range carts.Names() {
		want, err := carts.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		game, err := unzip(program(t, want))
		if err != nil {
			t.Fatal(err)
		}
		if got := game.Cart; replay.Fingerprint(got) != replay.Fingerprint(want) || got.Meta != want.Meta || game.Notices != "the notices" {
			t.Errorf("%s came back changed, with %+v", name, got.Meta)
		}
	}
}

func TestOtherCartsKeepTheirNamesAndKindOfNumber(t *testing.T) {
	names := []string{"a.p8", "levels/b.p8.png", "c.p8.rom", "d.cart"}
	var others []*cart.Cart
	for _, name := range names {
		other := parse(t, "other.p8", "pico-8 cartridge\nversion 42\n__lua__\n--"+name+"\n")
		other.Name = name
		others = append(others, other)
	}
	game, err := unzip(program(t, parse(t, "game.lua", ""), others...))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if c, err := game.Shelf.Open(name); err != nil || c.Lua.String() != "--"+name+"\n" || !c.Meta.Fixed {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDamageIsFoundOrHarmless(t *testing.T) {
	const code = "print('hello, hello, hello')\n"
	whole := program(t, parse(t, "game.lua", code))
	for i := len(player); i < len(whole); i++ {
		changed := bytes.Clone(whole)
		changed[i] ^= 0x55
		for _, data := range [][]byte{whole[:i], changed} {
			game, err := unzip(data)
			if err != nil && !strings.Contains(err.Error(), "missing or damaged") || err == nil && game.Cart.Lua.String() != code {
				t.Fatalf("damage at byte %d gives %v", i, err)
			}
		}
	}
}

func FuzzUnzip(f *testing.F) {
	f.Add([]byte(player))
	f.Add(program(f, parse(f, "game.lua", "print(1)")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if game, err := unzip(data); err == nil && game.Cart == nil {
			t.Error("no cart and no error")
		}
	})
}
