package studio_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/files"
)

func TestTheStudioWorksWhollyInMemory(t *testing.T) {
	h := newHome(t)
	// The same folders exist on the disk, so that a write that went there would succeed and be seen.
	onDisk := []string{h.options.Dir, string(h.options.Drafts), t.TempDir()}
	t.Chdir(onDisk[2])
	h.options.FS = &files.Memory{}
	var art cart.Cart
	art.ROM[0] = 9
	h.write("art.png", string(art.Sheet()))
	h.write("jam/colour.lua", "colour=3\n")

	const code = "#include colour.lua\nfunction _draw() cls(colour) spr(0,0,0) end\n"
	u := h.launcher()
	u.Press("n")
	u.paste(code)
	u.Press("ctrl-s")
	u.Type("jam/jam\n")
	h.wantFile("jam/jam.cart", header+code)

	u.Press("esc")
	u.command("mkdir old", "")
	u.command("export old/flat.cart", "wrote flat.cart")
	u.command("ls", "jam/\nold/")
	u.command("ls old", "flat.cart")
	u.command("reboot", "type help")
	u.command("load jam", "loaded jam.cart")
	u.wantLua(code)
	u.command("import art.png", "at sprite 0")
	u.idle()
	h.wantDrafts(1)
	h.edit("jam").wantQuestion("") // The first console still has the draft locked.
	u.crash()

	u = h.launcher()
	u.answer("unsaved work on jam.cart", 0)
	u.Press("ctrl-r")
	u.Wait(2)
	u.wantPixel(0, 0, 9)
	u.wantPixel(64, 64, 3)

	h.write("jam/colour.lua", "colour=8\n")
	u.awaitPixel(64, 64, 8)
	u.Press("f6", "esc", "ctrl-s")
	u.want("the screenshot", h.read("jam/jam_1.png"), "PNG")
	u.want("the cart", h.read("jam/jam.cart"), "__gfx__\n9")
	h.wantDrafts(0)

	u.Press("ctrl-o")
	u.Press("down")
	u.wantNotice(filepath.Join("jam", "jam.cart"))
	for _, dir := range onDisk {
		if entries, err := os.ReadDir(dir); err != nil || len(entries) > 0 {
			t.Errorf("the disk has %v in %s (%v)", entries, dir, err)
		}
	}
}

func TestCartsWithNoFileAreSavedToMemory(t *testing.T) {
	h := newHome(t)
	h.options.FS = &files.Memory{}
	h.write("other.cart", header)
	h.edit("demo").Press("ctrl-s", "enter")
	h.wantFile("demo.cart", string(h.options.Bundled[0].Content))

	u := h.edit("fresh")
	u.Type("x=1")
	u.crash()
	u = h.launcher()
	u.answer("unsaved work on fresh.cart", 0)
	u.Press("ctrl-s")
	h.wantFile("fresh.cart", header+"x=1\n")
}
