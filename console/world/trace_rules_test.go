package world_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// chamber is closed, with a free space from 8, 8 to 55, 39.
var chamber = []string{"########", "#      #", "#      #", "#      #", "#      #", "########"}

// grab puts the runner on a side of the room.
func (c *course) grab(side geom.Side) {
	box := c.runner.MainBox()
	at := [...]vec{geom.Right: {X: float64(55 - box.X2 + box.X1), Y: 16}, geom.Left: {X: 8, Y: 16},
		geom.Bottom: {X: 24, Y: float64(39 - box.Y2 + box.Y1)}, geom.Top: {X: 24, Y: 8}}[side].Sub(side.Step().Vec())
	c.runner.SetPosition(at.X, at.Y)
	same(c.t, "attached", c.runner.Attach(side), true)
	c.run(1)
}

func TestWritingTheVelocityOnAPath(t *testing.T) {
	for name, c := range map[string]struct {
		side  geom.Side
		write func(p *object)
		want  string
	}{
		"a spring":           {geom.Bottom, func(p *object) { p.SetVelocity(1, -3) }, "air {1 -3}"},
		"a small lift":       {geom.Bottom, func(p *object) { p.SetVelocity(1, -0.4) }, "bottom {1 0}"},
		"gravity on ceiling": {geom.Top, func(p *object) { p.SetVelocity(0, 0.3) }, "top {0 0}"},
		"gravity on a wall":  {geom.Right, func(p *object) { p.SetVelocity(0, 0.25) }, "right {0 0.25}"},
		"gravity and speed":  {geom.Left, func(p *object) { p.SetVelocity(0, 0.25); p.SetPathSpeed(p.PathSpeed() + 256) }, "left {0 1.25}"},
		"a jump and speed":   {geom.Bottom, func(p *object) { p.SetVelocity(0, -2); p.SetPathSpeed(256) }, "air {0 -2}"},
		"a jump off a wall":  {geom.Right, func(p *object) { p.SetPathSpeed(256); p.Detach(512) }, "air {-2 -1}"},
		"letting go":         {geom.Top, func(p *object) { p.SetPathSpeed(256); p.SetOnPath(false) }, "air {-1 0}"},
		"the plain mode":     {geom.Left, func(p *object) { p.SetPathSpeed(256); p.SetTracing(false) }, "air {0 1}"},
	} {
		r := newCourse(t, 6, 6, "", chamber...)
		r.grab(c.side)
		c.write(r.runner)
		r.run(1)
		same(t, name, fmt.Sprint(r.side(), " ", r.runner.Velocity()), c.want)
	}
}

func TestLanding(t *testing.T) {
	for name, c := range map[string]struct {
		from, velocity vec
		want           string
	}{
		"a floor":                {vec{X: 69, Y: 94}, vec{Y: 9}, "bottom"},
		"a slope from the side":  {vec{X: 80, Y: 89}, vec{X: 9}, "bottom"},
		"a steep slope, falling": {vec{X: 95, Y: 74}, vec{Y: 9}, "right"},
		"a wall":                 {vec{X: 94, Y: 69}, vec{X: 9}, "air"},
		"an overhang":            {vec{X: 95, Y: 62}, vec{Y: -9}, "right"},
		"a ceiling":              {vec{X: 69, Y: 44}, vec{Y: -9}, "air"},
	} {
		r := newCircle(t, 6, 6, 32, true)
		p := r.runner
		p.SetOnPath(false)
		p.SetPosition(c.from.X, c.from.Y)
		p.SetVelocity(c.velocity.X, c.velocity.Y)
		r.run(1)
		same(t, name, r.side(), c.want)
		angle := float64(p.PathAngle()) * math.Pi / 128
		if want := 256 * (c.velocity.X*math.Cos(angle) - c.velocity.Y*math.Sin(angle)); c.want == "air" {
			same(t, name+" stops it", p.Velocity(), vec{})
		} else if math.Abs(float64(p.PathSpeed())-want) > 120 {
			t.Errorf("%s: the speed is %d, want about %.0f", name, p.PathSpeed(), want)
		}
	}
}

func TestAJumpUphillKeepsItsSpeedAcross(t *testing.T) {
	c := newCourse(t, 6, 6, "", "     /", "    /#", "   /##", "  /###", "######")
	c.drop(20, 0)
	c.runner.SetPathSpeed(768)
	c.runner.Detach(512)
	before, from := c.runner.Velocity(), c.runner.Origin()
	c.runner.SetVelocity(2, before.Y)
	c.run(1)
	same(t, "the move", fmt.Sprint(c.side(), c.runner.Origin().Sub(from), c.runner.Velocity().X), "air{2 -3} 2")
}

func TestASlowRunnerGetsOverALip(t *testing.T) {
	c := newCourse(t, 6, 6, "", "", "  ab", "########")
	c.drop(0, 0)
	c.functions["Steer"] = func(p, _ *object) {
		p.SetPathSpeed(64)
		p.SetVelocity(p.Velocity().X, p.Velocity().Y+map[bool]float64{false: 1}[p.Player.OnPath])
	}
	c.run(200)
	if at := c.runner.Position(); at.X < 33 || at.Y != 10 {
		t.Errorf("it got to %v", at)
	}
}

func TestARunnerCrossesEveryKindOfGround(t *testing.T) {
	for _, speed := range []int32{100, 700, 4096} {
		c := newCourse(t, 6, 6, "", "", "           ^---------", "#-  #  -####")
		for x, kind := range map[float64]string{16: "block", 24: "block", 40: "crate", 48: "ledge"} {
			c.spawn(kind, x, 16)
		}
		c.drop(0, 0)
		c.watchSteps(c.runner)
		same(t, fmt.Sprint(speed), c.until(speed, 999, func([]string) bool { return c.runner.Position().X > 120 }), "bottom")
		same(t, "the height", c.runner.Position().Y, 2)
		same(t, "back", c.until(-speed, 999, func([]string) bool { return c.runner.Position().X < 17 }), "bottom")
	}
}

func TestWallsAndBlocksStopARunner(t *testing.T) {
	for kind, want := range map[string]float64{"crate": 34, "block": 35, "probe": 50} {
		c := newCourse(t, 6, 6, "", chamber...)
		c.grab(geom.Bottom)
		c.spawn(kind, 40, 32)
		c.runner.SetPathSpeed(math.MaxInt32)
		c.run(1)
		at(t, c.runner, want, 34)
		same(t, kind, fmt.Sprint(c.side(), c.runner.PathSpeed(), c.runner.PathCount()), "bottom0 0")
		same(t, kind+": flags", c.runner.Flags(), world.HitRight|world.HitFloor)
	}
}

func TestARunnerLandsOnABlockAndFallsWhenItGoes(t *testing.T) {
	c := newCourse(t, 6, 6, "")
	block := c.spawn("block", 0, 20)
	c.drop(0, 0)
	c.run(3)
	at(t, c.runner, 0, 15)
	same(t, "riding", world.Riding(c.runner, block), true)
	block.Destroy()
	c.run(1)
	same(t, "afterwards", c.side(), "air")
}

func TestARunnerRidesOnAnySideOfACarrier(t *testing.T) {
	for side, from := range map[geom.Side]vec{geom.Right: {X: -6}, geom.Left: {X: 40}, geom.Bottom: {Y: -6}, geom.Top: {Y: 40}} {
		c := newCourse(t, 6, 6, "")
		carrier := c.panel(0, 0, 40, 40, "solid", "carrier")
		c.runner.SetPosition(from.X, from.Y)
		same(t, "the far side", c.runner.Attach(side.Opposite()), false)
		same(t, "attached", c.runner.Attach(side), true)
		carrier.SetVelocity(9, -7)
		c.run(10)
		at(t, c.runner, from.X+90, from.Y-70)
		same(t, "riding", world.Riding(c.runner, carrier), true)
		carrier.Destroy()
		c.run(1)
		same(t, "with its ground gone", c.side(), "air")
	}
}

func TestAWedgedRunnerStaysInTheRoom(t *testing.T) {
	c := newCourse(t, 6, 6, "", chamber...)
	c.grab(geom.Bottom)
	c.panel(8, 8, 48, 32, "solid")
	c.runner.SetPathSpeed(999)
	c.run(1)
	same(t, "wedged", fmt.Sprint(c.runner.Position(), c.runner.Velocity()), "{24 34} {0 0}")
	for _, v := range []vec{{X: 1e9, Y: 1e9}, {X: -1e9}, {Y: -1e9}, {X: 1e9, Y: -1e9}} {
		c.runner.SetVelocity(v.X, v.Y)
		c.run(2)
		same(t, "in the room", c.runner.MainBox().Intersect(box(8, 8, 55, 39)), c.runner.MainBox())
	}
}

func TestAHugeSpeedStaysInItsCircle(t *testing.T) {
	c := newCircle(t, 6, 6, 32, true)
	steps := c.watchSteps(c.runner)
	c.runner.SetPathSpeed(math.MinInt32)
	c.run(2)
	same(t, "the speed", c.runner.PathSpeed(), -4096*256)
	if all := steps[0] + steps[1]; all < 8192 || all > 2*8192 {
		t.Errorf("%d steps", all)
	}
}

func TestARunnerCrossesTheSeamOfALoopingLevel(t *testing.T) {
	c := newCourse(t, 6, 6, "[level.ring]\nmap = [0, 0, 4, 4]\nloop_x = true\n", "", `\  /`, "####")
	c.drop(12, 0)
	same(t, "sides", c.until(1024, 100, forever), "bottom")
	same(t, "the speed", c.runner.PathSpeed(), 1024)
}

func TestAFunctionThatReversesARunnerTakesEffectAtOnce(t *testing.T) {
	c := newCourse(t, 6, 6, "", chamber...)
	c.grab(geom.Bottom)
	bumper := c.spawn("probe", 32, 32)
	c.functions["Probe"] = func(_, p *object) {
		if world.Impacts(p, geom.Right, bumper) {
			p.SetPathSpeed(-p.PathSpeed())
		}
	}
	c.runner.SetPathSpeed(8 * 256)
	c.run(1)
	at(t, c.runner, 22, 34)
}

func TestCurlingUpKeepsHoldOfACeiling(t *testing.T) {
	c := newCourse(t, 6, 14, "[animation.ball]\nsprite = 1\nmain = [0, 8, 5, 13]\n", chamber...)
	c.grab(geom.Top)
	c.runner.Play(0, c.animation("ball"))
	c.run(1)
	same(t, "the side", c.side(), "top")
	same(t, "the box", c.runner.MainBox(), box(24, 8, 29, 13))
}

func TestThePictureAndTheAttackBoxTurnWithTheSide(t *testing.T) {
	// The runner is 4 by 8. Its picture has one pixel, under its front foot, and its Attack box is that pixel.
	for side, want := range map[geom.Side]point{geom.Bottom: {X: 27, Y: 39}, geom.Right: {X: 55, Y: 18}, geom.Top: {X: 24, Y: 8}, geom.Left: {X: 8, Y: 21}} {
		c := newCourse(t, 4, 8, "attack = [3, 7, 3, 7]\n", chamber...)
		c.gfx.Sset(8+3, 7, 9)
		c.grab(side)
		c.gfx.Camera(0, 0)
		c.runner.Draw()
		same(t, side.String()+": the pixel", c.gfx.Pget(want.X, want.Y), 9)
		same(t, side.String()+": the Attack box", c.runner.Boxes(nil, world.Attack, false)[0], geom.Box{}.Add(want))
		same(t, side.String()+": what Lua measures", c.runner.Bounds(), c.runner.MainBox())
	}
}

func TestThePictureRightsItselfInTheAir(t *testing.T) {
	for keys, want := range map[string]string{"": "192 194 196", "turn_step = 0\n": "7 7 7"} {
		c := newCourse(t, 6, 6, keys, chamber...)
		c.runner.SetDrawAngle(7)
		c.grab(geom.Left)
		onWall := c.runner.DrawAngle()
		c.runner.Detach(0)
		c.run(1)
		next := c.runner.DrawAngle()
		c.run(1)
		same(t, keys, fmt.Sprint(onWall, next, c.runner.DrawAngle()), want)
	}
}
