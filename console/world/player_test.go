package world_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// platformer has each kind of ground. Sprite 16 is solid on planes 0 and 1, 19 is one-way and 20 a slope.
const platformer = `
[player.hero]
sprite = 1
move_script = "Control"
[object.block]
sprite = 2
collide_script = "NearBlock"
move_script = "Platform"
[object.guarded]
sprite = 2
collide_script = "NearGuarded"
[object.crate]
sprite = 2
tags = ["solid"]
move_script = "Platform"
[object.ledge]
collide = "_OCol_Tiled"
draw = "_ODraw_Tiled"
extra = [1, 1, 1, 0, 16]
move_script = "Platform"
[object.ramp]
collide = "_OCol_Tiled"
extra = [3, 0, 0, 2, 1, 0, 20, 16]
[object.probe]
sprite = 3
collide_script = "Probe"
`

// newPlatformer's hero falls, and runs at the speed that it returns a pointer to.
func newPlatformer(t *testing.T, more string, rows ...string) (r *rig, speed *float64) {
	r, speed = newRig(t, platformer+more, rows...), new(float64)
	r.functions["Control"] = func(p, _ *object) { p.SetVelocity(*speed, min(p.Velocity().Y+0.25, 4)) }
	r.functions["NearBlock"] = func(o, p *object) { r.check(world.Block(p, o)) }
	r.functions["NearGuarded"] = func(o, p *object) {
		if world.BoxesOverlap(p, world.Main, o, world.Main, false) {
			r.check(world.Block(p, o))
		}
	}
	return r, speed
}

func TestPlayerStepsAllOfXThenAllOfY(t *testing.T) {
	r := newRig(t, platformer)
	p := r.spawn("hero", 10, 10)
	r.spawn("probe", 100, 100)
	var trace []string
	r.functions["Probe"] = func(_, p *object) { trace = append(trace, fmt.Sprint(p.Axis, p.Origin())) }
	for _, c := range []struct {
		vx, vy float64
		want   string
	}{
		{2, -1, "0 {11 10}, 0 {12 10}, 1 {12 9}"},
		{-0.75, 0, "-1 {12 9}"},
		{-0.75, 0, "0 {11 9}"},
		{0, 0, "-1 {11 9}"},
		{-0.5, 0, "0 {10 9}"},
	} {
		trace = nil
		p.SetVelocity(c.vx, c.vy)
		r.run(1)
		same(t, "passes", strings.Join(trace, ", "), c.want)
	}
}

func TestAScriptThatStopsOrReversesAnAxisDropsItsSteps(t *testing.T) {
	for _, c := range []struct{ vx, vy, x, y float64 }{{0, 5, 3, 5}, {-9, 5, 3, 5}, {1, 5, 9, 5}, {9, -2, 9, 0}} {
		r := newRig(t, platformer)
		p := r.spawn("hero", 0, 0)
		r.spawn("probe", 100, 100)
		r.functions["Probe"] = func(_, p *object) {
			if p.Origin().X == 3 {
				p.SetVelocity(c.vx, c.vy)
			}
		}
		p.SetVelocity(9, 5)
		r.run(1)
		at(t, p, c.x, c.y)
	}
}

func TestPlaceClearsTheCarriedFraction(t *testing.T) {
	r := newRig(t, platformer)
	p := r.spawn("hero", 0, 0)
	p.SetVelocity(0.75, 0.75)
	r.run(1)
	p.Place(world.XAxis, 20)
	r.run(1)
	at(t, p, 20, 1)
}

func TestTilesStopAPlayerShortOnItsPlane(t *testing.T) {
	for plane, want := range map[int]float64{0: 8, 1: 24, 2: 100, -1: 100} {
		r := newRig(t, platformer, "  0 1")
		p := r.spawn("hero", 0, 0)
		p.SetPlane(plane)
		p.SetVelocity(100, 0)
		r.run(1)
		at(t, p, want, 0)
		same(t, "stopped", p.Velocity().X == 0, want != 100)
	}
}

// cross runs the hero to x and back, and fails if it leaves its path or loses speed. It returns its highest y.
func cross(t *testing.T, r *rig, p *object, speed *float64, pace, to float64) (highest float64) {
	t.Helper()
	r.run(30)
	start := p.Position()
	highest = start.Y
	for _, leg := range []vec{{X: to, Y: pace}, {X: start.X, Y: -pace}} {
		*speed = leg.Y
		p.SetVelocity(leg.Y, p.Velocity().Y)
		for range int((leg.X - p.Position().X) / leg.Y) {
			r.run(1)
			highest = min(highest, p.Position().Y)
			if !p.Player.OnPath {
				t.Fatalf("at %v a frame, off the path at %v", leg.Y, p.Position())
			}
		}
		if p.Position().X != leg.X {
			t.Fatalf("at %v a frame, held up at %v on the way to %v", leg.Y, p.Position(), leg.X)
		}
	}
	at(t, p, start.X, start.Y)
	return highest
}

func TestPlayerStaysOnItsPathOverSlopes(t *testing.T) {
	for name, c := range map[string]struct {
		rows    []string
		highest float64
	}{
		"hill":    {[]string{"", `    /#\`, `   /###\`, "#############"}, 0},
		"peak":    {[]string{"", `    /\`, `   /##\`, "#############"}, 0},
		"gentle":  {[]string{"", "     ab######", "   ab########", "#############"}, 0},
		"steep":   {[]string{"", "", `   c##\`, "#############"}, 8},
		"valley":  {[]string{"", `##\    /#####`, `###\/\/######`, "#############"}, 0},
		"one-way": {[]string{"", "    ^--------", "   ^", "#############"}, 0},
	} {
		for _, pace := range []float64{0.25, 1, 2.5, 8, 40} {
			t.Run(fmt.Sprint(name, pace), func(t *testing.T) {
				r, speed := newPlatformer(t, "", c.rows...)
				highest := cross(t, r, r.spawn("hero", 0, 0), speed, pace, 80)
				if pace <= 8 {
					same(t, "highest point", highest, c.highest)
				}
			})
		}
	}
}

func TestPlayerWalksUpATiledObjectsSlope(t *testing.T) {
	r, speed := newPlatformer(t, "", "", "", "########")
	r.spawn("ramp", 24, 8)
	p := r.spawn("hero", 0, 8)
	same(t, "highest point", cross(t, r, p, speed, 2, 32), 0)
}

func TestAStepThatIsTooHighIsAWall(t *testing.T) {
	for tolerance, want := range map[int32]vec{2: {X: 16, Y: 8}, 4: {X: 28, Y: 4}} {
		r, speed := newPlatformer(t, "", "", "   ___", "######")
		p := r.spawn("hero", 0, 8)
		p.Player.FloorTolerance, *speed = tolerance, 1
		r.run(29)
		at(t, p, want.X, want.Y)
	}
}

func TestASlopingCeilingLetsAPlayerSlideUnder(t *testing.T) {
	r := newRig(t, platformer, "  7##")
	p := r.spawn("hero", 0, 0)
	p.SetVelocity(24, 0)
	r.run(1)
	at(t, p, 24, 8)
}

func TestEveryGroundJoinsEveryOtherWithoutASnag(t *testing.T) {
	grounds := []string{"#", "-", "block", "guarded", "crate", "ledge"}
	for _, first := range grounds {
		for _, second := range grounds {
			for _, pace := range []float64{0.5, 1, 4} {
				t.Run(fmt.Sprint(first, " to ", second, pace), func(t *testing.T) {
					row, kinds := []byte("       "), []string{first, first, second, second, first, second, second}
					for x, kind := range kinds {
						if len(kind) == 1 {
							row[x] = kind[0]
						}
					}
					r, speed := newPlatformer(t, "", "", "", string(row))
					for x, kind := range kinds {
						if len(kind) > 1 {
							r.spawn(kind, float64(x*8), 16)
						}
					}
					if highest := cross(t, r, r.spawn("hero", 0, 0), speed, pace, 48); highest < 8 {
						t.Errorf("it rose to %v", highest)
					}
				})
			}
		}
	}
}

func TestOneWayTilesHoldOnlyFromAbove(t *testing.T) {
	r, speed := newPlatformer(t, "", "", "", " ---", "", "######")
	p := r.spawn("hero", 12, 24)
	r.run(2)
	p.SetVelocity(0, -2) // not high enough: its feet stay below the top
	r.run(40)
	at(t, p, 12, 24)
	p.SetVelocity(0, -4)
	r.run(40)
	at(t, p, 12, 8)
	*speed = 1
	r.run(19)
	same(t, "on the last pixels", p.Player.OnPath, true)
	r.run(2)
	same(t, "past the end", p.Player.OnPath, false)
}

func TestJumpingLeavesThePath(t *testing.T) {
	r, _ := newPlatformer(t, "", "", "#")
	p := r.spawn("hero", 0, 0)
	r.run(10)
	same(t, "standing", p.Player.OnPath, true)
	same(t, "gravity does not build up", p.Velocity().Y, 0.25)
	p.SetVelocity(0, -0.5)
	r.run(1)
	same(t, "rising by less than a pixel", p.Player.OnPath, false)
}

func TestBlockLeavesThePlayerTouchingOnEachSide(t *testing.T) {
	for side, want := range map[geom.Side]vec{geom.Right: {X: 33, Y: 40}, geom.Left: {X: 47, Y: 40}, geom.Bottom: {X: 40, Y: 33}, geom.Top: {X: 40, Y: 47}} {
		r, _ := newPlatformer(t, "")
		delete(r.functions, "Control")
		block, way := r.spawn("block", 40, 40), side.Step().Vec()
		p := r.spawn("hero", 40-20*way.X, 40-20*way.Y)
		impacts := 0
		r.functions["NearBlock"] = func(o, p *object) {
			r.check(world.Block(p, o))
			if world.Impacts(p, side, o) {
				impacts++
			}
		}
		p.SetVelocity(100*way.X, 100*way.Y)
		r.run(2)
		at(t, p, want.X, want.Y)
		same(t, "velocity", p.Velocity(), vec{})
		same(t, "impacts", impacts, 1)
		same(t, "touching", world.SideTouches(p, side, block), true)
		same(t, "riding", world.Riding(p, block), side == geom.Bottom)
	}
}

func TestPlayerSlidesDownAWallOfBlocksAndTiles(t *testing.T) {
	r, speed := newPlatformer(t, "", "", "", "  #", "", "  #", "###")
	for _, y := range []float64{0, 8, 24} {
		r.spawn("block", 16, y)
	}
	p := r.spawn("hero", 7, 0)
	*speed = 2
	for r.run(1); !p.Player.OnPath && p.Position().Y < 100; {
		r.run(1)
	}
	at(t, p, 8, 32)
}

func TestPlayerFallsWhenABlockStopsBlocking(t *testing.T) {
	r, _ := newPlatformer(t, "")
	r.spawn("block", 0, 16)
	p := r.spawn("hero", 0, 0)
	r.run(20)
	at(t, p, 0, 9)
	delete(r.functions, "NearBlock")
	r.run(1)
	same(t, "on a path", p.Player.OnPath, false)
}

func TestPlatformsCarryTheirRiders(t *testing.T) {
	for _, kind := range []string{"ledge", "crate", "block"} {
		for _, by := range []point{{X: 1}, {X: -3}, {Y: 2}, {Y: -2}, {X: 2, Y: 5}, {X: -2, Y: -6}} {
			for _, shoveFirst := range []bool{true, false} {
				t.Run(fmt.Sprint(kind, by, shoveFirst), func(t *testing.T) {
					r, _ := newPlatformer(t, "")
					platform, p := r.spawn(kind, 200, 200), r.spawn("hero", 202, 190)
					r.run(20)
					gap := p.Origin().Sub(platform.Origin())
					r.functions["Platform"] = func(o, _ *object) {
						if shoveFirst && world.Riding(p, o) {
							r.check(world.Shove(p, o, by.X, by.Y))
						}
						to := o.Origin().Add(by).Vec()
						o.SetPosition(to.X, to.Y)
						if !shoveFirst && world.Riding(p, o) {
							r.check(world.Shove(p, o, by.X, by.Y))
						}
					}
					r.run(20)
					same(t, "the platform", platform.Origin(), point{X: 200 + 20*by.X, Y: 200 + 20*by.Y})
					same(t, "the rider, from it", p.Origin().Sub(platform.Origin()), gap)
					same(t, "on a path", p.Player.OnPath, true)
				})
			}
		}
	}
}

func TestARisingPlatformLiftsWithoutAShove(t *testing.T) {
	for _, kind := range []string{"ledge", "crate", "block"} {
		r, _ := newPlatformer(t, "")
		platform, p := r.spawn(kind, 200, 200), r.spawn("hero", 200, 190)
		r.run(20)
		start := p.Position().Y
		platform.SetVelocity(0, -2)
		r.run(10)
		platform.SetVelocity(0, 0)
		r.run(1)
		at(t, p, 200, start-20)
	}
}

func TestShoveStopsAtTilesAndRunsNothing(t *testing.T) {
	r := newRig(t, platformer, "     #")
	p := r.spawn("hero", 0, 0)
	r.spawn("probe", 16, 0)
	r.run(1)
	r.functions["Probe"] = func(_, _ *object) { t.Error("a collision function ran") }
	p.SetVelocity(3, 0)
	r.check(world.Shove(p, nil, math.MaxInt32, 0))
	at(t, p, 32, 0)
	same(t, "velocity", p.Velocity(), vec{X: 3})
}

func TestTiledObjectsNeedThePlaneAndTheFlag(t *testing.T) {
	// Sprite 17 is solid on plane 0 alone, and 18 on plane 1 alone.
	for _, c := range []struct{ player, object, sprite, y int32 }{{1, 1, 18, 8}, {0, 1, 16, 30}, {1, 0, 16, 30}, {1, 1, 17, 30}, {1, 1, 999, 30}} {
		r := newRig(t, platformer)
		ledge, p := r.spawn("ledge", 0, 16), r.spawn("hero", 0, 0)
		ledge.Extra[3], ledge.Extra[4] = c.object, c.sprite
		p.SetPlane(int(c.player))
		p.SetVelocity(0, 30)
		r.run(1)
		at(t, p, 0, float64(c.y))
	}
}

func TestTiledDataThatDoesNotFitIsNoTiles(t *testing.T) {
	for _, extra := range [][]int32{{-1}, {15}, {math.MaxInt32}, {1, math.MaxInt32, math.MaxInt32}, {1, -1, -1}, {1, 4, 4}} {
		r := newRig(t, platformer)
		ledge, p := r.spawn("ledge", 0, 16), r.spawn("hero", 0, 0)
		copy(ledge.Extra, extra)
		p.SetVelocity(0, 30)
		r.run(1)
		r.check(r.Draw())
		at(t, p, 0, 30)
		same(t, "no bounds", ledge.Bounds().Empty(), true)
	}
}

func TestMirroringIntoAWallDoesNotStick(t *testing.T) {
	r, _ := newPlatformer(t, "[player.lopsided]\nsprite = 1\nmain = [0, 0, 5, 7]\nmove_script = \"Control\"", "  #", "  #", "  #", "###")
	p := r.spawn("lopsided", 10, 0)
	p.SetFlag(world.FlipX, true)
	r.run(30)
	at(t, p, 8, 16)
}

func TestTwoPlayersAndNoMore(t *testing.T) {
	r := newRig(t, platformer)
	first, second := r.spawn("hero", 0, 0), r.spawn("hero", 0, 0)
	_, err := r.Spawn(0, 0, 0)
	refuses(t, err, "already 2 players")
	r.spawn("probe", 0, 0)
	order := ""
	r.functions["Probe"] = func(_, p *object) { order += fmt.Sprint(p.Player.Number) }
	r.functions["Control"] = func(*object, *object) { order += "m" }
	first.Destroy()
	same(t, "the free number", r.spawn("hero", 0, 0), r.Player(0))
	second.SetVelocity(2, 0)
	r.run(1)
	same(t, "order", order, "0m11m")
}

func TestOnStepFollowsEachPixelStep(t *testing.T) {
	r := newRig(t, platformer)
	p := r.spawn("hero", 0, 0)
	r.spawn("probe", 0, 0)
	log := ""
	r.functions["Probe"] = func(*object, *object) { log += "if " }
	r.OnStep = func(mover *object) { log += fmt.Sprint(mover.Origin(), " ") }
	p.SetVelocity(1, 1)
	r.run(1)
	same(t, "log", log, "if {1 0} if {1 1} ")
}

func TestEndlessStepsRunOutOfFuelAtTheDefinition(t *testing.T) {
	r := newRig(t, platformer)
	r.spawn("hero", 0, 0).SetVelocity(1, 0)
	r.spawn("probe", 0, 0)
	r.functions["Probe"] = func(_, p *object) { p.Player.Count[world.XAxis] = 256 }
	r.fuel = 10000
	refuses(t, r.Step(), "test.cart:4:")
}

func TestSpeedIsCapped(t *testing.T) {
	r := newRig(t, platformer)
	p := r.spawn("hero", 0, 0)
	p.SetVelocity(1e12, math.Inf(-1))
	r.run(2)
	at(t, p, 8192, -8192)
}

func TestANewTiledObjectHasTheSizeOfItsTiles(t *testing.T) {
	r := newRig(t, ledge)
	o := r.spawn("ledge", 8, 0)
	same(t, "bounds", o.Bounds(), box(8, 0, 23, 7))
	o.Extra[1] = 3
	same(t, "bounds once it is three tiles wide", o.Bounds(), box(8, 0, 31, 7))
}
