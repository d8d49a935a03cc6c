package firmware_test

import (
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/tiles"
)

func TestPathsOnTheLargestLevel(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches 4 million tiles")
	}
	const side = 2048
	// A wall down the middle has one gap, at the far end, and a closet is shut all round.
	walls := tiles.NewLayer("walls", side, side)
	walls.Solid = tiles.SolidAll
	for y := range side - 1 {
		walls.Row(y)[side/2] = 1
	}
	for i := range 9 {
		walls.Row(9 + i/3)[9+i%3] = 1
	}
	walls.Row(10)[10] = 0
	c := luaCart(t, `function _update()
		local o=spawn({width=8,height=8},0,0)
		printh(find_path(o,80,80))
		for p in all(find_path(o,16376,0)) do o:move(p.x-o.x,p.y-o.y) end
		printh(o.x..","..o.y)
		mset(1024,2047,1)
		printh(find_path(o,0,0))
	end
__objects__
[level.vast]
map = [0, 0, 2048, 2048]`)
	c.Maps = []*tiles.Map{{Level: "vast", Width: side, Height: side, Layers: []tiles.Layer{walls}}}
	startCart(t, c, console.Config{}).play(1, "").expect("[nil] 16376,0 [nil]")
}
