package exports_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// counting adds one to a count that it keeps with cstore, and to one that it keeps with save_value.
const counting = `fc cart 1
__lua__
cartdata"shared"
reload(0,0,1,"save.p8") poke(0,@0+1) cstore(0,0,1,"save.p8")
n=(load_value"v" or {n=0}).n+1
save_value("v",{n=n})
flip()
printh("own "..@0 .." shared "..n)
function _update() end
`

// fillWithLogs leaves no room in the local storage.
const fillWithLogs = `
	for (let size = 1 << 22, i = 0; size > 0; i++) {
		try { localStorage.setItem("fcon/saves/log-" + i, "x".repeat(size)) } catch { size >>= 1 }
	}
	localStorage.length`

func TestGamesOnOneHostKeepTheirSavesEvenWhenLogsFillIt(t *testing.T) {
	require(t)
	cart := filepath.Join(t.TempDir(), "game.cart")
	rig.Check(t, os.WriteFile(cart, []byte(counting), 0o644))
	page := read(t, export(t, cart, "game.html"))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
	defer host.Close()

	b := rig.NewBrowser(t)
	b.Visit(host.URL + "/a/")
	b.Expect("own 1 shared 1")
	var items int
	b.Eval(fillWithLogs, &items)
	for _, visit := range []struct{ path, want string }{
		{"/b/", "own 1 shared 2"}, {"/a/index.html", "own 2 shared 3"}, {"/b/", "own 2 shared 4"},
	} {
		b.Visit(host.URL + visit.path)
		b.Expect(visit.want)
	}
}
