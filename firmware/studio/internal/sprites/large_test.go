package sprites_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/sprites"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/palette"
)

func (r rig) addSprites() {
	r.Press("ctrl-b")
	r.Choose(r.t, "Add 256 more")
}

func TestFurtherSpritesAreDrawnFlaggedCopiedAndSaved(t *testing.T) {
	r := blank(t)
	r.addSprites()
	r.addSprites()
	r.stroke(0, 0, 0, 2, 0)
	r.Press("ctrl-3", "ctrl-c", "shift-pgup", "pgdn")
	r.sprite(2)
	r.Press("ctrl-v")
	r.want(512, "777")
	r.want(256+64+2, "777")
	if c := r.Saved(t); len(c.Sprites) != 2 || c.Sprites[1].Flags[0] != 8 || c.Sprites.Row(256)[1] != 7 || c.Sprites.Row(160)[8] != 0x77 {
		t.Errorf("the saved cart has %d further pages, without the edits", len(c.Sprites))
	}
	r.Press("ctrl-z", "ctrl-z", "ctrl-z")
	r.Point(74, 78)
	r.Press("ctrl-z", "ctrl-y", "ctrl-y")
	r.want(512, "777")
	if !strings.HasPrefix(r.UI.Notice(), "Sprite 512") {
		t.Errorf("redo shows %q", r.UI.Notice())
	}
}

func TestAPageThatWasSavedCanBeDrawnOnAfterUndo(t *testing.T) {
	r := blank(t)
	r.addSprites()
	r.Saved(t)
	r.Press("ctrl-z")
	r.stroke(0, 0, 0)
	if c := r.Saved(t); len(c.Sprites) != 1 || c.Sprites.Row(128)[0] != 7 {
		t.Errorf("the saved cart has %d further pages, without the edit", len(c.Sprites))
	}
}

func TestAnotherProgramsEditOfAFurtherSpriteIsUndoneFromAnyEditor(t *testing.T) {
	const start = "fc cart 2\n__gfx__\n"
	blankRows := strings.Repeat("0\n", 128)
	for _, tab := range []string{sprites.Name, "Map", "Objects", "Sounds", "Music"} {
		r := rig{editortest.OpenFolder(t, tab, map[string]string{"a.cart": start + blankRows + "1\n"}), t}
		if err := os.WriteFile(r.Space.Path(), []byte(start+blankRows+"2\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := r.Space.Refresh(); err != nil {
			t.Fatal(err)
		}
		r.want(256, "2")
		r.Press("ctrl-z")
		r.Choose(t, "Undo it")
		r.want(256, "1")
	}
}

func TestATallPictureAddsTheSpritesThatItNeeds(t *testing.T) {
	r, tall := blank(t), image.NewPaletted(image.Rect(0, 0, 128, 300), color.Palette{palette.RGBA(9)})
	if err := r.Page.Current().(*sprites.Editor).ImportPNG(r.UI, encodePNG(t, tall)); err != nil {
		t.Fatal(err)
	}
	r.Press("tab", "ctrl-a", "ctrl-x")
	r.Press("ctrl-v")
	if s := sheet.Of(r.Space); s.Count() != 768 || s.Pixel(127, 299) != 9 || s.Pixel(0, 300) != 0 {
		t.Errorf("the sheet has %d sprites, and its row 299 has colour %d", s.Count(), s.Pixel(127, 299))
	}
	r.Press("ctrl-z", "ctrl-z", "ctrl-z")
	if c := r.Saved(t); len(c.Sprites) != 0 {
		t.Errorf("after undo the cart has %d further pages", len(c.Sprites))
	}
}

func TestArtTakesTheCartsColoursAndWidgetsDoNot(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0)
	before := r.Picture()
	r.Press("c", "x")
	r.Answer(strings.Repeat("#102030, ", 16))
	r.Press("c")
	after, own := r.Picture(), color.RGBA{R: 0x10, G: 0x20, B: 0x30, A: 0xff}
	if at := pixel(0, 0); after.RGBAAt(at.X, at.Y) != own || after.RGBAAt(12, 92) != own {
		t.Error("the sprite and the strip should be in the cart's colour")
	}
	for _, rows := range [][2]int{{0, 8}, {77, 86}, {121, 128}} {
		if from, to := rows[0]*before.Stride, rows[1]*before.Stride; !bytes.Equal(before.Pix[from:to], after.Pix[from:to]) {
			t.Errorf("the widgets in rows %v have changed colour", rows)
		}
	}
}

// redPicture is a cart whose first sprites are a PNG of colour 8.
func redPicture(t *testing.T, meta string) rig {
	red := image.NewPaletted(image.Rect(0, 0, 128, 136), color.Palette{palette.RGBA(8)})
	return rig{editortest.OpenFolder(t, sprites.Name, map[string]string{
		"a.cart": "fc cart 2\n__meta__\n" + meta + "__gfx__\n#include art.png\n", "art.png": string(encodePNG(t, red)), "two.hex": "000000\nff004d\n",
	}), t}
}

func (r rig) wantEverywhere(number byte, colour color.RGBA) {
	r.t.Helper()
	r.Point(0, 0)
	s, shown, saved := sheet.Of(r.Space), r.Picture().RGBAAt(30, 30), r.Saved(r.t)
	if s.Pixel(9, 0) != number || s.Pixel(9, 130) != number || shown != colour {
		r.t.Errorf("the editor has colours %d and %d, shown as %v; want %d, %v", s.Pixel(9, 0), s.Pixel(9, 130), shown, number, colour)
	}
	if saved.ROM[4]&15 != number || saved.Sprites.Row(130)[4]&15 != number || saved.Palette.RGBA(number) != colour || len(saved.Warnings) > 0 {
		r.t.Errorf("the saved cart has colour %d, which is %v; want %d, %v. %v", saved.ROM[4]&15, saved.Palette.RGBA(number), number, colour, saved.Warnings)
	}
}

func TestEditingAColourRecoloursAnIncludedPicture(t *testing.T) {
	r := redPicture(t, "")
	r.colour(8)
	r.Press("c")
	r.Drag(device.MouseLeft, image.Pt(100, 49), image.Pt(80, 49), image.Pt(10, 49))
	r.Wheel(100, 56, 3)
	blue := color.RGBA{G: 3, B: 0x4d, A: 0xff}
	r.wantEverywhere(8, blue)
	r.Press("ctrl-z", "ctrl-z")
	r.wantEverywhere(8, palette.RGBA(8))
	r.Press("ctrl-y", "ctrl-y")
	r.wantEverywhere(8, blue)
}

func TestTypingAPaletteReadsAnIncludedPictureAgain(t *testing.T) {
	r := redPicture(t, "title = \"a\"\n")
	r.Space.Text(work.Meta).Set("palette = \"two.hex\"\n")
	r.wantEverywhere(1, palette.RGBA(8))
	r.Press("ctrl-z")
	r.wantEverywhere(8, palette.RGBA(8))
}

func TestAPaletteFromAFileIsEditedOnlyAsACopy(t *testing.T) {
	r := redPicture(t, "palette = \"two.hex\"\n")
	r.colour(1)
	r.Press("c")
	if !strings.Contains(r.UI.Question(), "two.hex. Open that file") {
		t.Errorf("the editor asks %q", r.UI.Question())
	}
	r.Choose(t, "Edit a copy")
	r.Press("x")
	r.Answer("00ff00")
	r.wantEverywhere(1, color.RGBA{G: 0xff, A: 0xff})
	if content, _ := os.ReadFile(filepath.Join(filepath.Dir(r.Space.Path()), "two.hex")); string(content) != "000000\nff004d\n" {
		t.Errorf("the palette's file is now %q", content)
	}
}

func TestPictureOfThePalette(t *testing.T) {
	r := rig{editortest.Open(t, sprites.Name, editortest.Layered), t}
	r.colour(8)
	r.Press("c")
	r.MatchManual(t, "sprite-palette")
}
