package cart_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/must"
)

func open(t *testing.T, path string) *cart.Document {
	t.Helper()
	doc, err := cart.Open(path, cart.Options{})
	must.Do(t, err)
	return doc
}

// replace edits the first text that has the old words.
func replace(t *testing.T, doc *cart.Document, old, now string) {
	t.Helper()
	for _, text := range doc.Texts() {
		if strings.Contains(text.Text, old) {
			text.Text = strings.Replace(text.Text, old, now, 1)
			must.Do(t, doc.SetText(text))
			return
		}
	}
	t.Fatalf("no text has %q", old)
}

func poke(doc *cart.Document, address int, value byte) {
	rom := doc.ROM()
	rom[address] = value
	doc.SetROM(&rom)
}

func wantConflict(t *testing.T, err error, want cart.ConflictError) {
	t.Helper()
	if got, ok := errors.AsType[*cart.ConflictError](err); !ok || *got != want {
		t.Errorf("got error %v, want %v", err, &want)
	}
}

func TestSavingChangesOnlyTheEditedLines(t *testing.T) {
	before := frozen(t)
	after := strings.NewReplacer("cls()", "cls(1)", "sprite = 32", "sprite = 33", "\n00000000f\n", "\n00000000fc000000\n").Replace(before)
	for how, save := range saveStyles {
		t.Run(how, func(t *testing.T) {
			inTempDir(t, contents{"a.cart": save(before)})
			doc := open(t, "a.cart")
			replace(t, doc, "cls()", "cls(1)")
			replace(t, doc, "32", "33")
			poke(doc, 0x44, 0xcf)
			must.Do(t, doc.Save(false))
			want := save(after)
			if how == "doubled CR" {
				want = regexp.MustCompile(`(go"\)|= 33|fc0+)\r`).ReplaceAllString(want, "$1")
			}
			equal(t, read(t, "a.cart"), want)
			equal(t, len(doc.Unsaved()), 0)
		})
	}
}

func TestSavingGoesToTheIncludedFile(t *testing.T) {
	const main = header + "__lua__\n#include a.lua\n__map__\n#include art.p8\n"
	inTempDir(t, contents{"a.cart": main, "a.lua": "x=1\r\n", "art.p8": p8Header + "__map__\n0102\n__sfx__\n01\n"})
	doc := open(t, "a.cart")
	replace(t, doc, "x=1", "x=1\ny=2")
	poke(doc, 0x2001, 0xff)
	must.Do(t, doc.Save(false))
	equal(t, read(t, "a.cart"), main)
	equal(t, read(t, "a.lua"), "x=1\r\ny=2\r\n")
	equal(t, read(t, "art.p8"), p8Header+"__map__\n01ff0000\n__sfx__\n01\n")
}

func TestEditsSurviveSavingInEveryFormat(t *testing.T) {
	for _, format := range []cart.Format{cart.FormatFC, cart.FormatP8, cart.FormatP8PNG, cart.FormatP8ROM} {
		name, random := "a"+string(format), rand.New(rand.NewPCG(1, 2))
		original := encode(t, parse(t, "a.p8", p8Header+"__lua__\nx=1\n__map__\n01\n"), format)
		inTempDir(t, contents{name: original})
		doc := open(t, name)
		before := doc.ROM()
		edit := func() {
			for range 10 {
				poke(doc, random.IntN(cart.ROMSize), byte(random.Uint32()))
			}
			replace(t, doc, "x=1", "x=1 ?'♥'")
		}

		edit()
		doc.SetROM(&before)
		replace(t, doc, " ?'♥'", "")
		equal(t, len(doc.Unsaved()), 0)

		edit()
		want, err := doc.Cart()
		must.Do(t, err)
		recovered, err := cart.Open(name, cart.Options{Unsaved: doc.Unsaved()})
		must.Do(t, err)
		equal(t, read(t, name), original)
		must.Do(t, recovered.Save(false))
		equal(t, read(t, name)[:4], original[:4])
		sameGame(t, load(t, name), want)
	}
}

func TestAFileChangedOnDiskIsNotOverwrittenSilently(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__lua__\nmain=1\n#include b.lua\n", "b.lua": "x=1\n"})
	doc := open(t, "a.cart")
	replace(t, doc, "main=1", "main=2")
	replace(t, doc, "x=1", "x=2")
	equal(t, doc.Stale(), nil)
	write(t, "b.lua", "x=3\n")
	afterCrash, err := cart.Open("a.cart", cart.Options{Unsaved: doc.Unsaved()})
	must.Do(t, err)
	afterTwo, err := cart.Open("a.cart", cart.Options{Unsaved: afterCrash.Unsaved()})
	must.Do(t, err)

	for _, doc := range []*cart.Document{doc, afterCrash, afterTwo} {
		equal(t, doc.Stale(), []string{"b.lua"})
		wantConflict(t, doc.Save(false), cart.ConflictError{Path: "b.lua"})
		equal(t, load(t, "a.cart").Lua.String(), "main=1\nx=3\n")
	}
	must.Do(t, afterTwo.Save(true))
	equal(t, load(t, "a.cart").Lua.String(), "main=2\nx=2\n")
	equal(t, afterTwo.Stale(), nil)
}

func TestADeletedCartIsWrittenAgain(t *testing.T) {
	inTempDir(t, contents{"a.cart": header})
	doc := open(t, "a.cart")
	must.Do(t, os.Remove("a.cart"))
	must.Do(t, doc.Save(false))
	equal(t, read(t, "a.cart"), header)
}

func TestAFailedSaveKeepsTheWork(t *testing.T) {
	const text = header + "__lua__\nx=1\n"
	inTempDir(t, contents{"a.cart": text})
	doc := open(t, "a.cart")
	replace(t, doc, "x=1", "x=2\n__map__")
	wantError(t, doc.Save(false), "a.cart:4: a .cart cannot hold this line inside __lua__")
	replace(t, doc, "\n__map__", "")
	must.Do(t, os.Chmod("a.cart", 0o444))
	wantError(t, doc.Save(false), "cannot write a.cart: the file is read-only")
	wantError(t, doc.SaveAs("nowhere/b.cart", false), "cannot write nowhere/b.cart: ")
	equal(t, read(t, "a.cart"), text)

	must.Do(t, doc.SaveAs("b.cart", false))
	equal(t, load(t, doc.Path()).Lua.String(), "x=2\n")
}

func TestSaveAs(t *testing.T) {
	const text = header + "__lua__\n#include b.lua\n__objects__\n[object.a] # note\nsprit = 1\n"
	inTempDir(t, contents{"a.cart": text, "b.lua": "x=1\n", "taken.cart": "mine", "sub/keep": ""})
	doc := open(t, "a.cart")
	wantConflict(t, doc.SaveAs("taken.cart", false), cart.ConflictError{Path: "taken.cart", Exists: true})
	wantError(t, doc.SaveAs("a.txt", false), "a.txt: the name must end in")
	if doc.SaveAs("a.p8", false) == nil {
		t.Error("saving as a .p8 dropped the objects")
	}
	must.Do(t, doc.SaveAs("beside.cart", false))
	equal(t, read(t, "beside.cart"), text)
	must.Do(t, doc.SaveAs("sub/flat.cart", false))
	equal(t, read(t, "sub/flat.cart"), strings.Replace(text, "#include b.lua", "x=1", 1))
}

func TestANewDocument(t *testing.T) {
	inTempDir(t, nil)
	doc := cart.New()
	wantError(t, doc.Save(false), "the cart has no file yet")
	for _, text := range doc.Texts() {
		text.Text = map[string]string{"lua": "cls()", "meta": "title = 'New'"}[text.Section]
		must.Do(t, doc.SetText(text))
	}
	poke(doc, 0x3001, 2)
	doc.SetLabel(&[128 * 128]byte{5: 130})
	doc, err := cart.Open("", cart.Options{Unsaved: doc.Unsaved()})
	must.Do(t, err)
	must.Do(t, doc.SaveAs("a.cart", false))
	c := load(t, "a.cart")
	equal(t, []any{c.Meta.Title, c.Lua.String(), c.ROM[0x3001], c.Label[5]}, []any{"New", "cls()\n", byte(2), byte(130)})
}

func TestBareLuaKeepsSpritesThatItCannotSave(t *testing.T) {
	inTempDir(t, contents{"a.lua": "x=1\n"})
	doc := open(t, "a.lua")
	poke(doc, 0, 7)
	doc, err := cart.Open("a.lua", cart.Options{Unsaved: doc.Unsaved()})
	must.Do(t, err)
	wantError(t, doc.Save(false), "a.lua: a .lua cannot hold __gfx__; save the cart as a .cart")
	must.Do(t, doc.SaveAs("a.cart", false))
	c := load(t, "a.cart")
	equal(t, []any{c.Lua.String(), c.ROM[0]}, []any{"x=1\n", byte(7)})
}
