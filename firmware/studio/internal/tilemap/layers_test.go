package tilemap_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
	"github.com/fc/fc/internal/tiles"
)

// layerCell is cell for a level's own map, which has the row of layers above it.
func layerCell(x, y int) image.Point { return cell(x, y).Add(image.Pt(0, 9)) }

func (r rig) menu(key string, items ...string) {
	r.t.Helper()
	r.Press(key)
	for _, item := range items {
		if len(r.UI.Choices()) > 0 {
			r.Choose(r.t, item)
		} else {
			r.Answer(item)
		}
	}
}

// wantSaved checks the __layers__ of the saved file.
func (r rig) wantSaved(want string) {
	r.t.Helper()
	r.Saved(r.t)
	content, err := os.ReadFile(r.Space.Path())
	_, got, _ := strings.Cut(string(content), "__layers__\n")
	if got, _, _ = strings.Cut(got, "__"); err != nil || strings.TrimSpace(got) != want {
		r.t.Errorf("__layers__ is\n%s\nwant\n%s\n%v", got, want, err)
	}
}

func (r rig) wantNotice(want string) {
	r.t.Helper()
	if got := r.UI.Notice() + r.UI.Question(); !strings.Contains(got, want) {
		r.t.Errorf("the editor says %q, want %q", got, want)
	}
}

func newLevel(t *testing.T, size string) rig {
	r := open(t, editortest.Blank+"__objects__\n[object.coin]\nsprite = 1\n")
	r.menu("ctrl-l", "New level with its own map", size, "cave")
	return r
}

func TestALayeredLevelIsMadeWithTheEditorAlone(t *testing.T) {
	r := newLevel(t, "300x20")
	r.Stroke(0, layerCell(0, 2), layerCell(5, 2))
	r.menu("shift-l", "Solid", "All, from above")
	r.menu("shift-l", "Plane", "2")
	r.Press("shift-h")
	r.menu("shift-n", "sky")
	r.menu("ctrl-b", "Add 256 more")
	r.Press("w", "f")
	r.Stroke(0, layerCell(1, 0))
	r.Press("v")
	r.Stroke(0, layerCell(2, 0))
	r.menu("i", "257:4 258h 3:9")
	r.menu("shift-l", "Scroll", "0.25 1")
	r.menu("shift-l", "Repeat", "Across")
	r.menu("shift-l", "Size", "4x1")
	r.menu("shift-l", "Offset", "16, 8")
	r.Stroke(0, layerCell(2, 1))
	r.menu("shift-l", "Move it back")
	r.Press("2")
	r.menu("shift-n", "vines")
	r.menu("shift-l", "In front")
	r.menu("shift-l", "Clear colour", "14")
	r.menu("ctrl-l", "Rename it", "pit")
	r.menu("ctrl-l", "Resize it", "5x30")
	r.wantNotice("cut off")
	r.Press("e", "home")
	r.Stroke(0, layerCell(3, 1))
	r.wantSaved(`[level.pit]
size = [5, 30]

[layer.pit.sky]
size = [4, 1]
scroll = [0.25, 1]
offset = [16, 8]
repeat_x = true
257hv 257h 257hv

[layer.pit.ground]
visible = false
solid = true
plane = 2
one_way = true
.
.
1*5

[layer.pit.vines]
front = true
transparent = 14

[tile.257]
ticks = 4
frames = [257, { sprite = 258, flip_x = true }, { sprite = 3, ticks = 9 }]`)
	if level := r.Saved(t).Objects.Levels[0]; level.Name != "pit" || level.Height != 30 || len(level.Placements) != 1 {
		t.Errorf("the level is %+v", level)
	}
	r.menu("ctrl-l", "Delete it")
	r.wantSaved("[tile.257]\nticks = 4\nframes = [257, { sprite = 258, flip_x = true }, { sprite = 3, ticks = 9 }]")
	for r.Press("ctrl-z"); r.UI.Notice() != "Nothing to undo"; {
		r.Press("ctrl-z")
	}
	r.wantSaved("")
}

func TestWhatALayerCannotBeIsRefused(t *testing.T) {
	for want, steps := range map[string][]string{
		"out of range":             {"ctrl-l", "Resize it", "4096x4096"},
		"two whole numbers":        {"ctrl-l", "Resize it", "1.5x2"},
		"must move with the level": {"shift-l", "Scroll", "0.5"},
		"not a number":             {"shift-l", "Scroll", "nan"},
		"name of its own":          {"shift-n", "ground"},
		"not a frame":              {"i", "1 two"},
		"end at 511":               {"i", "1 512"},
		"is taken":                 {"ctrl-l", "New level with", "8x8", "meadow"},
	} {
		r := open(t, editortest.Layered)
		r.menu(steps[0], steps[1:]...)
		if got := r.UI.Question(); !strings.Contains(got, want) || r.Space.Modified() {
			t.Errorf("%q gives %q, want %q; modified is %v", steps, got, want, r.Space.Modified())
		}
	}
}

func TestTheClipboardKeepsMirroredAndHighTilesOffTheSharedMap(t *testing.T) {
	r := newLevel(t, "32x16")
	r.menu("ctrl-b", "Add 256 more")
	r.Stroke(0, layerCell(0, 0))
	r.Press("w")
	r.Stroke(0, layerCell(1, 0))
	r.Stroke(device.Shift, layerCell(0, 0), layerCell(1, 0))
	r.Press("ctrl-c", "f", "enter")
	r.Point(layerCell(3, 0).X, layerCell(3, 0).Y)
	r.Press("ctrl-v", "enter")
	r.wantSaved("[level.cave]\nsize = [32, 16]\n\n[layer.cave.ground]\n257h 256h . 256 257")
	r.menu("ctrl-l", "Go to the shared map")
	r.Press("ctrl-v")
	r.wantNotice("the shared map holds only")
	r.Stroke(0, cell(1, 1))
	r.wantNotice("the shared map holds only")
	r.want()
}

func TestTheOverviewReachesEveryEndOfALevel(t *testing.T) {
	for _, size := range []image.Point{{4096, 1024}, {4096, 16}, {16, 4096}, {1, 1}, {200, 40}} {
		r := newLevel(t, fmt.Sprint(size.X, "x", size.Y))
		r.Press("n")
		var at image.Point
		// An empty level is black, and has a black frame. Its end is in the last row or the last column.
		picture := r.Picture()
		for p := range paint.Points(image.Rect(0, 8, 127, 120)) {
			inside := picture.RGBAAt(p.X, p.Y) == palette.RGBA(0) && picture.RGBAAt(p.X+1, p.Y+1) != palette.RGBA(5)
			if inside && ui.Choose(size.X > size.Y, p.Y >= at.Y, p.X >= at.X) {
				at = p
			}
		}
		r.Click(at.X, at.Y)
		r.Point(64, 48)
		var got image.Point
		_, _ = fmt.Sscanf(r.UI.Notice(), "x %d y %d", &got.X, &got.Y)
		if size.X+size.Y-got.X-got.Y > 64 {
			t.Errorf("in a level of %v the overview leads only to %v", size, got)
		}
	}
}

func TestUndoGoesToTheLayerAndTheCell(t *testing.T) {
	r := open(t, editortest.Layered)
	r.Press("3", "ctrl-right", "ctrl-right", "ctrl-right")
	r.Stroke(0, layerCell(3, 3))
	r.Press("1")
	r.menu("ctrl-l", "Go to meadow")
	r.Press("ctrl-z", "ctrl-y", "shift-p")
	r.Point(64, layerCell(0, 3).Y+4)
	r.wantNotice("x 51 y 3  sprite 1")
}

func TestAnotherProgramsSaveOfALayerIsTakenIn(t *testing.T) {
	r := rig{editortest.OpenFolder(t, tab, map[string]string{"a.cart": "fc cart 2\n__objects__\n[level.a]\n__layers__\n[level.a]\nsize = [32, 16]\n[layer.a.b]\n"}), t}
	r.Stroke(0, layerCell(0, 0))
	r.Saved(t)
	content, _ := os.ReadFile(r.Space.Path())
	if err := os.WriteFile(r.Space.Path(), append(content, "7 8\n"...), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Space.Refresh(); err != nil {
		t.Fatal(err)
	}
	r.Stroke(0, layerCell(1, 0))
	r.wantSaved("[level.a]\nsize = [32, 16]\n[layer.a.b]\n1 1\n7 8")
	r.Press("ctrl-z")
	r.menu("ctrl-z", "Undo it")
	r.wantSaved("[level.a]\nsize = [32, 16]\n[layer.a.b]\n1\n.")
}

func TestAnimatedTilesPlay(t *testing.T) {
	r := open(t, editortest.Layered+"\n[tile.17]\nticks = 10\nframes = [17, 21]\n")
	r.Wait(1)
	first := r.Picture()
	r.Wait(10)
	second := r.Picture()
	r.Wait(10)
	if picturetest.Diff(first, second) == "" || picturetest.Diff(first, r.Picture()) != "" {
		t.Error("the tile should change after 10 ticks, and be back after 20")
	}
}

func importedLevel(t *testing.T, tab string) rig {
	art := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{palette.RGBA(11)})
	var tileset bytes.Buffer
	if err := png.Encode(&tileset, art); err != nil {
		t.Fatal(err)
	}
	return rig{editortest.OpenFolder(t, tab, map[string]string{
		"a.cart":    "fc cart 2\n__objects__\n[object.coin]\nsprite = 1\n#include cave.tmx\n",
		"tiles.png": tileset.String(),
		"cave.tmx": `<map version="1.10" orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="tiles.png" width="8" height="8"/></tileset>
<layer name="rock" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
<objectgroup name="things"><object id="1" type="coin" x="0" y="0" width="8" height="8"/></objectgroup></map>`,
	}), t}
}

func TestAnImportedLevelIsShownAndNamesItsFile(t *testing.T) {
	r := importedLevel(t, tab)
	if at := layerCell(1, 1).Add(image.Pt(8, 8)); r.Picture().RGBAAt(at.X, at.Y) != palette.RGBA(11) {
		t.Error("the level's tiles do not show")
	}
	built, _ := r.Space.Cart()
	before := append([]tiles.Cell(nil), built.Maps[0].Layers[0].Cells...)
	coin := layerCell(1, 1)
	for name, edit := range map[string]func(){
		"paint":   func() { r.Stroke(0, coin) },
		"clear":   func() { r.Press("ctrl-a", "del") },
		"flip":    func() { r.Press("ctrl-a", "f") },
		"paste":   func() { r.Press("ctrl-a", "ctrl-c", "ctrl-v") },
		"add":     func() { r.Press("shift-n") },
		"hide":    func() { r.Press("shift-h") },
		"setting": func() { r.menu("shift-l", "Scroll") },
		"level":   func() { r.Press("ctrl-l") },
		"place":   func() { r.Press("e"); r.Stroke(0, layerCell(2, 2)) },
		"remove":  func() { r.Press("e"); r.Point(coin.X, coin.Y); r.Press("del") },
	} {
		edit()
		if said := strings.ToLower(r.UI.Notice() + r.UI.Question()); !strings.Contains(said, "cave.tmx") || !strings.Contains(said, "open that file") {
			t.Errorf("%s: the editor says %q", name, said)
		}
		r.Press("esc", "d", "enter")
	}
	r.Page.Show("Sprites")
	r.menu("ctrl-b", "256-511")
	r.Click(20, 20)
	r.wantNotice("come from cave.tmx; open that file")
	r.Press("ctrl-0")
	r.wantNotice("come from cave.tmx; open that file")
	r.Page.Show("Objects")
	r.menu("ctrl-b", "256-511")
	r.Click(4, 92)
	r.wantNotice("their numbers change")
	if r.Space.Modified() || !reflect.DeepEqual(before, built.Maps[0].Layers[0].Cells) {
		t.Error("something was changed")
	}
}

func TestPicturesOfLayers(t *testing.T) {
	r := open(t, editortest.Layered)
	r.Click(4, 100)
	r.Point(100, 50)
	r.MatchManual(t, "map-layers")
	r.Press("n")
	r.MatchManual(t, "map-overview")
	r.Press("n", "p")
	picturetest.Match(t, "layers-plane", r.Picture())
	r.Press("shift-p", "shift-l")
	picturetest.Match(t, "layer-menu", r.Picture())
}

// BenchmarkLargestLevel times what a person does, on a level of 4 million tiles of which no two neighbours are alike.
func BenchmarkLargestLevel(b *testing.B) {
	row := strings.Repeat("16 17 18h 19 ", 1024) + "\n"
	r := editortest.Open(b, tab, "fc cart 2\n__objects__\n[object.coin]\nsprite = 1\n[level.a]\n__layers__\n[level.a]\nsize = [4096, 1024]\n[layer.a.b]\n"+strings.Repeat(row, 1024))
	stroke := func() { r.Press("d"); r.Stroke(0, layerCell(1, 1), layerCell(9, 4)) }
	for _, action := range []struct {
		name string
		do   func()
	}{
		{"point", func() { r.Point(60, 60) }},
		{"stroke-undo", func() { stroke(); r.Press("ctrl-z") }},
		{"place-undo", func() { r.Press("e"); r.Stroke(0, layerCell(1, 1)); r.Press("ctrl-z") }},
		{"overview", func() { r.Press("n", "n") }},
		{"stroke-draft-undo", func() { stroke(); _, _ = r.Space.Unsaved(); r.Press("ctrl-z") }},
		{"clear-all-undo", func() { r.Press("d", "ctrl-a", "del", "enter", "ctrl-z") }},
	} {
		b.Run(action.name, func(b *testing.B) {
			for b.Loop() {
				action.do()
			}
		})
	}
}
