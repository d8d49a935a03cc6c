package world_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/world"
)

func (r *rig) screen() (pixels [128 * 128]byte) {
	r.gfx.Display(&pixels)
	return pixels
}

func TestObjectsAreDrawnAsTheyAreMeasured(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for i := range 60 {
		r := newRig(t, "")
		parent, err := r.SpawnBlank(40, 40)
		r.check(err)
		o := r.panel(random.Float64()*20, random.Float64()*20, float64(4+random.IntN(20)), 8)
		o.SetPanel(i%3 == 1)
		if i%3 == 2 {
			o.SetSprite(firstTile)
		}
		r.check(o.SetParent(parent))
		for _, each := range []*object{parent, o}[random.IntN(2):] {
			each.SetFlags(random.Int32N(4))
			if i%4 > 0 {
				each.SetAngle(random.Float64())
				each.SetScale(0.5+random.Float64(), 0.5+random.Float64())
			}
		}
		r.check(r.Draw())
		shape, drawn := o.Shapes(nil)[0], 0
		for p, color := range r.screen() {
			if centre := (vec{X: float64(p%128) + 0.5, Y: float64(p/128) + 0.5}); shape.Contains(centre) != (color != 0) {
				t.Fatalf("case %d: %v has colour %d, against %+v", i, centre, color, shape)
			}
			drawn += min(int(color), 1)
		}
		same(t, "something is drawn", drawn > 0, true)
	}
}

func TestTurnedPicturesKeepEveryPixel(t *testing.T) {
	for name, dress := range map[string]func(o *object){
		"sprite": func(o *object) { o.SetSprite(20); o.SetSize(24, 8) },
		"text":   func(o *object) { o.SetColor(0); o.SetText("hi \fcthere\nyou") },
	} {
		r := newRig(t, "")
		r.Background = 1
		o := r.panel(0, 0, 0, 0)
		dress(o)
		o.SetPosition(64-o.Size().X/2, 64-o.Size().Y/2)
		r.check(r.Draw())
		plain := r.screen()
		for pose, c := range map[string]struct {
			angle, scale float64
			flags        int32
			from         func(x, y int) (int, int)
		}{
			"a quarter turn": {0.25, 1, 0, func(x, y int) (int, int) { return 127 - y, x }},
			"a half turn":    {0.5, 1, 0, func(x, y int) (int, int) { return 127 - x, 127 - y }},
			"mirrored":       {0, 1, world.FlipX, func(x, y int) (int, int) { return 127 - x, y }},
			"doubled":        {0, 2, world.FlipY, func(x, y int) (int, int) { return 32 + x/2, 95 - y/2 }},
		} {
			o.SetAngle(c.angle)
			o.SetScale(c.scale, c.scale)
			o.SetFlags(c.flags)
			r.check(r.Draw())
			for p, color := range r.screen() {
				if x, y := c.from(p%128, p/128); color != plain[y*128+x] {
					t.Fatalf("%s, %s: pixel %d, %d has colour %d", name, pose, p%128, p/128, color)
				}
			}
		}
	}
}

func TestDrawingOrderAndVisibility(t *testing.T) {
	r := newRig(t, "[object.sign]\nsprite = 16\ndraw_script = \"Paint\"", "#")
	top := func() int {
		r.check(r.Draw())
		return r.gfx.Pget(0, 0)
	}
	same(t, "the map", top(), 3)
	a, b, hidden := r.panel(0, 0, 1, 1), r.panel(0, 0, 1, 1), r.panel(0, 0, 0, 0)
	a.SetColor(8)
	b.SetColor(9)
	same(t, "the later one", top(), 9)
	a.SetPriority(1)
	same(t, "the higher one", top(), 8)
	hidden.Visible = false
	r.check(a.SetParent(hidden))
	same(t, "a hidden parent", top(), 9)
	a.Draw()
	same(t, "drawn on request", r.gfx.Pget(0, 0), 8)
	r.spawn("sign", 0, 0)
	r.functions["Paint"] = func(*object, *object) {
		r.gfx.Pset(0, 0, r.gfx.Pget(0, 0)+10)
		refuses(t, r.DrawObjects(), "being drawn already")
	}
	same(t, "the script after the built-in", top(), 13)
}

func TestOffsetsShowOnlyWithODrawOffset(t *testing.T) {
	for draw, want := range map[string]string{"_ODraw_Normal": "3 0 0", "_ODraw_Offset": "0 3 0", "_ODraw_None": "0 0 0"} {
		r := newRig(t, fmt.Sprintf("[animation.sword]\nsprite = 16\n[object.o]\nmain = [0, 0, 7, 7]\ndraw = %q\nanimations = [{ animation = \"sword\", offset = [8, 0] }]", draw))
		r.spawn("o", 20, 0).SetFlag(world.FlipX, true)
		r.check(r.Draw())
		same(t, draw, fmt.Sprint(r.gfx.Pget(20, 0), r.gfx.Pget(12, 0), r.gfx.Pget(28, 0)), want)
	}
}

func TestALoopIsDrawnRoundAndRound(t *testing.T) {
	r := newRig(t, platformer+ring, "#", `  /#\      _##`)
	r.spawn("ledge", 92, 20)
	r.panel(90, 44, 9, 9).SetAngle(0.1)
	r.Camera.Place(point{X: -1000, Y: 37})
	r.check(r.Draw())
	pixels, lit := r.screen(), 0
	for p, color := range pixels {
		lit += min(int(color), 1)
		if color != pixels[p/128%48*128+p%128%80] {
			t.Fatalf("pixel %d, %d differs from its copy", p%128, p/128)
		}
	}
	same(t, "something is drawn", lit > 500, true)
}

func TestDrawingIsPaidForInItsOwnFrame(t *testing.T) {
	r := newRig(t, "", room...)
	o := r.panel(0, 0, 8, 8)
	r.Paused = true
	for range 100 {
		r.check(r.Draw())
		r.run(1)
	}
	r.Paused, r.fuel = false, 100
	r.check(r.Step())
	o.SetScale(100, 100)
	refuses(t, r.Draw(), "out of fuel")
}
