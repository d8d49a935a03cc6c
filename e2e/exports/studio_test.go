package exports_test

import (
	"encoding/base64"
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/e2e/internal/rig"
)

// studioPage writes the page of the whole console, which opens on the cart if one is named.
func studioPage(t testing.TB, cart ...string) string {
	t.Helper()
	require(t)
	out := filepath.Join(t.TempDir(), "fc.html")
	cmd := exec.Command(rig.Fcon(t), append([]string{"export", "--editable", "-o", out}, cart...)...)
	cmd.Env = []string{"FCON_PLAYERS=" + filepath.Join(rig.Root(t), "bin", "players")}
	rig.Output(t, cmd)
	return out
}

// desk is what Chromium and Firefox both do for the user of that page.
type desk interface {
	browser
	Await(what string, done func() bool)
	Type(text string)
	Press(chords ...string)
	ClickAt(x, y float64)
	Pick(selector string, paths ...string)
	Reload()
	Downloads() string
}

// maker uses the console's page by mouse and keys, and reads only what it shows.
type maker struct {
	desk
	t         *testing.T
	downloads string
}

func newMaker(t *testing.T, d desk) maker { return maker{d, t, d.Downloads()} }

func (m maker) awaitConsole() {
	m.t.Helper()
	m.AwaitTrue(`document.body?.dataset.state == "playing"`)
}

func (m maker) open(address string) {
	m.t.Helper()
	m.Visit(address)
	m.awaitConsole()
}

func (m maker) awaitTitle(title string) {
	m.t.Helper()
	m.AwaitTrue(fmt.Sprintf("document.title == %q", title))
}

func (m maker) awaitNote(part string) {
	m.t.Helper()
	m.AwaitTrue(fmt.Sprintf(`document.querySelector("#note").innerText.includes(%q)`, part))
}

func (m maker) screen() *image.RGBA {
	m.t.Helper()
	var address string
	m.Eval(`document.querySelector("canvas").toDataURL()`, &address)
	data, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, "data:image/png;base64,"))
	rig.Check(m.t, err)
	picture := decode(m.t, data)
	return rig.Shrink(picture, picture.Bounds().Size())
}

// click takes a pixel of the console's screen, once that is 128 pixels wide.
func (m maker) click(x, y int) {
	m.t.Helper()
	m.AwaitTrue(`document.querySelector("canvas").width == 128`)
	var box rig.Box
	m.Eval(`document.querySelector("canvas").getBoundingClientRect().toJSON()`, &box)
	m.ClickAt(box.X+box.Width*(float64(x)+.5)/128, box.Y+box.Height*(float64(y)+.5)/128)
}

func (m maker) awaitDownload(name string) (path string) {
	m.t.Helper()
	path = filepath.Join(m.downloads, name)
	m.Await("the download of "+name, func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// The colours in which the test draws, and that of the water.
const fishColour, sharkColour, water = 9, 12, 1

// awaitChase waits until the shark, which starts off the screen, has come near the fish.
func (m maker) awaitChase() {
	m.t.Helper()
	m.Await("the shark to reach the fish", func() bool {
		screen := m.screen()
		fish, shark := rig.Find(screen, gfx.RGBA(fishColour)), rig.Find(screen, gfx.RGBA(sharkColour))
		return screen.RGBAAt(0, 0) == gfx.RGBA(water) && fish.Size() == image.Pt(1, 1) && shark.Overlaps(fish.Inset(-32))
	})
}

// chaseCode is a fish that keeps still, and the tutorial's function that hunts it.
func chaseCode(t *testing.T) string {
	tutorial := read(t, filepath.Join(rig.Root(t), "docs", "tutorial.md"))
	chase := regexp.MustCompile("(?s)function chase\\(\\).*?\nend\n").Find(tutorial)
	if chase == nil {
		t.Fatal("the tutorial has no function chase")
	}
	// The editor indents the lines.
	return strings.ReplaceAll(string(chase), "\n ", "\n") + `fish={x=60,y=60}
shark={x=-20,y=20,vx=0,vy=0}
push=0.1
_update=chase
function _draw()
cls(1)
spr(1,fish.x,fish.y)
spr(3,shark.x,shark.y)
end
`
}

func (m maker) makeAndExportAGame(address string) {
	m.open(address)
	m.Press("n", "F2")
	m.awaitTitle("untitled.cart - FC")
	for _, art := range [][2]int{{1, fishColour}, {3, sharkColour}} {
		sprite, colour := art[0], art[1]
		m.click(sprite*8+4, 91)
		m.click(78+colour%4*13, 16+colour/4*8)
		m.click(36, 44)
	}
	m.Press("F1")
	m.Type(chaseCode(m.t))
	m.Press("ctrl+r")
	m.awaitChase()

	// The work has not been saved, so the page offers its draft.
	m.Reload()
	m.awaitConsole()
	m.Press("Enter")
	m.awaitTitle("untitled.cart* - FC")
	m.Press("Escape")
	m.Type("save pearls\n")
	m.awaitNote("only copy of your work on pearls.cart")

	m.open(address)
	m.Press("Escape")
	m.Type("load pearls\n")
	m.awaitTitle("pearls.cart - FC")
	m.Type("export game.html\n")
	game := m.awaitDownload("game.html")

	m.open("file://" + game)
	m.awaitChase()
	// Esc and F1 would lead to the editors, if the game had them.
	m.Press("Escape", "Escape", "F1")
	m.AwaitTrue(`!window.fcStudio && !document.querySelector("#download")`)
	m.awaitChase()
	m.awaitTitle("pearls")
}

func TestAGameIsMadeAndExportedInChromiumFromAFile(t *testing.T) {
	page, b := studioPage(t), rig.NewBrowser(t)
	newMaker(t, b).makeAndExportAGame("file://" + page)
	for _, fetched := range regexp.MustCompile(`(?m)^(fetch|exception) .*`).FindAllString(b.Stdout.String(), -1) {
		if !regexp.MustCompile(`^fetch (data:|blob:|file:)`).MatchString(fetched) {
			t.Error(fetched)
		}
	}
}

func TestAGameIsMadeAndExportedInFirefoxFromAHost(t *testing.T) {
	page := read(t, studioPage(t))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) }))
	defer host.Close()
	newMaker(t, rig.NewFirefox(t)).makeAndExportAGame(host.URL)
}

func TestThePagesStayWithinTheirSizes(t *testing.T) {
	for limit, page := range map[int]string{5_000_000: studioPage(t, "scoot"), 3_500_000: export(t, "scoot", "game.html")} {
		if size := len(read(t, page)); size > limit {
			t.Errorf("%s has %d bytes, and may have %d", filepath.Base(page), size, limit)
		}
	}
}

func TestAnEditablePageRewindsDebugsAndKeepsItsEdits(t *testing.T) {
	const counting = "fc cart 1\n__lua__\nn=0 cartdata'count' dset(0,dget(0)+1) printh('run '..dget(0)..';')\n" +
		"function _update()\n n+=1\n printh('frame '..n..';')\nend\nfunction _draw() cls() rectfill(0,0,n,0,9) end\n"
	cart := filepath.Join(t.TempDir(), "g.cart")
	rig.Check(t, os.WriteFile(cart, []byte(counting), 0o644))
	address, m := "file://"+studioPage(t, cart), newMaker(t, rig.NewBrowser(t))
	m.open(address)
	m.Expect("run 1;", "frame 20;")
	m.Hold("Backspace", "Backspace", func() {
		m.Await("the bar to shrink", func() bool { return m.screen().RGBAAt(10, 0) != gfx.RGBA(9) })
	})
	m.Expect("frame 15;")

	m.Press("Escape")
	m.awaitTitle("g.cart - FC")
	m.Press("F1", "ArrowDown", "ArrowDown", "F9", "ctrl+r")
	m.Expect("run 2;")
	m.awaitTitle("g.cart - FC")
	m.Press("F8")
	m.Expect("frame 1;")
	m.awaitTitle("g.cart - FC")
	m.Press("ctrl+Enter")
	m.Type("printh('stopped at '..n..';')\n")
	m.Expect("stopped at 1;")

	m.Press("F1", "ctrl+Home")
	m.Type("printh'edited'\n")
	m.awaitTitle("g.cart* - FC")
	m.Press("ctrl+s")
	m.awaitTitle("g.cart - FC")
	m.open(address)
	m.Expect("edited", "run 3;")
}
