package exports_test

import (
	"archive/zip"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

const maxPageSize = 3_500_000

// address plays the input in the page: at full speed until a frame, or in real time for 0.
func (p playthrough) address(t testing.TB, page string, until int) string {
	return fmt.Sprintf("file://%s#frames=%d&until=%d&input=%s", page, p.frames, until, url.QueryEscape(string(read(t, p.input))))
}

func TestTheWebPlaysAsTheConsoleDoes(t *testing.T) {
	require(t)
	b := rig.NewBrowser(t)
	for _, p := range playthroughs(t) {
		page := export(t, p.cart, "game.html")
		if size := len(read(t, page)); size > maxPageSize {
			t.Errorf("%s: the page has %d bytes", p.cart, size)
		}
		p.checkInBrowser(t, b, page)
	}
}

func (p playthrough) checkInBrowser(t *testing.T, b browser, page string) {
	b.Visit(p.address(t, page, p.frames))
	b.AwaitTrue(`document.body?.dataset.state == "ended"`)
	var picture []byte
	b.Eval(`document.querySelector("canvas").toDataURL().split(",")[1]`, &picture)
	want := p.inConsole(t)
	t.Run(p.cart, func(t *testing.T) { outcome{picture: decode(t, picture)}.match(t, want) })
}

// openMover is a browser that plays the Mover cart from a file. It calls setUp before it loads the page.
func openMover(t *testing.T, setUp func(*rig.Browser)) *rig.Browser {
	require(t)
	b := rig.NewBrowser(t)
	setUp(b)
	b.Visit("file://" + export(t, rig.Mover(t), "game.html"))
	b.AwaitScreen("the block", rig.BlockAt(60, 60))
	return b
}

func TestThePageTakesKeysAndSoundsAfterTheFirst(t *testing.T) {
	b := openMover(t, func(b *rig.Browser) {
		b.AddInitScript(string(read(t, "testdata/listen.js")))
		b.AddInitScript(`navigator.audioSession = {type: "auto"}`) // as on an iPhone
	})
	b.Hold("ArrowRight", "ArrowRight", func() { b.AwaitScreen("the block at the right", rig.BlockAt(120, 60)) })
	// Where the US layout has Z, the French one has W.
	b.Hold("KeyZ", "w", func() {
		var heard []int16
		b.Await("the tone", func() bool {
			b.Eval("heard", &heard)
			return len(rig.Periods(heard)) > 400
		})
		rig.CheckMoverTone(t, heard)
	})
	b.AwaitTrue(`navigator.audioSession.type == "playback"`)
	b.Key("Enter", "Enter")
	b.AwaitScreen("the pause menu", rig.Paused)
	b.Key("ArrowUp", "ArrowUp")
	b.Key("Enter", "Enter")
	b.AwaitTrue(`document.body.dataset.state == "ended"`)
	b.Enter() // on "Play again"
	b.Expect("start 0", "start 0")
}

func TestThePageIsPlainOnADesktop(t *testing.T) {
	b := openMover(t, func(*rig.Browser) {})
	var texts []string
	b.Eval(`[document.title, document.querySelector("h1").textContent]`, &texts)
	if texts[0] != rig.MoverTitle || texts[1] != rig.MoverTitle+" by <i>FC" {
		t.Errorf("the title and the heading are %q", texts)
	}
	if pad, screen := b.Box("#cross"), b.Box("canvas"); pad.Width != 0 || screen.Width != 640 {
		t.Errorf("the pad is at %v, and the screen at %v", pad, screen)
	}
	b.Click("#about")
	b.AwaitTrue(`document.querySelector("dialog[open]").textContent.includes("Yusuke Inuzuka")`)
	b.Click("dialog button")
	b.Click("#full")
	b.AwaitTrue("document.fullscreenElement")
	b.Hold("ArrowUp", "ArrowUp", func() { b.AwaitScreen("the block at the top", rig.BlockAt(60, 0)) })
	if log := b.Stdout.String(); len(regexp.MustCompile(`fetch [^d]`).FindAllString(log, -1)) != 1 || strings.Contains(log, "exception") {
		t.Errorf("the page is not self-contained, or failed:\n%s", log)
	}
}

func TestThePageTakesAGamepad(t *testing.T) {
	b := openMover(t, func(b *rig.Browser) { b.AddInitScript("window.pads = []; navigator.getGamepads = () => pads") })
	b.Eval(`pads[2] = {index: 2, mapping: "standard", axes: [-1, 0], buttons: Array.from({length: 17}, (_, i) => ({pressed: i == 1 || i == 13}))}`, nil)
	b.AwaitScreen("the block in the corner", rig.BlockAt(0, 120))
	b.Eval("pads = []", nil)
	b.Expect("count 1")

	// These have no mapping. The first has its hat on two axes, as on Linux, and the second on axis 9.
	b.Eval(`pads = [{index: 0, mapping: "", axes: [0, 0, -1, 0, 0, -1, 1, -1], buttons: [{pressed: false}, {pressed: true}]}]`, nil)
	b.AwaitScreen("the block at the top right", rig.BlockAt(120, 0))
	b.Eval(`pads = [{index: 0, mapping: "", axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1 / 7], buttons: []}]`, nil)
	b.AwaitScreen("the block at the bottom right", rig.BlockAt(120, 120))
	b.Expect("count 2")
}

func TestAPhoneGetsATouchPad(t *testing.T) {
	for _, size := range [][2]int{{375, 667}, {667, 375}} {
		b := openMover(t, func(b *rig.Browser) { b.EmulatePhone(size[0], size[1]) })
		b.Touch(func() { b.AwaitScreen("the block at the left", rig.BlockAt(0, 60)) }, `[data-button="14"]`, `[aria-label="X"]`)
		b.Expect("count 1")
		b.Touch(func() { b.AwaitScreen("the block in the corner", rig.BlockAt(0, 120)) }, `[data-button="13"]`)
		b.Touch(func() {}, "#pause")
		b.AwaitScreen("the pause menu", rig.Paused)
		b.Touch(func() {}, `[data-button="12"]`) // to "quit"
		b.Touch(func() {}, "#pause")
		b.AwaitScreen("the game, continued", func(screen *image.RGBA) bool { return !rig.Paused(screen) && rig.BlockAt(0, 120)(screen) })
	}
}

func TestTheZipPlaysAndSavesOnAStaticHost(t *testing.T) {
	require(t)
	archive, err := zip.OpenReader(export(t, rig.Mover(t), "game.zip"))
	rig.Check(t, err)
	folder := t.TempDir()
	rig.Check(t, os.CopyFS(folder, archive))
	rig.Check(t, archive.Close())
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()

	b := rig.NewBrowser(t)
	b.Visit(host.URL)
	b.Expect("start 0")
	// The second count comes too soon after the first to be written at once, so leaving the page must save it.
	for _, count := range []string{"count 1", "count 2"} {
		b.Key("KeyX", "x")
		b.Expect(count)
	}
	b.Visit(host.URL)
	b.Expect("start 2")
}

// A browser's stack is far smaller than a program's.
func TestRunawayCodeIsAnErrorAtItsLineInThePage(t *testing.T) {
	require(t)
	b, cart := rig.NewBrowser(t), filepath.Join(t.TempDir(), "game.lua")
	for _, code := range []string{
		"function f() return 1+f() end f()",
		"t=setmetatable({},{__index=function(t,k) return t[k+1]+1 end}) x=t[1]",
		"function f() assert(coresume(cocreate(f))) end f()",
		"t=setmetatable({},{__tostring=function(t) return tostr(t) end}) print(t)",
		"s='x' while true do s..=s end",
	} {
		rig.Check(t, os.WriteFile(cart, []byte(code), 0o644))
		b.Visit("file://" + export(t, cart, "game.html"))
		b.Await("the error of "+code, func() bool {
			return b.Stdout.Skip("game.cart:") || b.Is(`document.body?.dataset.state == "failed"`)
		})
		b.AwaitTrue(`document.body.dataset.state != "loading"`)
		if !b.Is(`document.body.dataset.state == "playing"`) {
			t.Errorf("%s crashed the player:\n%.2000s", code, &b.Stdout)
		}
	}
}

func TestADamagedPageSaysSo(t *testing.T) {
	require(t)
	path := export(t, rig.Mover(t), "game.html")
	whole, b := string(read(t, path)), rig.NewBrowser(t)
	for part, page := range map[string]string{
		"cart":   regexp.MustCompile(`(id="cart">.{200}).{4}`).ReplaceAllString(whole, "${1}AAAA"),
		"player": whole[:len(whole)/2],
	} {
		rig.Check(t, os.WriteFile(path, []byte(page), 0o644))
		b.Visit("file://" + path)
		b.AwaitTrue(fmt.Sprintf(`document.body?.innerText.includes("%s is missing or damaged")`, part))
	}
}
