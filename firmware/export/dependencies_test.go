package export_test

import (
	"bytes"
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/export"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/must"
)

// exportCode exports a game from a folder of other carts, and gives it with the carts that the report lists.
func exportCode(t *testing.T, code string, with ...string) (game *bundle.Game, listed, warnings string) {
	t.Helper()
	_, options := inMemory(t, "program")
	fsys := options.Cart.FS
	for name, lua := range map[string]string{
		"main.cart": code, "part_1.p8": "", "part_2.p8": "", "broken.cart": "if", "rooms/a.cart": "", "old/part_3.p8": "",
	} {
		must.Do(t, fsys.MkdirAll(path.Dir("game/"+name), 0o755))
		must.Do(t, fsys.WriteFile("game/"+name, []byte("fc cart 1\n__lua__\n"+lua), 0o644))
	}
	options.With, options.Warn = with, func(err error) { warnings += err.Error() }
	c, err := cart.Load("game/main.cart", options.Cart)
	must.Do(t, err)
	report, err := export.Write(c, options)
	must.Do(t, err)
	data, err := fs.ReadFile(fsys, "program")
	must.Do(t, err)
	game, err = bundle.Unzip(bytes.NewReader(data), int64(len(data)))
	must.Do(t, err)
	_, listed, _ = strings.Cut(strings.TrimSuffix(report, "."), " with ")
	return game, listed, warnings
}

func TestCartsThatAComputedNameCouldMatchArePacked(t *testing.T) {
	const parts, folder = "part_1.p8, part_2.p8", "cave.cart, main.cart, part_1.p8, part_2.p8"
	for code, want := range map[string]string{
		`for i=1,2 do reload(0,0,1,"part_"..i..".p8") end`:    parts,
		"for i=1,2 do reload(\n0,0,peek(1),\n'part_'..i) end": parts,
		`function go(i) local f="./part_"..i load(f) end`:     parts,
		`stem="part_" for i=1,2 do cstore(0,0,1,stem..i) end`: parts,
		`load(btn(4) and "cave" or "part_2")`:                 "cave.cart, part_2.p8",
		`load("rooms/"..stat(6))`:                             "rooms/a.cart",
		`load(stat(6))`:                                       folder,
		`foreach({"rooms/a"},load)`:                           folder + ", rooms/a.cart",
		`name="x" name=name..name load(name)`:                 folder,
		`reload(0,0,1) reload() --[[ load("cave") ]]`:         "",
		`function load(slot) return dget(slot) end load(@0)`:  "",
		`local gun={reload=print} gun.reload(1,2,3,stat(6))`:  "",
	} {
		game, listed, warnings := exportCode(t, code)
		if listed != want || strings.Contains(warnings, "broken.cart") != strings.HasPrefix(want, folder) {
			t.Errorf("%s: packed %q with the warnings %q, want %q", code, listed, warnings, want)
		}
		for _, name := range strings.FieldsFunc(want, func(r rune) bool { return r == ',' || r == ' ' }) {
			_, err := game.Shelf.Open(name)
			must.Do(t, err)
		}
	}
}

func TestWithFindsANameBesideTheCart(t *testing.T) {
	if _, listed, _ := exportCode(t, "", "cave", "rooms/a.cart", "game/part_1.p8"); listed != "cave.cart, rooms/a.cart, part_1.p8" {
		t.Errorf("packed %q", listed)
	}
}

func TestExportsKeepTheirStoredROMsApart(t *testing.T) {
	const rom, numbers = "cstore-save.rom", "data-id.p8d.txt"
	untitled, _, _ := exportCode(t, "")
	titled, _, _ := exportCode(t, "__meta__\ntitle='Moles'")
	host := saves.Memory{rom: []byte("released")}
	must.Do(t, untitled.Saves(host, "/a/").Save(rom, []byte("a")))
	must.Do(t, untitled.Saves(host, "/a/").Save(numbers, []byte("shared")))
	must.Do(t, titled.Saves(host, "/v1/").Save(rom, []byte("moles")))
	for _, c := range []struct {
		game                *bundle.Game
		address, name, want string
	}{
		{untitled, "/a/", rom, "a"}, {untitled, "/b/", rom, "released"}, {titled, "/v2/", rom, "moles"}, {titled, "/v2/", numbers, "shared"},
	} {
		if got, err := c.game.Saves(host, c.address).Load(c.name); string(got) != c.want {
			t.Errorf("%s at %s finds %q (%v), want %q", c.game.Cart.Meta.Title, c.address, got, err, c.want)
		}
	}
}
