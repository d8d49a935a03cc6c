package world_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const fighters = `
[animation.sword]
sprite = 2
main = [-50, -50, 50, 50]
attack = [[0, 2, 5, 3]]
[player.hero]
sprite = 1
main = [1, 0, 4, 7]
hurt = [[2, 0, 3, 1]]
animations = [{ animation = "sword", offset = [8, 0] }]
[object.bat]
sprite = 3
hurt = [[0, 0, 7, 7]]
collide_script = "NearBat"
[object.twin]
sprite = 3
hurt = [[0, 0, 7, 7]]
collide_script = "Twin"
[object.nothing]
`

func TestBoxesMirrorButNeverTurn(t *testing.T) {
	r := newRig(t, fighters)
	p := r.spawn("hero", 100.9, 50)
	p.SetAngle(0.3)
	p.SetScale(3, 3)
	all := func(offsets bool) string {
		return fmt.Sprint(p.Boxes(p.Boxes(p.Boxes(nil, world.Main, offsets), world.Attack, offsets), world.Hurt, offsets))
	}
	same(t, "plain", all(false), "[{101 50 104 57} {100 52 105 53} {102 50 103 51}]")
	same(t, "with offsets", all(true), "[{101 50 104 57} {108 52 113 53} {102 50 103 51}]")
	p.SetFlag(world.FlipX|world.FlipY, true)
	same(t, "mirrored", all(true), "[{103 50 106 57} {94 54 99 55} {104 56 105 57}]")
	p.Stop(1)
	same(t, "sheathed", all(true), "[{103 50 106 57} {104 56 105 57}]")
}

func TestOnlyOffsetTestsCountOffsets(t *testing.T) {
	r := newRig(t, fighters)
	p, bat := r.spawn("hero", 0, 0), r.spawn("bat", 13, 0)
	same(t, "with", world.BoxesOverlap(p, world.Attack, bat, world.Hurt, true), true)
	same(t, "without", world.BoxesOverlap(p, world.Attack, bat, world.Hurt, false), false)
	same(t, "a second animation's Main", world.BoxesOverlap(p, world.Main, bat, world.Main, true), false)
	same(t, "no Attack box", world.BoxesOverlap(p, world.Attack, bat, world.Attack, true), false)
	bat.SetTrackOffset(0, 1, 0)
	same(t, "the object's offset too", world.BoxesOverlap(p, world.Attack, bat, world.Hurt, true), false)
}

// trueTests lists the tests that are true.
func trueTests(p, o *object) (list []string) {
	note := func(name string, is bool) {
		if is {
			list = append(list, name)
		}
	}
	note("overlap", world.BoxesOverlap(p, world.Main, o, world.Main, false))
	note("strike", world.BoxesOverlap(p, world.Attack, o, world.Hurt, true))
	note("position", world.PositionInside(p, o))
	for side := range geom.Side(4) {
		note(side.String()+"-in", world.SideInside(p, side, o))
		note(side.String()+"-touch", world.SideTouches(p, side, o))
		note(side.String()+"-impact", world.Impacts(p, side, o))
	}
	return list
}

func TestSides(t *testing.T) {
	r := newRig(t, fighters)
	p, bat := r.spawn("hero", 0, 0), r.spawn("bat", 40, 40)
	p.Stop(1)
	for _, c := range []struct {
		x, y, vx, vy float64
		want         string
	}{
		{35, 40, 1, 0, "[]"},
		{36, 40, 1, 0, "[overlap right-in right-touch right-impact bottom-in top-in]"},
		{36, 41, -1, 0, "[overlap right-in right-touch top-in]"},
		{46, 39, -1, 0, "[overlap left-in left-touch left-impact bottom-in]"},
		{41, 33, 0, 0.01, "[overlap right-in left-in bottom-in bottom-touch bottom-impact]"},
		{41, 47, 0, 0, "[overlap position right-in left-in top-in top-touch]"},
		{47, 47, 0, 0, "[position]"},
		{36, 20, 1, 0, "[]"},
	} {
		p.SetPosition(c.x, c.y)
		p.SetVelocity(c.vx, c.vy)
		same(t, fmt.Sprint(c.x, c.y), fmt.Sprint(trueTests(p, bat)), c.want)
	}
	p.SetPosition(40, 40)
	same(t, "an object with no box", len(trueTests(p, r.spawn("nothing", 42, 42))), 0)
	bat.Destroy()
	same(t, "a destroyed object", len(trueTests(p, bat)), 0)
}

func TestLeavingOutFarCallsChangesNothing(t *testing.T) {
	r := newRig(t, fighters+"[level.ring]\nmap = [0, 0, 8, 6]\nloop_x = true")
	random := rand.New(rand.NewPCG(1, 2))
	p, near, always := r.spawn("hero", 0, 0), r.spawn("bat", 0, 0), r.spawn("twin", 0, 0)
	logs, calls := map[*object]string{}, map[*object]int{}
	r.functions["NearBat"] = func(o, p *object) {
		calls[o]++
		if len(trueTests(p, o)) > 0 {
			logs[o] += fmt.Sprint(p.Origin(), trueTests(p, o))
		}
	}
	r.functions["Twin"] = r.functions["NearBat"]
	for range 400 {
		x, y, offset, flags := float64(random.IntN(64)), float64(random.IntN(20)), random.IntN(21)-10, random.Int32N(4)
		for _, o := range []*object{near, always} {
			o.SetPosition(x, y)
			o.SetTrackOffset(0, offset, 0)
			o.SetFlags(flags)
		}
		p.SetFlags(random.Int32N(4))
		p.Place(world.YAxis, 10)
		p.SetVelocity(float64(random.IntN(21)-10), float64(random.IntN(7)-3))
		r.run(1)
	}
	if logs[near] != logs[always] || len(logs[near]) < 1000 || calls[near] > calls[always]*3/4 {
		t.Errorf("%d calls logged %d bytes, and %d logged %d", calls[near], len(logs[near]), calls[always], len(logs[always]))
	}
}

func TestStomp(t *testing.T) {
	for name, c := range map[string]struct {
		from, player, bat vec
		want              bool
	}{
		"falling on it":        {vec{X: 40, Y: 25}, vec{Y: 3}, vec{}, true},
		"it rises into him":    {vec{X: 40, Y: 25}, vec{}, vec{Y: -3}, true},
		"both move":            {vec{X: 40, Y: 20}, vec{Y: 1}, vec{Y: -4}, true},
		"from the side":        {vec{X: 25, Y: 38}, vec{X: 3}, vec{}, false},
		"falling past, slowly": {vec{X: 25, Y: 30}, vec{X: 2, Y: 1}, vec{}, false},
		"from below":           {vec{X: 40, Y: 55}, vec{Y: -3}, vec{}, false},
	} {
		r := newRig(t, fighters)
		p, bat := r.spawn("hero", c.from.X, c.from.Y), r.spawn("bat", 40, 40)
		p.SetVelocity(c.player.X, c.player.Y)
		bat.SetVelocity(c.bat.X, c.bat.Y)
		var stomps []bool
		r.functions["NearBat"] = func(o, p *object) {
			if world.BoxesOverlap(p, world.Main, o, world.Main, false) {
				stomps = append(stomps, world.Stomps(p, o))
			}
		}
		r.run(12)
		same(t, name+", at first", stomps[0], c.want)
		same(t, name+", later", stomps[len(stomps)-1], false)
	}
}

func TestAStompNeedsThePlayerWhollyAbove(t *testing.T) {
	for y, want := range map[float64]bool{12: true, 13: false} {
		r := newRig(t, "[player.hero]\nsprite = 1")
		p, enemy := r.spawn("hero", 0, y), r.panel(0, 20, 8, 8)
		r.run(1)
		p.SetPosition(0, 16)
		same(t, "stomps", world.Stomps(p, enemy), want)
	}
}
