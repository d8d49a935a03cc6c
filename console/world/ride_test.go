package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/world"
)

const riders = platformer + `
[object.walker]
sprite = 1
move = "_OMove_Floor_Normal"
[object.plain]
sprite = 1
`

// fall runs frames in which the rider has gravity, and counts those in which it is off the ground.
func (r *rig) fall(rider *object, frames int, before func()) (airborne int) {
	for range frames {
		before()
		if rider.Definition().Name != "plain" {
			rider.SetVelocity(0, rider.Velocity().Y+0.3)
			r.run(1)
			airborne += min(int(rider.Velocity().Y*256), 1)
			continue
		}
		if r.move(rider, 0, 0.3) != "bottom" {
			airborne++
		}
		r.move(rider, 0, 0)
		r.run(1)
	}
	return airborne
}

func TestACarrierTakesEveryKindOfMoverAlong(t *testing.T) {
	for _, pair := range [][2]string{
		{"plain", "crate"}, {"plain", "ledge"}, {"walker", "crate"}, {"hero", "crate"}, {"hero", "ledge"}, {"hero", "block"},
	} {
		for _, by := range []vec{{X: 0.5}, {X: -3.3, Y: 0.7}, {Y: 6}, {X: 9, Y: -6}} {
			for _, drifts := range []bool{true, false} {
				t.Run(fmt.Sprint(pair, by, drifts), func(t *testing.T) {
					r := newRig(t, riders+"[level.ring]\nmap = [0, 0, 32, 32]\nloop_x = true")
					r.functions["NearBlock"] = func(o, player *object) { r.check(world.Block(player, o)) }
					rider, platform := r.spawn(pair[0], 22, 190), r.spawn(pair[1], 20, 200)
					r.check(platform.Tag("carrier"))
					r.fall(rider, 20, func() {})
					gap := rider.Origin().Sub(platform.Origin())
					steer := func() { platform.SetVelocity(by.X, by.Y) }
					if !drifts {
						steer = func() { platform.SetPosition(platform.Position().X+by.X, platform.Position().Y+by.Y) }
					}
					for range 40 {
						same(t, "frames in the air", r.fall(rider, 1, steer), 0)
						at := rider.Origin()
						same(t, "the rider, from it", at.Add(r.Seam(at, platform.Origin())).Sub(platform.Origin()), gap)
					}
				})
			}
		}
	}
}

func TestWhatEndsARide(t *testing.T) {
	for name, c := range map[string]struct {
		do func(r *rig, rider, platform *object)
		x  float64
	}{
		"nothing":     {func(*rig, *object, *object) {}, 6},
		"a wall":      {func(r *rig, _, _ *object) { r.panel(10, 0, 8, 8, "solid") }, 2},
		"a jump":      {func(r *rig, rider, _ *object) { r.move(rider, 0, -1) }, 0},
		"a teleport":  {func(_ *rig, rider, _ *object) { rider.SetPosition(50, 0) }, 50},
		"the tag off": {func(_ *rig, _, platform *object) { platform.Untag("carrier") }, 0},
	} {
		r := newRig(t, "")
		rider, platform := r.panel(0, 0, 8, 8), r.panel(0, 8, 16, 8, "solid", "carrier")
		r.panel(0, 50, 8, 8, "carrier")
		r.move(rider, 0, 1)
		platform.SetVelocity(3, 0)
		c.do(r, rider, platform)
		r.run(2)
		same(t, name, rider.Position().X, c.x)
	}
}

func TestRidingFollowsThePlayerWithinAFrame(t *testing.T) {
	for _, kind := range []string{"ledge", "crate"} {
		r := newRig(t, riders)
		platform, p := r.spawn(kind, 40, 40), r.spawn("hero", 40, 30)
		var steps []bool
		r.OnStep = func(*object) { steps = append(steps, world.Riding(p, platform)) }
		for _, vy := range []float64{5, -1, 1} {
			p.SetVelocity(0, vy)
			r.run(1)
		}
		same(t, kind+": down, down, up, down", fmt.Sprint(steps), "[false true false true]")
		r.check(world.Shove(p, nil, 0, -3))
		same(t, kind+": shoved ahead of it", world.Riding(p, platform), true)
		p.SetPosition(200, 32)
		same(t, kind+": put elsewhere", world.Riding(p, platform), false)
		p.SetPosition(41, 32)
		same(t, kind+": put on it", world.Riding(p, platform), true)
	}
}
