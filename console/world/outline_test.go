package world_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const fighter = `
[object.fighter]
ticks = 6
frames = [
  { sprite = 1, hurt = [1, 0, 6, 7], attack = [8, 2, 14, 5] },
  { sprite = 2, hurt = [1, 2, 6, 7], attack = [[8, 0, 12, 3], [-4, 6, -1, 9]] },
]
`

type meetings struct{ pairs [][2]*object }

func (m *meetings) Meet(a, b *object, _ geom.Side) error {
	m.pairs = append(m.pairs, [2]*object{a, b})
	return nil
}

func (*meetings) Blame(err error) error { return err }

func newBrawl(t testing.TB, count int, spacing float64) *swarm {
	s, random, side := &swarm{rig: newRig(t, fighter)}, rand.New(rand.NewPCG(2, 2)), spacing*math.Sqrt(float64(count))
	for range count {
		o := s.spawn("fighter", 0, 0)
		o.SetPosition(random.Float64()*side, random.Float64()*side)
		o.SetVelocity(random.Float64()*4-2, random.Float64()*4-2)
		o.SetFlag(world.FlipX, random.IntN(2) == 0)
		s.all = append(s.all, o)
	}
	return s
}

func (s *swarm) meetings(a, b world.Party) *meetings {
	m := new(meetings)
	_, err := s.AddRule(a, b, world.WhileTouching, m)
	s.check(err)
	return m
}

func TestRulesOnAnyBoxesFindWhatADoubleLoopFinds(t *testing.T) {
	for boxes := range world.BoxType(9) {
		s, boxA, boxB := newBrawl(t, 40, 9), boxes/3, boxes%3
		for i, o := range s.all[:10] {
			o.SetAngle(float64(i) / 7)
		}
		byKind := s.meetings(world.Party{Kind: "fighter", Box: boxA}, world.Party{Kind: "fighter", Box: boxB})
		one := s.all[3]
		byObject := s.meetings(world.Party{Object: one, Box: boxA}, world.Party{Kind: "fighter", Box: boxB})
		total := 0
		for range 14 {
			byKind.pairs, byObject.pairs = nil, nil
			s.frame()
			var all, own [][2]*object
			for i, a := range s.all {
				for j, b := range s.all {
					touch := world.BoxesTouch(a, boxA, b, boxB)
					if touch && (boxA != boxB || i < j) {
						all = append(all, [2]*object{a, b})
					}
					if touch && a == one {
						own = append(own, [2]*object{a, b})
					}
				}
			}
			total += len(own)
			if !slices.Equal(byKind.pairs, all) || !slices.Equal(byObject.pairs, own) {
				t.Fatalf("boxes %d and %d: found %d and %d pairs, want %d and %d", boxA, boxB, len(byKind.pairs), len(byObject.pairs), len(all), len(own))
			}
		}
		if total == 0 {
			t.Errorf("boxes %d and %d never met", boxA, boxB)
		}
	}
}

// BenchmarkCombatRule steps 4,096 animated objects under a rule on Main boxes, and under one on Attack
// and Hurt boxes, in turns. It adds up the quickest step at each tick of the animation, which a busy machine disturbs least.
func BenchmarkCombatRule(b *testing.B) {
	const ticks = 6
	var swarms [2]*swarm
	var found [2]*meetings
	var quickest [2][ticks]time.Duration
	for i, boxes := range [...][2]world.BoxType{{world.Main, world.Main}, {world.Attack, world.Hurt}} {
		swarms[i] = newBrawl(b, world.MaxObjects, 32)
		found[i] = swarms[i].meetings(world.Party{Kind: "fighter", Box: boxes[0]}, world.Party{Kind: "fighter", Box: boxes[1]})
	}
	for b.Loop() {
		for i, s := range swarms {
			for tick, best := range quickest[i] {
				found[i].pairs = found[i].pairs[:0]
				start := time.Now()
				s.frame()
				if took := time.Since(start); best == 0 || took < best {
					quickest[i][tick] = took
				}
			}
		}
	}
	var sums [2]float64
	for tick := range ticks {
		sums[0], sums[1] = sums[0]+quickest[0][tick].Seconds(), sums[1]+quickest[1][tick].Seconds()
	}
	b.ReportMetric(sums[1]/ticks*1000, "ms/combat-step")
	b.ReportMetric(sums[1]/sums[0], "combat/main")
}
