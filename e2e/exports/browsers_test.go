package exports_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// browser is what Chromium and Firefox both do for a test.
type browser interface {
	Visit(address string)
	Eval(script string, result any)
	AwaitTrue(condition string)
	Expect(texts ...string)
	Hold(code, key string, during func())
	TouchAt(during func(), boxes ...rig.Box)
}

// pageOf exports Lua code.
func pageOf(t *testing.T, code string) string {
	t.Helper()
	require(t)
	cart := filepath.Join(t.TempDir(), "game.lua")
	rig.Check(t, os.WriteFile(cart, []byte(code), 0o644))
	return export(t, cart, "game.html")
}

// echo prints the buttons and the mouse's button whenever they change. It saves too, which a sandbox forbids.
const echo = `poke(0x5f2d,1) cartdata"echo" dset(0,1)
function _update()
 local now="buttons "..btn()%64 .." mouse "..stat(34)..";"
 if (now~=last) printh(now)
 last=now
end`

// A sandboxed frame is closed to the test, so it passes its log out.
const (
	forwardLog = `<script>console.log = (text) => parent.postMessage(text, "*")</script>`
	framing    = `<!doctype html><script>onmessage = (e) => console.log(e.data)</script>
		<iframe sandbox="allow-scripts" src="/framed" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`
)

// serveInSandbox serves a page at /, and in a frame that fills the window at /sandbox.
func serveInSandbox(t *testing.T, page []byte) (address string) {
	pages := map[string][]byte{"/": page, "/sandbox": []byte(framing), "/framed": bytes.Replace(page, []byte("<head>"), []byte("<head>"+forwardLog), 1)}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(pages[r.URL.Path]) }))
	t.Cleanup(host.Close)
	return host.URL
}

// checkKeysAndTouch plays a page by keys and with two fingers, on its own and then in a sandboxed frame.
func checkKeysAndTouch(t *testing.T, open func() browser) {
	address := serveInSandbox(t, read(t, pageOf(t, echo)))
	boxes := map[string]rig.Box{}
	const left, x, screen = `[data-button="14"]`, `[aria-label="X"]`, "canvas"
	for _, path := range []string{"/", "/sandbox"} {
		b := open()
		b.Visit(address + path)
		b.Expect("buttons 0 mouse 0;")
		// The first touch brings up the pad, and gives the frame the keyboard.
		var window rig.Box
		b.Eval("({width: innerWidth, height: innerHeight})", &window)
		b.TouchAt(func() { b.Expect("mouse 1;") }, window)
		b.Expect("mouse 0;")
		b.Hold("KeyZ", "z", func() { b.Expect("buttons 16 ") })
		b.Expect("buttons 0 ")
		if path == "/" {
			for _, selector := range []string{left, x, screen} {
				var box rig.Box
				b.Eval(fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector), &box)
				boxes[selector] = box
			}
		}
		b.TouchAt(func() { b.Expect("buttons 33 mouse 0;") }, boxes[left], boxes[x])
		b.Expect("buttons 0 mouse 0;")
		b.TouchAt(func() { b.Expect("buttons 1 mouse 1;") }, boxes[left], boxes[screen])
		b.Expect("buttons 0 mouse 0;")
	}
}

func TestChromiumTakesKeysAndTwoFingersInASandboxToo(t *testing.T) {
	require(t)
	// After a tab has been touched and has gone to another page, its synthetic touches miss a frame.
	checkKeysAndTouch(t, func() browser { return rig.NewBrowser(t) })
}

func TestTheLicencesCloseInASandboxToo(t *testing.T) {
	address, b := serveInSandbox(t, read(t, pageOf(t, echo))), rig.NewBrowser(t)
	b.Visit(address)
	b.Expect("buttons 0 mouse 0;")
	about := b.Box("#about")
	b.Click("#about")
	closer := b.Box("#close")

	b.Visit(address + "/sandbox")
	b.Expect("buttons 0 mouse 0;")
	for _, box := range []rig.Box{about, closer} {
		b.ClickAt(box.X+box.Width/2, box.Y+box.Height/2)
	}
	b.Hold("KeyZ", "z", func() { b.Expect("buttons 16 ") })
}

func TestFirefoxTakesKeysAndTwoFingersInASandboxToo(t *testing.T) {
	require(t)
	b := rig.NewFirefox(t)
	checkKeysAndTouch(t, func() browser { return b })
}

func TestFirefoxPlaysAsTheConsoleDoes(t *testing.T) {
	require(t)
	p := playthroughs(t)[0]
	p.checkInBrowser(t, rig.NewFirefox(t), export(t, p.cart, "game.html"))
}
