package api

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/vm"
)

func worldDecls() []vm.Decl {
	return extensions([]vm.Decl{{
		Name: "spawn", Signature: "spawn(kind,x,y,[fields])",
		Help: "Makes an object and returns it. kind is a definition's name, or a table: {sprite=1}, {text=\"hi\"} or {width=,height=,color=}. " +
			"That table and fields may hold tags and any other fields.",
		Example: "bat=spawn({sprite=2,tags={\"enemy\"},hp=3},64,20)\nbat.vy=0.5",
		Func:    worldFunc(spawn),
	}, {
		Name: "destroy", Signature: "destroy(o)",
		Help:    "Ends an object, with its children and its rules. Its fields can still be read. It does nothing to nil or to one that has ended.",
		Example: "o=spawn({sprite=1},0,0)\ndestroy(o)",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			if o := asObject(c.Arg(0)); o != nil {
				o.Destroy()
				c.Check(w.DestroyError())
			} else if c.Has(0) {
				c.Check(wrongType("what is destroyed", "an object from spawn", c.Arg(0)))
			}
		}),
	}, {
		Name: "objects", Signature: "objects([kind])",
		Help:    "A new list of the living objects, in spawn order. A kind is a definition's name, a tag, a placement's id, or a table that objects were spawned from.",
		Example: "for e in all(objects(\"enemy\")) do e.y+=1 end",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			c.Return(objectList(c, func(list []*world.Object) []*world.Object { return w.Objects(list, kindArg(c, 0)) }))
		}),
	}, {
		Name: "draw_world", Signature: "draw_world()",
		Help:    "Clears the screen, follows player 0, and draws the map and the objects. A cart with objects and no _draw does this by itself.",
		Example: "function _draw()\n draw_world()\n circ(64,64,20,7)\nend",
		Func:    worldFunc(func(c *vm.Call, w *world.World) { c.Check(w.Draw()) }),
	}, {
		Name: "draw_objects", Signature: "draw_objects()",
		Help:    "Draws the visible objects by priority, under the current camera and palette.",
		Example: "function _draw()\n cls(1)\n draw_objects()\nend",
		Func:    worldFunc(func(c *vm.Call, w *world.World) { c.Check(w.DrawObjects()) }),
	}, {
		Name: "load_level", Signature: "load_level(name)",
		Help:    "At the end of the frame, replaces the objects with the placements of a level in __objects__. Rules, registers and objects with keep = true stay.",
		Example: "function enter_cave()\n load_level(\"cave\")\nend",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			c.Check(w.LoadLevel(namedArg(c, 0, "level", w.Definitions().Levels, func(l *cart.Level) string { return l.Name })))
		}),
	}, {
		Name: "get_level", Signature: "get_level()",
		Help:    "The name of the level that is loaded, or nil.",
		Example: "function restart()\n load_level(get_level())\nend",
		Func: func(c *vm.Call) {
			w := c.Machine.World
			if w.Level() >= 0 {
				c.ReturnString(p8scii.FromUTF8(w.Definitions().Levels[w.Level()].Name))
			} else {
				c.Return(vm.Nil)
			}
		},
	}, {
		Name: "reset_world", Signature: "reset_world()",
		Help:    "Destroys every object, cancels every rule, ends a pause, and forgets what was to be placed only once.",
		Example: "function new_game()\n reset_world()\n hero=spawn({sprite=1},60,60)\nend\nnew_game()",
		Func:    worldFunc(func(_ *vm.Call, w *world.World) { w.Reset() }),
	}, {
		Name: "pause_world", Signature: "pause_world([on])",
		Help:    "Holds the objects and rules, or with false lets them go on. _update and _draw still run.",
		Example: "if btnp(🅾️) then\n paused=not paused\n pause_world(paused)\nend",
		Func:    func(c *vm.Call) { c.Machine.World.Paused = c.Len() == 0 || c.Bool(0) },
	}})
}

func spawn(c *vm.Call, w *world.World) {
	x, y := numberArg(c, 1, "x"), numberArg(c, 2, "y")
	spec, fields := c.Table(0), c.Table(3)
	_, named := c.Arg(0).AsString()
	switch {
	case spec == nil && !named || asObject(c.Arg(0)) != nil:
		c.Fail("spawn needs a definition's name, or a table such as {sprite=1}")
	case fields == nil && c.Has(3):
		c.Check(wrongType("the fields", "a table", c.Arg(3)))
	}
	c.Alloc(objectBytes)
	c.AllocOverhead(objectBytes)
	var o *world.Object
	var err error
	if named {
		o, err = w.Create(namedArg(c, 0, "object", w.Definitions().Definitions, func(d *cart.Definition) string { return d.Name }), x, y)
	} else {
		o, err = w.SpawnBlank(x, y)
	}
	c.Check(err)
	host := hostOf(c.VM, o)
	if err := cmp.Or(host.setAppearance(spec), host.copyFields(spec), host.copyFields(fields), host.joinTableKind(spec)); err != nil {
		o.Discard()
		c.Check(err)
	}
	// The arguments win over an x and y in the tables.
	for axis, at := range [...]float64{x, y} {
		if c.Has(1 + axis) {
			o.Place(world.Axis(axis), at)
		}
	}
	host.state.payForData(c)
	c.Check(o.Announce())
	c.Return(host.table.Value())
}

// setAppearance gives an object that is spawned from a table its picture. It runs before the other fields
// are copied, since they may resize it.
func (h *objectHost) setAppearance(spec *vm.Table) error {
	if spec == nil {
		return nil
	}
	has := func(name string) bool { return !spec.Field(name).IsNil() }
	switch {
	case has("sprite") && has("text"):
		return errors.New("an object shows a sprite or a text, not both; keep words to say in a field of another name")
	case has("sprite"):
		return h.setSprite(spec.Field("sprite"))
	case has("text"):
		return h.setText(spec.Field("text"))
	case has("width") || has("height") || has("color"):
		shape, _ := spec.Field("shape").AsString()
		h.object.SetSize(dims.SpriteSize, dims.SpriteSize)
		h.object.SetPanel(shape == "oval")
	default:
		return misspeltSprite(spec)
	}
	return nil
}

// misspeltSprite catches {sprit=1}, which would make an object that shows and touches nothing.
func misspeltSprite(spec *vm.Table) error {
	for key, value := range spec.All {
		name, _ := key.AsString()
		if hint := spell.Hint(displayName(name), []string{"sprite"}); hint != "" && value.TypeName() == "number" {
			return fmt.Errorf("this object has no picture, but it has a field '%s'%s", displayName(name), hint)
		}
	}
	return nil
}

// copyFields copies a table's fields and metatable to the object.
func (h *objectHost) copyFields(fields *vm.Table) error {
	if fields == nil {
		return nil
	}
	if fields.Meta != nil {
		h.table.Meta = fields.Meta
	}
	v := h.state.vm
	for key, value := range fields.All {
		name, _ := key.AsString()
		taken, err := true, error(nil)
		switch name {
		case "tags":
			err = h.addTags(value)
		case "alive":
		default:
			taken, err = h.Set(name, value)
		}
		if err != nil {
			return err
		}
		if !taken {
			v.RawSet(&h.table, key, value)
		}
	}
	return nil
}

func (h *objectHost) addTags(tags vm.Value) error {
	if tag, ok := tags.AsString(); ok {
		return h.object.Tag(tag)
	}
	list := tags.AsTable()
	if list == nil {
		return wrongType("tags", "a list such as {\"enemy\"}", tags)
	}
	for _, value := range list.All {
		tag, ok := value.AsString()
		if !ok {
			return wrongType("a tag", "a string", value)
		}
		if err := h.object.Tag(tag); err != nil {
			return err
		}
	}
	return nil
}
