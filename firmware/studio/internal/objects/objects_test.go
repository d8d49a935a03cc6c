package objects_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/internal/picturetest"
)

const tab = "Objects"

type rig struct {
	*editortest.Rig
	t *testing.T
}

func open(t *testing.T, objects string) rig {
	return rig{editortest.Open(t, tab, editortest.Blank+"__objects__\n"+objects), t}
}

func (r rig) want(want string) {
	r.t.Helper()
	if got := strings.TrimSpace(r.Objects()); got != strings.TrimSpace(want) {
		r.t.Errorf("__objects__ is\n%s\nwant\n%s", got, want)
	}
}

// pixel is the middle of a pixel of an 8x8 picture whose boxes began within it.
func pixel(x, y int) image.Point { return image.Pt(30+4*x, 33+4*y) }

// choose takes the entry of the open menu that is so many from its top, or if negative from its end.
func (r rig) choose(n int) {
	r.Press(slices.Repeat([]string{"down"}, max(n, 0))...)
	r.Press(slices.Repeat([]string{"up"}, max(-n, 0))...)
	r.Press("enter")
}

func TestANewObjectStartsFromTheSpriteJustDrawn(t *testing.T) {
	r := open(t, "")
	r.Press("f2", "w", ",", "f4")
	r.Click(64, 68)
	r.Type("big rock\n")
	r.want("[object.\"big rock\"]\nsprite = 2\nsize = [2, 2]")
}

func TestBuildingAnAnimation(t *testing.T) {
	r := open(t, "")
	r.Press("n")
	r.choose(2)
	r.Type("run\n")
	r.Press("enter", "enter")
	r.want("[animation.run]\nticks = 6\nframes = [1, 2, 3]")
	r.Click(76, 92)
	r.Press("ctrl-left", "o")
	r.want("[animation.run]\nticks = 6\nframes = [1, 9, 2]\nloop = false")
	r.Press("left", "ctrl-del", "]", "ctrl-shift-up")
	r.want("[animation.run]\nticks = 6\nframes = [{ sprite = 9, ticks = 7, offset = [0, -1] }, 2]\nloop = false")
}

func TestAOneFrameObjectGrowsFrames(t *testing.T) {
	r := open(t, "[object.bat]\nsprite = 4\nmain = [1, 1, 6, 6] # tight\n")
	r.Press("enter")
	r.want("[object.bat]\nmain = [1, 1, 6, 6] # tight\nticks = 6\nframes = [4, 5]")
	r.Press("del")
	r.want("[object.bat]\nmain = [1, 1, 6, 6] # tight\nticks = 6\nframes = [4, { sprite = 5, main = [0, 0, 7, 7] }]")
}

func TestDraggingBoxes(t *testing.T) {
	const head = "[object.a]\nsprite = 1\n"
	r := open(t, head)
	r.Stroke(0, pixel(5, 6), pixel(1, 2))
	r.want(head + "main = [1, 2, 5, 6]")
	r.Stroke(0, pixel(3, 4), pixel(4, 3))
	r.want(head + "main = [2, 1, 6, 5]")
	corner := pixel(6, 5).Add(image.Pt(2, 2))
	r.Stroke(0, corner, corner.Add(image.Pt(8, -40)))
	r.want(head + "main = [2, 1, 8, 1]")
	r.Drag(device.MouseRight, pixel(4, 1))
	r.want(head)

	r.Press("2")
	r.Stroke(0, pixel(8, 2), pixel(12, 5))
	r.Stroke(0, pixel(-3, 0), pixel(-1, 1))
	r.Press("shift-down", "3")
	r.Click(pixel(0, 0).X, pixel(0, 0).Y)
	r.Stroke(0, pixel(0, 0), pixel(7, 7))
	r.Stroke(device.Shift, pixel(2, 2), pixel(3, 3))
	r.want(head + "attack = [[8, 2, 12, 5], [-3, 1, -1, 2]]\nhurt = [[0, 0, 7, 7], [2, 2, 3, 3]]")
	r.Press("del", "del", "2")
	r.Drag(device.MouseRight, pixel(10, 3))
	r.want(head + "attack = [[-3, 1, -1, 2]]")
}

func TestBoxesAreSetFrameByFrame(t *testing.T) {
	r := open(t, "[animation.a]\nframes = [\n  1, # rest\n  2, # hit\n]\n[object.b]\nanimation = \"a\"\n")
	r.Press("right", "2")
	r.Stroke(0, pixel(6, 0), pixel(9, 3))
	const hit = "{ sprite = 2, attack = [[6, 0, 9, 3]] }, # hit\n]\n[object.b]\nanimation = \"a\""
	r.want("[animation.a]\nframes = [\n  1, # rest\n  " + hit)
	r.Press("m")
	r.choose(-4)
	r.want("[animation.a]\nframes = [\n  { sprite = 1, attack = [[6, 0, 9, 3]] }, # rest\n  " + hit)
}

func TestFittingABoxToThePixels(t *testing.T) {
	r := open(t, "[object.a]\nsprite = 0\n__gfx__\n0\n007\n00007\n")
	r.Press("f")
	r.want("[object.a]\nsprite = 0\nmain = [2, 1, 4, 2]")
}

func TestItPlaysAtTheGamesSpeed(t *testing.T) {
	const animation = "[animation.a]\nframes = [{ sprite = 1, ticks = 2 }, { sprite = 2, ticks = 3 }]\n"
	for more, want := range map[string]string{
		"":                                    "1222112221",
		"loop = false\n":                      "1222222222",
		"__lua__\nfunction _update() end\n":   "1112222221",
		"__lua__\nfunction _update60() end\n": "1222112221",
	} {
		r, got := open(t, animation+more), ""
		for r.Press("space"); len(got) < len(want); r.Wait(1) {
			got += r.UI.Notice()[:1]
		}
		if got != want {
			t.Errorf("with %q the frames are %s, want %s", more, got, want)
		}
	}
}

func TestProperties(t *testing.T) {
	r := open(t, "[object.a]\nsprite = 1\nmain = [1, 1, 2, 2]\n\n[animation.spin]\nframes = [2]\n")
	r.Press("m", "enter", "enter", "m")
	r.choose(1)
	r.Type("solid, heavy\n")
	r.Press("m")
	r.choose(3)
	r.choose(1)
	r.want("[object.a]\nanimation = \"spin\"\ntags = [\"solid\", \"heavy\"]\ncollide = \"_OCol_Item\"\n\n[animation.spin]\nframes = [2]")
}

func TestRenamingFollowsReferences(t *testing.T) {
	const text = `[object.NAME]
animation = "SPIN"
objects = ["NAME"]

[player.p]
sprite = 1
animations = ["SPIN", { animation = "SPIN", offset = [1, 1] }]

[animation.SPIN]
frames = [1]

[[level.one.place]]
object = "NAME"
`
	r := open(t, text)
	r.Press("m")
	r.choose(-2)
	r.Type("gem\n")
	r.Press("up", "m")
	r.choose(-2)
	r.Type("turn\n")
	r.want(strings.NewReplacer("NAME", "gem", "SPIN", "turn").Replace(text))
}

func TestDeleting(t *testing.T) {
	r := rig{editortest.Open(t, tab, editortest.Sample), t}
	before := r.Objects()
	r.Press("down", "m")
	r.choose(-1)
	r.want(before)
	if r.UI.Notice() != "'coin' is used by 'slime'" {
		t.Errorf("the message is %q", r.UI.Notice())
	}
	r.Press("down", "m")
	r.choose(-1)
	if strings.Contains(r.Objects(), "slime") || !strings.Contains(r.Objects(), "# over the ledge") {
		t.Errorf("__objects__ is\n%s", r.Objects())
	}
}

func BenchmarkRenameAPlacedObject(b *testing.B) {
	for _, count := range []int{400, 4000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			text := "__objects__\n[object.a]\nsprite = 1\n" + strings.Repeat("[[level.one.place]]\nobject = \"a\"\n", count)
			r := editortest.Open(b, tab, editortest.Blank+text)
			for b.Loop() {
				r.Press("m", "up", "up", "enter", "b", "enter", "ctrl-z")
			}
		})
	}
}

func TestUndoGoesToTheFrame(t *testing.T) {
	r := rig{editortest.Open(t, tab, editortest.Sample), t}
	before := r.Objects()
	r.Press("down", "right", "right", "]", "down", "ctrl-z", "]")
	r.want(strings.Replace(before, "9, 10, 9", "9, { sprite = 10, ticks = 9 }, 9", 1))
}

func TestAnEditIsSavedToTheIncludedFile(t *testing.T) {
	folder := t.TempDir()
	const game, things = "fc cart 1\n__objects__\n#include things.toml\n", "# mine\r\n[object.a]\r\nsprite = 1 # red\r\n"
	for name, content := range map[string]string{"game.cart": game, "things.toml": things} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	r := editortest.OpenFile(t, tab, filepath.Join(folder, "game.cart"))
	r.Press("w")
	if err := r.Space.Save(r.Space.Path(), false); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"game.cart": game, "things.toml": strings.Replace(things, "1", "2", 1)} {
		if got, _ := os.ReadFile(filepath.Join(folder, name)); string(got) != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestAnErrorIsShownAndNothingIsEdited(t *testing.T) {
	const text = "[object.a]\nsprit = 1\n"
	r := open(t, text)
	r.Press("n", "enter", "enter", "w")
	r.want(text)
	picturetest.Match(t, "error", r.Picture())
}

func TestUndoRestores(t *testing.T) {
	keys := "n m l 1 2 3 f o q w [ ] left right up down del ctrl-del ctrl-left shift-up ctrl-shift-left space tab ."
	editortest.UndoRestores(t, tab, strings.Fields(keys)...)
}

func TestPictures(t *testing.T) {
	r := editortest.Open(t, tab, editortest.Sample)
	r.Press("left", "2")
	r.MatchManual(t, "object-editor")
	picturetest.Match(t, "empty", open(t, "").Picture())
	r.Press("f3")
	r.Stroke(device.Shift, image.Pt(88, 44), image.Pt(124, 52))
	r.Press("ctrl-t", "enter", "enter", "f4", "down", "down", "down")
	picturetest.Match(t, "tiled", r.Picture())
}
