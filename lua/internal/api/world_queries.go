package api

import (
	"math"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

func queryDecls() []vm.Decl {
	return extensions([]vm.Decl{method("move", "dx,dy,[{top_down,slip,ignore,dry}]",
		"Moves as far as it can, sliding along solid tiles and objects tagged \"solid\". "+
			"It returns {left,right,top,bottom,object}: the sides on which it was stopped, and the object that stopped it. "+
			"top_down makes no side the floor, slip steps round a corner that is missed by so many pixels, ignore is a kind that does not stop it, "+
			"and with dry it stays and the result has the x,y that it would reach.",
		"o=spawn({sprite=1},60,60)\no.vy+=0.2\nif o:move(o.vx,o.vy).bottom then o.vy=0 end", move,
	), {
		Name: "objects_at", Signature: "objects_at(x,y,[kind])",
		Help:    "A list of the objects that a point is in, in spawn order.",
		Example: "spawn({sprite=1},60,60)\nprint(#objects_at(62,62)) -- 1",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			surchargeSearch(c)
			point := vecArg(c, 0, "x", "y")
			c.Return(objectList(c, func(list []*world.Object) []*world.Object { return w.ObjectsAt(list, point, kindArg(c, 2)) }))
		}),
	}, {
		Name: "objects_in", Signature: "objects_in(x,y,w,h,[kind])",
		Help:    "A list of the objects that overlap a box, in spawn order.",
		Example: "for e in all(objects_in(48,48,32,32,\"enemy\")) do destroy(e) end",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			surchargeSearch(c)
			area := rectAt(vecArg(c, 0, "x", "y"), vecArg(c, 2, "w", "h"))
			c.Return(objectList(c, func(list []*world.Object) []*world.Object { return w.ObjectsIn(list, area, kindArg(c, 4)) }))
		}),
	}, {
		Name: "raycast", Signature: "raycast(x1,y1,x2,y2,[kind],[plane])",
		Help: "The first object or solid tile on a line, as {x,y,distance,nx,ny} with object or tile_x,tile_y; nil if there is none. " +
			"It passes the objects that it starts in. Plane -1 ignores the tiles.",
		Example: "spawn({sprite=1},60,60)\nhit=raycast(0,64,127,64)\nline(0,64,hit and hit.x or 127,64,8)",
		Func:    worldFunc(raycast),
	}})
}

var (
	contactKeys = stringValues("left", "right", "top", "bottom", "object")
	dryKeys     = stringValues("left", "right", "top", "bottom", "object", "x", "y")
	rayKeys     = stringValues("x", "y", "distance", "nx", "ny", "object", "tile_x", "tile_y")
)

// surchargeSearch pays for the objects that a search may look at and pass over. How many
// those are depends on a cache, so the fuel goes by how many objects there are.
func surchargeSearch(c *vm.Call) {
	const objectsPerCycle = 12
	c.Machine.Surcharge(c.Machine.World.Count() / objectsPerCycle)
}

func move(c *vm.Call, o *world.Object) {
	surchargeSearch(c)
	options := moveOptions(c)
	contact, end, err := o.MoveWith(numberArg(c, 1, "dx"), numberArg(c, 2, "dy"), options)
	c.Check(err)
	side := func(s geom.Side) vm.Value { return vm.Bool(contact.Sides[s]) }
	keys := contactKeys
	if options.Dry {
		keys = dryKeys
	}
	c.Return(record(c, keys, side(geom.Left), side(geom.Right), side(geom.Top), side(geom.Bottom),
		ObjectValue(c.VM, contact.Object), c.Number(end.X), c.Number(end.Y)))
}

func moveOptions(c *vm.Call) world.MoveOptions {
	if !c.Has(3) {
		return world.MoveOptions{}
	}
	given := optionsArg(c, 3, "move", "top_down", "slip", "ignore", "dry")
	return world.MoveOptions{
		TopDown: given.get("top_down").Truth(), Slip: int(given.number("slip", 0, world.MaxSlip, 0)),
		Ignore: given.party("ignore"), Dry: given.get("dry").Truth(),
	}
}

func raycast(c *vm.Call, w *world.World) {
	// Clamping both ends to the range of positions keeps the arithmetic finite.
	end := func(v geom.Vec) geom.Vec {
		return geom.Vec{X: min(max(v.X, math.MinInt32), math.MaxInt32), Y: min(max(v.Y, math.MinInt32), math.MaxInt32)}
	}
	from, to := end(vecArg(c, 0, "x1", "y1")), end(vecArg(c, 2, "x2", "y2"))
	ray := geom.Ray{From: from, Along: to.Sub(from)}
	surchargeSearch(c)
	var hit world.RayHit
	var found bool
	w.Metered(func() { hit, found = w.Cast(ray, kindArg(c, 4), c.Int(5)) })
	if !found {
		c.Return(vm.Nil)
		return
	}
	at := ray.At(hit.Share)
	// A horizontal or vertical edge lies on a multiple of 1/65536, so rounding removes the error of the
	// division.
	number := func(n float64) vm.Value { return c.Number(math.Round(n*65536)/65536 + 0) }
	cellX, cellY := vm.Nil, vm.Nil
	if hit.Object == nil {
		cellX, cellY = number(float64(hit.Cell.X)), number(float64(hit.Cell.Y))
	}
	c.Return(record(c, rayKeys, number(at.X), number(at.Y), number(ray.Along.Len()*hit.Share),
		number(hit.Normal.X), number(hit.Normal.Y), ObjectValue(c.VM, hit.Object), cellX, cellY))
}
