package tilemap_test

import (
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/picturetest"
)

const tab = "Map"

type rig struct {
	*editortest.Rig
	t *testing.T
}

func open(t *testing.T, content string) rig { return rig{editortest.Open(t, tab, content), t} }

// cell is where a cell shows before any pan or zoom.
func cell(x, y int) image.Point { return image.Pt(4+8*x, 12+8*y) }

// want checks the map's top left corner, in which tiles 10-35 are letters.
func (r rig) want(rows ...string) {
	r.t.Helper()
	var got string
	for y := range 8 {
		var row []byte
		for _, tile := range r.Space.ROM[memmap.Map+128*y:][:20] {
			row = append(row, ".123456789abcdefghijklmnopqrstuvwxyz"[tile])
		}
		got += strings.TrimRight(string(row), ".") + "\n"
	}
	if got, want := strings.TrimRight(got, "\n"), strings.Join(rows, "\n"); got != want {
		r.t.Errorf("the map is\n%s\nwant\n%s", got, want)
	}
}

func TestABrushOfSeveralTilesIsLaidEdgeToEdge(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Stroke(0, image.Pt(12, 92), image.Pt(20, 100))
	r.Stroke(0, cell(1, 0), cell(5, 0))
	r.want(".121212", ".hihihi")
	r.Click(44, 92)
	r.Stroke(0, cell(0, 1))
	r.Drag(device.MouseRight, cell(2, 1))
	r.Stroke(0, cell(0, 0))
	r.want("i121212", "5hihihi")
}

func TestFill(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Press("b")
	r.Stroke(0, cell(0, 0), cell(4, 3))
	r.Press("w", "g")
	r.Stroke(0, cell(2, 2))
	r.want("11111", "12221", "12221", "11111")
}

func TestAFillKeepsOutOfTheSharedSprites(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Press("tab", ",", ",", ",", "home", "g")
	r.Click(30, 30)
	if r.Space.ROM[memmap.Flags-1] != 1 || r.Space.ROM[0x1000] != 0 {
		t.Error("the fill should reach the end of row 31, and stop there")
	}
	r.Press("d")
	// The map is now smaller than the view, and has a margin above it.
	r.Click(3, 16+33)
	if r.Space.ROM[0x1000+128+3] != 1 || r.UI.Notice() != "x 3 y 33  over sprites 128+" {
		t.Errorf("row 33 should be stored over the sheet, with a warning; the status is %q", r.UI.Notice())
	}
}

func TestPanAndZoom(t *testing.T) {
	r := open(t, editortest.Blank)
	wantUnder := func(want string) {
		t.Helper()
		r.Point(68, 44)
		if !strings.HasPrefix(r.UI.Notice(), want) {
			t.Errorf("the pointer is at %q, want %q", r.UI.Notice(), want)
		}
	}
	wantUnder("x 8 y 4 ")
	r.Send(device.Event{Kind: device.KeyDown, Key: device.KeySpace})
	r.Stroke(0, cell(12, 6), cell(2, 1))
	r.Send(device.Event{Kind: device.KeyUp, Key: device.KeySpace})
	wantUnder("x 18 y 9 ")
	r.Press("right", "ctrl-right")
	wantUnder("x 36 y 9 ")
	for _, turn := range []int{1, -1, -1} {
		r.Wheel(68, 44, turn)
		wantUnder("x 36 y 9 ")
	}
	r.Point(72, 44)
	if !strings.HasPrefix(r.UI.Notice(), "x 37 y 9 ") {
		t.Errorf("zoomed out, four pixels on is %q", r.UI.Notice())
	}
	r.want()
}

func TestCopyMoveAndPaste(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Press("del")
	if r.UI.Notice() != "Select something first (s)" {
		t.Errorf("deleting nothing says %q", r.UI.Notice())
	}
	r.Stroke(0, cell(0, 0))
	r.Press("w")
	r.Stroke(0, cell(1, 0))
	r.Press("s")
	r.Stroke(0, cell(0, 0), cell(1, 0))
	r.Press("ctrl-c", "f", "down", "enter")
	r.Point(cell(4, 2).X, cell(4, 2).Y)
	r.Press("ctrl-v")
	r.want("", "21", "....12")
}

func TestUndoScrollsToTheCell(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Press("ctrl-right", "ctrl-right", "ctrl-down", "ctrl-down")
	r.Stroke(0, cell(3, 3))
	r.Press("home", "ctrl-z", "shift-p")
	r.Point(64, 42)
	if !strings.HasPrefix(r.UI.Notice(), "x 35 y 35 ") {
		t.Errorf("the middle of the view is %q", r.UI.Notice())
	}
}

func TestEachPlaneShowsItsOwnTiles(t *testing.T) {
	r := open(t, editortest.Blank+"__gfx__\n00000000777777777777777\n__gff__\n000120\n__map__\n0102\n")
	solid := func(x int) bool { return r.Picture().RGBAAt(cell(x, 0).X, cell(x, 0).Y).G > 200 }
	for plane := range 6 {
		r.Press("p")
		if solid(0) != (plane == 0) || solid(1) != (plane == 5) {
			t.Errorf("on plane %d the tiles show as solid: %v, %v", plane, solid(0), solid(1))
		}
	}
}

func TestUndoRestores(t *testing.T) {
	keys := "d t s g l b o e e e f v r del left down q w , . p tab ctrl-a ctrl-t ctrl-l 1 2 3 n i shift-n shift-l shift-l shift-h down ctrl-b"
	editortest.UndoRestores(t, tab, strings.Fields(keys)...)
}

func TestPictures(t *testing.T) {
	r := open(t, editortest.Sample)
	r.Click(36, 100)
	r.Point(36, 36)
	r.MatchManual(t, "map-editor")
	r.Press("p")
	r.MatchManual(t, "map-plane")
	r.Press("shift-p", "e", "w")
	r.Point(108, 20)
	r.MatchManual(t, "map-objects")
	r.Press("d", "tab", ",", "ctrl-g")
	picturetest.Match(t, "full-view", r.Picture())
}
