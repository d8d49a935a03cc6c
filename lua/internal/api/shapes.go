package api

import (
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/lua/internal/vm"
)

func shapeDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "line", Signature: "line(x0,y0,[x1,y1],[col])",
		Help:    "Draws a line. With one point it goes on from the end of the last line; line() starts afresh.",
		Example: "line(10,10,100,40,12)\nline(60,90)\nline(10,10)",
		Func:    drawFunc(drawLine),
	}, {
		Name: "rect", Signature: "rect(x0,y0,x1,y1,[col])",
		Help:    "Draws the outline of a rectangle between two corners, both included.",
		Example: "rect(0,0,127,127,7)",
		Func:    cornersFunc((*gfx.Device).Rect),
	}, {
		Name: "rectfill", Signature: "rectfill(x0,y0,x1,y1,[col])",
		Help:    "Draws a filled rectangle between two corners, both included.",
		Example: "rectfill(0,100,127,127,3)",
		Func:    cornersFunc((*gfx.Device).RectFill),
	}, {
		Name: "rrect", Signature: "rrect(x,y,w,h,[r],[col])",
		Help:    "Draws the outline of a rectangle, w by h pixels, with corners of radius r.",
		Example: "rrect(24,48,80,32,4,7)",
		Func:    roundRectFunc((*gfx.Device).RRect),
	}, {
		Name: "rrectfill", Signature: "rrectfill(x,y,w,h,[r],[col])",
		Help:    "Draws a filled rectangle, w by h pixels, with corners of radius r.",
		Example: "rrectfill(24,48,80,32,4,2)",
		Func:    roundRectFunc((*gfx.Device).RRectFill),
	}, {
		Name: "circ", Signature: "circ(x,y,[r],[col])",
		Help:    "Draws the outline of a circle about x,y. The radius is 4 by default.",
		Example: "circ(64,64,20,12)",
		Func:    circleFunc(false),
	}, {
		Name: "circfill", Signature: "circfill(x,y,[r],[col])",
		Help:    "Draws a filled circle about x,y. The radius is 4 by default.",
		Example: "circfill(64,64,20,10)",
		Func:    circleFunc(true),
	}, {
		Name: "oval", Signature: "oval(x0,y0,x1,y1,[col])",
		Help:    "Draws the outline of the ellipse that fits between two corners.",
		Example: "oval(24,48,103,79,14)",
		Func:    cornersFunc((*gfx.Device).Oval),
	}, {
		Name: "ovalfill", Signature: "ovalfill(x0,y0,x1,y1,[col])",
		Help:    "Draws the filled ellipse that fits between two corners.",
		Example: "ovalfill(24,48,103,79,14)",
		Func:    cornersFunc((*gfx.Device).OvalFill),
	}}
}

func drawLine(c *vm.Call, g *gfx.Device) {
	switch c.Len() {
	case 0, 1:
		penArg(c, 0)
		g.BreakLine()
	case 2, 3:
		g.LineTo(c.Int(0), c.Int(1), penArg(c, 2))
	default:
		g.Line(c.Int(0), c.Int(1), c.Int(2), c.Int(3), penArg(c, 4))
	}
}

func cornersFunc(draw func(g *gfx.Device, x0, y0, x1, y1, color int)) vm.Func {
	return drawFunc(func(c *vm.Call, g *gfx.Device) {
		draw(g, c.Int(0), c.Int(1), c.Int(2), c.Int(3), penArg(c, 4))
	})
}

func roundRectFunc(draw func(g *gfx.Device, x, y, w, h, radius, color int)) vm.Func {
	return drawFunc(func(c *vm.Call, g *gfx.Device) {
		draw(g, c.Int(0), c.Int(1), c.Int(2), c.Int(3), c.Int(4), penArg(c, 5))
	})
}

func circleFunc(filled bool) vm.Func {
	const defaultRadius = 4
	return drawFunc(func(c *vm.Call, g *gfx.Device) {
		g.Circle(c.Int(0), c.Int(1), vm.Floor(c.FloatOr(2, defaultRadius)*2), penArg(c, 3), filled)
	})
}
