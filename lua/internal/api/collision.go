package api

import (
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/lua/internal/vm"
)

// collisionDecls are the tests that need no objects.
func collisionDecls() []vm.Decl {
	return extensions([]vm.Decl{{
		Name: "checkcol", Signature: "checkcol(ax,ay,bx,by,[aw,ah,bw,bh])",
		Help:    "Whether two boxes overlap, given their top left corners. They are 8x8 unless sizes follow. Edges that only meet do not count.",
		Example: "x,y,ex,ey=60,60,64,66\nif checkcol(x,y,ex,ey) then print(\"caught!\") end",
		Func: func(c *vm.Call) {
			if c.Table(0) != nil {
				c.Fail("checkcol takes numbers, as in checkcol(a.x,a.y,b.x,b.y); collision_between takes objects")
			}
			a := rectAt(vecArg(c, 0, "ax", "ay"), sizeArg(c, 4, "aw", "ah"))
			b := rectAt(vecArg(c, 2, "bx", "by"), sizeArg(c, 6, "bw", "bh"))
			c.ReturnBool(a.Overlaps(b))
		},
	}, {
		Name: "in_rect", Signature: "in_rect(x,y,cx,cy,w,h)",
		Help:    "Whether the point x,y is inside the rectangle whose centre is cx,cy. The edge is outside.",
		Example: "print(in_rect(70,64, 64,64,20,10)) -- true",
		Func: func(c *vm.Call) {
			c.ReturnBool(geom.InRect(vecArg(c, 0, "x", "y"), vecArg(c, 2, "cx", "cy"), vecArg(c, 4, "w", "h")))
		},
	}, {
		Name: "in_circ", Signature: "in_circ(x,y,cx,cy,r)",
		Help:    "Whether the point x,y is inside the circle. The edge is outside, and no distance overflows.",
		Example: "print(in_circ(300,0, 0,0,400)) -- true",
		Func: func(c *vm.Call) {
			point, centre, r := vecArg(c, 0, "x", "y"), vecArg(c, 2, "cx", "cy"), requiredNumberArg(c, 4, "r")
			c.ReturnBool(geom.InOval(point, centre, geom.Vec{X: r, Y: r}))
		},
	}, {
		Name: "in_oval", Signature: "in_oval(x,y,cx,cy,rx,ry)",
		Help:    "Whether the point x,y is inside the oval with radii rx and ry. The edge is outside.",
		Example: "print(in_oval(80,64, 64,64,20,5)) -- true",
		Func: func(c *vm.Call) {
			c.ReturnBool(geom.InOval(vecArg(c, 0, "x", "y"), vecArg(c, 2, "cx", "cy"), vecArg(c, 4, "rx", "ry")))
		},
	}, {
		Name: "sprcol", Signature: "sprcol(n1,x1,y1,n2,x2,y2,[w1,h1,flip_x1,flip_y1],[w2,h2,flip_x2,flip_y2])",
		Help:    "Whether two sprites, as spr would draw them, share a pixel that is not transparent.",
		Example: "sset(8,0,7) -- one pixel of sprite 1\nprint(sprcol(1,60,60, 1,61,60)) -- false",
		Func: worldQuery(func(c *vm.Call, w *world.World) {
			c.ReturnBool(w.StampsOverlap(stampArgs(c, 0, 6), stampArgs(c, 3, 10)))
		}),
	}, {
		Name: "mapcol", Signature: "mapcol(x,y,[w,h],[flag])",
		Help:    "Whether a box, 8x8 by default, overlaps a map tile that has a sprite flag, 0 by default. A tile with flag 6 counts by its pixels.",
		Example: "fset(1,0,true)\nmset(2,0,1)\nprint(mapcol(9,0)) -- true",
		Func: worldQuery(func(c *vm.Call, w *world.World) {
			c.ReturnBool(w.MapOverlaps(rectAt(vecArg(c, 0, "x", "y"), sizeArg(c, 2, "w", "h")), c.Int(4)))
		}),
	}})
}

// extensions marks declarations as ones that PICO-8 lacks.
func extensions(decls []vm.Decl) []vm.Decl {
	for i := range decls {
		decls[i].Extension = true
	}
	return decls
}

// worldFunc wraps a Func that uses the world, and spends fuel on the work that the world did.
func worldFunc(work func(c *vm.Call, w *world.World)) vm.Func {
	const minCycles = 4
	return func(c *vm.Call) {
		w := c.Machine.World
		work(c, w)
		c.Spend(minCycles + w.Cycles())
	}
}

// worldQuery is worldFunc for work that only reads the world, which is free unless it is metered.
func worldQuery(query func(c *vm.Call, w *world.World)) vm.Func {
	return worldFunc(func(c *vm.Call, w *world.World) { w.Metered(func() { query(c, w) }) })
}

// requiredNumberArg returns argument i, which must be a number. Reading anything else as 0 would make a
// collision test silently wrong.
func requiredNumberArg(c *vm.Call, i int, name string) float64 {
	n, ok := c.ToNumber(c.Arg(i))
	if !ok {
		c.Check(wrongType(name, "a number", c.Arg(i)))
	}
	return n
}

func vecArg(c *vm.Call, i int, x, y string) geom.Vec {
	return geom.Vec{X: requiredNumberArg(c, i, x), Y: requiredNumberArg(c, i+1, y)}
}

// sizeArg returns a sprite's size where the arguments are left out.
func sizeArg(c *vm.Call, i int, width, height string) geom.Vec {
	size := geom.Vec{X: dims.SpriteSize, Y: dims.SpriteSize}
	if c.Has(i) {
		size.X = requiredNumberArg(c, i, width)
	}
	if c.Has(i + 1) {
		size.Y = requiredNumberArg(c, i+1, height)
	}
	return size
}

func rectAt(corner, size geom.Vec) geom.Rect {
	return geom.Rect{X1: corner.X, Y1: corner.Y, X2: corner.X + size.X, Y2: corner.Y + size.Y}
}

// stampArgs reads a sprite and its position from the arguments at place, and its size and flips from those
// at options.
func stampArgs(c *vm.Call, place, options int) world.Stamp {
	return world.Stamp{
		Sprite: vm.Floor(requiredNumberArg(c, place, "each sprite")),
		At:     geom.Point{X: vm.Floor(requiredNumberArg(c, place+1, "each x")), Y: vm.Floor(requiredNumberArg(c, place+2, "each y"))},
		Size:   geom.Point{X: vm.Floor(c.FloatOr(options, 1) * dims.SpriteSize), Y: vm.Floor(c.FloatOr(options+1, 1) * dims.SpriteSize)},
		FlipX:  c.Bool(options + 2), FlipY: c.Bool(options + 3),
	}
}
