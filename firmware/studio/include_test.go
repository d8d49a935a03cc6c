package studio_test

import (
	"strings"
	"testing"
)

const emptyMap = `<map orientation="orthogonal" width="20" height="2" tilewidth="8" tileheight="8"/>`

func TestAMapIsIncludedByADropOrTheImportCommand(t *testing.T) {
	h := newHome(t, "g.cart", header+"a=1\n", "art/ice -- cave.tmx", emptyMap, "b.tmx", emptyMap)
	u := h.edit("g.cart")
	u.Drop(u.path("art/ice -- cave.tmx"))
	u.wantNotice("included art/ice -- cave.tmx")
	u.Drop(u.path("art/ice -- cave.tmx"))
	u.wantNotice("included already")
	u.Press("ctrl-s")
	h.wantFile("g.cart", "fc cart 2\n__lua__\na=1\n__objects__\n#include \"art/ice -- cave.tmx\"\n")

	u = h.prompt()
	u.command("load g", "loaded")
	u.command("import b.tmx", "included b.tmx")
	game, err := u.studio.Space().Cart()
	if err != nil || len(game.Maps) != 2 || game.Maps[1].Level != "b" || game.Maps[1].Width != 20 {
		t.Fatalf("the maps are %v, with error %v", game.Maps, err)
	}
	u.Press("f1", "ctrl-z")
	if u.studio.Space().Modified() {
		t.Error("one undo does not take the include back")
	}
}

func TestAFileThatCannotBeIncludedLeavesTheCartAsItWas(t *testing.T) {
	h := newHome(t, "game/g.cart", header, "game/g.p8", "pico-8 cartridge\nversion 42\n__lua__\n", "far.tmx", emptyMap,
		"game/iso.tmx", strings.Replace(emptyMap, "orthogonal", "isometric", 1), "game/set.tsx", "<tileset/>")
	u := h.edit("game/g.cart")
	for name, message := range map[string]string{
		"game/iso.tmx": "only orthogonal", "far.tmx": "outside the cart's folder", "game/gone.ldtk": "no such file", "game/set.tsx": "include a .tmx",
	} {
		u.Drop(u.path(name))
		u.wantNotice(message)
		if u.studio.Space().Modified() {
			t.Errorf("%s changed the cart", name)
		}
	}
	for cart, message := range map[string]string{"game/g.p8": "save it as a .cart", "": "save the cart first"} {
		u = h.edit(cart)
		u.Drop(u.path("far.tmx"))
		u.wantNotice(message)
	}
}
