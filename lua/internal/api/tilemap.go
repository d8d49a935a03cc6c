package api

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/lua/internal/vm"
)

func mapDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "map", Signature: "map([cell_x,cell_y],[x,y],[w,h],[flags])",
		Help: "Draws w by h cells of the map, or all of it, with cell_x,cell_y at x,y. " +
			"Sprite 0 is left out, and so is a sprite that has none of the flags, if any are given.",
		Example: "mset(2,2,1)\nmap(0,0,0,0,16,16)",
		Func:    drawFunc(drawMap),
	}, {
		Name: "mapdraw", Signature: "mapdraw([cell_x,cell_y],[x,y],[w,h],[flags])",
		Help:    "An older name for map.",
		Example: "mapdraw(0,0,0,0,16,16)",
		Func:    drawFunc(drawMap),
	}, {
		Name: "mget", Signature: "mget(cell_x,cell_y)",
		Help:    "The sprite in a cell of the map, or 0 outside it.",
		Example: "x,y=20,36\nprint(mget(x\\8,y\\8)) -- the tile under a pixel",
		Func:    func(c *vm.Call) { c.ReturnInt(c.Machine.Gfx.Mget(c.Int(0), c.Int(1))) },
	}, {
		Name: "mset", Signature: "mset(cell_x,cell_y,n)",
		Help:    "Puts sprite n in a cell of the map, until the cart is run again.",
		Example: "mset(3,4,17)\nprint(mget(3,4)) -- 17",
		Func:    func(c *vm.Call) { c.Machine.Gfx.Mset(c.Int(0), c.Int(1), c.Int(2)) },
	}, {
		Name: "tline", Signature: "tline(x0,y0,x1,y1,map_x,map_y,[step_x,step_y],[flags])",
		Help:    "Draws a line with colours read from the map. It starts at map_x,map_y, in cells, and moves by the step at each pixel: 1/8,0 by default.",
		Example: "for y=0,127 do\n tline(0,y,127,y,0,y/16,1/16,0) -- the map, twice as large\nend",
		Func:    drawFunc(drawTexturedLine),
	}}
}

func drawMap(c *vm.Call, g *gfx.Device) {
	w, h := g.MapSize()
	g.Map(c.Int(0), c.Int(1), c.Int(2), c.Int(3), c.IntOr(4, w), c.IntOr(5, h), byte(c.Int(6)))
}

func drawTexturedLine(c *vm.Call, g *gfx.Device) {
	if c.Len() == 1 {
		g.TlineBits(c.Int(0))
		return
	}
	texture := gfx.Texture{X: int32(c.Fix(4)), Y: int32(c.Fix(5)), DX: int32(c.FixOr(6, fix.One/8)), DY: int32(c.Fix(7))}
	g.Tline(c.Int(0), c.Int(1), c.Int(2), c.Int(3), texture, byte(c.Int(8)))
}
