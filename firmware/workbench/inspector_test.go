package workbench_test

import (
	"bytes"
	"image"
	"image/draw"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/workbench"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
)

// arena has one of each thing that the inspector draws. Its hero walks into the block.
const arena = `fc cart 1
__lua__
function _init()
 for x=0,15 do mset(x,12,2) end
 for x=10,13 do mset(x,8,3) end
 fset(2,1) fset(3,129)
 hero=spawn("hero",26,88) hero.vx=3 hero.name="ada"
 spawn("block",40,88) spawn("switch",100,80)
 local blade=spawn({width=30,height=10,color=5},20,30) blade.angle=0.1
 spawn({width=20,height=20,color=2},70,20):hitbox{shape="oval",width=16}
end
function _draw() cls() map() draw_objects() end
__objects__
[player.hero]
sprite = 1
attack = [[8, 2, 11, 4]]
hurt = [[1, 1, 6, 7]]

[object.block]
sprite = 1
collide_script = "Block"

[object.switch]
collide = "_OCol_PlaneSwitchH"
constants = [[0, 1, 0]]
__hcscript__
~Alias :Bumps :U0
~Function Block
  #_If(Player_Touch_Object) :_Side_Right :_True
    ~Eval _Bumps += 1
  #_EndIf
  #_If(Player_Touch_Object) :_Side_Bottom :_True
  #_EndIf
~EndFunction
__gfx__
00000000666666663333333333333333
00000000666666664444444400000000
`

// gameScale is the size of the game's pixels in the inspector, in the tests' view.
const gameScale = 3

var graphArea = image.Rect(390, 6, view.X, 43)

func (r *rig) click(x, y int) *rig {
	return r.step(device.Event{Kind: device.MouseDown, Mouse: device.MouseLeft, At: image.Pt(x, y).Mul(gameScale)})
}

// withoutGraph is the surface with the graph painted over, since that has the host's own times.
func (r *rig) withoutGraph() *image.RGBA {
	draw.Draw(r.frame.Surface, graphArea, image.NewUniform(palette.RGBA(129)), image.Point{}, draw.Src)
	return r.frame.Surface
}

func (r *rig) enter(line string) *rig {
	return r.step(device.Event{Kind: device.Typed, Text: line}).tap(device.KeyEnter)
}

func TestHoldAndStep(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", arena).tap(device.KeyF2).step().step()
	r.expect("hero.x", "29")
	r.tap(device.KeyF4).expect("hero.x", "30")
	r.tap(device.KeyF4).expect("hero.x", "31")
	r.tap(device.KeyF3).expect("hero.x", "32")
	r.tap(device.KeyF3).expect("hero.x", "35")
	r.tap(device.KeyF1).expect("hero.x", "38")
	if r.frame.Surface.Rect.Dx() != 128 || r.frame.Still {
		t.Error("closing the inspector did not give the host the game's own picture")
	}
}

func TestButtonsHeldCountInASteppedFrame(t *testing.T) {
	r := walked(t).tap(device.KeyF2).step(device.Event{Kind: device.KeyDown, Key: device.KeyArrowRight}).step()
	r.tap(device.KeyF3, device.KeyF3).expect("x", "4")
}

// metered is the arena with a total of stat(1), which shows any cycle that is lost or added.
var metered = strings.Replace(arena, "function _draw() ", "work=0 function _draw() work+=stat(1) ", 1)

func TestTheInspectorChangesNothingInTheRun(t *testing.T) {
	const frames = 10
	plain := open(t, workbench.Options{}, "game.cart", metered)
	for plain.Game().Frames() < frames {
		plain.step()
	}
	want := plain.Game().Digest()
	work, err := plain.Game().Eval("work")
	plain.check(err)

	for name, advance := range map[string]func(*rig){
		"open while the game runs": func(r *rig) { r.step() },
		"stepping by frames":       func(r *rig) { r.tap(device.KeyF3) },
		"stopping at each pixel":   func(r *rig) { r.tap(device.KeyF4) },
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, workbench.Options{Inspect: true}, "game.cart", metered).click(31, 90)
			for r.Game().Frames() < frames {
				advance(r)
			}
			if r.Game().Digest() != want {
				t.Error("the state differs")
			}
			if !bytes.Equal(r.Game().Recording().Encode(), plain.Game().Recording().Encode()) {
				t.Error("the recording differs")
			}
			r.expect(`hero.x, hc_get"U0", work`, "56, 1, "+work)
		})
	}
}

func TestReadingThePanelsChangesNothing(t *testing.T) {
	for name, stop := range map[string]device.Key{"between frames": device.KeyF3, "at a pixel stop": device.KeyF4} {
		r := open(t, workbench.Options{}, "game.cart", arena).tap(stop)
		before := r.Game().Digest()
		r.click(31, 90).click(42, 90).click(25, 35).click(78, 28).tap(device.KeyEnter, device.KeyEscape)
		if r.Game().Digest() != before {
			t.Errorf("%s: the state has changed", name)
		}
	}
}

func TestInspectorShowsBoxesFieldsIfsAndAnswers(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", arena).tap(device.KeyF2).click(31, 90)
	for range 5 {
		r.tap(device.KeyF4)
	}
	r.tap(device.KeyEnter).enter("hero.lives=3").enter("?hero.x*2").expect("hero.x, hero.lives", "33, 3")
	picturetest.Match(t, "inspector", r.withoutGraph())

	r.enter("hreo.x").tap(device.KeyArrowUp, device.KeyArrowUp)
	picturetest.Match(t, "prompt", r.frame.Surface.SubImage(image.Rect(0, view.Y-56, view.X, view.Y)))
	r.tap(device.KeyEscape)
	if r.InMenu() || r.Err() != nil {
		t.Error("the prompt's keys or its error reached the game")
	}
}

func TestInspectorFitsAnyWindowAndAnyState(t *testing.T) {
	for _, code := range []string{"x = = 1", "oops()", "stop()", "spawn({width=1e9,height=1e9,color=1},-5e8,-5e8).angle=0.1"} {
		r := open(t, workbench.Options{Inspect: true}, "game.cart", "fc cart 1\n__lua__\n"+code)
		r.click(5, 5).tap(device.KeyF3, device.KeyF4, device.KeyEnter).enter("1")
		for _, size := range []image.Point{{}, {400, 300}, {1920, 1080}} {
			if got := r.Step(nil, size).Surface.Rect.Size(); size.X > 0 && (got.X > size.X || got.Y > size.Y) || got.X < 128 {
				t.Errorf("%s: a surface of %v in a view of %v", code, got, size)
			}
		}
	}
}

func TestTheGraphHasTheFramesFromBeforeTheInspectorOpened(t *testing.T) {
	newest := image.Pt(view.X-7, graphArea.Min.Y+19)
	if got := walked(t).tap(device.KeyF2).frame.Surface.RGBAAt(newest.X, newest.Y); got == palette.RGBA(0) || got == palette.RGBA(129) {
		t.Error("the graph is empty")
	}
}

func TestTheWheelBringsTheLastFieldsIntoView(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", "fc cart 1\n__lua__\no=spawn({sprite=1},0,0) for i=1,50 do o['a'..i]=i end o.z=1")
	showsZ := func(steps int) bool {
		before := bytes.Clone(r.step(device.Event{Kind: device.Wheel, At: image.Pt(500, 200), Delta: image.Pt(0, steps)}).frame.Surface.Pix)
		_, err := r.Game().Eval("o.z+=1")
		r.check(err)
		return !bytes.Equal(before, r.step().frame.Surface.Pix)
	}
	r.tap(device.KeyF2).click(2, 2)
	if showsZ(0) || !showsZ(-1000) || showsZ(1000) {
		t.Error("the last field should show at the end of the list, and only there")
	}
}
