package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// ring runs from x=16 to 95, and from y=0 to 47.
const ring = "[level.ring]\nmap = [2, 0, 10, 6]\nloop_x = true\nloop_y = true\n"

func TestPlayerKeepsItsPathRoundALoop(t *testing.T) {
	for _, pace := range []float64{1, -1, 7, -7, 100} {
		// The hill's two sides are at the two ends, and the walls are outside the level.
		r, speed := newPlatformer(t, ring, "##          ##", `##\        /##`, "##############")
		p := r.spawn("hero", 50, 8)
		*speed = pace
		p.SetVelocity(pace, 0)
		for frame := range 160 {
			r.run(1)
			if x := p.Origin().X; !p.Player.OnPath || x < 16 || x > 95 {
				t.Fatalf("pace %v, frame %d: at %v, on a path: %v", pace, frame, p.Position(), p.Player.OnPath)
			}
		}
		at(t, p, 50, 8)
	}
}

func TestEachGroundStopsAMoverAcrossASeam(t *testing.T) {
	for kind, want := range map[string]float64{"": 88, "crate": 88, "ledge": 88, "block": 89} {
		row := "  #"
		if kind != "" {
			row = ""
		}
		r, _ := newPlatformer(t, ring, row)
		delete(r.functions, "Control")
		if kind != "" {
			r.spawn(kind, 16, 0)
		}
		p, o := r.spawn("hero", 60, 0), r.panel(60, 0, 8, 8)
		p.SetVelocity(50, 0)
		r.run(1)
		at(t, p, want, 0)
		if kind != "block" {
			same(t, "sides", r.move(o, 1e12, 0), "right")
			at(t, o, 88, 0)
		}
	}
}

func TestFallingThroughTheBottomComesInAtTheTop(t *testing.T) {
	r, _ := newPlatformer(t, ring, "", "", "  ####")
	p := r.spawn("hero", 24, 30)
	r.run(60)
	at(t, p, 24, 8)
}

func TestAPlatformCarriesItsRiderOverASeam(t *testing.T) {
	r, _ := newPlatformer(t, ring)
	platform, p := r.spawn("ledge", 80, 24), r.spawn("hero", 85, 16)
	r.run(2)
	r.functions["Platform"] = func(o, _ *object) {
		o.SetPosition(o.Position().X+1, 24)
		if world.Riding(p, o) {
			r.check(world.Shove(p, o, 1, 0))
		}
	}
	r.run(100)
	at(t, platform, 20, 24)
	at(t, p, 25, 16)
}

func TestTestsSeeAcrossASeam(t *testing.T) {
	r := newRig(t, fighters+ring)
	p, bat := r.spawn("hero", 92, 0), r.spawn("bat", 16, 0)
	p.SetVelocity(0.1, 0)
	same(t, "script tests", fmt.Sprint(trueTests(p, bat)), "[overlap strike right-in right-touch right-impact bottom-in top-in]")
	same(t, "Touching", world.Touching(p, bat), true)
	same(t, "an area", bat.Overlaps(geom.Rect{X1: 90, Y1: 45, X2: 97, Y2: 49}), true)
	same(t, "a point", len(r.ObjectsAt(nil, vec{X: 97 + 800, Y: 49}, "bat")), 1)
	hit, _ := r.Cast(geom.Ray{From: vec{X: 76, Y: 4}, Along: vec{X: 40}}, "bat", 0)
	same(t, "a ray", hit, world.RayHit{Hit: geom.Hit{Share: 0.5, Normal: vec{X: -1}}, Object: bat})
	met := ""
	r.rule("hero", "bat", world.OnStart, func(_, _ *object, side geom.Side) { met += side.String() })
	r.run(1)
	same(t, "a rule", met, "right")
}

func TestAnEndlessMoveRoundALoopIsRefused(t *testing.T) {
	r := newRig(t, ring, "", "  ##########")
	o := r.panel(20, 0, 8, 8)
	same(t, "ten laps", r.move(o, 803, 0), "")
	at(t, o, 23, 0)
	_, err := o.Move(1e12, 0)
	refuses(t, err, "too much to follow")
}

func TestBoundsThatAScriptSpoilsDoNoHarm(t *testing.T) {
	for _, bounds := range []geom.Box{{}, box(5, 5, 4, 4), box(90, 90, -90, -90), box(-1<<31, -1<<31, 1<<31-1, 1<<31-1), box(3, 1, 13, 6)} {
		r, speed := newPlatformer(t, ring, "", "  ##########")
		r.spawn("hero", 20, 0)
		r.spawn("crate", 40, 0)
		r.spawn("ledge", 60, 0)
		r.rule("hero", "solid", world.OnEnd, func(*object, *object, geom.Side) {})
		r.Bounds, *speed = bounds, 9
		r.run(10)
		r.check(r.Draw())
		same(t, "objects", r.Count(), 3)
	}
}
