package world_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/digest"
)

const ledge = "[object.ledge]\ncollide = 4\ndraw = 3\nextra = [1, 2, 1, 0, 16, 20, 16]\n"

// queries are the ways of reading that do work worth charging for.
var queries = map[string]func(w *world.World, a, b *object){
	"Objects":     func(w *world.World, _, _ *object) { w.Objects(nil, "") },
	"ObjectsIn":   func(w *world.World, a, _ *object) { w.ObjectsIn(nil, a.Bounds().Grow(300).Rect(), "") },
	"ObjectsAt":   func(w *world.World, a, _ *object) { w.ObjectsAt(nil, a.Origin().Vec(), "ball") },
	"MapOverlaps": func(w *world.World, a, _ *object) { w.MapOverlaps(a.Bounds().Grow(8).Rect(), 0) },
	"SolidAt":     func(w *world.World, a, _ *object) { w.SolidAt(a.Origin(), 0) },
	"SolidTiles":  func(w *world.World, a, _ *object) { w.SolidTiles(a.Bounds().Grow(8), 0, func(geom.Box, bool) {}) },
	"Cast": func(w *world.World, a, _ *object) {
		w.Cast(geom.Ray{From: a.Origin().Vec(), Along: vec{X: 40, Y: 20}}, "solid", 0)
	},
	"StampsOverlap": func(w *world.World, _, _ *object) {
		stamp := world.Stamp{Sprite: firstTile, Size: point{X: 8, Y: 8}}
		w.StampsOverlap(stamp, stamp)
	},
	"Touching":     func(_ *world.World, a, b *object) { world.Touching(a, b) },
	"BoxesOverlap": func(_ *world.World, a, b *object) { world.BoxesOverlap(a, world.Main, b, world.Main, true) },
	"Riding":       func(_ *world.World, a, b *object) { world.Riding(a, b) },
}

var worldGetters, objectGetters = gettersOf[*world.World](), gettersOf[*object]()

// gettersOf lists the methods that take nothing and return something, so that a new one is covered too.
func gettersOf[T any]() (getters []reflect.Value) {
	for method := range reflect.TypeFor[T]().Methods() {
		t := method.Type
		if t.NumIn() == 1 && t.NumOut() > 0 && t.Out(0) != reflect.TypeFor[error]() && method.Name != "Cycles" {
			getters = append(getters, method.Func)
		}
	}
	return getters
}

func callAll(getters []reflect.Value, receiver any) {
	args := []reflect.Value{reflect.ValueOf(receiver)}
	for _, getter := range getters {
		getter.Call(args)
	}
}

// readEverything is a debugger that looks at the world, and at objects that may have been destroyed.
func readEverything(w *world.World, objects []*object) {
	callAll(worldGetters, w)
	w.Handlers(func(world.Handler) {})
	for i, a := range objects {
		callAll(objectGetters, a)
		a.Shapes(nil)
		a.Boxes(nil, world.Hurt, true)
		a.Overlaps(w.Screen().Rect())
		w.OnScreen(a, 0)
		b := objects[(i+1)%len(objects)]
		world.Stomps(a, b)
		world.Riding(objects[0], a)
		for _, query := range queries {
			query(w, a, b)
		}
	}
}

// randomGame makes seeded changes to a level that has some of everything.
type randomGame struct {
	*rig
	random *rand.Rand
	// objects starts with the player, and keeps those that are destroyed.
	objects []*object
	log     []string
}

func newRandomGame(t *testing.T, seed uint64) *randomGame {
	g := &randomGame{rig: newRig(t, builtIns+ledge+ring, "", "", `  \   -    /`, "  ##########"), random: rand.New(rand.NewPCG(seed, 2))}
	g.LoopX = seed%2 == 0
	g.objects = []*object{g.spawn("hero", 30, 0), g.spawn("walker", 60, 0), g.spawn("shot", 0, 18), g.spawn("target", 70, 16)}
	for range 12 {
		g.add()
	}
	for when := range world.When(3) {
		g.rule("ball", "solid", when, func(a, b *object, side geom.Side) { g.note(a.Serial(), b.Serial(), side) })
	}
	return g
}

func (g *randomGame) note(values ...any) { g.log = append(g.log, fmt.Sprintln(values...)) }

func (g *randomGame) add() {
	x, y := float64(16+g.random.IntN(80)), float64(g.random.IntN(24))
	tags := [][]string{{"ball"}, {"solid"}, {"solid", "carrier"}, nil}[g.random.IntN(4)]
	if tags == nil {
		g.objects = append(g.objects, g.spawn("ledge", x, y))
	} else {
		g.objects = append(g.objects, g.panel(x, y, 6, 6, tags...))
	}
}

// change does one thing that a cart might.
func (g *randomGame) change() {
	pick := func() *object { return g.objects[1+g.random.IntN(len(g.objects)-1)] }
	o, other, amount := pick(), pick(), g.random.Float64()*6-3
	switch g.random.IntN(10) {
	case 0:
		g.add()
	case 1:
		if g.random.IntN(3) == 0 {
			o.Destroy()
		}
	case 2:
		g.note(o.SetParent(other))
	case 3:
		g.note(o.SetParent(nil))
	case 4:
		o.SetAngle(amount)
	case 5:
		o.SetVelocity(amount, 0)
	case 6:
		g.note(g.move(o, amount, 2))
	case 7:
		for _, o := range g.objects {
			if o.Definition().Name == "ledge" {
				o.Extra[1] = 1 + g.random.Int32N(3) // its width in tiles
			}
		}
	default:
		g.Metered(func() {
			g.note(o.Bounds(), len(g.ObjectsIn(nil, other.Bounds().Grow(10).Rect(), "")), world.Touching(o, other))
		})
	}
}

// play runs the game, and calls pause between its changes and between its frames.
// It returns a log of all that happened, with each frame's fuel and digest.
func (g *randomGame) play(pause func()) []string {
	for frame := range 30 {
		g.objects[0].SetVelocity(float64(g.random.IntN(5)-2), 1)
		for range 4 {
			g.change()
			pause()
		}
		g.check(g.Step())
		pause()
		g.change()
		g.check(g.spend(g.Cycles()))
		g.EndFrame()
		g.log = append(g.log, fmt.Sprintf("frame %d: fuel %d, digest %x", frame, g.fuel, digest.Of(g.World, g.objects)))
	}
	return g.log
}

// playsTheSame plays each game twice, once with the disturbances that disturb sets up, and compares the logs.
func playsTheSame(t *testing.T, disturb func(*randomGame) (pause func())) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		want := newRandomGame(t, seed).play(func() {})
		g := newRandomGame(t, seed)
		for i, got := range g.play(disturb(g)) {
			if got != want[i] {
				t.Fatalf("seed %d: got %q, want %q", seed, got, want[i])
			}
		}
	}
}

func TestReadingChangesNothing(t *testing.T) {
	playsTheSame(t, func(g *randomGame) func() {
		g.OnStep = func(*object) { readEverything(g.World, g.objects) }
		return func() { readEverything(g.World, g.objects) }
	})
}

func TestNeitherResultsNorFuelDependOnCaches(t *testing.T) {
	playsTheSame(t, func(g *randomGame) func() { return g.DropCaches })
}

func TestAStopInOnStepCannotLoseTheCartsCycles(t *testing.T) {
	playsTheSame(t, func(g *randomGame) func() {
		g.OnStep = func(*object) { g.Cycles() }
		return func() {}
	})
}

func TestAQueryCostsOnlyWhenMetered(t *testing.T) {
	r := newRig(t, builtIns, "", "##")
	hero, ball := r.spawn("hero", 0, 0), r.panel(0, 0, 8, 8, "ball", "solid")
	ball.SetAngle(0.1)
	r.Cycles()
	for name, query := range queries {
		query(r.World, hero, ball)
		same(t, name+" unmetered", r.Cycles(), 0)
		r.Metered(func() { query(r.World, hero, ball) })
		same(t, name+" costs when metered", r.Cycles() > 0, true)
	}
}

func TestTheDigestSeesEachKindOfChange(t *testing.T) {
	r := newRig(t, builtIns)
	o, parent := r.spawn("hero", 0, 0), r.panel(0, 0, 8, 8)
	r.Cycles()
	var rule *world.Rule
	for i, change := range []func(){
		func() { o.SetPosition(0.5, 0) },
		func() { o.Player.Variables[3]++ },
		func() { parent.SetSize(8, 9) },
		func() { parent.SetColor(3) },
		func() { r.check(o.Tag("new")) },
		func() { r.check(o.SetParent(parent)) },
		func() { r.hitbox(o, 0, 0, 2, 2, false) },
		func() { rule = r.rule("", "", world.OnStart, func(*object, *object, geom.Side) {}) },
		func() { rule.Cancel() },
		func() { r.Camera.Place(point{X: 1}) },
		func() { o.Destroy() },
	} {
		before := digest.Of(r.World)
		change()
		r.Cycles()
		same(t, fmt.Sprint("change ", i, " is seen"), digest.Of(r.World) != before, true)
	}
}
