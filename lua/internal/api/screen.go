package api

import (
	"image"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/lua/internal/vm"
)

func screenDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "cls", Signature: "cls([col])",
		Help:    "Fills the screen with a colour, black by default. Resets the clip and the text cursor.",
		Example: "cls(1)",
		Func:    drawFunc(func(c *vm.Call, g *gfx.Device) { g.Cls(c.Int(0)) }),
	}, {
		Name: "pset", Signature: "pset(x,y,[col])",
		Help:    "Draws one pixel.",
		Example: "pset(64,64,8)",
		Func:    func(c *vm.Call) { c.Machine.Gfx.Pset(c.Int(0), c.Int(1), penArg(c, 2)) },
	}, {
		Name: "pget", Signature: "pget(x,y)",
		Help:    "The colour of a pixel of the screen, or 0 outside it.",
		Example: "pset(5,5,12)\nprint(pget(5,5)) -- 12",
		Func:    func(c *vm.Call) { c.ReturnInt(c.Machine.Gfx.Pget(c.Int(0), c.Int(1))) },
	}, {
		Name: "camera", Signature: "camera([x],[y])",
		Help:    "Scrolls all later drawing, so that x,y is at the screen's top left; camera() undoes it. Returns the old x and y.",
		Example: "camera(100,0)\ncircfill(164,64,8,10) -- in the middle\ncamera()",
		Func: func(c *vm.Call) {
			x, y := c.Machine.Gfx.Camera(c.Int(0), c.Int(1))
			c.ReturnInt(x)
			c.ReturnInt(y)
		},
	}, {
		Name: "clip", Signature: "clip([x,y,w,h],[within])",
		Help:    "Limits drawing to a box of the screen, and to the old box too if within is true; clip() undoes it. Returns the old x, y, w and h.",
		Example: "clip(0,0,64,128)\ncircfill(64,64,30,8) -- its left half\nclip()",
		Func:    setClip,
	}}
}

func setClip(c *vm.Call) {
	g := c.Machine.Gfx
	old := g.ClipRect()
	if c.Len() < 4 {
		g.ResetClip()
	} else {
		g.Clip(c.Int(0), c.Int(1), c.Int(2), c.Int(3))
	}
	if c.Bool(4) {
		both := g.ClipRect().Intersect(old)
		g.Clip(both.Min.X, both.Min.Y, both.Dx(), both.Dy())
	}
	for _, p := range [...]image.Point{old.Min, old.Size()} {
		c.ReturnInt(p.X)
		c.ReturnInt(p.Y)
	}
}

// penArg returns the colour to draw with. Argument i, even nil, becomes the pen;
// without it the pen is used.
func penArg(c *vm.Call, i int) int {
	if i >= c.Len() {
		return c.Machine.Gfx.Pen()
	}
	return c.Machine.Gfx.SetPen(int32(c.Fix(i)))
}

// drawFunc makes a Func that draws, and then spends what that cost. A call that
// draws nothing still costs a little, so that a loop of them runs out of fuel in time.
func drawFunc(draw func(c *vm.Call, g *gfx.Device)) vm.Func {
	const minCycles = 4
	return func(c *vm.Call) {
		g := c.Machine.Gfx
		draw(c, g)
		c.Spend(minCycles + g.Cycles())
	}
}
