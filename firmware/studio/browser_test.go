package studio_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio"
	"github.com/fc/fc/firmware/studio/internal/uitest"
	"github.com/fc/fc/internal/cartlink"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/files/filestest"
)

// tab is a browser's tab, as a studio sees it.
type tab struct {
	volatile            bool
	downloads           map[string][]byte
	arriving            map[string][]byte
	problem             error
	wantsCart           bool
	fragment, address   string
	note                string
	asksBeforeUnloading bool
}

func (t *tab) Persistent() bool                  { return !t.volatile }
func (t *tab) Download(name string, data []byte) { t.downloads[name] = data }
func (t *tab) PickFiles()                        {}
func (t *tab) TakeDownloadRequest() bool         { return take(&t.wantsCart) }
func (t *tab) TakeFragment() string              { return take(&t.fragment) }
func (t *tab) ShowNote(text string, urgent bool) { t.note, t.asksBeforeUnloading = text, urgent }

func (t *tab) TakeFiles() (map[string][]byte, error) { return take(&t.arriving), take(&t.problem) }

func (t *tab) SetFragment(fragment string) string {
	t.address = "https://example.com/fc.html#" + fragment
	return t.address
}

func take[T any](from *T) (value T) {
	value, *from = *from, value
	return value
}

// visitor is a user of the console's page.
type visitor struct {
	*user
	*tab
}

// newProfile is a browser's storage for the page.
func newProfile(t *testing.T, contents ...string) (*home, *filestest.Store) {
	h, store := newHome(t), filestest.NewStore()
	h.options.FS, h.options.Dir, h.options.Drafts = files.Stored{Store: store}, "/", "/.drafts"
	for i := 0; i < len(contents); i += 2 {
		h.write(contents[i], contents[i+1])
	}
	return h, store
}

// visit opens a page that holds those files of a bundle, or none.
func (h *home) visit(bundle ...string) visitor {
	h.t.Helper()
	s, host := studio.New(h.options), &tab{downloads: map[string][]byte{}}
	h.t.Cleanup(s.Close)
	var zipped []byte
	if len(bundle) > 0 {
		zipped = h.zip(bundle...)
	}
	app, err := s.InBrowser(host, zipped)
	h.check(err)
	return visitor{&user{home: h, Driver: uitest.New(app, s.UI()), studio: s}, host}
}

func (h *home) zip(contents ...string) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(contents); i += 2 {
		file, err := archive.Create(contents[i])
		h.check(err)
		_, err = file.Write([]byte(contents[i+1]))
		h.check(err)
	}
	h.check(archive.Close())
	return packed.Bytes()
}

// upload takes the name and the content of each file in turn.
func (v visitor) upload(contents ...string) {
	v.arriving = map[string][]byte{}
	for i := 0; i < len(contents); i += 2 {
		v.arriving[contents[i]] = []byte(contents[i+1])
	}
	v.Send()
}

func (v visitor) follow(fragment string) {
	v.fragment = fragment
	v.Send()
}

// leave closes the tab at once, as a browser does.
func (v visitor) leave() {
	v.Send(device.Event{Kind: device.FocusLost})
	v.studio.Crash()
}

func (v visitor) load(name string) {
	v.t.Helper()
	v.Press("esc")
	v.command("load "+name, "loaded")
	v.Press("f1")
}

func (v visitor) wantDownload(name, part string) {
	v.t.Helper()
	v.want("the download "+name, string(v.downloads[name]), part)
}

func (v visitor) wantAskedBeforeLeaving(want bool) {
	v.t.Helper()
	if v.asksBeforeUnloading != want {
		v.t.Fatalf("the page asks before it is left: %v, under the note %q", !want, v.note)
	}
}

func TestWorkOutlastsATabAndIsSaidToBeTheOnlyCopy(t *testing.T) {
	h, _ := newProfile(t)
	v := h.visit()
	v.wantShowing("launcher")
	v.Press("n")
	v.paste("a=1\n")
	v.leave()

	v = h.visit()
	v.answer("unsaved work on untitled.cart", 0)
	v.Press("ctrl-s")
	v.Type("jam\n")
	v.wantNotice("saved jam.cart, only in this browser")
	v.want("the note", v.note, "only copy of your work on jam.cart")
	v.wantAskedBeforeLeaving(false)
	v.wantsCart = true
	v.Send()
	v.wantDownload("jam.cart", header+"a=1\n")
	v.want("the note", v.note, "You have downloaded jam.cart")
	v.paste("b=2\n")
	v.want("the note", v.note, "only copy")
}

func TestExportsAndCapturesAreDownloadedAndNotStored(t *testing.T) {
	h, store := newProfile(t, "g.cart", header+"function _draw() cls(3) end\n")
	v := h.visit()
	v.load("g")
	before := store.Keys()
	v.Press("ctrl-r")
	v.Wait(2)
	v.Press("f6", "f6", "f9", "esc", "esc")
	v.command("export g.cart", "downloaded g.cart")
	v.command("export sheet.png", "downloaded sheet.png")
	for name, part := range map[string]string{"g_1.png": "PNG", "g_2.png": "PNG", "g_1.gif": "GIF", "g.cart": "cls(3)", "sheet.png": "PNG"} {
		v.wantDownload(name, part)
	}
	if after := store.Keys(); !slices.Equal(before, after) {
		t.Errorf("the storage had %q, and now has %q", before, after)
	}
}

func TestFullStorageOffersTheDownloadAndKeepsTheWork(t *testing.T) {
	h, store := newProfile(t, "g.cart", header, "old/big.cart", header+"x=1\n")
	v := h.visit()
	v.load("g")
	store.Full = true
	// A cart with errors must be downloaded too.
	v.paste("a=(\n#include gone.lua\n")
	v.idle()
	v.want("the note", v.note, "storage is full")
	v.wantAskedBeforeLeaving(true)
	v.Press("ctrl-s")
	v.answer("Not saved: g.cart: the store is full", 0)
	v.wantDownload("g.cart", header+"a=(\n#include gone.lua\n")
	v.wantAskedBeforeLeaving(false)
	h.wantFile("g.cart", header)

	v.Press("esc")
	v.command("files", "old/")
	v.command("delete g.cart", "the open cart")
	v.command("delete old", "")
	v.answer("Delete old and all that is in it", 1)
	v.command("load old/big", "there is no cart")
	store.Full = false
	v.command("save", "saved g.cart")
}

func TestRefusedStorageIsSaidAtOnceAndAtEachSave(t *testing.T) {
	h, _ := newProfile(t)
	v := h.visit()
	v.volatile = true
	v.Press("n")
	v.want("the note", v.note, "store nothing")
	v.wantAskedBeforeLeaving(false)
	v.paste("a=1\n")
	v.Press("ctrl-s", "enter")
	v.wantAskedBeforeLeaving(true)
	v.answer("saved only until you leave", 0)
	v.wantDownload("untitled.cart", "a=1")
	v.wantAskedBeforeLeaving(false)
}

func TestWithoutStorageACartIsGuardedUntilItIsDownloaded(t *testing.T) {
	h, _ := newProfile(t, "g.cart", header+"function _draw() end\n")
	v := h.visit()
	v.volatile = true
	v.load("g")
	v.paste("a=1\n")
	v.Press("ctrl-r", "ctrl-s")
	v.answer("saved only until you leave", 1)
	v.Press("ctrl-n")
	v.want("the note", v.note, "Download g.cart")
	v.wantAskedBeforeLeaving(true)
	v.Press("esc")
	v.command("load g", "loaded")
	v.command("download", "downloaded g.cart")
	v.wantAskedBeforeLeaving(false)
}

func TestACartThatOutgrowsItsFormatIsStillDownloaded(t *testing.T) {
	picture, err := (&cart.Cart{}).Encode(cart.FormatP8PNG, nil)
	h, _ := newProfile(t, "g.p8.png", string(picture))
	h.check(err)
	v := h.visit()
	v.load("g.p8.png")
	code := strings.Repeat("total=total+1\n", 5000)
	v.paste(code)
	v.Press("ctrl-s")
	v.answer("Not saved", 0)
	v.wantDownload("g.cart", code)
}

func TestTwoTabsAskBeforeOneOverwritesTheOther(t *testing.T) {
	h, _ := newProfile(t, "g.cart", header)
	one, two := h.visit(), h.visit()
	one.load("g")
	two.load("g")
	one.paste("a=1\n")
	one.idle()
	h.visit().wantQuestion("") // The draft is that of a tab that is still open.
	two.paste("b=2\n")
	one.Press("ctrl-s")
	two.Press("ctrl-s")
	two.wantQuestion("g.cart was changed in another tab")
	h.wantFile("g.cart", header+"a=1\n")
}

func TestALinkHoldsTheCartWhichRunsOnlyWhenAsked(t *testing.T) {
	const code = "printh('<b>ran</b>')\n"
	h, _ := newProfile(t, "my game.cart", header+code)
	v := h.visit()
	v.load("my game")
	v.Press("esc")
	v.command("save @url", "the link is in the address bar")
	v.want("the clipboard", v.Clipboard, v.address)
	_, fragment, _ := strings.Cut(v.address, "#")

	other, _ := newProfile(t)
	v = other.visit()
	v.follow(fragment)
	v.answer("holds the cart 'my game'", 1)
	v.wantLua(code)
	v.Press("f2", "f3", "f4", "f5", "f6", "f1", "esc")
	v.command("1+2", "3")
	v.want("the output", other.output.String(), "")
	v.follow(fragment)
	v.answer("has not been run", 0)
	v.Wait(2)
	v.want("the output", other.output.String(), "<b>ran</b>")

	v.Press("f1")
	v.paste("x=1\n")
	if !strings.HasSuffix(v.address, "#") {
		t.Errorf("after an edit, the address is still %.60q", v.address)
	}
}

func TestALinkNeverCostsUnsavedWork(t *testing.T) {
	h, _ := newProfile(t)
	good, err := cartlink.Encode("g", []byte(header+"b=2\n"))
	h.check(err)
	noCart, err := cartlink.Encode("g", []byte("<html>"))
	h.check(err)
	v := h.visit()
	v.Press("n")
	v.paste("a=1\n")
	for fragment, question := range map[string]string{good[:len(good)-5]: "damaged or cut short", noCart: "cannot be opened", good: "changes that are not saved", "top": ""} {
		v.follow(fragment)
		v.wantQuestion(question)
		v.Press("esc")
		v.wantLua("a=1\n")
	}
}

func TestAnEditablePageKeepsEditsAndShowsANewerExport(t *testing.T) {
	first := []string{"g.cart", header + "printh'first' load'more/b.cart'\n", "carts/more/b.cart", header + "printh'b'\n"}
	second := []string{"g.cart", header + "printh'second'\n"}
	h, store := newProfile(t)
	v := h.visit(first...)
	v.Wait(2)
	v.want("the output", h.output.String(), "first")
	h.wantFile("g/more/b.cart", first[3])
	v.Press("esc", "f1", "ctrl-a")
	v.paste("printh'mine' function _draw() end\n")
	v.leave()

	v = h.visit(first...)
	v.wantShowing("ode")
	v.answer("unsaved work on g.cart", 0)
	v.Press("ctrl-s")
	for _, visit := range []struct {
		bundle []string
		want   string
	}{{second, "second"}, {first, "mine"}, {second, "second"}} {
		h.output.Reset()
		v = h.visit(visit.bundle...)
		v.Wait(2)
		v.want("the output", h.output.String(), visit.want)
	}

	store.Full = true
	v = h.visit("g.cart", header+"printh'third'\n")
	v.Wait(2)
	v.want("the output", h.output.String(), "third")
}

func TestAnEditablePageOffersTheWorkOnAnUnnamedCart(t *testing.T) {
	game := []string{"g.cart", header + "function _draw() end\n"}
	h, _ := newProfile(t)
	v := h.visit(game...)
	v.Press("esc", "ctrl-n", "f1")
	v.paste("a=1\n")
	v.leave()

	v = h.visit(game...)
	v.answer("unsaved work on untitled.cart", 0)
	v.wantLua("a=1\n")
}

func TestAProjectOpensItsOwnCartAndLeavesOutUnrelatedFiles(t *testing.T) {
	project := func(folder string) []string {
		return []string{folder + "credits.cart", header, folder + "game.cart", header + "#include words.txt\n",
			folder + "words.txt", "printh'the game'", folder + "game.html", "<html>", folder + "caf\x82.txt", "notes"}
	}
	archive := func(folder string) string { return string(newHome(t).zip(project(folder)...)) }
	for name, dropped := range map[string][]string{
		"a folder": project("game/"), "an archive": {"game.zip", archive("")}, "an archive of a folder": {"v2.zip", archive("game/")},
	} {
		h, _ := newProfile(t)
		v := h.visit()
		v.upload(dropped...)
		v.Wait(2)
		v.want("the output of "+name, h.output.String(), "the game")
		h.wantFile("game/credits.cart", header)
		if stored, err := h.options.FS.ReadDir("/game"); len(stored) != 3 {
			t.Errorf("of %s, the storage has %v: %v", name, stored, err)
		}
	}
}

func TestADroppedCartReplacesNothingUnasked(t *testing.T) {
	h, _ := newProfile(t, "g.cart", header+"old=1\n")
	v := h.visit()
	v.upload("g.cart", "\x00\xff")
	v.wantNotice("g.cart")
	v.wantQuestion("")
	v.upload("notes.txt", "hello")
	v.wantNotice("notes.txt is not a cart")
	v.upload("g.zip", "PK")
	v.wantNotice("g.zip: it is damaged")
	v.problem = errors.New("too much")
	v.Send()
	v.wantNotice("too much")

	v.upload("g.cart", header+"printh'new' function _draw() end\n")
	v.answer("another version of g.cart", 0)
	v.Wait(2)
	v.want("the output", h.output.String(), "new")
	h.wantFile("g.cart", header+"old=1\n")
	v.want("the copy", h.read("g-2.cart"), "new")
}

func TestLooseFilesGoWhereTheMapLooksForThemAndComeBackAsAnArchive(t *testing.T) {
	const (
		level = `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../sets/cave.tsx"/>
			<layer name="ground" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`
		tileset = `<tileset name="cave" tilewidth="8" tileheight="8" tilecount="256" columns="16"><image source="art/cave.png" width="128" height="128"/></tileset>`
	)
	var art cart.Cart
	art.ROM[0] = 9
	sound, err := audio.EncodeWAV(make([]int16, 100))
	h, _ := newProfile(t)
	h.check(err)
	v := h.visit()
	v.Press("n")
	v.upload("cave.tmx", level, "cave.tsx", tileset, "cave.png", string(art.Sheet()))
	v.wantQuestion("Save the cart as")
	v.Type("g\n")
	v.wantNotice("included maps/cave.tmx")
	v.upload("jump.wav", string(sound))
	v.wantNotice("included jump.wav")
	v.upload("cave.tmx", strings.Replace(level, "1,0", "1,1", 1))
	v.answer("another version of maps/cave.tmx", 0)
	v.Press("esc")
	v.command("download", "downloaded g.zip")

	other, _ := newProfile(t)
	w := other.visit()
	w.upload("g.zip", string(v.downloads["g.zip"]))
	contents, err := w.studio.Space().Contents()
	h.check(err)
	w.want("the files", strings.Join(slices.Sorted(maps.Keys(contents)), " "), "/g/g.cart /g/jump.wav /g/maps/cave.tmx /g/sets/art/cave.png /g/sets/cave.tsx")
	w.want("the map", other.read("g/maps/cave.tmx"), "1,1")
	if game, err := w.studio.Space().Cart(); err != nil || len(game.Samples) != 1 {
		t.Errorf("the cart does not have its sample: %v", err)
	}

	v.command("delete jump.wav", "")
	v.answer("Delete jump.wav", 1)
	if game, err := v.studio.Space().Cart(); err != nil || len(game.Samples) != 0 {
		t.Errorf("the cart still wants its sample: %v", err)
	}
}

func TestAPictureGoesToTheSheetAndADamagedSoundNowhere(t *testing.T) {
	var art cart.Cart
	art.ROM[0] = 9
	h, _ := newProfile(t, "g.cart", header)
	v := h.visit()
	v.load("g")
	v.upload("noise.wav", "not a sound")
	v.wantNotice("noise.wav")
	if v.studio.Space().Modified() {
		t.Error("a damaged sound changed the cart")
	}
	v.upload("a.png", string(art.Sheet()), "b.png", string(art.Sheet()))
	v.wantNotice("one picture at a time")
	v.upload("art.png", string(art.Sheet()))
	v.Press("ctrl-s")
	v.want("the cart", h.read("g.cart"), "__gfx__\n9")
}

func TestEachBundledGameFitsInALink(t *testing.T) {
	for _, name := range carts.Names() {
		content, err := carts.File(name)
		if err == nil {
			_, err = cartlink.Encode(name, content)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
