package api

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/lua/internal/vm"
)

func printDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "print", Signature: "print(text,[x,y],[col])",
		Help:    "Draws text with its top left at x,y, or else at the cursor. Returns the x and y at which it ends.",
		Example: "print(\"score \"..10,2,2,7)\nwidth=print(\"hello\",0,-20) -- off the screen, to measure it\nprint(\"hello\",64-width/2,60)",
		Func:    drawFunc(drawText),
	}, {
		Name: "cursor", Signature: "cursor([x,y],[col])",
		Help:    "Sets where print goes on when it is given no position. Returns the old x, y and pen.",
		Example: "cursor(20,20,10)\nprint(\"one\")\nprint(\"two\")",
		Func: func(c *vm.Call) {
			g := c.Machine.Gfx
			x, y := g.Cursor(c.Int(0), c.Int(1))
			c.ReturnInt(x)
			c.ReturnInt(y)
			c.ReturnInt(g.Pen())
			penArg(c, 2)
		},
	}}
}

func drawText(c *vm.Call, g *gfx.Device) {
	if c.Len() == 0 {
		return
	}
	var (
		text          = c.Text(0)
		right, bottom int
		err           error
	)
	if c.Len() >= 3 {
		penArg(c, 3)
		right, bottom, err = g.PrintAt(text, c.Int(1), c.Int(2))
	} else {
		penArg(c, 1)
		right, bottom, err = g.PrintAtCursor(text)
	}
	c.Check(err)
	c.ReturnInt(right)
	c.ReturnInt(bottom)
}
