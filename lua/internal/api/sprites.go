package api

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/lua/internal/vm"
)

func spriteDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "spr", Signature: "spr(n,x,y,[w,h],[flip_x],[flip_y])",
		Help:    "Draws sprite n with its top left at x,y. With w and h it draws a block of that many sprites.",
		Example: "spr(1,60,60)\nspr(2,80,56,2,2,true) -- 16x16, mirrored",
		Func: drawFunc(func(c *vm.Call, g *gfx.Device) {
			w, h := vm.Floor(c.FloatOr(3, 1)*dims.SpriteSize), vm.Floor(c.FloatOr(4, 1)*dims.SpriteSize)
			g.Spr(c.Int(0), c.Int(1), c.Int(2), w, h, c.Bool(5), c.Bool(6))
		}),
	}, {
		Name: "sspr", Signature: "sspr(sx,sy,sw,sh,x,y,[w,h],[flip_x],[flip_y])",
		Help:    "Draws sw by sh pixels of the sprite sheet, from sx,sy, stretched to w by h.",
		Example: "sspr(8,0,8,8,48,48,32,32) -- sprite 1, four times as large",
		Func: drawFunc(func(c *vm.Call, g *gfx.Device) {
			sw, sh := c.Int(2), c.Int(3)
			g.Sspr(c.Int(0), c.Int(1), sw, sh, c.Int(4), c.Int(5), c.IntOr(6, sw), c.IntOr(7, sh), c.Bool(8), c.Bool(9))
		}),
	}, {
		Name: "sget", Signature: "sget(x,y)",
		Help:    "The colour of a pixel of the sprite sheet, or 0 outside it.",
		Example: "print(sget(8,0)) -- the top left of sprite 1",
		Func:    func(c *vm.Call) { c.ReturnInt(c.Machine.Gfx.Sget(c.Int(0), c.Int(1))) },
	}, {
		Name: "sset", Signature: "sset(x,y,[col])",
		Help:    "Sets a pixel of the sprite sheet, until the cart is run again.",
		Example: "sset(8,0,10)\nspr(1,60,60)",
		Func: func(c *vm.Call) {
			g := c.Machine.Gfx
			g.Sset(c.Int(0), c.Int(1), c.IntOr(2, g.Pen()))
		},
	}, {
		Name: "fget", Signature: "fget(n,[flag])",
		Help:    "Whether sprite n has a flag, 0-7. Without a flag, all eight as a number.",
		Example: "if fget(mget(3,4),0) then print(\"a wall\") end",
		Func: func(c *vm.Call) {
			flags := c.Machine.Gfx.Fget(c.Int(0))
			if c.Len() >= 2 {
				c.ReturnBool(flags&flagArg(c, 1) != 0)
			} else {
				c.ReturnInt(int(flags))
			}
		},
	}, {
		Name: "fset", Signature: "fset(n,[flag],value)",
		Help:    "Turns a flag of sprite n on or off. Without a flag, sets all eight from a number.",
		Example: "fset(1,2,true)\nprint(fget(1)) -- 4",
		Func:    setFlags,
	}}
}

// flagArg returns the bit of a sprite flag, or 0 if there is no such flag.
func flagArg(c *vm.Call, i int) byte { return 1 << uint(c.Int(i)) }

func setFlags(c *vm.Call) {
	g, n := c.Machine.Gfx, c.Int(0)
	switch {
	case c.Len() < 3:
		g.Fset(n, byte(c.Int(1)))
	case c.Bool(2):
		g.Fset(n, g.Fget(n)|flagArg(c, 1))
	default:
		g.Fset(n, g.Fget(n)&^flagArg(c, 1))
	}
}
