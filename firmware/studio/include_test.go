package studio_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/work"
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

func TestImportFindsAndCompletesANameInAnyCase(t *testing.T) {
	h := newHome(t, "g.cart", header, "Green Hill.tmx", emptyMap, "grass.png", "", "green.txt", "", "maps/Cave.tmx", emptyMap)
	u := h.edit("g")
	u.Press("esc")
	u.command("import maps/cave.tmx", "included maps/cave.tmx")
	u.Type("import gr")
	u.Press("tab")
	u.want("the candidates", u.studio.Reply(), "Green Hill.tmx  grass.png")
	u.Type("e")
	u.Press("tab", "enter")
	u.want("the definitions", u.studio.Space().Text(work.Objects).String(), "#include maps/Cave.tmx\n#include \"Green Hill.tmx\"")
	u.command("import green.txt", "not a cart, a png")
}

func TestAMessageKeepsTheCaseOfAQuotedName(t *testing.T) {
	h := newHome(t, "g.cart", header, "a.tmx", strings.Replace(emptyMap, "/>", `><objectgroup><object id="1" type="BigBat"/></objectgroup></map>`, 1))
	u := h.edit("g")
	banner := func(message string) string {
		u.UI.Warn(message)
		u.Send()
		return string(u.Picture().Pix)
	}
	plain := banner("the cart's 'cave' isn't there")
	if banner("The Cart's 'cave' Isn't there") != plain || banner("the cart's 'Cave' isn't there") == plain {
		t.Error("the small font should show capitals inside quotes, and only there")
	}
	u.Press("esc", "esc")
	u.command("import a.tmx", `"BigBat"`)
}
