package tilemap_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/proptest"
	"github.com/fc/fc/internal/tiles"
)

// inStrip is where a sprite of the first page shows.
func inStrip(n int) image.Point { return image.Pt(4+n%16*8, 92+n/16*8) }

// move cuts the block between two sprites, and pastes it at a third.
func (r rig) move(first, last, to int) {
	r.Stroke(0, inStrip(first), inStrip(last))
	r.Press("ctrl-x")
	r.Stroke(0, inStrip(to))
	r.Press("ctrl-v")
}

// art has a pixel of colour 1, 2 or 3 and the same flags in each of those sprites.
const art = "__gfx__\n00000000100000002000000030000000\n__gff__\n00010203\n__map__\n01020300\n"

func usingSprites(one, two, three int) string {
	return strings.NewReplacer("A", fmt.Sprint(one), "B", fmt.Sprint(two), "C", fmt.Sprint(three)).Replace(`fc cart 2
__objects__
[animation.spin]
frames = [A, { sprite = C, ticks = 2 }, 9] # round
[object.coin]
animation = "spin"
[object.wide]
sprite = A
size = [2, 1]
[object.wall]
draw = "_ODraw_Tiled"
extra = [1, 2, 1, 0, B, C]
[level.cave]
place = [{ object = "wall", x = 1, y = 2, extra = [1, 2, 1, 0, A] }]
__layers__
[level.cave]
size = [3, 1]
[layer.cave.back]
Ah 9 C
[layer.cave.front]
. Bv
[tile.B]
frames = [B, { sprite = C, flip_x = true }]
`) + art
}

func TestMovingSpritesMendsAllThatNamesThemInOneStep(t *testing.T) {
	for _, c := range []struct {
		to, one, two, three int
		shared              string
	}{{20, 20, 21, 3, "kl3"}, {2, 2, 3, 1, "231"}} {
		r := open(t, usingSprites(1, 2, 3))
		wantLike := func(one, two, three int) {
			t.Helper()
			want := open(t, usingSprites(one, two, three))
			if r.Objects() != want.Objects() {
				t.Errorf("the objects are\n%s", r.Objects())
			}
			if got := r.Space.Layers(); !reflect.DeepEqual(got.Animated, want.Space.Layers().Animated) || !reflect.DeepEqual(cellsOf(got.Maps), cellsOf(want.Space.Layers().Maps)) {
				t.Errorf("the layers are %v and %v", cellsOf(got.Maps), got.Animated)
			}
			for i, n := range []int{one, two, three} {
				s, at := sheet.Of(r.Space), sheet.Pixels(sheet.Block(n, 1, 1)).Min
				if pixel, flags := s.Pixel(at.X, at.Y), s.Flags(n); pixel != byte(i+1) || flags != byte(i+1) {
					t.Errorf("sprite %d has the colour %d and the flags %d, want %d", n, pixel, flags, i+1)
				}
			}
		}
		r.move(1, 2, c.to)
		wantLike(c.one, c.two, c.three)
		r.want(c.shared)
		r.Press("ctrl-z")
		wantLike(1, 2, 3)
		r.want("123")
		r.Press("ctrl-y")
		wantLike(c.one, c.two, c.three)
		if got := cellsOf(r.Saved(t).Maps); !reflect.DeepEqual(got, cellsOf(r.Space.Layers().Maps)) {
			t.Errorf("the saved layers are %v", got)
		}
	}
}

func cellsOf(maps []*tiles.Map) (cells [][]tiles.Cell) {
	for _, l := range maps[0].Layers {
		cells = append(cells, l.Cells)
	}
	return cells
}

func TestAMoveThatCannotBeMendedChangesNothing(t *testing.T) {
	const wide = "fc cart 1\n__objects__\n[object.coin]\nsprite = 3\n[object.ship]\nsprite = 1\nsize = [2, 1]\n" + art
	for reason, m := range map[string][3]int{"of 'ship'": {2, 3, 20}, "empty tile": {3, 3, 0}, "off the sheet": {1, 2, 15}, "already": {3, 3, 3}} {
		r := open(t, wide)
		r.move(m[0], m[1], m[2])
		if notice := r.UI.Notice(); !strings.Contains(notice, reason) || r.Space.Modified() {
			t.Errorf("after %v the status bar says %q, and the cart is modified: %v", m, notice, r.Space.Modified())
		}
	}
}

func TestAMoveAsksWhetherTheSharedRowsAreMap(t *testing.T) {
	const lower = memmap.Map - 0x1000
	path := filepath.Join(t.TempDir(), "old.p8")
	if err := os.WriteFile(path, []byte("pico-8 cartridge\nversion 42\n"+art), 0o644); err != nil {
		t.Fatal(err)
	}
	for choice, want := range map[string]byte{"Sprites": 1, "Map": 5} {
		r := rig{editortest.OpenFile(t, tab, path), t}
		r.Space.ROM[lower] = 1
		r.Press("ctrl-a")
		r.move(1, 1, 5)
		r.Choose(t, choice)
		r.want("523")
		if got := r.Space.ROM[lower]; got != want {
			t.Errorf("as %s, the first cell of row 32 is %d", choice, got)
		}
	}
}

func TestAMoveLosesNoSprite(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		number := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		width, height := number(1, 4), number(1, 4)
		block := func() image.Rectangle { return sheet.Block(number(0, 4)+16*number(0, 4), width, height) }
		m, taken := sheet.Move{From: block(), To: block()}, map[int]bool{}
		all := m.From.Union(m.To)
		for p := range paint.Points(all) {
			n := m.Sprite(sheet.Number(p))
			if taken[n] || !sheet.Block(n, 1, 1).In(all) {
				t.Fatalf("%v takes sprite %d to %d", m, sheet.Number(p), n)
			}
			taken[n] = true
		}
	})
}
