package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// watchSteps fails the test if the mover ever goes further than a pixel between two tests, or names the wrong axis.
func (r *rig) watchSteps(mover *object) (steps *[2]int) {
	last, steps := mover.Origin(), new([2]int)
	r.OnStep = func(*object) {
		by := mover.Origin().Sub(last)
		last = mover.Origin()
		switch size := (point{X: max(by.X, -by.X), Y: max(by.Y, -by.Y)}); {
		case size == point{} && mover.Axis == world.NoAxis:
		case size == point{X: 1} && mover.Axis == world.XAxis, size == point{Y: 1} && mover.Axis == world.YAxis:
			steps[mover.Axis]++
		default:
			r.t.Fatalf("a step of %v to %v, on axis %d", by, last, mover.Axis)
		}
	}
	return steps
}

func TestSlopesAreTakenAPixelAtATime(t *testing.T) {
	const roller = "[object.roller]\nsprite = 1\nmove = \"_OMove_Floor_Projectile\"\n"
	for _, name := range []string{"hero", "roller"} {
		for _, pace := range []float64{0.5, 2, 16} {
			r, speed := newPlatformer(t, roller, "", `  c#\ ab\ ^-`, "############")
			o := r.spawn(name, 0, 8)
			steps := r.watchSteps(o)
			for *speed = pace; o.Position().X < 80; r.run(1) {
				o.SetVelocity(pace, 0.25)
			}
			if steps[world.YAxis] < 20 {
				t.Errorf("%s at %v: only %d steps up and down", name, pace, steps[world.YAxis])
			}
		}
	}
}

func TestAClimbingPlayerTouchesAndImpactsWhatIsAbove(t *testing.T) {
	for y := range 4 {
		r, speed := newPlatformer(t, "[object.lid]\nmain = [0, 0, 60, 0]\ncollide_script = \"Lid\"", "", "  c#", "#####")
		p, impacts := r.spawn("hero", 0, 8), 0
		r.spawn("lid", 0, float64(2+y))
		r.functions["Lid"] = func(o, p *object) {
			same(t, "on a path", p.Player.OnPath, true)
			if world.Impacts(p, geom.Top, o) {
				impacts++
			}
		}
		*speed = 2
		r.run(10)
		same(t, fmt.Sprint("impacts at ", y), impacts, 1)
		same(t, "height", p.Position().Y, 0)
	}
}

func TestALevelSwitchGoesByTheSlope(t *testing.T) {
	const level = "[object.switch]\ncollide = \"_OCol_PlaneSwitchH\"\nconstants = [[1, 0, 1]]\n"
	for _, pace := range []float64{0.5, 2, 8} {
		r, speed := newPlatformer(t, level, "", "    /#####", "   /######", "  /#######", "##########")
		r.gfx.Fset(firstTile+4, 0x43)
		p := r.spawn("hero", 0, 24)
		r.spawn("switch", 24, 16)
		for *speed = pace; p.Position().X < 40; {
			r.run(1)
		}
		same(t, "going up", p.Plane(), 1)
		for *speed = -pace; p.Position().X > 8; {
			r.run(1)
		}
		same(t, "going down", p.Plane(), 0)
	}
}

func TestABlockOnASlopeLeavesThePlayerOnTheGround(t *testing.T) {
	for x := 26.0; x < 32; x++ {
		r, speed := newPlatformer(t, "[object.gate]\nmain = [0, 0, 7, 40]\ncollide_script = \"NearBlock\"", "", "   /#", "  /##", "#####")
		p := r.spawn("hero", 0, 16)
		r.spawn("gate", x, -8)
		*speed = 1
		for range 40 {
			r.run(1)
			same(t, "on a path", p.Player.OnPath, true)
		}
		same(t, "stopped at", p.Position().X, x-7)
	}
}
