package world_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const pushables = riders + `
[object.slab]
collide = "_OCol_Tiled"
extra = [1, 4, 1, 0, 16, 16, 16, 16]
[object.plank]
collide = "_OCol_Tiled"
extra = [1, 4, 1, 0, 19, 19, 19, 19]
`

// pull gives a mover of any kind a frame's velocity.
func (r *rig) pull(o *object, vx, vy float64) {
	if name := o.Definition().Name; name == "hero" || name == "walker" {
		o.SetVelocity(vx, vy)
		return
	}
	r.move(o, vx, vy)
}

// drive moves a solid for one frame: by its velocity, by writing its position, or by Move.
func (r *rig) drive(o *object, how int, by vec) {
	switch at := o.Position(); how {
	case 0:
		o.SetVelocity(by.X, by.Y)
	case 1:
		o.SetPosition(at.X+by.X, at.Y+by.Y)
	default:
		r.move(o, by.X, by.Y)
	}
}

// seeds is how many cases a property test tries.
func seeds(all uint64) uint64 {
	if testing.Short() {
		return all / 10
	}
	return all
}

// inAnyOrder calls the functions in a random order.
func inAnyOrder(random *rand.Rand, do ...func()) {
	for _, i := range random.Perm(len(do)) {
		do[i]()
	}
}

// A row of movers stands before a thin wall that is far too long to go round.
func TestNothingEndsUpAcrossAMovingSolid(t *testing.T) {
	for seed := range seeds(1500) {
		random, r := rand.New(rand.NewPCG(seed, 15)), newRig(t, pushables)
		side, how := geom.Side(random.IntN(4)), random.IntN(3)
		way := side.Step().Vec()
		along := vec{X: way.Y * way.Y, Y: way.X * way.X}
		top := []float64{300, 60, 300}[how] * random.Float64()
		var wall *object
		row := make([]*object, 1+random.IntN(4))
		spawns := []func(){func() {
			thickness := float64(1 + random.IntN(8))
			wall = r.panel(-1e5*along.X, -1e5*along.Y, thickness+2e5*along.X, thickness+2e5*along.Y, "solid")
			if random.IntN(2) == 0 {
				r.check(wall.Tag("carrier"))
			}
		}}
		for i := range row {
			spawns = append(spawns, func() {
				at, name := way.Mul(float64(20+i*20+random.IntN(10))), []string{"plain", "walker", "hero", "crate"}[random.IntN(4)]
				if name == "hero" && r.Player(1) != nil || name == "crate" && how == 2 {
					name = "plain"
				}
				row[i] = r.spawn(name, at.X, at.Y)
				if name == "crate" && random.IntN(2) == 0 {
					r.check(row[i].Tag("carrier"))
				}
			})
		}
		inAnyOrder(random, spawns...)
		for _, o := range row {
			r.pull(o, 0, 0)
		}
		r.run(1)
		for frame := range 20 {
			acts := []func(){func() {
				r.drive(wall, how, way.Mul(top*(random.Float64()*1.3-0.3)).Add(along.Mul(random.Float64()*6-3)))
			}}
			for _, o := range row {
				acts = append(acts, func() {
					v := way.Mul(random.Float64()*30 - 22)
					r.pull(o, v.X, v.Y)
				})
			}
			inAnyOrder(random, acts...)
			r.run(1)
			for i, o := range row {
				if depth := wall.Bounds().Depth(side, o.Bounds()); depth > 0 {
					t.Fatalf("seed %d, frame %d: the wall is %d past %s %d", seed, frame, depth, o.Definition().Name, i)
				}
				for _, other := range row {
					if other != o && o.HasTag("solid") && other.HasTag("solid") && other.Bounds().Overlaps(o.Bounds()) {
						t.Fatalf("seed %d, frame %d: %s %d is in a crate", seed, frame, o.Definition().Name, i)
					}
				}
			}
		}
	}
}

func TestAStackKeepsItsShapeInAnySpawnOrder(t *testing.T) {
	for seed := range seeds(600) {
		random, r := rand.New(rand.NewPCG(seed, 16)), newRig(t, pushables)
		var lift, roof *object
		load := make([]*object, 5)
		crate := func(i int, x, y float64) func() {
			return func() { load[i] = r.panel(x, y, 8, 8, "solid", "carrier") }
		}
		inAnyOrder(random, crate(0, 0, -8), crate(1, 8, -8), crate(2, 0, -16),
			func() { load[3] = r.spawn([]string{"plain", "walker", "hero"}[random.IntN(3)], 0, -24) },
			func() { load[4] = r.spawn([]string{"plain", "hero"}[random.IntN(2)], 18, -8) },
			func() {
				lift, roof = r.spawn([]string{"slab", "plank"}[random.IntN(2)], 0, 0), r.panel(0, -28, 32, 2, "solid")
				r.check(lift.Tag("carrier"))
				r.check(roof.SetParent(lift))
			})
		var places []point
		for _, o := range load {
			places = append(places, o.Origin())
		}
		how, top := random.IntN(2), 60*random.Float64()
		for frame := range 20 {
			by := vec{X: random.Float64()*2 - 1, Y: random.Float64()*2 - 1}.Mul(top * float64(min(frame, 1)))
			acts := []func(){func() { r.drive(lift, how, by) }}
			for _, o := range load {
				acts = append(acts, func() { r.pull(o, 0, 0.4) })
			}
			inAnyOrder(random, acts...)
			r.run(1)
			for i, o := range load {
				if got := o.Origin().Sub(lift.Origin()); got != places[i] {
					t.Fatalf("seed %d, frame %d, by %v: load %d is at %v from the lift, want %v", seed, frame, by, i, got, places[i])
				}
			}
		}
	}
}

func TestARisingLiftCatchesWhatFallsOnIt(t *testing.T) {
	for _, kind := range []string{"crate", "slab", "plank"} {
		for _, name := range []string{"plain", "walker", "hero"} {
			for _, speed := range []float64{1, 6, 40, 900} {
				r := newRig(t, pushables)
				lift, o := r.spawn(kind, 0, 30), r.spawn(name, 0, 0)
				lift.SetVelocity(0, -speed)
				for range 12 {
					r.pull(o, 0, 3)
					r.run(1)
				}
				same(t, fmt.Sprint(name, " on ", kind, " at ", speed), lift.Origin().Sub(o.Origin()), point{Y: 8})
			}
		}
	}
}

func TestWhatAMovingSolidLeavesAlone(t *testing.T) {
	for name, c := range map[string]struct {
		solid string
		do    func(r *rig, solid, o *object)
		want  vec
	}{
		"nothing":        {"crate", func(_ *rig, solid, _ *object) { solid.SetPosition(60, 0) }, vec{X: 68}},
		"no hitbox on":   {"crate", func(r *rig, solid, o *object) { disable(r.hitbox(o, 0, 0, 0, 0, false)); solid.SetPosition(60, 0) }, vec{X: 68}},
		"a warp":         {"crate", func(_ *rig, solid, _ *object) { solid.SetPosition(65, 0) }, vec{X: 40}},
		"put behind it":  {"crate", func(_ *rig, solid, o *object) { solid.SetPosition(4, 0); o.SetPosition(-20, 0) }, vec{X: -20}},
		"put ahead":      {"crate", func(_ *rig, solid, o *object) { solid.SetPosition(60, 0); o.SetPosition(100, 0) }, vec{X: 100}},
		"a one-way side": {"plank", func(_ *rig, solid, _ *object) { solid.SetPosition(60, 0) }, vec{X: 40}},
		"another plane":  {"slab", func(_ *rig, solid, o *object) { o.SetPlane(3); solid.SetPosition(60, 0) }, vec{X: 40}},
		"a crush":        {"crate", func(r *rig, solid, _ *object) { r.panel(52, -9, 1, 30, "solid"); solid.SetPosition(44, 0) }, vec{X: 44}},
	} {
		r := newRig(t, pushables)
		solid, o := r.spawn(c.solid, 0, 0), r.spawn("plain", 40, 0)
		r.move(o, 0, 0)
		r.run(1)
		c.do(r, solid, o)
		r.run(1)
		same(t, name, o.Position(), c.want)
	}
}

func disable(h *world.Hitbox) {
	options := h.Options()
	options.Enabled = false
	h.Set(options)
}

func TestEscapingASolidDoesNotCrossAnother(t *testing.T) {
	r := newRig(t, "")
	r.panel(-20, 2, 40, 1, "solid")
	r.panel(-20, -20, 40, 22, "solid")
	speck := r.panel(0, 0, 2, 2)
	r.move(speck, 0, 0)
	at(t, speck, 0, 0)
}
