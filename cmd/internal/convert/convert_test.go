package convert_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/cmd/internal/convert"
	"github.com/fc/fc/internal/palette"
)

var game = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n-- snow\n?'❎'\n__gfx__\n" + strings.Repeat("7", 128) + "\n"

func setUp(t *testing.T, namesAndContents ...string) {
	t.Chdir(t.TempDir())
	for i := 0; i < len(namesAndContents); i += 2 {
		if err := os.WriteFile(namesAndContents[i], []byte(namesAndContents[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, _ := os.ReadFile(name); string(got) != want {
		t.Errorf("%s has %.300q, want %.300q", name, got, want)
	}
}

// run checks that the verb succeeds or fails as wanted, and that its messages have the given words, or that there are none.
func run(t *testing.T, c convert.Cmd, ok bool, words string) {
	t.Helper()
	var stdout, stderr strings.Builder
	env := &cli.Env{Stdout: &stdout, Stderr: &stderr}
	err := c.Run(env)
	env.Report(err)
	if got := stderr.String(); (err == nil) != ok || !strings.Contains(got, words) || words == "" && got != "" {
		t.Errorf("%+v gave %q; want success %v and %q", c, got, ok, words)
	}
}

func TestThereAndBack(t *testing.T) {
	setUp(t, "a.p8", game)
	run(t, convert.Cmd{In: "a.p8", Out: "b.cart"}, true, "")
	run(t, convert.Cmd{In: "b.cart", Out: "C.P8.PNG"}, true, "")
	if err := os.Rename("C.P8.PNG", "download.png"); err != nil {
		t.Fatal(err)
	}
	run(t, convert.Cmd{In: "download.png", Out: "d.p8"}, true, "")
	wantFile(t, "d.p8", game)
}

func TestLossesAreReportedAndNeedTheLossyFlag(t *testing.T) {
	setUp(t, "a.cart", "fc cart 1\n__lua__\nx=1\n__objects__\n[object.a]\n")
	run(t, convert.Cmd{In: "a.cart", Out: "a.p8"}, false, "a.cart: a .p8 cannot hold the definitions in __objects__")
	wantFile(t, "a.p8", "")
	run(t, convert.Cmd{In: "a.cart", Out: "a.lua", Lossy: true}, true, "a.cart: warning: a .lua cannot hold the definitions")
	wantFile(t, "a.lua", "x=1\n")
}

func TestFilesAreNotReplacedUnasked(t *testing.T) {
	setUp(t, "a.cart", "fc cart 1\n__lua__\nx=1\n#include b.lua\n", "b.lua", "y=2\n", "c.lua", "mine")
	run(t, convert.Cmd{In: "a.cart", Out: "b.lua", Force: true}, false, "b.lua is a part of the cart")
	run(t, convert.Cmd{In: "a.cart", Out: "c.txt"}, false, "cannot tell the format of c.txt")
	run(t, convert.Cmd{In: "a.cart", Out: "c.lua"}, false, "--force replaces it")
	wantFile(t, "c.lua", "mine")
	run(t, convert.Cmd{In: "a.cart", Out: "c.lua", Force: true}, true, "")
	run(t, convert.Cmd{In: "a.cart", Out: "c.lua"}, true, "")
	wantFile(t, "c.lua", "x=1\ny=2\n")
}

func redPicture(t *testing.T, width int) string {
	var b bytes.Buffer
	if err := png.Encode(&b, image.NewPaletted(image.Rect(0, 0, width, 1), palette.Colors(9)[8:])); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestTheSheetToAndFromAPNG(t *testing.T) {
	setUp(t, "a.p8", game, "red.png", redPicture(t, 3), "wide.png", redPicture(t, 129))
	run(t, convert.Cmd{In: "a.p8", Out: "sheet.png"}, true, "")
	run(t, convert.Cmd{In: "sheet.png", Out: "new.cart"}, true, "")
	wantFile(t, "new.cart", "fc cart 1\n__lua__\n__gfx__\n"+strings.Repeat("7", 128)+"\n")

	run(t, convert.Cmd{In: "wide.png", Out: "a.p8"}, false, "wide.png: the picture is 129x1 pixels")
	run(t, convert.Cmd{In: "red.png", Out: "a.p8"}, true, "")
	wantFile(t, "a.p8", strings.Replace(game, "777", "888", 1))
}

func TestCodeThatPICO8WillNotRunGivesAWarning(t *testing.T) {
	const header = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n"
	setUp(t, "full.p8", header+strings.Repeat("x=-x\n", 2048), "over.p8", header+strings.Repeat("x=1\n", 2731))
	run(t, convert.Cmd{In: "full.p8", Out: "full.p8.png"}, true, "")
	run(t, convert.Cmd{In: "over.p8", Out: "over.cart"}, true, "")
	for _, out := range []string{"a.p8.png", "a.p8.rom", "a.p8"} {
		run(t, convert.Cmd{In: "over.p8", Out: out}, true, "warning: the code has 8193 tokens")
	}
}
