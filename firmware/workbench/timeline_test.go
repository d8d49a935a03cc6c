package workbench_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/workbench"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
)

// track is where the timeline is, in the tests' view.
var track = image.Rect(6, 546, 634, 578)

func (r *rig) mouse(kind device.EventKind, x, y int) *rig {
	return r.step(device.Event{Kind: kind, Mouse: device.MouseLeft, At: image.Pt(x, y)})
}

// dragTo takes the timeline by its end, and lets go at a frame.
func (r *rig) dragTo(frame int) *rig {
	x := track.Min.X + frame*(track.Dx()-1)/r.Game().LastFrame()
	return r.mouse(device.MouseDown, track.Max.X-1, track.Min.Y).mouse(device.MouseMove, x, 300).mouse(device.MouseUp, x, 300)
}

// clickRow clicks a row of the variables, counting from 0.
func (r *rig) clickRow(n int) *rig { return r.mouse(device.MouseDown, 420, 50+12*n) }

func (r *rig) shift(key device.Key) *rig {
	r.step(device.Event{Kind: device.KeyDown, Key: device.KeyLeftShift, Mods: device.Shift})
	return r.step(device.Event{Kind: device.KeyDown, Key: key, Mods: device.Shift}, device.Event{Kind: device.KeyUp, Key: key}, device.Event{Kind: device.KeyUp, Key: device.KeyLeftShift})
}

// when asks when the picked row changed, and waits until the game has stopped moving.
func (r *rig) when() *rig {
	r.shift(device.KeyF4)
	for frame := -1; frame != r.Game().Frames(); r.step() {
		frame = r.Game().Frames()
	}
	return r
}

func (r *rig) run(steps int) *rig {
	for range steps {
		r.step()
	}
	return r
}

// hold keeps a key down for so many steps.
func (r *rig) hold(key device.Key, steps int) *rig {
	r.step(device.Event{Kind: device.KeyDown, Key: key}).run(steps - 1)
	return r.step(device.Event{Kind: device.KeyUp, Key: key})
}

func (r *rig) expectFrame(frame, last int) *rig {
	r.t.Helper()
	if game := r.Game(); game.Frames() != frame || game.LastFrame() != last {
		r.t.Fatalf("the game is at frame %d of %d, want %d of %d", game.Frames(), game.LastFrame(), frame, last)
	}
	return r
}

// peek gives the byte that a test's cart keeps at 0x4300. Unlike a line at the prompt, it is no edit.
func (r *rig) peek() int { return int(r.Game().Machine().Mem[0x4300]) }

const luaCart = "fc cart 1\n__lua__\n"

const pacer = luaCart + `x=0 function _update() if btn(➡️) then x+=1 end if btn(⬅️) then x-=1 end poke(0x4300,x) end
function _draw() cls(x%16) end`

// paced has run 10 frames standing, 20 to the right and 10 standing.
func paced(t *testing.T) *rig {
	return open(t, workbench.Options{}, "game.cart", pacer).run(9).hold(device.KeyArrowRight, 20).run(9).tap(device.KeyF2).expectFrame(40, 40)
}

func TestTheTimelineGoesToAnyFrame(t *testing.T) {
	r := paced(t)
	for _, move := range []struct {
		name     string
		do       func()
		frame, x int
	}{
		{"a drag", func() { r.dragTo(15) }, 15, 5},
		{"a step back", func() { r.shift(device.KeyF3) }, 14, 4},
		{"a step on the recorded input", func() { r.tap(device.KeyF3, device.KeyF3) }, 16, 6},
		{"the wheel", func() { r.step(device.Event{Kind: device.Wheel, At: track.Min, Delta: image.Pt(0, 3)}) }, 13, 3},
		{"the button that steps back", func() { r.mouse(device.MouseDown, 38, 532) }, 12, 2},
		{"End", func() { r.tap(device.KeyEnd) }, 40, 20},
		{"Page Up", func() { r.tap(device.KeyPageUp) }, 10, 0},
		{"Home", func() { r.tap(device.KeyHome) }, 0, 0},
		{"a step back from the start", func() { r.shift(device.KeyF3) }, 0, 0},
		{"a drag past the end", func() { r.dragTo(90) }, 40, 20},
	} {
		move.do()
		r.run(2).expectFrame(move.frame, 40)
		if shown := r.frame.Surface.RGBAAt(9, 9); r.peek() != move.x || shown != palette.RGBA(byte(move.x%16)) {
			t.Errorf("after %s, x is %d and the screen %v, want %d", move.name, r.peek(), shown, move.x)
		}
	}
}

func TestPlayingOnFromThePast(t *testing.T) {
	r := paced(t).dragTo(15).tap(device.KeyF2).run(4).expectFrame(20, 40)
	r.hold(device.KeyArrowLeft, 3).expectFrame(24, 24).expect("x", "7")

	r = paced(t).dragTo(15).tap(device.KeyF2).run(29).expectFrame(45, 45)
	r.expect("x", "20")

	r = paced(t).dragTo(15).tap(device.KeyF1).run(4).expectFrame(20, 20)
	r.expect("x", "5")
}

func TestSteppingBackFromMidFrameGoesToItsStart(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", arena).tap(device.KeyF4, device.KeyF4).shift(device.KeyF3)
	r.expect("hero.x", "29")
}

func TestUntilArrivesHeldWithTheRestAhead(t *testing.T) {
	recording := paced(t).Game().Recording()
	for _, until := range []int{0, 15} {
		r := open(t, workbench.Options{Options: player.Options{Replay: recording, Until: until}, Inspect: true}, "game.cart", pacer)
		r.HoldInInspector()
		r.run(5).expectFrame(max(until, 1), 40).tap(device.KeyEnd).expect("x", "20")
	}
}

const crasher = luaCart + `foes={{name="imp",hp=3},{name="bat",hp=2}}
function hurt(foe,amount)
 local left=foe.hp-amount
 foe.hp=left
end
function _update()
 n=(n or 0)+1
 if n==12 then foes[2].hp=nil end
 if n==20 then
  for foe in all(foes) do hurt(foe,1) end
 end
end
function _draw() cls(1) circfill(n*4,64,8,9) end`

func TestACrashShowsItsLocalsAndCanBeSteppedBackFrom(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", crasher).run(25)
	picturetest.Match(t, "crash-screen", r.frame.Surface)
	r.tap(device.KeyF1).clickRow(1).mouse(device.MouseMove, 0, 0)
	picturetest.Match(t, "crash", r.withoutGraph())

	r.tap(device.KeyEnter).enter("poke(0x4300,amount+#foe.name)").tap(device.KeyEscape)
	if r.peek() != 4 {
		t.Error("the prompt does not see the locals")
	}
	r.shift(device.KeyF3).expectFrame(19, 20).check(r.Err())
	if r.tap(device.KeyF3).Err() == nil {
		t.Fatal("the frame did not fail again")
	}
	// The local foe is one of a global's tables, so its field has a past.
	r.clickRow(2).when().expectFrame(1, 20)
	r.tap(device.KeyEnd).clickRow(1).when().expectFrame(12, 20)
	picturetest.Match(t, "change", r.mouse(device.MouseMove, 0, 0).withoutGraph())
	r.save("game.cart", strings.Replace(crasher, "foe.hp-amount", "(foe.hp or 0)-amount", 1))
	r.tap(device.KeyF2).run(10).expectFrame(23, 23).expect("foes[2].hp", "-1")
}

func TestBreakpointHoldsTheGameInTheInspector(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", luaCart+`n=0 function _update()
 n+=1
 if n==5 then breakpoint() end
 poke(0x4300,n)
 local m=n
end`).run(9)
	if !r.Inspecting() || r.peek() != 4 {
		t.Fatalf("the inspector is open: %v, after frame %d", r.Inspecting(), r.peek())
	}
	r.tap(device.KeyF10, device.KeyF10).run(3)
	if r.peek() != 5 || !r.Game().Machine().Suspended() {
		t.Errorf("two steps did not end after the poke")
	}
	r.tap(device.KeyF2).run(3).expect("n", "8")
}

func TestWhenDidThisChange(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const code = luaCart + `a=1 deep={list={0,0}} local c=1 deep.loop=deep
o=spawn({sprite=1},0,0) o.hp=3
function _update()
 n=(n or 0)+1
 if n==30 then a=2 deep.list[2]=5 end
 if n==31 then a=1 c=7 end
 if n==100 then o.hp=2 end
 if n==140 then o.y+=1 end
 if n==160 then hc_set("U3",9) end
end
__hcscript__
~Alias :Score :U3`
	for name, test := range map[string]struct {
		rows   []int
		frames []int
	}{
		"a global that changed back": {[]int{1}, []int{31, 30, 1, 1}},
		"a top-level local":          {[]int{2}, []int{31, 1}},
		"a table with a cycle":       {[]int{3}, []int{30, 1}},
		"an item of a list":          {[]int{3, 4, 6}, []int{30, 1}},
		"its neighbour":              {[]int{3, 4, 5}, []int{1}},
		"what changes every frame":   {[]int{4}, []int{200, 199, 198}},
		"an object's position":       {[]int{5, 7}, []int{140, 1}},
		"an object's own field":      {[]int{5, 11}, []int{100, 1}},
		"a script's register":        {[]int{7}, []int{160}},
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, workbench.Options{}, "game.cart", code).run(199).tap(device.KeyF2)
			for _, row := range test.rows {
				r.clickRow(row)
			}
			for _, frame := range test.frames {
				r.when().expectFrame(frame, 200)
			}
		})
	}
}

func TestWhenDidThisChangeInMidFrame(t *testing.T) {
	const code = luaCart + "function _update() n=(n or 0)+1 if n==3 then a=1 end if n==9 then breakpoint() end end"
	for row, frame := range map[int]int{2: 3, 3: 9} {
		r := open(t, workbench.Options{}, "game.cart", code).run(12)
		if got := r.clickRow(row).when().Game().Frames(); got != frame {
			t.Errorf("row %d changed in frame %d, want %d", row, got, frame)
		}
	}
}

func TestWhenDidALocalChange(t *testing.T) {
	r := open(t, workbench.Options{}, "game.cart", luaCart+`function _update()
 local speed=1
 speed*=2 poke(0x4300,1)
 poke(0x4300,2)
 speed=nil
 poke(0x4300,3)
 if t()>0.2 then local x=speed+1 end
end`).run(12).tap(device.KeyF1)
	r.clickRow(1).shift(device.KeyF4).run(2)
	if r.Err() != nil || r.peek() != 2 {
		t.Fatalf("it went to after poke %d, with the error %v", r.peek(), r.Err())
	}
	picturetest.Match(t, "local-change", r.mouse(device.MouseMove, 0, 0).withoutGraph())
	r.tap(device.KeyF2).run(3)
	if r.Err() == nil {
		t.Error("the game did not go on to its error")
	}
}

const jumper = luaCart + `jump=3
hero=spawn({width=8,height=8,color=8},10,100) speed=0
function _update()
 if btnp(🅾️) and hero.y==100 then speed=-jump end
 if btn(➡️) then hero.x+=2 end
 speed+=0.25 hero.y=min(hero.y+speed,100)
 top=min(top or 128,hero.y)
end
function _draw() cls() draw_objects() end`

// highest is the top of what has a colour in the game's area, in the game's pixels, or 128.
func (r *rig) highest(colour byte) int {
	for i := range 128 * gameScale * 128 * gameScale {
		if x, y := i%(128*gameScale), i/(128*gameScale); r.frame.Surface.RGBAAt(x, y) == palette.RGBA(colour) {
			return (y + 1) / gameScale
		}
	}
	return 128
}

func TestChangingThePastRedrawsTheComingPath(t *testing.T) {
	const path, formerPath, halfHeight = 15, 13, 4
	for name, edited := range map[string]string{
		"an edit that is swapped in": strings.Replace(jumper, "jump=3", "jump=5", 1),
		"an edit that needs a rerun": strings.Replace(jumper, "jump=3", "jump=5 cls()", 1),
	} {
		t.Run(name, func(t *testing.T) {
			r := open(t, workbench.Options{}, "game.cart", jumper).run(9)
			r.step(device.Event{Kind: device.KeyDown, Key: device.KeyZ}).hold(device.KeyArrowRight, 45).step(device.Event{Kind: device.KeyUp, Key: device.KeyZ})
			r.tap(device.KeyF2).dragTo(5).click(12, 102)
			if got := r.highest(path); got != 83+halfHeight {
				t.Errorf("the path rises to %d", got)
			}
			r.save("game.cart", edited).step().expectFrame(5, 58)
			if now, former := r.highest(path), r.highest(formerPath); now != 52+halfHeight || former != 83+halfHeight {
				t.Errorf("after the save, the path rises to %d and the former one to %d", now, former)
			}
			r.tap(device.KeyF2).run(52).expectFrame(58, 58).expect("top, hero.x", "52.5, 100")
		})
	}
}

func TestAnEditThatFailsInThePastLosesNoInput(t *testing.T) {
	r := paced(t).dragTo(15).save("game.cart", strings.Replace(pacer, "x+=1", "x+=1 assert(x<8)", 1))
	if r.tap(device.KeyF2).run(10).Err() == nil {
		t.Fatal("the edit did not fail")
	}
	r.shift(device.KeyF3).expectFrame(17, 40).save("game.cart", pacer).tap(device.KeyEnd).expectFrame(40, 40).expect("x", "20")
}

func TestLookingThroughTimeChangesNothing(t *testing.T) {
	const frames = 40
	plain := open(t, workbench.Options{}, "game.cart", metered).run(frames - 1)
	random := rand.New(rand.NewPCG(21, 5))
	r := open(t, workbench.Options{}, "game.cart", metered).run(frames - 1).tap(device.KeyF2)
	for range 60 {
		[]func(){
			func() { r.dragTo(random.IntN(frames)) },
			func() { r.shift(device.KeyF3) },
			func() { r.dragTo(random.IntN(frames - 2)).tap(device.KeyF4) },
			func() { r.clickRow(random.IntN(20)) },
			func() { r.shift(device.KeyF4).run(random.IntN(4)) },
			func() { r.click(random.IntN(128), 90) },
		}[random.IntN(6)]()
	}
	r.tap(device.KeyEnd).expectFrame(frames, frames)
	if r.Game().Digest() != plain.Game().Digest() || !bytes.Equal(r.Game().Recording().Encode(), plain.Game().Recording().Encode()) {
		t.Error("the game or its recording has changed")
	}
}

func TestHugeAndEndlessTablesOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	r := open(t, workbench.Options{Inspect: true}, "game.cart", luaCart+`a={} a.a=a big={} for i=1,30000 do big[i]={i} end function _update() big[1][1]+=1 end`)
	r.tap(device.KeyF2).clickRow(2)
	for row := range 30 {
		r.clickRow(1 + row)
	}
	r.when().check(r.Err())
	r.expectFrame(1, 1)
}
