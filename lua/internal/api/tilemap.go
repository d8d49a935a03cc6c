package api

import (
	"cmp"
	"strings"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/lua/internal/vm"
)

func mapDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "map", Signature: "map([cell_x,cell_y],[x,y],[w,h],[flags],[layer])",
		Help: "Draws w by h cells of the map, or all of it, with cell_x,cell_y at x,y. " +
			"Sprite 0 is left out, and so is a sprite that has none of the flags, if any are given. " +
			"In a level with a map of its own, it draws every visible layer, or the one named.",
		Example: "mset(2,2,1)\nmap(0,0,0,0,16,16)",
		Func:    drawFunc(drawMap),
	}, {
		Name: "mapdraw", Signature: "mapdraw([cell_x,cell_y],[x,y],[w,h],[flags])",
		Help:    "An older name for map.",
		Example: "mapdraw(0,0,0,0,16,16)",
		Func:    drawFunc(drawMap),
	}, {
		Name: "mget", Signature: "mget(cell_x,cell_y,[layer])",
		Help:    "The sprite in a cell of the map, or 0 outside it. Given the name of a layer of the level's own map, it also gives the tile's flip_x and flip_y.",
		Example: "x,y=20,36\nprint(mget(x\\8,y\\8)) -- the tile under a pixel",
		Func:    getCell,
	}, {
		Name: "mset", Signature: "mset(cell_x,cell_y,n,[layer],[flip_x],[flip_y])",
		Help:    "Puts sprite n in a cell of the map, until the cart is run again. On a level's own map, it can name a layer and mirror the tile.",
		Example: "mset(3,4,17)\nprint(mget(3,4)) -- 17",
		Func:    setCell,
	}, {
		Name: "tline", Signature: "tline(x0,y0,x1,y1,map_x,map_y,[step_x,step_y],[flags],[layer])",
		Help:    "Draws a line with colours read from the map. It starts at map_x,map_y, in cells, and moves by the step at each pixel: 1/8,0 by default.",
		Example: "for y=0,127 do\n tline(0,y,127,y,0,y/16,1/16,0) -- the map, twice as large\nend",
		Func:    drawFunc(drawTexturedLine),
	}}
}

// layerArg finds the layer that an argument names, if there is such an argument.
func layerArg(c *vm.Call, i int, own *tiles.Map, otherwise int) int {
	if !c.Has(i) {
		return otherwise
	}
	name := p8scii.ToUTF8(c.Text(i))
	layer := own.Find(name)
	if layer < 0 {
		var names []string
		for _, l := range own.Layers {
			names = append(names, l.Name)
		}
		c.Fail("level '%s' has no layer '%s'%s", own.Level, name, cmp.Or(spell.Hint(name, names), "; its layers are "+cmp.Or(strings.Join(names, ", "), "none")))
	}
	return layer
}

func getCell(c *vm.Call) {
	g := c.Machine.Gfx
	if !c.Has(2) || g.LevelMap() == nil {
		c.ReturnInt(g.Mget(c.Int(0), c.Int(1)))
		return
	}
	cell := g.Cell(layerArg(c, 2, g.LevelMap(), 0), c.Int(0), c.Int(1))
	c.ReturnInt(cell.Sprite())
	c.ReturnBool(cell&tiles.FlipX != 0)
	c.ReturnBool(cell&tiles.FlipY != 0)
}

func setCell(c *vm.Call) {
	g := c.Machine.Gfx
	own := g.LevelMap()
	if own == nil {
		g.Mset(c.Int(0), c.Int(1), c.Int(2))
		return
	}
	var flips tiles.Cell
	for i := range 2 {
		if c.Bool(4 + i) {
			flips |= tiles.FlipX << i
		}
	}
	g.SetCell(layerArg(c, 3, own, own.Main()), c.Int(0), c.Int(1), c.Int(2), flips)
}

func drawMap(c *vm.Call, g *gfx.Device) {
	w, h := g.MapSize()
	if own := g.LevelMap(); own != nil {
		g.MapLayer(layerArg(c, 7, own, gfx.VisibleLayers), c.Int(0), c.Int(1), c.Int(2), c.Int(3), c.IntOr(4, w), c.IntOr(5, h), byte(c.Int(6)))
		return
	}
	g.Map(c.Int(0), c.Int(1), c.Int(2), c.Int(3), c.IntOr(4, w), c.IntOr(5, h), byte(c.Int(6)))
}

func drawTexturedLine(c *vm.Call, g *gfx.Device) {
	if c.Len() == 1 {
		g.TlineBits(c.Int(0))
		return
	}
	texture := gfx.Texture{X: int32(c.Fix(4)), Y: int32(c.Fix(5)), DX: int32(c.FixOr(6, fix.One/8)), DY: int32(c.Fix(7))}
	if own := g.LevelMap(); own != nil {
		g.TlineLayer(layerArg(c, 9, own, gfx.VisibleLayers), c.Int(0), c.Int(1), c.Int(2), c.Int(3), texture, byte(c.Int(8)))
		return
	}
	g.Tline(c.Int(0), c.Int(1), c.Int(2), c.Int(3), texture, byte(c.Int(8)))
}
