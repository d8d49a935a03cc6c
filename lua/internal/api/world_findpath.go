package api

import (
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

func findPathDecls() []vm.Decl {
	return unreserved(vm.Decl{
		Name: "find_path", Signature: "find_path(o,x,y,[{ignore,near}])",
		Help: "A short list of points {x=,y=} by which o can reach x,y round solid tiles and objects, or nil. o:move to each in turn arrives. " +
			"ignore is a kind that it may go through, and near lets it end up to so many pixels from a goal where o does not fit.",
		Example: "o=spawn({sprite=1},8,8)\nfor p in all(find_path(o,96,40)) do\n o:move(p.x-o.x,p.y-o.y)\nend",
		Func:    worldFunc(findPath),
	})
}

func findPath(c *vm.Call, _ *world.World) {
	o := asObject(c.Arg(0))
	if o == nil {
		c.Check(wrongType("what a path is found for", "an object from spawn", c.Arg(0)))
	}
	goal := vecArg(c, 1, "x", "y")
	for i, name := range [...]string{"x", "y"} {
		numberArg(c, 1+i, name) // It rejects nan.
	}
	if c.Has(3) && c.Table(3) == nil {
		c.Check(wrongType("the options", "a table, such as {ignore=\"enemy\"}", c.Arg(3)))
	}
	given := optionsArg(c, 3, "find_path", "ignore", "near")
	near := int(given.number("near", 0, world.MaxPathNear, 0))
	s := worldStateOf(c.VM)
	path, found := o.FindPath(s.path[:0], goal, world.PathOptions{Ignore: given.party("ignore"), Near: near})
	s.path = path
	if !found {
		c.Return(vm.Nil)
		return
	}
	c.Alloc(vm.TableBytes + len(path)*(vm.ItemBytes+vm.TableBytes+2*vm.FieldBytes))
	layout, points := vm.NewLayout([]vm.Value{c.Intern("x"), c.Intern("y")}), make([]vm.Value, len(path))
	for i, p := range path {
		point := layout.New([]vm.Value{c.Number(p.X), c.Number(p.Y)})
		points[i] = point.Value()
	}
	c.Return(vm.NewList(points).Value())
}
