package exports_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// The studio's own tests cover these cases in full. This one shows that the browser's side holds up.
func TestTheConsolesPageTakesFilesAndLinksAndGuardsTheWork(t *testing.T) {
	const (
		text   = "fc cart 1\n__meta__\ntitle = \"<img src=x>\"\n__lua__\nprinth('ran')\nfunction _draw() end\n"
		refuse = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`
	)
	address, cart := "file://"+studioPage(t), filepath.Join(t.TempDir(), "g.cart")
	rig.Check(t, os.WriteFile(cart, []byte(text), 0o644))
	first := rig.NewBrowser(t)
	one := newMaker(t, first)
	one.open(address)
	first.Drop(cart)
	one.Expect("ran\n")
	one.Press("Escape", "Escape")
	one.Type("save @url\n")
	one.AwaitTrue("location.hash")
	var link string
	one.Eval("location.href", &link)
	one.Press("F1")
	one.Type("--one\n")
	one.AwaitTrue(`Object.keys(localStorage).some((key) => key.endsWith(".draft"))`)

	second := first.NewTab()
	two := maker{second, t, one.downloads}
	two.open(link)
	two.awaitTitle("copy of g - FC")
	two.Press("Escape")
	// The first tab's draft is locked, so no question about it is in the way of these keys.
	two.Pick("#files", cart)
	two.awaitTitle("g.cart - FC")
	two.Type("--two\n")
	two.awaitTitle("g.cart* - FC")
	two.Press("ctrl+s")
	two.awaitTitle("g.cart - FC")
	if strings.Contains(second.Stdout.String(), "ran\n") || second.Is(`document.querySelector("img[src=x]")`) {
		t.Error("the link's cart was run, or its title taken for HTML")
	}

	// The answer is to load the other tab's version.
	one.Press("ctrl+s", "ArrowDown", "Enter")
	one.awaitTitle("g.cart - FC")
	first.Click("#download")
	download := one.awaitDownload("g.cart")
	if got := string(read(t, download)); !strings.Contains(got, "--two") {
		t.Errorf("the first tab has written over the second's save: %q", got)
	}
	rig.Check(t, os.Remove(download))

	two.Eval(strings.ReplaceAll(fillWithLogs, "fcon/saves/log-", "other"), nil)
	two.Type("--full\n")
	two.awaitNote("storage is full")
	second.Click("#download")
	if got := string(read(t, two.awaitDownload("g.cart"))); !strings.Contains(got, "--two\n--full\n") {
		t.Errorf("the download is %q", got)
	}
	two.awaitNote("You have downloaded")

	second.AddInitScript(refuse)
	two.open(address)
	two.awaitNote("store nothing")
	second.Drop(cart)
	two.Expect("ran\n")
}
