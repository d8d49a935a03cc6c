package exports_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/e2e/internal/rig"
)

// consoleWith is the address of the whole console's page, which opens on a cart of that Lua.
func consoleWith(t *testing.T, lua string) string {
	t.Helper()
	cart := filepath.Join(t.TempDir(), "keys.cart")
	rig.Check(t, os.WriteFile(cart, []byte("fc cart 1\n__meta__\ntitle = \"Running\"\n__lua__\n"+lua+"\n"), 0o644))
	return "file://" + studioPage(t, cart)
}

// A headless browser has no shortcuts, layouts or system clipboard, so this uses real windows.
func TestTheConsolesKeysAndClipboardInARealBrowser(t *testing.T) {
	require(t, "xclip")
	address := consoleWith(t, "function _draw() cls(11) end")
	for name, open := range map[string]func(*rig.Desktop, string) *rig.Window{
		"chromium": (*rig.Desktop).OpenChromium, "firefox": (*rig.Desktop).OpenFirefox,
	} {
		t.Run(name, func(t *testing.T) {
			d := rig.NewDesktop(t)
			w := open(d, address)
			awaitTitle := func(title string) { w.Await(title, func() bool { return strings.Contains(w.Title(), title) }) }
			wantCopied := func(want string, keys ...string) {
				t.Helper()
				w.Key(keys...)
				w.AwaitCapture("the clipboard to hold "+want, func(*image.RGBA) bool { return strings.Contains(d.Clipboard(), want) })
			}
			w.AwaitCapture("the game", func(window *image.RGBA) bool {
				return window.RGBAAt(window.Rect.Dx()/2, window.Rect.Dy()/2) == gfx.RGBA(11)
			})
			w.Key("Escape")
			awaitTitle(" - FC")
			w.Key("ctrl+a")

			d.SetClipboard("--from outside")
			w.Key("ctrl+v")
			// Each of these would reload the page, or take the keys from it.
			for _, key := range []string{"ctrl+l", "ctrl+k", "ctrl+f", "ctrl+h", "ctrl+o"} {
				w.Key(key, "Escape")
			}
			w.Key("ctrl+j", "ctrl+u", "F3", "F5", "F6", "alt+Right", "alt+t", "ctrl+e", "1", "alt+w", "2")
			wantCopied("2--from outside1", "ctrl+a", "ctrl+x")

			d.SetLayout("de")
			w.Type("--{ä}")
			w.Key("dead_acute", "e", "dead_circumflex", "space")
			wantCopied("--{ä}é^", "ctrl+a", "ctrl+c")

			// The numbers are the positions of A, C and V. Firefox finds its own Ctrl-V through the second layout.
			d.SetLayout("ru,us")
			w.Key("End", "38", "ctrl+55")
			wantCopied("^ф--{", "ctrl+38", "ctrl+54")

			d.SetLayout("us")
			d.SetClipboard("[gfx]02017c[/gfx]")
			wantCopied("[gfx]08087c000000", "F2", "ctrl+v", "Return", "ctrl+a", "ctrl+c")
			wantCopied("[sfx]", "F5", "Tab", "q", "ctrl+c")

			w.Key("F1", "ctrl+a")
			d.SetClipboard("function _draw() end")
			w.Key("ctrl+v", "ctrl+r")
			awaitTitle("Running")
			w.Key("F1", "F3", "F5", "F10", "ctrl+k", "ctrl+l", "F1", "Escape")
			awaitTitle("* - FC")
			wantCopied("function _draw() end", "ctrl+a", "ctrl+x")
		})
	}
}

func TestTheConsoleOnATablet(t *testing.T) {
	require(t)
	b := rig.NewBrowser(t)
	b.EmulatePhone(820, 1180)
	b.Visit(consoleWith(t, `function _draw() end printh("ran "..sget(8,0)..sget(15,7)..sget(15,0)..";")`))
	b.Expect("ran 000;")
	press := func(label string) {
		t.Helper()
		find := fmt.Sprintf(`[...document.querySelectorAll("#softkeys button")].find((b) => b.textContent == %q)`, label)
		b.AwaitTrue(find)
		var box rig.Box
		b.Eval(find+".getBoundingClientRect().toJSON()", &box)
		b.TouchAt(func() {}, box)
		b.Eval(stepsInTenRefreshes, nil)
	}
	// at is a pixel of the console's screen.
	at := func(x, y float64) []rig.Box {
		screen := b.Box("canvas")
		return []rig.Box{{X: screen.X + (x+.5)*screen.Width/128, Y: screen.Y + (y+.5)*screen.Height/128}}
	}

	press("Editors")
	if b.Box("#cross").Width != 0 {
		t.Error("the editors have the game's pad")
	}
	b.Touch(func() {}, "#keyboard")
	b.AwaitTrue(`document.activeElement.id == "text"`)
	b.Compose("printh")
	b.InsertText("printh'typed' ")
	b.TouchAt(func() {}, at(84, 3)...)
	b.Swipe(at(6, 14), at(62, 70))
	b.TouchAt(func() {}, at(62, 14)...)
	press("Undo")
	// Two fingers leave no mark.
	b.Swipe(append(at(62, 14), at(40, 14)...), append(at(62, 24), at(40, 24)...))
	press("Run")
	b.Expect("typed", "ran 770;")
	if b.Box("#cross").Width == 0 {
		t.Error("the game has no pad")
	}
}

func TestAnInputMethodTypesOnlyWhatItSettles(t *testing.T) {
	page, b := pageOf(t, typist), rig.NewBrowser(t)
	b.Visit("file://" + page)
	b.AwaitTrue(`document.activeElement?.id == "text"`)
	b.Compose("ka")
	b.AwaitTrue(`document.querySelector("#text").offsetWidth > 100`)
	b.InsertText("か")
	b.Expect("typed 159;")
	if log := b.Stdout.String(); strings.Count(log, "typed") != 1 {
		t.Errorf("the game saw more:\n%s", log)
	}
}
