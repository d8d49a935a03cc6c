package export_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/export"
	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/must"
)

// inMemory gives a game that loads another cart, and options that export it without a disk.
func inMemory(t *testing.T, output string) (*cart.Cart, export.Options) {
	t.Helper()
	fsys, err := files.NewMemory(map[string]string{
		"game/main.cart": "fc cart 1\n__lua__\n#include code.lua\n", "game/code.lua": "load('cave')\n", "game/cave.cart": "fc cart 1\n",
		"web/player": "\x1f\x8b", "web/wasm_exec.js": "// the runtime", "web/NOTICES.txt": "the notices",
		"linux/player": "\x7fELF", "linux/NOTICES.txt": "the notices",
		"mac/player": "\xcf\xfa\xed\xfe", "mac/NOTICES.txt": "the notices",
		"windows/player": "MZ, and no more", "windows/NOTICES.txt": "the notices",
	})
	must.Do(t, err)
	options := export.Options{Output: output, Cart: cart.Options{FS: fsys}, FindPlayer: func(target string) (string, error) { return target, nil }}
	c, err := cart.Load("game/main.cart", options.Cart)
	must.Do(t, err)
	return c, options
}

// exportInMemory returns the bytes of the export.
func exportInMemory(t *testing.T, output string) []byte {
	t.Helper()
	c, options := inMemory(t, output)
	_, err := export.Write(c, options)
	must.Do(t, err)
	data, err := fs.ReadFile(options.Cart.FS, output)
	must.Do(t, err)
	return data
}

func TestAPageNeedsNoDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	data := exportInMemory(t, "out/game.zip")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must.Do(t, err)
	page, err := fs.ReadFile(archive, "index.html")
	must.Do(t, err)
	if !bytes.Contains(page, []byte("<title>main</title>")) || !bytes.Contains(page, []byte("// the runtime")) {
		t.Errorf("the page is %.300q", page)
	}
	if entries, _ := os.ReadDir("."); len(entries) > 0 {
		t.Errorf("the disk has %v", entries)
	}
}

func TestOtherCartsComeFromTheSameFileSystem(t *testing.T) {
	data := exportInMemory(t, "program")
	game, err := bundle.Unzip(bytes.NewReader(data), int64(len(data)))
	must.Do(t, err)
	_, err = game.Shelf.Open("cave")
	must.Do(t, err)
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		output, want string
		inOptions    bool
	}{
		{"game.txt", "names no target", true},
		{"console", "the console itself", true},
		{"game.app", "only as a .zip", false},
		{"game.exe", "the windows player is damaged", false},
	} {
		game, options := inMemory(t, c.output)
		options.Executable = "/console"
		must.Do(t, options.Cart.FS.WriteFile(options.Executable, nil, 0o755))
		_, err := export.Write(game, options)
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, export.ErrOptions) != c.inOptions {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
