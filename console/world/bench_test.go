package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// swarm is 8x8 objects that drift about a square, at 16 to a screenful.
type swarm struct {
	*rig
	all    []*object
	frames int
	pairs  int
}

func newSwarm(t testing.TB, count int) *swarm {
	s, random, side := &swarm{rig: newRig(t, "")}, rand.New(rand.NewPCG(1, 1)), 32*math.Sqrt(float64(count))
	for range count {
		o := s.panel(random.Float64()*side, random.Float64()*side, 8, 8, "ball")
		o.SetVelocity(random.Float64()*4-2, random.Float64()*4-2)
		s.all = append(s.all, o)
	}
	return s
}

// frame runs a frame. It reverses the objects now and then, so that they do not spread out.
func (s *swarm) frame() {
	s.frames++
	if s.frames%32 == 16 {
		for _, o := range s.all {
			v := o.Velocity()
			o.SetVelocity(-v.X, -v.Y)
		}
	}
	s.run(1)
}

func (s *swarm) count(*object, *object, geom.Side) { s.pairs++ }

func (s *swarm) measure(b *testing.B, after func()) {
	for range 32 {
		s.frame()
	}
	s.pairs = 0
	for b.Loop() {
		s.frame()
		after()
	}
	b.ReportMetric(float64(s.pairs)/float64(b.N), "pairs/op")
}

// BenchmarkRule is a whole step of moving objects under one same-kind rule.
func BenchmarkRule(b *testing.B) {
	for _, count := range []int{410, 4096} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s := newSwarm(b, count)
			s.rule("ball", "ball", world.WhileTouching, s.count)
			s.measure(b, func() {})
		})
	}
	b.Run("4096-turned-ovals", func(b *testing.B) {
		s := newSwarm(b, 4096)
		for i, o := range s.all {
			s.hitbox(o, 0, 0, 10, 6, true)
			o.SetAngle(float64(i) / 37)
		}
		s.rule("ball", "ball", world.WhileTouching, s.count)
		s.measure(b, func() {})
	})
}

// BenchmarkAllPairs is the same step with the plain double loop, over a flat list of boxes, in place of the rule.
func BenchmarkAllPairs(b *testing.B) {
	for _, count := range []int{410, 4096} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s, boxes := newSwarm(b, count), make([]geom.Box, count)
			s.measure(b, func() {
				for i, o := range s.all {
					boxes[i] = o.Bounds()
				}
				for i, first := range boxes {
					for _, second := range boxes[i+1:] {
						if first.Overlaps(second) {
							s.pairs++
						}
					}
				}
			})
		})
	}
}

// newBusyLevel has some of everything that happens in a frame without spawning.
func newBusyLevel(t testing.TB) (frame func()) {
	r := newRig(t, builtIns+"[object.ledge]\ncollide = 4\ndraw = 3\nextra = [1, 2, 1, 0, 16, 20]\n"+ring, "", "", `  \   -    /`, "  ##########")
	r.spawn("ledge", 40, 16)
	r.spawn("across", 50, 0)
	r.spawn("target", 70, 16)
	r.spawn("shot", 0, 18).SetVelocity(5, 0)
	hero, walker, ball := r.spawn("hero", 30, 0), r.spawn("walker", 60, 0), r.panel(20, 0, 6, 6, "ball")
	r.panel(64, 22, 9, 2, "solid").SetAngle(0.02)
	label := r.panel(0, -8, 0, 0)
	label.SetText("hi")
	r.check(label.SetParent(ball))
	r.hitbox(ball, 0, 0, 0, 0, true)
	r.functions["NearTarget"] = func(o, shot *object) { world.BoxesOverlap(shot, world.Attack, o, world.Hurt, true) }
	for when := range world.When(3) {
		r.rule("ball", "", when, func(*object, *object, geom.Side) {})
	}
	return func() {
		hero.SetVelocity(2, 1)
		walker.SetVelocity(-1, 1)
		ball.SetAngle(ball.Angle() + 0.01)
		_, err := ball.Move(1.5, 1)
		r.check(err)
		r.run(1)
		r.check(r.Draw())
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	s := newSwarm(t, 200)
	s.rule("ball", "ball", world.OnStart, s.count)
	for name, frame := range map[string]func(){"swarm": s.frame, "level": newBusyLevel(t)} {
		same(t, name, testing.AllocsPerRun(1, func() {
			for range 200 {
				frame()
			}
		}), 0)
	}
}

func BenchmarkBusyLevel(b *testing.B) {
	frame := newBusyLevel(b)
	for b.Loop() {
		frame()
	}
}

// BenchmarkMove is one frame's Move of a runner over hills.
func BenchmarkMove(b *testing.B) {
	r := newRig(b, ring, "", `     /##\`, "  ##########")
	o := r.panel(16, 8, 8, 8)
	for b.Loop() {
		_, err := o.Move(2, 0.25)
		r.check(err)
	}
}

// BenchmarkPixelSteps is the world's share of two players' moves of 8 by 8 pixels among 4,094 listeners.
func BenchmarkPixelSteps(b *testing.B) {
	r := newRig(b, platformer)
	players := []*object{r.spawn("hero", 0, 0), r.spawn("hero", 0, 0)}
	for i := range world.MaxObjects - 2 {
		r.spawn("block", float64(i%64*16), float64(i/64*16))
	}
	for b.Loop() {
		for _, p := range players {
			p.SetPosition(100, 100)
			p.SetVelocity(8, 8)
		}
		r.run(1)
	}
}
