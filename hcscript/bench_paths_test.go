package hcscript_test

import (
	"math"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const runnerObjects = `
[player.runner]
sprite = 1
attack = [8, 2, 15, 5]
hurt = [0, 0, 7, 7]
paths = true
move_script = "Run"
`

const runnerScript = `
~Function Run
  ~Eval _Player_Path_Vel = 16 * 256
  ~Eval _Player_Y_Vel += 28
~EndFunction
`

// runners gives a frame in which two players go round a chamber of radius 44, at 16 pixels a frame, in a field of bats.
func runners(t testing.TB, bats int) (frame func()) {
	c := parse(t, cartOf(crowdObjects+runnerObjects, crowdScript+runnerScript))
	g := attach(t, c, compile(t, c))
	const size, top, spacing, columns = 96, 32, 12, 64
	for i := range size * size {
		x, y := i%size, i/size
		sprite := (top+y)/8*16 + x/8
		g.Gfx.Fset(sprite, 0x41)
		g.Gfx.Mset(x/8, y/8, sprite)
		if math.Hypot(float64(x)-47.5, float64(y)-47.5) > 44 {
			g.Gfx.Sset(x, top+y, 3)
		}
	}
	for i := range bats {
		g.spawn("bat", i%columns*spacing, i/columns*spacing)
	}
	players := []*world.Object{g.spawn("runner", 44, 80), g.spawn("runner", 30, 60)}
	g.run(60)
	return func() {
		from := [...]geom.Point{players[0].Origin(), players[1].Origin()}
		g.run(1)
		for i, p := range players {
			if by := p.Origin().Sub(from[i]); !p.Player.OnPath || by.X*by.X+by.Y*by.Y < 14*14 {
				t.Fatalf("a runner has stopped at %v", p.Position())
			}
		}
	}
}

// An operation is a whole frame, with drawing and sound.
func BenchmarkPaths(b *testing.B) {
	frame := runners(b, world.MaxObjects-2)
	b.ReportAllocs()
	for b.Loop() {
		frame()
	}
}

func TestAFrameOnPathsAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(50, runners(t, 512)); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
