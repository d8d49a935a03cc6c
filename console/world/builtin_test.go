package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

const builtIns = `
[player.hero]
sprite = 1
[object.coin]
sprite = 2
collide = "_OCol_Item"
collide_script = "NearCoin"
constants = [["Pa5", 4, 10]]
objects = ["spark"]
sounds = [3]
[object.spark]
sprite = 3
move = "_OMove_Normal"
extra = [384, -128]
[object.across]
collide = "_OCol_PlaneSwitchV"
constants = [[0, 1, 0]]
[object.post]
sprite = 2
collide = "_OCol_PlaneSwitchV"
constants = [[0, 1, 1]]
[object.down]
collide = "_OCol_PlaneSwitchH"
constants = [[2, 3, 0]]
[object.shot]
sprite = 4
main = [0, 0, 1, 1]
move = "_OMove_Projectile"
projectile_script = "Target"
[object.target]
sprite = 5
projectile_script = "NearTarget"
collide_script = "Target"
[object.walker]
sprite = 6
move = "_OMove_Floor_Normal"
move_script = "Fall"
[object.bomb]
sprite = 6
move = "_OMove_Floor_Projectile"
`

func TestItem(t *testing.T) {
	r := newRig(t, builtIns)
	audio.EffectAt(r.mem, 3).SetNote(0, audio.Note{Pitch: 30, Volume: 5})
	p := r.spawn("hero", 0, 0)
	var seen []int32
	r.functions["NearCoin"] = func(o, p *object) {
		if world.BoxesOverlap(p, world.Main, o, world.Main, false) {
			seen = append(seen, p.Player.Variables[5])
		}
	}
	for x := range 3 {
		r.spawn("coin", float64(20+20*x), 0)
	}
	p.SetVelocity(70, 0)
	r.check(r.Step())
	same(t, "what the script saw after the built-in", fmt.Sprint(seen), "[4 8 8]")
	same(t, "coins left", r.CountOf("coin"), 0)
	same(t, "sound", r.audio.Status().Effect[0] == 3 || r.audio.Status().Effect[3] == 3, true)
	spark := r.Objects(nil, "spark")[2]
	at(t, spark, 60, 0) // spawned in the player phase, so it has not moved
	r.EndFrame()
	r.run(2)
	at(t, spark, 63, -1)
}

func TestItemInAFullWorldStillLeavesItsReplacement(t *testing.T) {
	r := newRig(t, builtIns)
	r.spawn("hero", 0, 0)
	r.spawn("coin", 0, 0)
	for r.Count() < world.MaxObjects {
		r.panel(0, 0, 1, 1)
	}
	r.run(1)
	same(t, "sparks", r.CountOf("spark"), 1)
}

func TestPlaneSwitches(t *testing.T) {
	for _, c := range []struct {
		kind         string
		x, y, vx, vy float64
		plane        int
	}{
		{"across", 50, 60, 3, 0, 1},
		{"across", 50, 60, 2, 0, 5},
		{"across", 61, 60, -1, 0, 0},
		{"across", 56, 60, 0, 1, 5},
		{"across", 50, 21, 4, 0, 1},
		{"across", 50, 20, 4, 0, 5},
		{"across", 50, 92, 4, 0, 1},
		{"across", 50, 93, 4, 0, 5},
		{"down", 92, 50, 0, 3, 3},
		{"down", 93, 50, 0, 3, 5},
		{"down", 21, 61, 0, -1, 2},
		{"down", 20, 61, 0, -1, 5},
	} {
		r := newRig(t, builtIns)
		r.spawn(c.kind, 60, 60)
		p := r.spawn("hero", c.x, c.y)
		p.SetPlane(5)
		p.SetVelocity(c.vx, c.vy)
		r.run(1)
		same(t, fmt.Sprint(c), p.Plane(), c.plane)
	}
}

func TestASwitchActsInMidMoveAndOnlyOnAPath(t *testing.T) {
	for y, want := range map[float64]float64{8: 64, 7: 40} {
		r := newRig(t, builtIns, "", "      0  1", "##########")
		line, _ := r.spawn("post", 16, 8).SwitchLine()
		same(t, "the line, from the picture's centre", line, box(20, -20, 20, 44))
		p := r.spawn("hero", 0, y)
		p.SetVelocity(100, 0)
		r.run(1)
		at(t, p, want, y)
	}
}

func TestProjectileTellsTargetsOfEachStep(t *testing.T) {
	r := newRig(t, builtIns, "####")
	shot := r.spawn("shot", 0, 0)
	r.spawn("target", 20, 0)
	r.spawn("target", 40, 0)
	r.functions["Target"] = func(*object, *object) { t.Error("a projectile met itself, or ran a collision function") }
	log := ""
	r.functions["NearTarget"] = func(o, shot *object) {
		if world.Impacts(shot, geom.Right, o) {
			log += fmt.Sprint(shot.Origin(), shot.Axis)
			shot.Destroy()
		}
	}
	shot.SetVelocity(300, 0)
	same(t, "E0", shot.Extra[0], 300*256)
	r.run(1)
	same(t, "hits", log, "{19 0} 0")
	at(t, shot, 19, 0)
}

func newWalker(t *testing.T, flags int32, rows ...string) (*rig, *object) {
	r := newRig(t, builtIns, rows...)
	r.functions["Fall"] = func(o, _ *object) { o.Extra[1] += 64 }
	o := r.spawn("walker", 8, 0)
	o.SetFlag(flags, true)
	r.run(20)
	o.SetVelocity(1, 0)
	return r, o
}

func TestWalkerFollowsSlopesAndStopsAtAWall(t *testing.T) {
	r, o := newWalker(t, world.FloorWait, "", `   /\ ab\  #`, "############")
	for range 72 {
		r.run(1)
		same(t, fmt.Sprint("hits at ", o.Origin()), o.Flags()>>8, world.HitFloor>>8)
	}
	r.run(1)
	at(t, o, 80, 8)
	same(t, "hits", o.Flags()>>8, (world.HitFloor|world.HitRight)>>8)
	same(t, "velocity", o.Velocity().X, 0)
	r.run(1)
	same(t, "hits are cleared", o.Flags()&world.HitRight, 0)
}

func TestWalkerWaitsAtEdges(t *testing.T) {
	r, o := newWalker(t, world.FloorWait|world.WallWait, "", "#", "####", "########")
	r.run(20)
	at(t, o, 24, 8)
	same(t, "edge timer", o.Extra[5], 4)
	same(t, "velocity is kept", o.Velocity().X, 1)
	o.Extra[0], o.Extra[5] = -512, 0
	r.run(9)
	at(t, o, 8, 8)
	same(t, "edge timer at the wall", o.Extra[5], 1)
	same(t, "hit", o.Flags()&world.HitLeft, world.HitLeft)
}

func TestWalkerIgnoresWhatItDoesNotTest(t *testing.T) {
	r, o := newWalker(t, 0, "", "   #", "######")
	o.SetFlag(world.TestRight, false)
	r.run(30)
	at(t, o, 38, 8)
	o.SetFlag(world.TestFloor, false)
	r.run(10)
	if o.Position().Y <= 16 {
		t.Errorf("it stayed at %v", o.Position())
	}
}

func TestFloorProjectileStrikesAndIsStoppedOnItsPlane(t *testing.T) {
	r := newRig(t, builtIns, "   0  1")
	bomb := r.spawn("bomb", 0, 0)
	r.spawn("shot", 90, 90)
	steps := 0
	r.functions["Target"] = func(*object, *object) { steps++ }
	bomb.Extra[4] = 1
	bomb.SetVelocity(100, 0)
	r.run(1)
	at(t, bomb, 40, 0)
	same(t, "steps", steps, 40)
}

func TestAnItemMayReachItsMaximum(t *testing.T) {
	r := newRig(t, "[player.hero]\nsprite = 1\n[object.coin]\nsprite = 2\ncollide = 1\nconstants = [['Pa5', 5, 10]]")
	p := r.spawn("hero", 0, 0)
	for _, want := range []int32{5, 10, 10} {
		r.spawn("coin", 0, 0)
		r.run(1)
		same(t, "a5", p.Player.Variables[5], want)
	}
}
