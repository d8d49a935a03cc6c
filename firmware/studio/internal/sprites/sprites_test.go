package sprites_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/sprites"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/picturetest"
)

type rig struct {
	*editortest.Rig
	t *testing.T
}

func blank(t *testing.T) rig { return rig{editortest.Open(t, sprites.Name, editortest.Blank), t} }

// pixel is where a pixel of an 8x8 sprite shows.
func pixel(x, y int) image.Point { return image.Pt(7+8*x, 15+8*y) }

// stroke drags through pixels, given as x, y, x, y...
func (r rig) stroke(mods device.Mods, xy ...int) {
	var path []image.Point
	for i := 0; i < len(xy); i += 2 {
		path = append(path, pixel(xy[i], xy[i+1]))
	}
	r.Stroke(mods, path...)
}

func (r rig) colour(n int) { r.Click(78+n%4*13, 15+n/4*8) }
func (r rig) sprite(n int) { r.Click(4+n%16*8, 92+n/16*8) }

// want checks the sheet from the corner of a sprite, and that nothing else is drawn in its first rows.
func (r rig) want(sprite int, rows ...string) {
	r.t.Helper()
	pixels, corner := sheet.Of(r.Space).Read(), sheet.Pixels(sheet.Block(sprite, 1, 1)).Min
	var got []string
	for y := range max(len(rows), dims.SpriteSize) {
		var row []byte
		for x := range max(len(strings.Join(rows[:min(len(rows), 1)], "")), dims.SpriteSize) {
			row = append(row, ".123456789abcdef"[pixels.At(corner.Add(image.Pt(x, y)))])
		}
		got = append(got, strings.TrimRight(string(row), "."))
	}
	trim := func(rows []string) string {
		var text string
		for _, row := range rows {
			text += strings.TrimRight(row, ".") + "\n"
		}
		return strings.TrimRight(text, "\n")
	}
	if trim(got) != trim(rows) {
		r.t.Errorf("sprite %d is\n%s\nwant\n%s", sprite, trim(got), trim(rows))
	}
}

func TestPencilLeavesNoGapsAndStaysInView(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0, 3, 3, 12, 3)
	r.want(1, "7", ".7", "..7", "...77777")
	r.want(2)
	r.Press("ctrl-z")
	r.want(1)
}

func TestColoursByMouseKeysAndPicking(t *testing.T) {
	r := blank(t)
	r.colour(12)
	r.stroke(0, 0, 0)
	r.Press("2", "2")
	r.stroke(0, 1, 0)
	r.Press("1")
	r.stroke(0, 2, 0)
	r.Drag(device.MouseRight, pixel(0, 0))
	r.stroke(0, 3, 0)
	r.want(1, "cedc")
}

func TestAWidePenDoesNotSpillIntoTheNextSprite(t *testing.T) {
	r := blank(t)
	r.Press("]", "]")
	r.stroke(0, 7, 1)
	r.want(1, "......77", "......77", "......77")
	r.want(2)
}

func TestShapes(t *testing.T) {
	for name, tc := range map[string]struct {
		key  string
		mods device.Mods
		path []int
		want []string
	}{
		"line":             {"l", 0, []int{0, 0, 7, 7, 3, 0}, []string{"7777"}},
		"level line":       {"l", device.Shift, []int{0, 0, 6, 1}, []string{"7777777"}},
		"rectangle":        {"b", 0, []int{3, 2, 0, 0}, []string{"7777", "7..7", "7777"}},
		"filled square":    {"b", device.Ctrl | device.Shift, []int{0, 0, 2, 1}, []string{"777", "777", "777"}},
		"oval":             {"o", 0, []int{0, 0, 4, 4}, []string{".777", "7...7", "7...7", "7...7", ".777"}},
		"filled oval":      {"o", device.Ctrl, []int{0, 0, 4, 4}, []string{".777", "77777", "77777", "77777", ".777"}},
		"past the far end": {"b", 0, []int{6, 0, 12, 1}, []string{"......77", "......77"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := blank(t)
			r.Press(tc.key)
			r.stroke(tc.mods, tc.path...)
			r.want(1, tc.want...)
			r.want(2)
		})
	}
}

func TestFillStopsAtLinesAndAtTheSpritesEdge(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 2, 2, 0)
	r.Press("g", "2")
	r.stroke(0, 0, 0)
	r.want(1, "887", "87", "7")
	r.Press("2")
	r.stroke(device.Ctrl, 1, 1)
	r.want(1, "889", "89", "9")
	r.stroke(0, 7, 7)
	r.want(2)
	r.want(17)
}

func TestMovingASelectionUncoversWhatItHid(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0, 1, 0)
	r.Press("2")
	r.stroke(0, 0, 2, 3, 2)
	r.Press("s")
	r.stroke(0, 0, 0, 1, 0)
	r.stroke(0, 0, 0, 1, 2)
	r.want(1, "", "", "8778")
	r.Press("down", "right")
	r.want(1, "", "", "8888", "..77")
	r.Press("del")
	r.want(1, "", "", "8888")
}

func TestAMoveDoesNotOverwriteTheNextSprite(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0, 7, 0)
	r.Press("ctrl-a", "right", "right", "right")
	r.want(1, "...77777")
	r.want(2)
	r.Press("left", "left", "left")
	r.want(1, "77777777")
}

func TestALargePasteWidensTheView(t *testing.T) {
	r := blank(t)
	r.Clipboard = "[gfx]0a01123456789a[/gfx]"
	r.Press("ctrl-v")
	r.want(1, "123456789a")
	if got := r.UI.Notice(); got != "Sprite 1  16x8  [10x1]" {
		t.Errorf("the status is %q", got)
	}
}

func TestThePencilComesBackAfterAPaste(t *testing.T) {
	r := blank(t)
	r.Clipboard = "[gfx]020112[/gfx]"
	r.Press("ctrl-v", "enter")
	r.stroke(0, 3, 0)
	r.want(1, "12.7")
	r.Press("ctrl-v")
	r.sprite(2)
	r.stroke(0, 0, 0)
	r.want(2, "7")
}

func TestASelectionConfinesThePencil(t *testing.T) {
	r := blank(t)
	r.stroke(device.Shift, 2, 0, 4, 1)
	r.stroke(0, 0, 0, 7, 0)
	r.Press("enter")
	r.stroke(0, 0, 1)
	r.want(1, "..777", "7")
}

func TestFlipTurnAndRoll(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0, 2, 0)
	r.Press("f")
	r.want(1, ".....777")
	r.Press("v", "r")
	r.want(1, "", "", "", "", "", "7", "7", "7")
	r.Press("down", "left")
	r.want(1, ".......7", "", "", "", "", "", ".......7", ".......7")
	r.Press("del")
	r.stroke(0, 0, 0, 2, 0)
	r.stroke(device.Shift, 0, 0, 2, 0)
	r.Press("r")
	r.want(1, "7", "7", "7")
}

func TestLargerSizes(t *testing.T) {
	r := blank(t)
	r.Wheel(30, 30, -1)
	r.Click(3+15*4, 11)
	r.want(2, ".......7")
	r.Press("f", "ctrl-2")
	r.want(1, "7")
	for sprite, want := range map[int]byte{1: 4, 2: 4, 17: 4, 18: 4, 3: 0} {
		if got := r.Space.ROM[memmap.Flags+sprite]; got != want {
			t.Errorf("sprite %d has flags %d, want %d", sprite, got, want)
		}
	}
	r.Press("w")
	r.Click(3, 11)
	r.want(3, "7")

	r.Stroke(0, image.Pt(44, 92), image.Pt(60, 100))
	r.Point(0, 70)
	if got := r.UI.Notice(); got != "Sprite 5  24x16" {
		t.Errorf("after a drag over the sprites the status is %q", got)
	}
	r.sprite(9)
	r.Point(0, 70)
	if r.UI.Notice() != "Sprite 9  8x8" {
		t.Errorf("after a click the status is %q", r.UI.Notice())
	}
}

func TestPanningGoesToTheNearestSprite(t *testing.T) {
	r := blank(t)
	r.Drag(device.MouseMiddle, pixel(7, 7), pixel(1, 0))
	r.stroke(0, 0, 0)
	r.want(18, "7")
}

func TestClipboardIsPICO8s(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0)
	r.stroke(device.Shift, 0, 0, 1, 0)
	r.Press("ctrl-x")
	r.want(1)
	if r.Clipboard != "[gfx]020170[/gfx]" {
		t.Errorf("the clipboard has %q", r.Clipboard)
	}
	r.Clipboard = "[gfx]0202\r\n89\r\n0B[/gfx]"
	r.sprite(20)
	r.Press("ctrl-v", "right")
	r.want(20, ".89", "..b")

	r.sprite(3)
	r.Press("d")
	r.stroke(0, 0, 1, 4, 1)
	r.Press("t")
	r.stroke(0, 0, 0)
	r.stroke(device.Ctrl, 3, 0)
	r.want(3, "89.89", ".b77b")

	r.Clipboard = "[gfx]0303ff[/gfx]"
	r.Press("ctrl-v")
	if r.UI.Notice() != "the clipboard has no sprites" {
		t.Errorf("a bad paste says %q", r.UI.Notice())
	}
}

func TestPastingAWholeSpriteKeepsThePencil(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0)
	r.Press("ctrl-c", "w", "ctrl-v")
	r.stroke(0, 2, 0)
	r.want(2, "7.7")
}

func TestUndoGoesToTheSprite(t *testing.T) {
	r := blank(t)
	r.stroke(0, 0, 0)
	r.sprite(40)
	r.Press("ctrl-z")
	r.stroke(0, 1, 0)
	r.want(1, ".7")
}

func encodePNG(t *testing.T, img image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestImportingAPNG(t *testing.T) {
	r := blank(t)
	editor := r.Page.Current().(*sprites.Editor)
	mustImport := func(img image.Image) {
		if err := editor.ImportPNG(r.UI, encodePNG(t, img)); err != nil {
			t.Fatal(err)
		}
	}
	small := image.NewNRGBA64(image.Rect(0, 0, 10, 2))
	small.Set(0, 0, color.RGBA{250, 0, 70, 255})
	small.Set(9, 1, color.White)
	r.sprite(4)
	mustImport(small)
	r.want(4, "8.........", ".........7")
	r.Press("ctrl-z")
	r.want(4)

	whole := image.NewGray(image.Rect(0, 0, 128, 128))
	whole.Set(0, 0, color.White)
	mustImport(whole)
	r.want(0, "7")

	before := r.Space.ROM
	for want, data := range map[string][]byte{
		"it is 129x8 pixels, and the sheet holds 128x8192": encodePNG(t, image.NewGray(image.Rect(0, 0, 129, 8))),
		"the PNG is damaged": []byte("\x89PNG\r\n\x1a\n"),
	} {
		if err := editor.ImportPNG(r.UI, data); err == nil || !strings.HasPrefix(err.Error(), want) || r.Space.ROM != before {
			t.Errorf("the error is %v, want %q, and no change", err, want)
		}
	}
}

func TestUndoRestores(t *testing.T) {
	editortest.UndoRestores(t, sprites.Name, strings.Fields("d t s h g l b o f v r del left down 1 2 q w shift-w , . ] tab ctrl-a ctrl-3 c c ctrl-b pgdn shift-pgdn")...)
}

func TestPictures(t *testing.T) {
	r := editortest.Open(t, sprites.Name, editortest.Sample)
	r.Click(4, 108)
	r.Press(",", "2", "ctrl-0")
	r.Point(41, 81)
	r.MatchManual(t, "sprite-editor")
	r.Press("s")
	r.Stroke(0, image.Pt(20, 48), image.Pt(48, 70))
	r.Press("tab", "ctrl-g", ".")
	picturetest.Match(t, "full-view", r.Picture())
}
