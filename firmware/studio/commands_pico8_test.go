package studio_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/picturetest"
)

// atHome makes the folder of carts the user's home folder, and starts in one inside it.
func (h *home) atHome(folder string) *home {
	h.t.Setenv("HOME", h.options.Dir)
	h.t.Setenv("USERPROFILE", h.options.Dir)
	h.options.Dir = h.path(folder)
	return h
}

func (h *home) wantOnly(want ...string) {
	h.t.Helper()
	entries, err := os.ReadDir(h.options.Dir)
	h.check(err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		h.t.Fatalf("the folder has %q, want %q", got, want)
	}
}

func (h *home) picture(name string) image.Image {
	picture, err := png.Decode(strings.NewReader(h.read(name)))
	h.check(err)
	return picture
}

func TestWhatIsNoFileNameWritesNoFile(t *testing.T) {
	u := newHome(t).prompt()
	for line, reply := range map[string]string{
		"save @url": "only in files", "save @clip": "only in files", "load @clip": "only in files", "export @clip": "only in files",
		"save game.html": "export game.html", "save a --force": "--force", "export -f a.html": "-f", "export a --target": "--target linux",
		"export --target linux": "needs a name", "export a.bin": "cannot export", "export a.lua.png": "ends in .lua",
		"export a.label.png": "no label", "export a.wav": "silent", "export a%d.wav": "one sound", "load #celeste": "nothing is downloaded",
	} {
		u.command(line, reply)
	}
	u.wantOnly()
}

func TestSavingAsAPictureWritesACartridgeAndSaysWhere(t *testing.T) {
	u := newHome(t, "carts/a.p8", "pico-8 cartridge\nversion 42\n__lua__\nb=1\n").atHome("carts").prompt()
	u.command("load a", "loaded")
	u.command("save hello.png", "saved hello.p8.png in "+filepath.Join("~", "carts"))
	u.command("load hello", "loaded")
	u.wantLua("b=1\n")
	u.wantOnly("a.p8", "hello.p8.png")
}

func TestExportingTheMapAndTheLabel(t *testing.T) {
	label := "__label__\n" + strings.Repeat(strings.Repeat("b", 128)+"\n", 128)
	u := newHome(t, "a.cart", drawn+label+"__map__\n000001\n").edit("a")
	u.Press("esc")
	u.command("export a.map.png", "wrote")
	u.command("export a.label.png", "wrote")
	for name, want := range map[string]struct {
		size, at image.Point
		colour   byte
	}{"a.map.png": {image.Pt(1024, 512), image.Pt(17, 0), 4}, "a.label.png": {image.Pt(128, 128), image.Pt(9, 9), 11}} {
		picture := u.picture(name)
		if got := color.RGBAModel.Convert(picture.At(want.at.X, want.at.Y)); picture.Bounds().Size() != want.size || got != gfx.RGBA(want.colour) {
			t.Errorf("%s is %v, with %v at %v", name, picture.Bounds(), got, want.at)
		}
	}
}

func TestExportingSoundPlaysItOnce(t *testing.T) {
	notes := strings.Repeat("18050", 32)
	u := newHome(t, "a.cart", header+"__sfx__\n00040020"+notes+"\n00080000"+notes+"\n__music__\n01 01424344\n02 01424344\n").edit("a")
	for _, c := range []struct {
		editor string
		ticks  int
	}{{"f1", 2 * 32 * 8}, {"f5", 32 * 4}} {
		u.Press(c.editor, "esc")
		u.command("export "+c.editor+".wav", "wrote")
		want := float64(c.ticks) * 183 / device.SampleRate
		if seconds := float64(len(u.read(c.editor+".wav"))) / 2 / device.SampleRate; math.Abs(seconds-want) > 0.02 {
			t.Errorf("after %s the sound lasts %.2f s, want %.2f", c.editor, seconds, want)
		}
	}
}

func TestExportTakesATarget(t *testing.T) {
	h := newHome(t, "old.exe", "mine")
	h.options.ExportFor = func(_ *cart.Cart, path, target string) (string, error) {
		return filepath.Base(path) + " for " + target, nil
	}
	u := h.prompt()
	for line, want := range map[string]string{
		"foo --target linux": "foo for linux", `"my game" -t windows`: "my game.exe for windows", "--target=mac a.zip": "a.zip for mac",
	} {
		u.command("export "+line, "exporting")
		u.await("the export", func() bool { return strings.Contains(u.studio.Reply(), want) })
	}
	u.command("export old --target windows", "")
	u.wantQuestion("old.exe already exists")
}

func TestLoadTakesWhatTheLauncherShows(t *testing.T) {
	titled := func(title string) string { return header + "__meta__\ntitle = '" + title + "'\n" }
	h := newHome(t, "jam/jam.cart", titled("My Game"), "Big.cart", header)
	h.options.Bundled = []studio.Bundled{{Name: "shooter", Content: []byte(titled("Starling"))}}
	u := h.prompt()
	u.command("load my game", "loaded jam.cart")
	u.command("load big", "loaded Big.cart")
	u.command("load starling", "loaded copy of shooter")
}

func TestErrorsNameACartThatIsNotSavedYet(t *testing.T) {
	for _, name := range []string{"pearls.cart", "pearls.p8", "pearls.p8.rom"} {
		h := newHome(t)
		var reported bytes.Buffer
		h.options.Player.Report = func(err error) {
			if err != nil {
				reported.WriteString(err.Error())
			}
		}
		u := h.edit(name)
		u.Type("x=")
		u.Press("ctrl-r")
		u.want("the error", reported.String(), name+":3")
		u.crash()
		reported.Reset()
		u = h.edit(name)
		u.answer("unsaved work on "+name, 0)
		u.Press("ctrl-r", "ctrl-s")
		u.want("the error", reported.String(), name+":3")
		u.wantNotice("saved " + name)
	}
}

func TestPICO8sCommands(t *testing.T) {
	h := newHome(t, "a.cart", header+"x=1+2\n"+loop, "demos/kept.cart", "mine")
	h.options.Backups = saves.Folder(h.path("copies"))
	h.options.Bundled = append(h.options.Bundled, studio.Bundled{Name: "kept", Content: []byte(header)})
	u := h.prompt()
	u.command("load a", "loaded")
	u.command("info", "8 / 8192")
	u.command("folder", filepath.Base(h.options.Dir))
	u.command("install_demos", "cd demos")
	u.wantFile("demos/demo.cart", string(h.options.Bundled[0].Content))
	u.wantFile("demos/kept.cart", "mine")
	u.command("backup", "copies")
	u.command("backup", "copies")
	if copies, _ := filepath.Glob(h.path("copies/a-*.cart")); len(copies) != 2 {
		t.Fatalf("the backups are %q", copies)
	}
	for name, reply := range map[string]string{"if": "elseif", "until": "repeat", "gfx": "circfill", "math": "flr", "lua": "goto", "more": "backup", "cstore": "cstore(", "info": "size"} {
		u.command("help "+name, reply)
	}
	u.command("r=4", "")
	u.command("r + 1", "5")
	u.Press("ctrl-r", "esc", "esc")
	u.command("r", "")
	u.wantShowing("game")
}

func TestReloadAndCstoreCopyFromAnotherCart(t *testing.T) {
	for name, before := range map[string][]string{"with no game": {"esc"}, "after a run": {"ctrl-r", "esc", "esc"}} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t, "a.cart", header+loop, "art.cart", drawn)
			h.options.Player.Config = h.withShelf
			u := h.edit("a")
			u.Press(before...)
			u.command(`reload(0,0,0x2000,"art.cart")`, "8192")
			u.wantUnchanged()
			u.command("cstore", "changed the cart")
			if got := u.studio.Space().ROM[0]; got != 0x21 {
				t.Errorf("the first pixels are %#x", got)
			}
			u.Press("f2", "ctrl-z")
			u.wantUnchanged()
		})
	}
}

func (h *home) withShelf(c *cart.Cart) console.Config {
	if len(c.Files) == 0 {
		return console.Config{}
	}
	return console.Config{Shelf: firmware.Shelf(c.Files[0], cart.Options{})}
}

func TestTheLauncherHasFoldersAndRecentCarts(t *testing.T) {
	h := newHome(t, "carts/old/first.cart", header+"a\n", "carts/gone.cart", header).atHome("carts")
	h.options.Recent = saves.Memory{}
	h.edit("gone")
	u := h.launcher()
	u.Press("down", "right")
	u.wantNotice("2/3  old")
	u.Wait(20)
	picturetest.Match(t, "folders", u.Picture())
	u.Press("enter")
	u.wantNotice("1/2  first.cart")
	u.Press("e", "ctrl-o", "right", "enter")
	u.wantNotice("1/3  gone.cart")

	h.check(os.Remove(h.path("gone.cart")))
	u = h.launcher()
	u.Press("up")
	u.wantNotice("1/1  " + filepath.Join("~", "carts", "old", "first.cart"))
	u.Press("e")
	u.wantLua("a\n")
}

func TestErrorsInACopyOfABundledGameNameIt(t *testing.T) {
	h := newHome(t)
	var reported error
	h.options.Player.Report = func(err error) { reported = errors.Join(reported, err) }
	u := h.edit("demo")
	u.Type("x==")
	u.Press("ctrl-r")
	u.want("the error", reported.Error(), "demo.cart:")
}

func TestFolderOpensTheFileManager(t *testing.T) {
	h := newHome(t, "old/a.cart", header)
	var opened string
	failure := errors.New("there is none")
	h.options.OpenFolder = func(path string) error {
		opened = path
		return failure
	}
	u := h.prompt()
	u.command("cd old", "old")
	u.command("folder", "there is none")
	u.want("the reply", u.studio.Reply(), "the carts are in")
	u.want("the folder", opened, h.path("old"))
}

func TestKeyconfigChangesTheKeysOfAGameUnderWay(t *testing.T) {
	h := newHome(t, "a.cart", header+"function _update() if (btnp(4)) printh('jump') end\n")
	h.options.Player.Settings = saves.Memory{}
	u := h.edit("a")
	u.Press("ctrl-r", "esc", "esc")
	u.command("keyconfig", "")
	u.wantShowing("controls")
	u.Press("down", "down", "down", "down", "down", "enter", "k")
	picturetest.Match(t, "keyconfig", u.Picture())
	u.Send(chord.Parse("esc"), chord.Parse("h"), device.Event{Kind: device.Typed, Text: "h"})
	u.want("the reply", u.studio.Reply(), "is k and")
	u.command("elp x", "is k and")
	u.want("the reply", u.studio.Reply(), "o.x")
	u.command("resume", "")
	u.Press("z")
	u.want("the game's output", h.output.String(), "")
	u.Press("k")
	u.want("the game's output", h.output.String(), "jump")

	u = h.launcher()
	u.Wait(20)
	picturetest.Match(t, "remapped", u.Picture())
}

func TestExportingABinWritesEverySystemThatItCan(t *testing.T) {
	h := newHome(t)
	h.options.ExportFor = func(_ *cart.Cart, path, target string) (string, error) {
		if target == "windows" {
			return "", errors.New("there is no player for windows")
		}
		return "", os.WriteFile(path, []byte(target), 0o644)
	}
	u := h.prompt()
	for _, argument := range []string{"jam.bin", "none.bin -t windows"} {
		u.command("export "+argument, "exporting")
		u.await("the export", func() bool { return strings.Contains(u.studio.Reply(), "no player for windows") })
	}
	u.wantFile("jam.bin/jam_linux.zip", "linux")
	u.wantFile("jam.bin/jam_mac.zip", "mac")
	u.wantOnly("jam.bin")
}

func TestTheListOfRecentCartsOpensInEveryFormat(t *testing.T) {
	frozen, err := os.ReadFile("testdata/format1-recent.txt")
	if err != nil {
		t.Fatal(err)
	}
	const newer = "fc recent 2\n/carts/old.cart\n"
	for list, want := range map[string]struct{ notice, stored string }{
		string(frozen): {"1/2  /carts/café jam.cart", "fc recent 1\n/carts/new.cart\n/carts/café jam.cart\n/carts/old.cart\n"},
		newer:          {"1/4  café jam.cart", newer},
	} {
		h, store := newHome(t), saves.Memory{"recent.txt": []byte(list)}
		h.options.FS, err = files.NewMemory(map[string]string{"/carts/old.cart": header, "/carts/new.cart": header, "/carts/café jam.cart": header})
		h.check(err)
		h.options.Dir, h.options.Recent = "/carts", store
		u := h.launcher()
		u.Press("up")
		u.wantNotice(want.notice)
		h.edit("new")
		u.want("the list", string(store["recent.txt"]), want.stored)
	}
}
