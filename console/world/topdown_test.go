package world_test

import (
	"fmt"
	"testing"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

// quarterTurns turns a distance clockwise.
func quarterTurns(v vec, n int) vec {
	for range n {
		v = vec{X: -v.Y, Y: v.X}
	}
	return v
}

// travel is how far a mover gets in a scene that is turned as a whole, turned back.
func travel(t *testing.T, turns int, step vec, options world.MoveOptions, build func(add func(x, y, w, h float64) *object)) vec {
	r := newRig(t, "")
	add := func(x, y, w, h float64, tags ...string) *object {
		centre := quarterTurns(vec{X: x, Y: y}, turns)
		if turns%2 == 1 {
			w, h = h, w
		}
		return r.panel(centre.X-w/2, centre.Y-h/2, w, h, tags...)
	}
	build(func(x, y, w, h float64) *object { return add(x, y, w, h, "solid") })
	o, step := add(-30, 0, 8, 8), quarterTurns(step, turns)
	from := o.Position()
	for range 60 {
		_, _, err := o.MoveWith(step.X, step.Y, options)
		r.check(err)
	}
	return quarterTurns(o.Position().Sub(from), 4-turns)
}

func TestTopDownMovesAreAlikeFromAllFourSides(t *testing.T) {
	type adder = func(x, y, w, h float64) *object
	slanted := func(add adder) { add(0, 0, 200, 4).SetAngle(0.125) }
	door := func(missedBy float64) func(adder) {
		return func(add adder) { add(0, missedBy-24, 8, 40); add(0, missedBy+24, 8, 40) }
	}
	for name, c := range map[string]struct {
		build func(adder)
		step  vec
		slip  int
		want  func(vec) bool
	}{
		"a slanted wall turns it":        {slanted, vec{X: 1}, 0, func(v vec) bool { return v.X == 60 && v.Y < -30 }},
		"head on, a slant stops it":      {slanted, vec{X: 1, Y: 1}, 0, func(v vec) bool { return v.X < 12 && v.Y < 12 }},
		"a round wall turns it":          {func(add adder) { add(0, -14, 30, 30).SetPanel(true) }, vec{X: 1}, 0, func(v vec) bool { return v == vec{X: 60, Y: 5} }},
		"a kerb stops it":                {func(add adder) { add(0, 13, 8, 20) }, vec{X: 1}, 0, func(v vec) bool { return v == vec{X: 22} }},
		"it slips into a door":           {door(3), vec{X: 1}, 3, func(v vec) bool { return v == vec{X: 57, Y: 3} }},
		"it slips the other way":         {door(-2), vec{X: 2}, 3, func(v vec) bool { return v == vec{X: 118, Y: -2} }},
		"it misses a door by too much":   {door(4), vec{X: 1}, 3, func(v vec) bool { return v == vec{X: 22} }},
		"it slips at less than a pixel":  {door(2), vec{X: 0.75}, 3, func(v vec) bool { return v.X > 35 && v.Y == 2 }},
		"a diagonal finds a narrow door": {door(30), vec{X: 1, Y: 1}, 3, func(v vec) bool { return v.X > 40 }},
	} {
		for turns := range 4 {
			if got := travel(t, turns, c.step, world.MoveOptions{TopDown: true, Slip: c.slip}, c.build); !c.want(got) {
				t.Errorf("%s, turned %d times: it went %v", name, turns, got)
			}
		}
	}
}

func TestADryMoveForetellsTheMoveAndTouchesNothing(t *testing.T) {
	r := newRig(t, "", "", "", `   /##`)
	crate, o := r.panel(40, 0, 8, 16, "solid"), r.panel(0.5, 16, 8, 8)
	contact, end, err := o.MoveWith(60, 0.5, world.MoveOptions{Dry: true})
	r.check(err)
	same(t, "after the dry move", fmt.Sprint(o.Position(), world.Touching(o, crate), contact.Sides[geom.Right]), "{0.5 16} false true")
	made, err := o.Move(60, 0.5)
	r.check(err)
	same(t, "the move", fmt.Sprint(made, o.Position()), fmt.Sprint(contact, end))
}

func TestWhatAMoveIgnoresNeitherStopsNorPushesIt(t *testing.T) {
	r := newRig(t, "")
	ghost, crate := r.panel(0, 0, 8, 8), r.panel(12, 0, 8, 8, "solid", "crate")
	r.panel(40, 0, 8, 8, "solid")
	crate.SetVelocity(-1, 0)
	for range 40 {
		_, _, err := ghost.MoveWith(1, 0, world.MoveOptions{Ignore: world.Party{Kind: "crate"}})
		r.check(err)
		r.run(1)
	}
	same(t, "the ghost", ghost.Position(), vec{X: 32})
}
