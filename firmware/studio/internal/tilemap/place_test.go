package tilemap_test

import (
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/picturetest"
)

const (
	things = `[object.coin] # shiny
sprite = 1

[player.hero]
sprite = 2
`
	withThings = editortest.Blank + "__objects__\n" + things
)

// wantAdded checks what follows things in the text.
func (r rig) wantAdded(want string) {
	r.t.Helper()
	if got, want := strings.TrimSpace(r.Objects()), strings.TrimSpace(things+"\n"+want); got != want {
		r.t.Errorf("__objects__ is\n%s\nwant\n%s", got, want)
	}
}

func TestPlacingMovingAndRemoving(t *testing.T) {
	r := open(t, withThings)
	r.Press("e")
	r.Stroke(0, cell(2, 3))
	r.Click(50, 92)
	r.Stroke(device.Ctrl, image.Pt(51, 13))
	r.wantAdded(`[level.level]
place = [
  { object = "coin", x = 16, y = 24 },
  { object = "hero", x = 51, y = 5 },
]`)
	r.Stroke(0, cell(2, 3), cell(4, 4))
	r.Press("left", "f")
	r.Point(53, 15)
	r.Press("del")
	r.wantAdded(`[level.level]
place = [
  { object = "coin", x = 31, y = 32, flip_x = true },
]`)
	r.Press("ctrl-z", "ctrl-z", "ctrl-z", "ctrl-z", "ctrl-z", "ctrl-z")
	r.wantAdded("")
}

func TestAnEditChangesOnlyItsNumbers(t *testing.T) {
	r := open(t, editortest.Sample)
	before := r.Objects()
	r.Press("e")
	r.Stroke(0, cell(8, 1), cell(9, 1))
	if want := strings.Replace(before, "x = 64", "x = 72", 1); r.Objects() != want {
		t.Errorf("__objects__ is\n%s", r.Objects())
	}
}

func TestLevels(t *testing.T) {
	r := open(t, withThings)
	for _, name := range []string{"west", "east"} {
		x := map[string]int{"west": 0, "east": 8}[name]
		r.Stroke(device.Shift, cell(x, 0), cell(x+5, 3))
		r.Press("enter")
		r.Stroke(device.Shift, cell(x, 0), cell(x+5, 3))
		r.Press("ctrl-l")
		if name == "east" {
			r.Press("down")
		}
		r.Press("enter")
		r.Type(name + "\n")
	}
	r.Press("e")
	r.Stroke(0, cell(1, 1))
	r.wantAdded(`[level.west]
map = [0, 0, 6, 4]
place = [
  { object = "coin", x = 8, y = 8 },
]

[level.east]
map = [8, 0, 6, 4]`)
	r.Press("ctrl-l", "up", "up", "enter")
	r.Type("east\n")
	if !strings.Contains(r.UI.Question(), "Name") {
		t.Error("a level took the name of another")
	}
	r.Press("esc", "ctrl-l", "up", "enter")
	r.wantAdded("[level.east]\nmap = [8, 0, 6, 4]")
}

func TestASelectionBecomesATiledObject(t *testing.T) {
	r := open(t, withThings+"__gff__\n000004\n__map__\n00\n00010202\n00000302\n")
	r.Stroke(device.Shift, cell(1, 1), cell(3, 2))
	r.Press("ctrl-t", "enter")
	r.Type("lift\n")
	const lift = "[object.lift]\ndraw = \"_ODraw_Tiled\"\ncollide = \"_OCol_Tiled\"\nextra = [\n"
	const level = "]\n\n[level.level]\nplace = [\n  { object = \"lift\", x = 8, y = 8 },\n]"
	r.wantAdded(lift + "  1, 3, 2, 2,\n  1, 2, 2,\n  0, 3, 2,\n" + level)
	r.want()

	r.Press("d")
	r.Stroke(0, cell(6, 0), cell(7, 0))
	r.Stroke(device.Shift, cell(6, 0), cell(7, 0))
	r.Press("p", "p", "ctrl-t", "up", "enter")
	r.wantAdded(lift + "  1, 2, 1, 1,\n  1, 1,\n" + level)

	r.Press("ctrl-z", "ctrl-z", "ctrl-z")
	r.wantAdded("")
	r.want("", ".122", "..32")
}

func TestLiftedTilesLookAndCollideInTheGameAsBefore(t *testing.T) {
	r := open(t, editortest.Sample)
	play := func() (picture *image.RGBA, landed string) {
		built, err := r.Space.Cart()
		if err != nil {
			t.Fatal(err)
		}
		game, err := firmware.Start(built, console.Config{})
		if err != nil {
			t.Fatal(err)
		}
		defer game.Close()
		if err := game.Step(console.Input{}); err != nil {
			t.Fatal(err)
		}
		picture = game.Image()
		if _, err = game.Eval("o=spawn({width=2,height=2},114,0) o:move(0,100)"); err == nil {
			landed, err = game.Eval("o.y")
		}
		if err != nil {
			t.Fatal(err)
		}
		return picture, landed
	}
	before, _ := play()
	r.Stroke(device.Shift, cell(12, 4), cell(15, 6))
	r.Press("ctrl-t", "enter", "enter")
	after, landed := play()
	if diff := picturetest.Diff(after, before); diff != "" || landed != "30" || r.Space.ROM[memmap.Map+4*128+14] != 0 {
		t.Errorf("the picture: %q; a block landed at %s, want 30 on tiles that have left the map", diff, landed)
	}
}

func TestTooManyTilesAreRefused(t *testing.T) {
	r := open(t, withThings)
	r.Press("ctrl-a", "ctrl-t", "enter", "enter")
	r.wantAdded("")
	if r.UI.Question() == "" {
		t.Error("the dialog should stay open with the reason")
	}
}

func TestInvalidDefinitionsAreLeftAlone(t *testing.T) {
	r := open(t, withThings+"[level.a]\nplace = [{ object = \"cion\" }]\n")
	before := r.Objects()
	r.Press("e")
	r.Stroke(0, cell(3, 3))
	if r.Objects() != before || !strings.Contains(r.UI.Notice(), "objects line 7:") {
		t.Errorf("the message is %q, and the text\n%s", r.UI.Notice(), r.Objects())
	}
}
