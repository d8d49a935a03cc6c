package firmware_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// crowdedCart has a falling player among solid objects, and prints its load in each frame.
const crowdedCart = `hero=spawn("hero",0,0)
for i=1,100 do spawn({width=8,height=8,tags={"solid"}},0,20).angle=i/500 end
function _update() hero.vy=2 end
function _late_update() printh(stat(1)) end
__objects__
[player.hero]
sprite = 1
`

func readWorld(w *world.World) {
	for _, o := range w.ObjectsIn(nil, w.Screen().Rect(), "") {
		world.Touching(w.Player(0), o)
		world.Riding(w.Player(0), o)
	}
	w.Objects(nil, "solid")
	w.SolidAt(geom.Point{X: 4, Y: 24}, 0)
}

func TestAHostThatReadsTheWorldChangesNothing(t *testing.T) {
	const frames = 10
	alone := start(t, crowdedCart, console.Config{}).play(frames, "")

	watched := start(t, crowdedCart, console.Config{})
	m, stops := watched.Machine(), 0
	m.World.OnStep = func(*world.Object) { stops++; m.Suspend() }
	for watched.Frames() < frames || m.Suspended() {
		if err := watched.Step(console.Input{}); err != nil {
			t.Fatal(err)
		}
		before := watched.Digest()
		readWorld(m.World)
		if watched.Digest() != before {
			t.Fatalf("reading changed the digest in frame %d", watched.Frames())
		}
	}
	if stops < frames {
		t.Errorf("the game stopped only %d times", stops)
	}
	if got, want := watched.printed.String(), alone.printed.String(); got != want {
		t.Errorf("the loads are %q, and without reading %q", got, want)
	}
	if watched.Digest() != alone.Digest() {
		t.Error("the digests differ at the end")
	}
}

// Each query is made twice, where it has much to look at and where it has nothing, and must cost more the first time.
func TestACartPaysForItsQueries(t *testing.T) {
	const code = `for i=1,100 do last=spawn({width=8,height=8,tags={"solid"}},0,0) last.angle=0.1 end
near,far=spawn({width=8,height=8},1,1),spawn({width=8,height=8},99,99)
function cost(query) local before=stat(1) query() return stat(1)-before end
printh(cost(function() %s end)>cost(function() %s end))
__hcscript__
~Function Near
~Eval U1 = solid(4, 4)
~EndFunction
~Function Away
~Eval U1 = solid(99, 99)
~EndFunction
`
	for much, nothing := range map[string]string{
		`objects("solid")`:             `objects("other")`,
		`objects_at(4,4)`:              `objects_at(50,50)`,
		`objects_in(0,0,8,8)`:          `objects_in(50,50,8,8)`,
		`raycast(-9,4,20,4,"solid")`:   `raycast(-9,4,20,4,"other")`,
		`collision_between(last,near)`: `collision_between(last,far)`,
		`mapcol(0,0,99,99)`:            `mapcol(0,0,1,1)`,
		`sprcol(1,0,0,1,0,0)`:          `sprcol(1,0,0,1,9,9)`,
		`hc_call("Near")`:              `hc_call("Away")`,
	} {
		t.Run(much, func(t *testing.T) {
			start(t, fmt.Sprintf(code, much, nothing), console.Config{}).play(1, "").expect("true")
		})
	}
}
