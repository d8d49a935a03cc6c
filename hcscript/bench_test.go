package hcscript_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript"
)

const crowdObjects = `
[player.hero]
sprite = 1
attack = [8, 2, 15, 5]
hurt = [0, 0, 7, 7]

[object.shot]
sprite = 2
attack = [2, 2, 5, 5]
move = "_OMove_Projectile"

[object.bat]
frames = [3, 4]
ticks = 6
attack = [1, 1, 6, 6]
hurt = [0, 0, 7, 7]
move_script = "Flutter"
collide_script = "Fight"
projectile_script = "Shot"
`

const crowdScript = `
~Function Flutter
  ~Eval E0++
  ~If E0 & 7 == 0
    ~Eval _Object_Y += (E0 & 8) / 4 - 1
  #_EndIf
~EndFunction

~Function Fight
  #_If(Object_Collide_Player) :_Box_Attack :_Box_Hurt
    ~Eval U0++
    #_StopCurrentFunc
  #_EndIf
  #_If(Object_Collide_Player) :_Box_Hurt :_Box_Attack
    ~Eval a0++
  #_EndIf
~EndFunction

~Function Shot
  #_If(Object_Collide_Projectile) :_Box_Attack :_Box_Hurt
    ~Eval U0++
  #_EndIf
~EndFunction
`

// crowd gives a frame in which movers cross a field of bats at 8 pixels a frame.
func crowd(t testing.TB, bats, movers int, mover string, skipping bool) (frame func()) {
	c := parse(t, cartOf(crowdObjects, crowdScript))
	program := compile(t, c)
	if !skipping {
		program.WithoutSkipping()
	}
	g := attach(t, c, program)
	const spacing, columns = 12, 64
	for i := range bats {
		g.spawn("bat", i%columns*spacing, i/columns*spacing)
	}
	list := make([]*world.Object, movers)
	for i := range list {
		list[i] = g.spawn(mover, i*11%(columns*spacing), i*7%(bats/columns*spacing))
		list[i].SetVelocity(8, 0)
	}
	frame = func() {
		for _, o := range list {
			if at := o.Position(); at.X > columns*spacing {
				o.SetPosition(0, at.Y)
			}
		}
		g.run(1)
	}
	frame()
	if g.get(nil, "U0") == 0 {
		t.Fatal("nothing was hit")
	}
	return frame
}

// An operation is a whole frame, with drawing and sound. The everyPair runs are
// what a function costs if the compiler cannot tell that it only acts nearby.
func BenchmarkFrame(b *testing.B) {
	for _, c := range []struct {
		name, mover  string
		bats, movers int
	}{
		{"4096objects2players", "hero", world.MaxObjects - 2, 2},
		{"512objects64projectiles", "shot", 512, 64},
	} {
		for _, suffix := range []string{"", "_everyPair"} {
			b.Run(c.name+suffix, func(b *testing.B) {
				frame := crowd(b, c.bats, c.movers, c.mover, suffix == "")
				b.ReportAllocs()
				for b.Loop() {
					frame()
				}
			})
		}
	}
}

// BenchmarkProjectiles has ten times the objects in its second scene, at the same density.
func BenchmarkProjectiles(b *testing.B) {
	for _, bats := range []int{360, 3600} {
		b.Run(fmt.Sprint(bats, "objects"), func(b *testing.B) {
			frame := crowd(b, bats, bats/8, "shot", true)
			for b.Loop() {
				frame()
			}
		})
	}
}

func TestAFrameOfCollisionsAllocatesNothing(t *testing.T) {
	for _, mover := range []string{"hero", "shot"} {
		for _, skipping := range []bool{true, false} {
			if n := testing.AllocsPerRun(20, crowd(t, 128, 2, mover, skipping)); n != 0 {
				t.Errorf("%s, skipping %t: %v allocations a frame", mover, skipping, n)
			}
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for _, copies := range []int{100, 1000} {
		var script strings.Builder
		for i := range copies {
			script.WriteString(strings.ReplaceAll(crowdScript, "~Function ", fmt.Sprint("~Function N", i)))
		}
		c := parse(b, cartOf(crowdObjects, crowdScript+script.String()))
		b.Run(fmt.Sprint(len(c.Script), "lines"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, errs := hcscript.Compile(c); len(errs) > 0 {
					b.Fatal(errs)
				}
			}
		})
	}
}
