package cart_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/must"
)

// inMemory makes a file system with the files, and fails the test if anything is written to the disk instead.
func inMemory(t *testing.T, all contents) cart.FS {
	t.Helper()
	inTempDir(t, nil)
	t.Cleanup(func() {
		if entries, _ := os.ReadDir("."); len(entries) > 0 {
			t.Errorf("the disk has %v", entries)
		}
	})
	fsys, err := files.NewMemory(all)
	must.Do(t, err)
	return fsys
}

func readFrom(t *testing.T, fsys cart.FS, path string) string {
	t.Helper()
	data, err := files.Read(fsys, path, 1<<20)
	must.Do(t, err)
	return string(data)
}

func TestADocumentInMemory(t *testing.T) {
	const main = header + "__lua__\n#include lib/a.lua\ny=1\n__map__\n01\n"
	fsys := inMemory(t, contents{"game/game.cart": main, "game/lib/a.lua": "x=1\r\n"})
	path, found := cart.FindIn(fsys, "game")
	if !found {
		t.Fatal("the folder's cart was not found")
	}
	doc, err := cart.Open(path, cart.Options{FS: fsys})
	must.Do(t, err)

	replace(t, doc, "x=1", "x=2")
	must.Do(t, doc.Save(false))
	equal(t, readFrom(t, fsys, "game/lib/a.lua"), "x=2\r\n")
	equal(t, readFrom(t, fsys, path), main)
	equal(t, doc.Stale(), nil)

	// Another program changes the map while the code is edited here.
	replace(t, doc, "y=1", "y=2")
	must.Do(t, fsys.WriteFile(path, []byte(strings.Replace(main, "\n01\n", "\n07\n", 1)), 0o644))
	equal(t, doc.Stale(), []string{path})
	wantConflict(t, doc.Save(false), cart.ConflictError{Path: path})
	doc, err = doc.Refreshed()
	must.Do(t, err)
	must.Do(t, doc.Save(false))
	equal(t, readFrom(t, fsys, path), header+"__lua__\n#include lib/a.lua\ny=2\n__map__\n07\n")

	wantConflict(t, doc.SaveAs("game/lib/a.lua", false), cart.ConflictError{Path: "game/lib/a.lua", Exists: true})
	must.Do(t, doc.SaveAs("flat.cart", false))
	equal(t, strings.Contains(readFrom(t, fsys, "flat.cart"), "x=2\ny=2\n"), true)
}

func TestACartInMemoryReadsOnlyItsOwnFolder(t *testing.T) {
	fsys := inMemory(t, contents{
		"game/a.cart": header + "__lua__\n#include ../common/lib.lua\n", "game/next.p8": p8Header + "__lua__\nz=1\n",
		"common/lib.lua": "x=1\n",
	})
	_, err := cart.Load("game/a.cart", cart.Options{FS: fsys})
	wantError(t, err, "game/a.cart:3: cannot include ../common/lib.lua: it is outside the cart's folder")
	_, err = cart.LoadBeside("game/a.cart", "../common/lib.lua", cart.Options{FS: fsys})
	wantError(t, err, "common/lib.lua: it is outside the cart's folder")
	_, err = cart.Load("game/nxet.p8", cart.Options{FS: fsys})
	wantError(t, err, "game/nxet.p8: no such file; did you mean 'next.p8'?")

	c, err := cart.Load("game/a.cart", cart.Options{FS: fsys, Root: "common"})
	must.Do(t, err)
	equal(t, c.Files, []string{"game/a.cart", filepath.FromSlash("common/lib.lua")})
	c, err = cart.LoadBeside("game/a.cart", "next.p8", cart.Options{FS: fsys})
	must.Do(t, err)
	equal(t, c.Lua.String(), "z=1\n")
}

func TestOpenBytes(t *testing.T) {
	// The comment is what Unsaved escapes lines with, and must not be taken for that.
	const text = header + "__lua__\n--fc plain line:x=1\n__map__\n05\n"
	options := cart.Options{FS: inMemory(t, nil)}
	doc, err := cart.OpenBytes([]byte(text), options)
	must.Do(t, err)
	equal(t, doc.Path(), "")
	equal(t, doc.ROM()[0x2000], 5)

	// All of it is unsaved work, which survives a crash.
	options.Unsaved = doc.Unsaved()
	restored, err := cart.Open("", options)
	must.Do(t, err)
	for name, doc := range map[string]*cart.Document{"a.cart": doc, "b.cart": restored} {
		must.Do(t, doc.SaveAs(name, false))
		equal(t, readFrom(t, options.FS, name), text)
	}

	_, err = cart.OpenBytes([]byte(p8Header), cart.Options{})
	wantError(t, err, "untitled.cart: this is a .p8, and only a .cart")
	_, err = cart.OpenBytes([]byte("x=1"), cart.Options{})
	wantError(t, err, "untitled.cart:1: not a cart")
}
