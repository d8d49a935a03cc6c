package docs_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/picturetest"
)

// loopWith is the page's cart with more Lua.
func loopWith(t *testing.T, lua string) string {
	return strings.Replace(firstBlock(t, "paths.md", "cart"), "__objects__\n", lua+"\n__objects__\n", 1)
}

func TestThePathsPagesHeroGoesRoundTheLoop(t *testing.T) {
	const watch = `
seen=""
function _late_update()
 local side=objects("hero")[1].path_side or "air"
 if (side!=last) seen..=side.." "
 last=side
end`
	inLua := strings.Replace(loopWith(t, watch+"\n"+firstBlock(t, "paths.md", "lua")), `move_script = "Hero"`, "", 1)
	for _, c := range []struct{ cart, input, want string }{
		{loopWith(t, watch), "0-190 right", "bottom right top left bottom "},
		{loopWith(t, watch), "0-190 left", "bottom left top right bottom "},
		{loopWith(t, watch), "0-10 right\n5 o\nframes 90", "bottom air bottom "},
		{inLua, "0-190 right", "bottom right top left bottom "},
	} {
		game := playInput(t, checkedScriptCart(t, c.cart), nil, c.input)
		if got, err := game.Eval("seen"); strings.Trim(got, `"`) != c.want {
			t.Errorf("%s: the sides were %s (%v), want %s", c.input, got, err, c.want)
		}
	}
}

func TestThePathsPagesPictures(t *testing.T) {
	const (
		left  = 128
		still = "camera_follow() frame=0 function _draw() camera(%d,0) if (frame==0) draw_world()\n frame+=1 if (frame%%6==0) draw_objects()\n end"
	)
	view := image.Rect(0, 16, 128, 112)
	loop := checkedScriptCart(t, loopWith(t, fmt.Sprintf(still, left)))
	picture := playInput(t, loop, nil, "0-190 right").Image()
	picturetest.MatchFile(t, "images/paths-run.png", picturetest.Enlarge(picture.SubImage(view), 3))

	for plane := range 2 {
		game := playInput(t, loop, nil, "frames 1")
		empty := game.Image()
		w, picture := game.Machine().World, image.NewRGBA(empty.Rect)
		fill := func(box geom.Box, c color.Color) {
			draw.Draw(picture, image.Rect(box.X1-left, box.Y1, box.X2+1-left, box.Y2+1), image.NewUniform(c), image.Point{}, draw.Over)
		}
		screen := geom.Box{X1: left, X2: left + 127, Y2: 127}
		draw.Draw(picture, picture.Rect, empty, image.Point{}, draw.Src)
		fill(screen, color.NRGBA{A: 150})
		w.SolidTiles(screen, plane, func(box geom.Box, _ bool) { fill(box, color.NRGBA{R: 255, G: 163, A: 255}) })
		for _, o := range w.Objects(nil, "") {
			if line, ok := o.SwitchLine(); ok {
				fill(line, color.NRGBA{R: 255, G: 119, B: 168, A: 255})
			}
		}
		picturetest.MatchFile(t, fmt.Sprintf("images/paths-plane%d.png", plane), picturetest.Enlarge(picture.SubImage(view), 2))
	}
}

func TestThePathsPagesPictureOfScoot(t *testing.T) {
	c, err := carts.Load("scoot")
	if err != nil {
		t.Fatal(err)
	}
	game := playInput(t, c, nil, "0 o\nframes 40")
	if _, err := game.Eval(`hero,entry=objects("hero")[1],objects("loop_entry")[1] hero.x,hero.y=entry.x-56,entry.y+24`); err != nil {
		t.Fatal(err)
	}
	for range 82 {
		if err := game.Step(console.Input{Buttons: [console.Players]console.Buttons{console.Right}}); err != nil {
			t.Fatal(err)
		}
	}
	picturetest.MatchFile(t, "images/paths-scoot.png", picturetest.Enlarge(game.Image(), 3))
}
