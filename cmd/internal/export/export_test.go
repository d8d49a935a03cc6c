package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/export"
	"github.com/fc/fc/cmd/internal/export/playerversion"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/internal/must"
)

const (
	oddTitle = `</script><b>"&`
	oddCart  = "fc cart 1\n__meta__\ntitle = '" + oddTitle + "'\nauthor = '<i>me'\n"
)

// write takes pairs of a path and its content.
func write(t *testing.T, files ...string) {
	t.Helper()
	for file := range slices.Chunk(files, 2) {
		must.Do(t, os.MkdirAll(filepath.Dir(file[0]), 0o755))
		must.Do(t, os.WriteFile(file[0], []byte(file[1]), 0o644))
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Do(t, err)
	return data
}

// setUp moves to a folder that holds game.cart and the given files. Its players
// have only the first bytes of real ones. Package e2e/exports tests the real ones, Windows included.
func setUp(t *testing.T, files ...string) {
	players := t.TempDir()
	t.Setenv("FCON_PLAYERS", players)
	t.Chdir(players)
	write(t, "linux/player", "\x7fELF", "mac/player", "\xcf\xfa\xed\xfe", "web/player", "\x1f\x8b", "web/wasm_exec.js", "// runtime",
		"linux/NOTICES.txt", "linux notices", "mac/NOTICES.txt", "mac notices", "web/NOTICES.txt", "web <notices>")
	for _, target := range []string{"linux", "mac", "web", "studio"} {
		write(t, target+"/VERSION", playerversion.Current()+"\n")
	}
	t.Chdir(t.TempDir())
	write(t, append([]string{"game.cart", "fc cart 1\n__meta__\ntitle = 'Cave Run'\n"}, files...)...)
}

func fcon(args string) (status int, messages string) {
	defer func(args []string) { os.Args = args }(os.Args)
	os.Args = append([]string{"fcon"}, strings.Fields(args)...)
	var out bytes.Buffer
	return cli.Main("fcon", &export.Cmd{}, &cli.Env{Stdout: &out, Stderr: &out}), out.String()
}

func mustExport(t *testing.T, args string) string {
	t.Helper()
	status, messages := fcon(args)
	if status != 0 {
		t.Fatalf("export %s: status %d: %s", args, status, messages)
	}
	return messages
}

func contents(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	must.Do(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var data []byte
			data, err = fs.ReadFile(files, path)
			all[path] = string(data)
		}
		return err
	}))
	return all
}

func openZip(t *testing.T, path string) *zip.Reader {
	t.Helper()
	data := read(t, path)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must.Do(t, err)
	return archive
}

func TestTargetAndOutputImplyEachOther(t *testing.T) {
	for args, want := range map[string]string{
		"":                           "game.html for the web",
		"-o Out.HTML":                "Out.HTML for the web",
		"-o out.zip":                 "out.zip for the web",
		"-o out":                     "out for Linux",
		"-o out.app/":                "out.app for macOS",
		"-o new/folder/":             "new/folder/game.html for the web",
		"-o . --target mac":          "game.app for macOS",
		"--target Linux":             "game for Linux",
		"--target linux -o game-1.2": "game-1.2 for Linux",
		"--target web -o game-1.2":   "game-1.2.html for the web",
		"--target mac -o out":        "out.app for macOS",
		"--target linux -o out.zip":  "out.zip for Linux",
	} {
		setUp(t)
		path, _, _ := strings.Cut(want, " ")
		if got := mustExport(t, "game.cart "+args); !strings.HasPrefix(filepath.ToSlash(got), "Wrote "+want) {
			t.Errorf("%q: %s", args, got)
		} else if _, err := os.Stat(path); err != nil {
			t.Errorf("%q: %v", args, err)
		}
	}
}

func TestARefusedExportChangesNothing(t *testing.T) {
	setUp(t, "main.cart", "fc cart 1\n__lua__\n#include code\n#include mine.app/more.lua\n", "code", "x=1", "mine.app/more.lua", "y=1",
		"hex.cart", "fc cart 1\n__gfx__\n00zz\n", "syntax.lua", "if x then", "loader.lua", "load('hex')", "earlier.html", "an earlier export",
		"other.app/Contents/Info.plist", "another program", "sub/inner.lua", "")
	must.Do(t, os.Symlink("main.cart", "link.html"))
	before := contents(t, os.DirFS("."))
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"hex.cart -o earlier.html", 1, "hex.cart:3:3"},
		{"syntax.lua -o earlier.html", 1, "syntax.lua:1:"},
		{"loader.lua -o earlier.html", 1, "hex.cart:3:3"},
		{"game.cart -t windows", 1, "the windows player is missing: run 'make players TARGETS=windows'"},
		{"game.cart -o other.app", 1, "not an earlier export"},
		{"game.cart -o code/game.html", 1, "code: not a directory"},
		{"game.cart --with none.cart", 1, "no cart 'none.cart'"},
		{"sub/inner.lua --with game.cart", 2, "only carts in its own folder"},
		{"game.cart -t windoze", 2, "no target 'windoze'"},
		{"game.cart -o game.txt", 2, "names no target"},
		{"game.cart -t linux -o game.exe", 2, "a name for Windows, not for Linux"},
		{"game.cart -t linux -o game.cart", 2, "not written over a cart"},
		{"game.cart -t linux -o main.cart", 2, "not written over a cart"},
		{"main.cart -o code", 2, "would destroy code"},
		{"main.cart -o link.html", 2, "would destroy main.cart"},
		{"main.cart -o mine.app", 2, "would destroy mine.app"},
		{"game.cart -o code --with main.cart", 2, "would destroy code"},
	} {
		if status, messages := fcon(c.args); status != c.status || !strings.Contains(messages, c.want) {
			t.Errorf("%s: status %d, want %d and %q:\n%s", c.args, status, c.status, c.want, messages)
		}
	}
	if diff := cmp.Diff(before, contents(t, os.DirFS("."))); diff != "" {
		t.Error(diff)
	}
}

func TestADamagedPlayerIsRefused(t *testing.T) {
	setUp(t)
	write(t, filepath.Join(os.Getenv("FCON_PLAYERS"), "linux/player"), "<html>Not found")
	if status, messages := fcon("game.cart -o game"); status != 1 || !strings.Contains(messages, "the linux player in") {
		t.Errorf("status %d: %s", status, messages)
	}
}

func TestALinuxProgramTakesAnEndingBesideAFolderOfItsName(t *testing.T) {
	setUp(t, "cave/cave.cart", "fc cart 1\n")
	if status, messages := fcon("cave/cave.cart -t linux"); status != 0 {
		t.Fatalf("status %d: %s", status, messages)
	}
	if _, err := os.Stat("cave.x86_64"); err != nil {
		t.Error(err)
	}
}

func TestAPlayerOfAnotherVersionIsRefused(t *testing.T) {
	setUp(t)
	players := os.Getenv("FCON_PLAYERS")
	write(t, filepath.Join(players, "linux/VERSION"), "0123456789abcdef\n")
	must.Do(t, os.Remove(filepath.Join(players, "web/VERSION")))
	for _, target := range []string{"linux", "web"} {
		status, messages := fcon("game.cart -t " + target)
		if status != 1 || !strings.Contains(messages, "another version") || !strings.Contains(messages, "make players TARGETS="+target) {
			t.Errorf("%s: status %d: %s", target, status, messages)
		}
	}
	if left := contents(t, os.DirFS(".")); len(left) != 1 {
		t.Errorf("the folder holds %.20q", left)
	}
}

func TestAProgramHoldsTheFlattenedCartAndThoseThatItLoads(t *testing.T) {
	setUp(t, "src/main.cart", "fc cart 1\n__lua__\n#include code.lua\n",
		"src/code.lua", "if (btn(4)) load('two', 'back')\n-- load('secret')\nprint('secret')\n",
		"src/two.p8", "pico-8 cartridge\nversion 42\n__lua__\nreload(0,0,flr(1),\"art/three.cart\") load'two'\n",
		"src/art/three.cart", "fc cart 1\n", "src/four.cart", "fc cart 1\n", "src/secret.cart", "fc cart 1\n", "out", "not executable")
	if got := mustExport(t, "src/main.cart -o out --with src/four.cart"); !strings.Contains(got, "with four.cart, two.p8, art/three.cart.") {
		t.Error(got)
	}
	if info, err := os.Stat("out"); err != nil || info.Mode().Perm() != 0o755 || !bytes.HasPrefix(read(t, "out"), []byte("\x7fELF")) {
		t.Errorf("out is no program: %v, %v", info, err)
	}
	game, err := bundle.Open(openZip(t, "out"))
	must.Do(t, err)
	if !strings.HasPrefix(game.Cart.Lua.String(), "if (btn(4))") || game.Cart.Meta.Title != "main" || game.Notices != "linux notices" {
		t.Errorf("the game is %+v with the code %q", game.Cart.Meta, game.Cart.Lua)
	}
	if diff := cmp.Diff([]string{"art/", "four.cart", "two.p8"}, game.Shelf.List("")); diff != "" {
		t.Error(diff)
	}
}

func TestAZipHoldsTheExportUnderTheTitle(t *testing.T) {
	for _, c := range []struct{ title, target, want string }{
		{"Cave Run", "web", "index.html"},
		{"Cave Run", "linux", "Cave-Run"},
		{"Cave Run", "mac", "Cave-Run.app/Contents/MacOS/Cave-Run"},
		{oddTitle, "linux", "script-b"},
		{"../../-rf $(x)", "linux", "rf-x"},
		{"洞窟 Höhle", "linux", "洞窟-Höhle"},
		{strings.Repeat("洞", 99), "linux", strings.Repeat("洞", 33)},
		{"?!", "linux", "game"},
		{"Con", "linux", "Con-game"},
	} {
		setUp(t, "game.cart", "fc cart 1\n__meta__\ntitle = '"+c.title+"'\n")
		mustExport(t, "game.cart -o out.zip -t "+c.target)
		if info, err := fs.Stat(openZip(t, "out.zip"), c.want); err != nil || (info.Mode()&0o100 == 0) != (c.target == "web") {
			t.Errorf("%q for %s: %v, %v", c.title, c.target, info, err)
		}
	}
}

func TestAMacApplication(t *testing.T) {
	setUp(t, "game.cart", oddCart)
	mustExport(t, "game.cart -o Out.app")
	write(t, "Out.app/Contents/stale", "")
	mustExport(t, "game.cart -o Out.app")
	if entries, _ := os.ReadDir("."); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
	files := contents(t, os.DirFS("Out.app/Contents"))
	if len(files) != 5 || files["MacOS/script-b"] != "\xcf\xfa\xed\xfe" || files["Resources/NOTICES.txt"] != "mac notices" || files["Resources/game.cart"] != oddCart {
		t.Errorf("the application holds %.40q", files)
	}

	var list struct {
		Keys    []string `xml:"dict>key"`
		Strings []string `xml:"dict>string"`
	}
	must.Do(t, xml.Unmarshal([]byte(files["Info.plist"]), &list))
	for key, want := range map[string]string{"CFBundleName": oddTitle, "CFBundleExecutable": "script-b", "CFBundleIconFile": "icon.icns"} {
		if got := list.Strings[slices.Index(list.Keys, key)]; got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
	icon := files["Resources/icon.icns"]
	if config, err := png.DecodeConfig(strings.NewReader(icon[16:])); err != nil || config.Width != 128 || icon[:4]+icon[8:12] != "icnsic07" {
		t.Errorf("the icon starts with %q: %v", icon[:16], err)
	}
}

func TestAPageKeepsTextAsText(t *testing.T) {
	setUp(t, "game.cart", oddCart)
	mustExport(t, "game.cart")
	page := string(read(t, "game.html"))
	for _, raw := range []string{oddTitle, "<i>me", "<notices>"} {
		if strings.Contains(page, raw) {
			t.Errorf("the page has %s as markup", raw)
		}
	}
	for _, want := range []string{"<title>&lt;/script&gt;&lt;b&gt;&#34;&amp;</title>", "web &lt;notices&gt;"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestFileExportsACartThatIsNotOnDisk(t *testing.T) {
	setUp(t)
	c, err := cart.Parse("untitled.cart", []byte(oddCart))
	must.Do(t, err)
	report, err := export.File(c, "", "", io.Discard)
	if err != nil || !strings.HasPrefix(report, "Wrote untitled.html") || len(read(t, "untitled.html")) == 0 {
		t.Errorf("%q, %v", report, err)
	}
}

func TestOnlyAnEditablePageHoldsTheStudio(t *testing.T) {
	setUp(t)
	studio := filepath.Join(os.Getenv("FCON_PLAYERS"), "studio")
	write(t, studio+"/player", "\x1f\x8b", studio+"/wasm_exec.js", "// the studio's runtime", studio+"/NOTICES.txt", "")
	for args, page := range map[string]string{"--editable": "fc.html", "--editable game.cart -o open.html": "open.html", "game.cart": "game.html"} {
		mustExport(t, args)
		for _, part := range []string{"the studio's runtime", "fcStudio", "Content-Security-Policy"} {
			if got := bytes.Contains(read(t, page), []byte(part)); got != strings.Contains(args, "--editable") {
				t.Errorf("export %s: the page has %q: %v", args, part, got)
			}
		}
	}
	for args, message := range map[string]string{"": "name the cart", "--editable game.cart -o game.exe": "makes a web page", "--editable -o game.cart": "a cart's name"} {
		if status, got := fcon(args); status != 2 || !strings.Contains(got, message) {
			t.Errorf("export %s: status %d: %s", args, status, got)
		}
	}
}
