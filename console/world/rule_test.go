package world_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// callLog records each call of a rule, by the serial numbers of its pair.
type callLog []string

func (d *callLog) note(label string) handler {
	return func(a, b *object, _ geom.Side) {
		*d = append(*d, fmt.Sprintf("%s%d-%d", label, a.Serial(), b.Serial()))
	}
}

// frame runs a frame, and returns the calls made in it.
func (d *callLog) frame(r *rig) string {
	*d = nil
	r.run(1)
	return strings.Join(*d, " ")
}

// allPairs is what a rule must find, by the plainest means.
func allPairs(r *rig, first, second string) (pairs []string) {
	seconds := r.Objects(nil, second)
	for _, a := range r.Objects(nil, first) {
		for _, b := range seconds {
			if (first != second || a.Serial() < b.Serial()) && world.Touching(a, b) {
				pairs = append(pairs, fmt.Sprintf("%d-%d", a.Serial(), b.Serial()))
			}
		}
	}
	return pairs
}

// changeAtRandom makes one random change of any sort that a broad phase must notice.
func changeAtRandom(r *rig, random *rand.Rand, hitboxes *[]*world.Hitbox) {
	some := func(n int) float64 { return float64(random.IntN(2*n) - n) }
	all, tag := r.Objects(nil, ""), []string{"red", "blue", "solid"}[random.IntN(3)]
	if len(all) < 60 {
		size := []int{6, 12, 12, 40, 300}[random.IntN(5)]
		r.panel(some(100), some(100), float64(random.IntN(size)), float64(random.IntN(size)), tag).SetVelocity(some(30)/10, some(30)/10)
		return
	}
	switch o := all[random.IntN(len(all))]; random.IntN(11) {
	case 0:
		o.Destroy()
	case 1:
		r.check(o.Tag(tag))
	case 2:
		o.Untag(tag)
	case 3:
		o.SetAngle(random.Float64())
	case 4:
		o.SetScale(some(4)/2, some(4)/2)
	case 5:
		_ = o.SetParent(all[random.IntN(len(all))]) // a cycle is refused
	case 6:
		*hitboxes = append(*hitboxes, r.hitbox(o, some(9), some(9), some(12), some(12), random.IntN(2) == 0))
	case 7:
		if n := len(*hitboxes); n > 0 {
			(*hitboxes)[random.IntN(n)].Set(world.HitboxOptions{X: some(20), Enabled: random.IntN(2) == 0})
		}
	case 8:
		o.SetPosition(some(100)+[]float64{0, 0, 0, 1 << 20}[random.IntN(4)], some(100))
	case 9:
		r.move(o, some(30), some(30))
	default:
		o.SetFlags(random.Int32N(4))
	}
}

func TestRulesFindExactlyAllPairsInOrder(t *testing.T) {
	for seed := range uint64(8) {
		r := newRig(t, []string{"", "[level.ring]\nmap = [1, 1, 25, 20]\nloop_x = true\nloop_y = true"}[seed%2])
		random := rand.New(rand.NewPCG(seed, 0))
		var hitboxes []*world.Hitbox
		kinds := [][2]string{{"red", "red"}, {"red", "blue"}, {"solid", "red"}}
		var got [3][3]callLog
		var before [3][]string
		for i, k := range kinds {
			for when := range world.When(3) {
				r.rule(k[0], k[1], when, got[i][when].note(""))
			}
		}
		total := 0
		for frame := range 40 {
			for range 15 {
				changeAtRandom(r, random, &hitboxes)
			}
			got = [3][3]callLog{}
			r.check(r.Step())
			living := " " + strings.Trim(serials(r.Objects(nil, "")), "[]") + " "
			for i, k := range kinds {
				now := allPairs(r, k[0], k[1])
				started := slices.DeleteFunc(slices.Clone(now), func(p string) bool { return slices.Contains(before[i], p) })
				ended := slices.DeleteFunc(before[i], func(p string) bool {
					a, b, _ := strings.Cut(p, "-")
					return slices.Contains(now, p) || !strings.Contains(living, " "+a+" ") || !strings.Contains(living, " "+b+" ")
				})
				for when, want := range [][]string{world.WhileTouching: now, world.OnStart: started, world.OnEnd: ended} {
					if !slices.Equal(got[i][when], want) {
						t.Fatalf("seed %d, frame %d, %v, when %d:\n got %v\nwant %v", seed, frame, k, when, got[i][when], want)
					}
				}
				before[i], total = now, total+len(now)
			}
			r.EndFrame()
		}
		if total < 500 {
			t.Errorf("seed %d had only %d pairs", seed, total)
		}
	}
}

func TestARuleOfOneObjectFindsWhatItTouches(t *testing.T) {
	for seed := range uint64(4) {
		r := newRig(t, []string{"", ring}[seed%2])
		random := rand.New(rand.NewPCG(seed, 1))
		var hitboxes []*world.Hitbox
		total := 0
		for range 200 {
			for range 5 {
				changeAtRandom(r, random, &hitboxes)
			}
			all := r.Objects(nil, "")
			o := all[random.IntN(len(all))]
			var got, want []*object
			rule, err := r.AddRule(world.Party{Kind: "red"}, world.Party{Object: o}, world.WhileTouching,
				handler(func(a, _ *object, _ geom.Side) { got = append(got, a) }))
			r.check(err)
			r.check(r.Step())
			want = slices.DeleteFunc(r.Objects(nil, "red"), func(a *object) bool { return !world.Touching(a, o) })
			same(t, "touching", serials(got), serials(want))
			total += len(want)
			rule.Cancel()
			r.EndFrame()
		}
		same(t, "enough pairs", total > 20, true)
	}
}

func TestCallbacksSeeWhatEarlierOnesDid(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(r *rig, rule *world.Rule, shot, enemy *object)
		want string
	}{
		"nothing":       {func(*rig, *world.Rule, *object, *object) {}, "1-3 1-4 2-3 2-4"},
		"destroy first": {func(_ *rig, _ *world.Rule, a, _ *object) { a.Destroy() }, "1-3 2-3"},
		"destroy other": {func(_ *rig, _ *world.Rule, _, b *object) { b.Destroy() }, "1-3 1-4"},
		"untag":         {func(_ *rig, _ *world.Rule, a, _ *object) { a.Untag("shot") }, "1-3 2-3"},
		"move away":     {func(_ *rig, _ *world.Rule, a, _ *object) { a.SetPosition(50, 50) }, "1-3 2-3"},
		"shrink":        {func(_ *rig, _ *world.Rule, a, _ *object) { a.SetScale(0, 0) }, "1-3 2-3"},
		"cancel":        {func(_ *rig, rule *world.Rule, _, _ *object) { rule.Cancel(); rule.Cancel() }, "1-3"},
		"reset":         {func(r *rig, _ *world.Rule, _, _ *object) { r.Reset(); r.panel(0, 0, 8, 8, "enemy") }, "1-3"},
		"spawn":         {func(r *rig, _ *world.Rule, _, _ *object) { r.panel(0, 0, 8, 8, "shot", "enemy") }, "1-3 1-4 2-3 2-4"},
		"replace":       {func(r *rig, _ *world.Rule, _, b *object) { b.Destroy(); r.panel(0, 0, 8, 8, "enemy") }, "1-3 1-4"},
	} {
		r := newRig(t, "")
		for _, tag := range []string{"shot", "shot", "enemy", "enemy"} {
			r.panel(0, 0, 8, 8, tag)
		}
		var d callLog
		var rule *world.Rule
		rule = r.rule("shot", "enemy", world.WhileTouching, func(a, b *object, side geom.Side) {
			d.note("")(a, b, side)
			c.do(r, rule, a, b)
		})
		same(t, name, d.frame(r), c.want)
	}
}

func TestARulesLife(t *testing.T) {
	r := newRig(t, "[level.empty]")
	var d callLog
	hero, coin := r.panel(0, 0, 8, 8, "hero"), r.panel(4, 0, 8, 8, "coin")
	_, err := r.AddRule(world.Party{Object: hero}, world.Party{Kind: "coin"}, world.OnEnd, d.note("end"))
	r.check(err)
	r.rule("coin", "hero", world.OnStart, d.note("start"))
	same(t, "first", d.frame(r), "start2-1")
	r.Paused = true
	coin.SetPosition(8, 0)
	same(t, "paused", d.frame(r), "")
	r.Paused = false
	same(t, "parted", d.frame(r), "end1-2")
	coin.SetPosition(7, 0)
	coin.Visible = false
	same(t, "invisible", d.frame(r), "start2-1")
	coin.Destroy()
	same(t, "no end for the destroyed", d.frame(r), "")
	r.check(r.LoadLevel(0))
	r.run(1)
	r.panel(0, 0, 8, 8, "hero", "coin")
	r.panel(0, 0, 8, 8, "coin")
	same(t, "in the next level", d.frame(r), "start4-3")
	handlers := 0
	r.Handlers(func(world.Handler) { handlers++ })
	same(t, "rules left", handlers, 1)
}

func TestSideIsWhereItCameFrom(t *testing.T) {
	for _, c := range []struct {
		from, velocity vec
		want           geom.Side
	}{
		{vec{X: 30, Y: 40}, vec{X: 3}, geom.Right},
		{vec{X: 50, Y: 47}, vec{X: -8}, geom.Left},
		{vec{X: 33, Y: 31}, vec{Y: 7}, geom.Bottom}, // less deep from the side, but it fell on the corner
		{vec{X: 40, Y: 48}, vec{Y: -14}, geom.Top},  // past the middle in one frame
		{vec{X: 31, Y: 26}, vec{X: 8, Y: 8}, geom.Bottom},
		{vec{X: 46, Y: 41}, vec{}, geom.Left},
	} {
		r := newRig(t, "")
		r.panel(c.from.X, c.from.Y, 8, 8, "ball").SetVelocity(c.velocity.X, c.velocity.Y)
		r.panel(40, 40, 8, 8, "brick")
		var sides []string
		note := func(_, _ *object, side geom.Side) { sides = append(sides, side.String()) }
		r.rule("ball", "brick", world.OnStart, note)
		r.rule("brick", "ball", world.OnStart, note)
		r.run(1)
		same(t, fmt.Sprint(c.from), strings.Join(sides, " "), fmt.Sprint(c.want, c.want.Opposite()))
	}
}

func TestABlockedMoveTouchesForOneFrame(t *testing.T) {
	r := newRig(t, "")
	ball, left := r.panel(4, 20, 8, 8, "ball"), r.panel(0, 0, 8, 8, "brick", "solid")
	r.panel(8, 0, 8, 8, "brick", "solid")
	var d callLog
	r.rule("brick", "ball", world.WhileTouching, func(a, b *object, side geom.Side) { d.note(side.String())(a, b, side) })
	contact, _ := ball.Move(0, -100)
	same(t, "the first", contact.Object, left)
	same(t, "Touching", world.Touching(left, ball), true)
	same(t, "both bricks", d.frame(r), "bottom2-1 bottom3-1")
	same(t, "the next frame", d.frame(r), "")

	r.check(r.Step())
	r.move(ball, 0, -1)
	r.EndFrame()
	same(t, "Touching, a frame later", world.Touching(left, ball), false)
	same(t, "a move after the rules waits for them", d.frame(r), "bottom2-1 bottom3-1")
	same(t, "but only once", d.frame(r), "")
}

func TestAnEndHasTheSideOfItsStart(t *testing.T) {
	for name, part := range map[string]func(*object, *world.Hitbox){
		"backing off":     func(o *object, _ *world.Hitbox) { o.SetPosition(0, 0) },
		"passing through": func(o *object, _ *world.Hitbox) { o.SetPosition(40, 0) },
		"a hitbox off":    func(_ *object, h *world.Hitbox) { h.Set(world.HitboxOptions{}) },
	} {
		r := newRig(t, "")
		a, hitbox := r.panel(0, 0, 8, 8, "a"), r.hitbox(r.panel(20, 0, 8, 8, "b"), 0, 0, 0, 0, false)
		var sides []string
		r.rule("a", "b", world.OnEnd, func(_, _ *object, side geom.Side) { sides = append(sides, side.String()) })
		a.SetVelocity(7, 0)
		r.run(3)
		a.SetVelocity(0, 0)
		part(a, hitbox)
		r.run(2)
		same(t, name, strings.Join(sides, " "), "right")
	}
}

func TestAPlayerKeepsTouchingWhatItStandsOn(t *testing.T) {
	for _, kind := range []string{"crate", "ledge"} {
		r, _ := newPlatformer(t, "")
		r.spawn("hero", 0, 0)
		r.spawn(kind, 0, 20)
		var d callLog
		r.rule("hero", kind, world.OnStart, d.note("start"))
		r.rule("hero", kind, world.OnEnd, d.note("end"))
		r.run(60)
		same(t, kind, fmt.Sprint(d), "[start1-2]")
	}
}

func TestRuleLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("a million pairs")
	}
	r := newRig(t, "")
	quiet := handler(func(*object, *object, geom.Side) {})
	for range 1450 {
		r.panel(0, 0, 8, 8, "heap")
	}
	rule := r.rule("heap", "heap", world.OnEnd, quiet)
	refuses(t, r.Step(), "more than 1048576 pairs")
	rule.Cancel()
	rule = r.rule("heap", "heap", world.WhileTouching, quiet)
	r.fuel = 100000
	refuses(t, r.Step(), "out of fuel")
	var err error
	for err == nil {
		_, err = r.AddRule(world.Party{Kind: "a"}, world.Party{Kind: "b"}, world.OnStart, quiet)
	}
	refuses(t, err, "already 32768 collision rules")
	rule.Cancel()
	r.rule("a", "b", world.OnStart, quiet)
}
