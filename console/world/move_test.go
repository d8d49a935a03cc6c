package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

var room = []string{"######", "#    #", "#    #", "#    #", "######"}

func TestMoveStopsAndSlides(t *testing.T) {
	for _, c := range []struct {
		dx, dy, x, y float64
		sides        string
	}{
		{3.25, -1.5, 19.25, 14.5, ""},
		{16, 8, 32, 24, ""},
		{16.01, 8.01, 32, 24, "right bottom"},
		{-8, -8, 8, 8, ""},
		{-8.01, 2, 8, 18, "left"},
		{100, -3.5, 32, 12.5, "right"},
		{5, -100, 21, 8, "top"},
		{1e12, 1e12, 32, 24, "right bottom"},
		{math.Inf(-1), 1, 8, 17, "left"},
	} {
		r := newRig(t, "", room...)
		o := r.panel(16, 16, 8, 8)
		same(t, fmt.Sprint("sides of ", c), r.move(o, c.dx, c.dy), c.sides)
		at(t, o, c.x, c.y)
	}
}

func TestTheLightestGravityFindsTheFloorEveryFrame(t *testing.T) {
	r := newRig(t, "", "", `    /#\`, `   /###\`, "#############")
	o := r.panel(0, 16, 8, 8)
	for _, dx := range []float64{0.3, 1, 2.7, -2.7, -1, -0.3} {
		for range 22 {
			same(t, fmt.Sprint("sides at ", o.Position()), r.move(o, dx, 0.01), "bottom")
		}
	}
	if p := o.Position(); math.Abs(p.X) > 1e-9 || p.Y != 16 {
		t.Errorf("it came back to %v", p)
	}
}

func TestMoveIsStraight(t *testing.T) {
	r := newRig(t, "", "", "", "", "", "", "     #")
	same(t, "the tile on the diagonal", r.move(r.panel(0, 0, 4, 4), 80, 80) != "", true)
	same(t, "the tile at the corner", r.move(r.panel(0, 40, 4, 4), 80, 80), "")
}

func TestMoveNeverTunnels(t *testing.T) {
	for _, distance := range []float64{5001, 1e6, 1e12} {
		r := newRig(t, "")
		wall, o := r.panel(5000, -1e6, 1, 2e6, "solid"), r.panel(0, 0, 1, 1)
		contact, err := o.Move(distance, 100)
		r.check(err)
		same(t, "what it hit", contact, world.Contact{Sides: [4]bool{geom.Right: true}, Object: wall})
		at(t, o, 4999, 100)
	}
}

func TestAVastMoveThroughNothingIsQuick(t *testing.T) {
	r := newRig(t, "", room...)
	o := r.panel(100, 100, 8, 8)
	r.Cycles()
	same(t, "sides", r.move(o, 1e12, -1e12), "")
	at(t, o, math.MaxInt32, -math.MaxInt32)
	if cycles := r.Cycles(); cycles > 100000 {
		t.Errorf("it took %d cycles", cycles)
	}
}

func TestMoveNeverEndsInsideAnything(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 20 {
		rows := []string{"############"}
		for range 10 {
			row := "#"
			for range 10 {
				row += string(`              #/\ab7_c`[random.IntN(22)])
			}
			rows = append(rows, row+"#")
		}
		r := newRig(t, "", append(rows, rows[0])...)
		for range 3 {
			solid := r.panel(random.Float64()*90, random.Float64()*90, 14, 5, "solid")
			solid.SetAngle(float64(random.IntN(8)) / 8)
			solid.SetPanel(random.IntN(2) == 0)
		}
		o := r.panel(0, 0, float64(1+random.IntN(7)), float64(1+random.IntN(7)))
		inside := func() bool {
			area := o.Bounds().Rect()
			return r.MapOverlaps(area, 0) || len(r.ObjectsIn(nil, area, "solid")) > 0
		}
		for inside() {
			o.SetPosition(8+random.Float64()*70, 8+random.Float64()*70)
		}
		for range 150 {
			from, reach := o.Position(), []float64{2, 12, 500}[random.IntN(3)]
			dx, dy := (random.Float64()*2-1)*reach, (random.Float64()*2-1)*reach
			r.move(o, dx, dy)
			if inside() || !o.Bounds().Overlaps(box(8, 8, 87, 87)) {
				t.Fatalf("from %v by %v, %v it got to %v in\n%q", from, dx, dy, o.Position(), rows)
			}
		}
	}
}

func TestMoveGoesByHitboxesAndPlane(t *testing.T) {
	r := newRig(t, "", "   0 1")
	o := r.panel(0, 0, 8, 8)
	body := r.hitbox(o, 0, 0, 4, 0, false)
	r.move(o, 100, 0)
	at(t, o, 18, 0)
	o.SetPlane(1)
	r.move(o, 100, 0)
	at(t, o, 34, 0)
	body.Set(world.HitboxOptions{Enabled: true, HasWidth: true})
	r.move(o, 100, 0)
	at(t, o, 134, 0)
}

func TestMoveThroughOneWayTiles(t *testing.T) {
	r := newRig(t, "", "", "", "  --")
	o := r.panel(0, 16, 8, 8)
	same(t, "from the side", r.move(o, 20, 0), "")
	same(t, "from inside", r.move(o, 0, 20), "")
	same(t, "from below", r.move(o, 0, -36), "")
	same(t, "from above", r.move(o, 0, 1000), "bottom")
	at(t, o, 20, 8)
}

func TestATurnedSolidIsASlope(t *testing.T) {
	r := newRig(t, "", "", "", "", "", "", "################")
	r.panel(20, 36, 80, 4, "solid").SetAngle(0.08)
	o := r.panel(10, 32, 8, 8)
	for range 70 {
		same(t, "sides", r.move(o, 1, 0.5), "bottom")
	}
	if p := o.Position(); p.X != 80 || p.Y > 14 {
		t.Errorf("it got to %v", p)
	}
}

func TestStartingInside(t *testing.T) {
	r := newRig(t, "", "", "", "", "  ######", "  ######", "  ######")
	shallow, deep := r.panel(24, 19, 8, 8), r.panel(32, 32, 8, 8)
	r.move(shallow, 1, 0)
	at(t, shallow, 25, 16)
	same(t, "it cannot go further in", r.move(deep, 9, 9), "right bottom")
	deep.SetPosition(30, 28)
	same(t, "it can leave", r.move(deep, 0, -20), "")
	at(t, deep, 30, 8)
}

func TestAFamilyDoesNotBlockItself(t *testing.T) {
	r := newRig(t, "", "      #")
	tank, turret := r.panel(0, 0, 8, 8, "solid"), r.panel(8, 0, 8, 8, "solid")
	r.check(turret.SetParent(tank))
	r.move(tank, 10, 0)
	at(t, tank, 10, 0)
	same(t, "the child meets the wall", r.move(turret, 100, 0), "right")
	at(t, turret, 30, 0)
}

func TestMoveTakesThePlaceOfDrift(t *testing.T) {
	r := newRig(t, "")
	o := r.panel(0, 0, 8, 8)
	o.SetVelocity(1.5, 0)
	r.move(o, 0, 1)
	r.run(1)
	at(t, o, 0, 1)
	r.run(1)
	at(t, o, 1.5, 1)
	_, err := o.Move(math.NaN(), 0)
	refuses(t, err, "not a number")
	o.Destroy()
	r.move(o, 5, 5)
	at(t, o, 1.5, 1)
}

func TestAMoverWithItsHitboxesOffKeepsItsFooting(t *testing.T) {
	r := newRig(t, "", "", "", "####")
	hero, wall := r.panel(0, 0, 8, 8), r.panel(20, 0, 8, 16, "solid")
	body, sword := r.hitbox(hero, 0, 0, 4, 4, false), r.hitbox(hero, 4, 0, 4, 2, false)
	off := func(h *world.Hitbox) {
		options := h.Options()
		options.Enabled = false
		h.Set(options)
	}
	off(sword)
	r.move(hero, 30, 0)
	at(t, hero, 14, 0)
	off(body)
	hero.SetPosition(0, 0)
	same(t, "stopped", r.move(hero, 30, 30), "right bottom")
	at(t, hero, 10, 10)
	same(t, "touching what stopped it", world.Touching(hero, wall), false)
}
