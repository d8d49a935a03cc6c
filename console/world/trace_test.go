package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/console/world"
)

// course is a rig whose ground is drawn pixel by pixel, and whose runner has paths.
type course struct {
	*rig
	runner *object
	// sprites has the shaped tiles made so far, by their pixels and flags.
	sprites map[[9]byte]int
}

// newCourse's runner has a box of the given size.
func newCourse(t testing.TB, width, height int, more string, rows ...string) *course {
	runner := fmt.Sprintf("[player.runner]\nsprite = 1\nmain = [0, 0, %d, %d]\npaths = true\nmove_script = \"Steer\"\n", width-1, height-1)
	c := &course{rig: newRig(t, runner+more+platformer, rows...), sprites: map[[9]byte]int{}}
	c.functions["NearBlock"] = func(o, p *object) { c.check(world.Block(p, o)) }
	c.runner = c.spawn("runner", 0, 0)
	return c
}

type outline func(x, y int) bool

// cut makes tiles of an outline, row by row, for the planes that flags gives for each.
func (c *course) cut(columns, rows int, solid outline, flags func(x, y int) byte) (tiles []int32) {
	const firstSprite = 32
	for i := range columns * rows {
		x, y := i%columns, i/columns
		key := [9]byte{8: 0x40 | flags(x, y)}
		for p := range 64 {
			if solid(x*8+p%8, y*8+p/8) {
				key[p/8] |= 1 << (p % 8)
			}
		}
		sprite, made := c.sprites[key]
		if !made {
			sprite = firstSprite + len(c.sprites)
			c.sprites[key] = sprite
			if sprite > 255 {
				c.t.Fatal("the ground needs too many sprites")
			}
			c.gfx.Fset(sprite, key[8])
			for p := range 64 {
				c.gfx.Sset(sprite%16*8+p%8, sprite/16*8+p/8, int(key[p/8]>>(p%8)&1))
			}
		}
		tiles = append(tiles, int32(sprite))
	}
	return tiles
}

func bothPlanes(_, _ int) byte { return 0b11 }

func (c *course) paint(columns, rows int, solid outline, flags func(x, y int) byte) {
	for i, sprite := range c.cut(columns, rows, solid, flags) {
		c.gfx.Mset(i%columns, i/columns, int(sprite))
	}
}

// drop lets the runner fall from a place until it is attached, and at rest.
func (c *course) drop(x, y float64) {
	c.t.Helper()
	c.runner.SetPosition(x, y)
	c.runner.SetVelocity(0, 250)
	c.run(1)
	if !c.runner.Player.OnPath {
		c.t.Fatalf("nothing to land on under %v, %v", x, y)
	}
	c.runner.SetPathSpeed(0)
}

func (c *course) side() string {
	if side, ok := c.runner.PathSide(); ok {
		return side.String()
	}
	return "air"
}

// until runs at a steady speed, and returns the sides that the runner has had, step by step.
func (c *course) until(speed int32, frames int, done func(sides []string) bool) string {
	sides, watch := []string{c.side()}, c.OnStep
	note := func() {
		if side := c.side(); side != sides[len(sides)-1] {
			sides = append(sides, side)
		}
	}
	c.OnStep = func(o *object) {
		note()
		if watch != nil {
			watch(o)
		}
	}
	defer func() { c.OnStep = watch }()
	for ; frames > 0 && !done(sides) && c.runner.Player.OnPath; frames-- {
		c.runner.SetPathSpeed(speed)
		c.run(1)
		note()
	}
	return strings.Join(sides, " ")
}

func forever([]string) bool { return false }

// disc is centred on the corner between four pixels.
func disc(x, y, radius int) outline {
	return func(px, py int) bool { return math.Hypot(float64(px-x)+0.5, float64(py-y)+0.5) <= float64(radius) }
}

func (o outline) not() outline { return func(x, y int) bool { return !o(x, y) } }

// newCircle puts the runner at the bottom of a round chamber, or on top of a ball.
func newCircle(t testing.TB, width, height, radius int, inside bool) *course {
	c, solid, y := newCourse(t, width, height, ""), disc(72, 72, radius), -20
	if inside {
		solid, y = solid.not(), 72-height/2
	}
	c.paint(18, 18, solid, bothPlanes)
	c.drop(float64(72-width/2), float64(y))
	return c
}

func TestOnceRoundACircleIsFourChangesOfSide(t *testing.T) {
	const anticlockwise, clockwise = "bottom right top left bottom", "bottom left top right bottom"
	for _, size := range []point{{X: 6, Y: 6}, {X: 8, Y: 8}, {X: 6, Y: 14}, {X: 16, Y: 16}} {
		for radius := 16; radius <= 64; radius += 4 {
			for _, inside := range []bool{true, false} {
				for _, speed := range []int32{256, -256} {
					if size.X == 16 && radius == 16 && inside || testing.Short() && radius%16 != 0 {
						continue
					}
					c, want := newCircle(t, size.X, size.Y, radius, inside), clockwise
					if inside == (speed > 0) {
						want = anticlockwise
					}
					c.watchSteps(c.runner)
					start := c.runner.Origin()
					got := c.until(speed, 600, func(sides []string) bool { return len(sides) > 4 && c.runner.Origin() == start })
					same(t, fmt.Sprint(size, " radius ", radius, " inside ", inside, " speed ", speed), got, want)
				}
			}
		}
	}
}

func TestATightCircleIsAWallInsideAndAnEdgeOutside(t *testing.T) {
	for _, radius := range []int{8, 12} {
		c := newCircle(t, 6, 6, radius, true)
		c.until(256, 200, func([]string) bool { return c.runner.Flags()&^world.HitFloor != 0 && c.runner.PathSpeed() == 0 })
		same(t, fmt.Sprint("the speed inside ", radius), c.runner.PathSpeed(), 0)
		same(t, "attached", c.runner.Player.OnPath, true)
		c = newCircle(t, 6, 6, radius, false)
		c.until(256, 200, forever)
		same(t, fmt.Sprint("outside ", radius), c.side(), "air")
	}
}

func TestTheAngleInACircleIsNearTheTrueOne(t *testing.T) {
	c := newCircle(t, 6, 6, 32, true)
	var worst, sum, count float64
	c.functions["Steer"] = func(p, _ *object) {
		// The corner of the box that is on the circle gives the tangent.
		box := p.MainBox().Rect()
		x, y := box.X1-72, box.Y1-72
		if x+3 > 0 {
			x += 6
		}
		if y+3 > 0 {
			y += 6
		}
		if math.Abs(box.X1-69) < 3 || math.Abs(box.Y1-69) < 3 {
			x, y = box.X1-69, box.Y1-69
		}
		off := math.Abs(math.Remainder(float64(p.PathAngle())-math.Atan2(x, y)*128/math.Pi, 256))
		worst, sum, count = max(worst, off), sum+off, count+1
	}
	c.until(256, 165, forever)
	if worst > 7.5 || sum/count > 2.5 {
		t.Errorf("the angle is out by %.1f at worst and %.1f on average", worst, sum/count)
	}
}

// newLoop has a loop of radius 32 round 128, 48, on ground at 80, with its three switches.
func newLoop(t testing.TB) *course {
	c := newCourse(t, 6, 6, `
[object.before]
collide = "_OCol_PlaneSwitchV"
constants = [[0, 0, 0]]
[object.turn]
collide = "_OCol_PlaneSwitchV"
constants = [[1, 0, 0]]
reach = 12
`)
	hole := disc(128, 48, 32)
	c.paint(40, 12, func(x, y int) bool { return y >= 80 || x >= 88 && x < 168 && y >= 8 && !hole(x, y) }, func(x, y int) byte {
		switch {
		case y < 6 || y >= 10:
			return 0b11
		case x < 16:
			return 0b10
		}
		return 0b01
	})
	c.spawn("before", 80, 70)
	c.spawn("turn", 128, 20)
	c.spawn("turn", 176, 70)
	return c
}

func TestARunnerWithMomentumGoesRoundALoopEitherWay(t *testing.T) {
	for _, way := range []int32{1, -1} {
		c := newLoop(t)
		c.drop(float64(125-60*way), 60)
		c.runner.SetPathSpeed(825 * way)
		var atTop int32
		c.functions["Steer"] = func(p, _ *object) {
			if p.PathSpeed()*way < 768 {
				p.SetPathSpeed(p.PathSpeed() + 6*way)
			}
			p.SetPathSpeed(p.PathSpeed() - int32(16*math.Sin(float64(p.PathAngle())*math.Pi/128)))
			if c.side() == "top" && p.Plane() == int(1+way)/2 && atTop == 0 {
				atTop = p.PathSpeed() * way
			}
		}
		for range 110 {
			c.run(1)
			same(t, "attached", c.runner.Player.OnPath, true)
		}
		if beyond := (c.runner.Position().X - 125) * float64(way); atTop < 625 || atTop > 665 || beyond < 48 || c.side() != "bottom" {
			t.Errorf("way %d: %d at the top, and it ends %v beyond the loop on its %s", way, atTop, beyond, c.side())
		}
	}
}

func TestALoopWorksAtEverySpeed(t *testing.T) {
	for _, speed := range []int32{100, 256, 700, 1500, 2900, 4096, 12000} {
		c := newLoop(t)
		c.drop(60, 60)
		c.watchSteps(c.runner)
		got := c.until(speed, 900, func([]string) bool { return c.runner.Position().X > 200 })
		same(t, fmt.Sprint(speed), got, "bottom right top left bottom")
		same(t, "the plane", c.runner.Plane(), 0)
	}
}

func TestLeavingAndKeepingTheGround(t *testing.T) {
	const floor = 80
	ramp := func(run, top, end int) outline {
		return func(x, y int) bool { return y >= floor || x < end && y >= max(floor-(x-39)/run, floor-top) }
	}
	pipe := disc(40, floor-32, 32)
	for name, c := range map[string]struct {
		solid outline
		sides string
		angle int32
	}{
		"a ramp of 45 degrees": {ramp(1, 99, 64), "bottom air", 32},
		"a ramp of 27 degrees": {ramp(2, 99, 64), "bottom air", 19},
		"a plateau":            {ramp(1, 24, 999), "bottom", 0},
		"a kerb":               {func(x, y int) bool { return y >= floor || x >= 40 && y >= floor-2 }, "bottom", 0},
		"a cliff":              {func(x, y int) bool { return y >= floor && x < 60 }, "bottom air", 0},
		"a quarter pipe": {func(x, y int) bool {
			return y >= floor || x >= 72 && y >= 30 || x >= 40 && y >= floor-32 && !pipe(x, y)
		}, "bottom right air", 64},
	} {
		for _, way := range []int{1, -1} {
			r := newCourse(t, 6, 6, "")
			r.paint(32, 12, func(x, y int) bool { return c.solid(x*way+255*(1-way)/2, y) }, bothPlanes)
			r.drop(float64(125-110*way), 60)
			same(t, name, r.until(int32(768*way), 45, forever), strings.Replace(c.sides, "right", "left", (1-way)/2))
			same(t, name+": the angle", r.runner.PathAngle(), c.angle*int32(way)&255)
			same(t, name+": the speed across", r.runner.Velocity().X*float64(way), 3*math.Round(256*math.Cos(float64(c.angle)*math.Pi/128))/256)
		}
	}
}

// The ground is a wobbly ring, with the runner inside or outside it. It is the map, or a tiled object that may move.
func TestRunningOverCurvedGround(t *testing.T) {
	const switches = `
[object.upright]
collide = "_OCol_PlaneSwitchV"
constants = [[1, 0, 1]]
reach = 100
[object.level]
collide = "_OCol_PlaneSwitchH"
constants = [[1, 0, 1]]
reach = 100
[object.ground]
collide = "_OCol_Tiled"
tags = ["carrier"]
`
	for seed := range seeds(160) {
		random := rand.New(rand.NewPCG(seed, 18))
		size, inside := point{X: 4 + random.IntN(7), Y: 4 + random.IntN(11)}, random.IntN(2) == 0
		radius, a, b, turn := 48+random.Float64()*12, random.Float64()*5, random.Float64()*2.5, random.Float64()*7
		var pixels [144 * 144]bool
		for i := range pixels {
			x, y := float64(i%144-72), float64(i/144-72)
			angle := math.Atan2(y, x)
			pixels[i] = math.Hypot(x, y) > radius+a*math.Sin(2*angle+turn)+b*math.Sin(3*angle-turn) == inside
		}
		solid := func(x, y int) bool { return uint(x) < 144 && uint(y) < 144 && pixels[y*144+x] }
		c, upright := newCourse(t, size.X, size.Y, switches), random.IntN(2) == 0
		p, ground, moving := c.runner, c.spawn("ground", 0, 0), seed%3 == 0
		if moving {
			ground.Extra = append([]int32{1, 18, 18, 0}, c.cut(18, 18, solid, bothPlanes)...)
		} else {
			c.paint(18, 18, solid, bothPlanes)
			c.spawn(map[bool]string{true: "upright", false: "level"}[upright], 72, 72)
		}
		c.drop(70, map[bool]float64{true: 70, false: -30}[inside])

		last, beyond, crossings, grounded := p.Origin(), 0, 0, true
		c.OnStep = func(*object) {
			at := p.Origin().Sub(ground.Origin())
			if by := at.Sub(last); max(by.X, -by.X)+max(by.Y, -by.Y) > 1 {
				t.Fatalf("seed %d: a step of %v to %v", seed, by, at)
			}
			last = at
			for i := range size.X * size.Y {
				if solid(at.X+i%size.X, at.Y+i/size.X) {
					t.Fatalf("seed %d: inside the ground at %v", seed, at)
				}
			}
			low, high := at.Y, at.Y+size.Y-1
			if upright {
				low, high = at.X, at.X+size.X-1
			}
			// Going left or up across the line gives plane 1, and going back plane 0.
			if now := min(max(low-72, 0), 1) + max(min(high-72, 0), -1); now != 0 && now != beyond {
				if beyond != 0 && grounded && !moving && p.Plane() != (1-now)/2 {
					t.Fatalf("seed %d: the switch was missed at %v", seed, at)
				}
				beyond, crossings = now, crossings+1
			}
		}
		speed := int32(256+seed%16*256) * int32(1-2*random.IntN(2))
		for range 1000 * 256 / max(speed, -speed) {
			if moving {
				ground.SetVelocity(random.Float64()*20-10, random.Float64()*20-10)
			}
			p.SetPathSpeed(speed)
			c.run(1)
			if !p.Player.OnPath || p.PathSpeed() != speed {
				t.Fatalf("seed %d: stopped or thrown off at %v", seed, last)
			}
		}
		if crossings < 4 {
			t.Fatalf("seed %d: only %d half turns", seed, crossings)
		}

		// Now it jumps about under gravity. A switch that needs a path no longer counts.
		ground.SetVelocity(0, 0)
		grounded = false
		for range 60 {
			if p.Player.OnPath && random.IntN(4) == 0 {
				p.SetPathSpeed(random.Int32N(8192) - 4096)
				p.Detach(random.Int32N(1500))
			}
			p.SetVelocity(p.Velocity().X, p.Velocity().Y+0.25)
			c.run(1)
		}
	}
}
