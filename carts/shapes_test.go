package carts_test

import (
	"testing"

	"github.com/fc/fc/firmware/saves"
)

func TestShapesShowsEveryPairTouchingAndApart(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays the whole demonstration")
	}
	s := startGame(t, "shapes", saves.Memory{})
	s.play("frames 1")
	s.eval(`met,parted,strays={},{},0`)
	s.eval(`on_collision_between("shape","shape",function(a,b) met[a.cell]=true if a.cell~=b.cell then strays+=1 end end)`)
	s.eval(`on_collision_between("shape","shape",function(a) parted[a.cell]=true end,"end")`)
	s.play("frames 720")
	s.expect("count(met,true)==15", "count(parted,true)==15", "strays==0")
	s.expectMusic()
}
