package api

import (
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

// maxOnceNames is more than a game could place and destroy.
const maxOnceNames = 1 << 18

func lifeDecls() []vm.Decl {
	const made = "o=spawn({sprite=1,tags={\"enemy\"}},60,60)\n"
	return unreserved(vm.Decl{
		Name: "on_spawn", Signature: "on_spawn(kind,fn)",
		Help: "Makes a rule: fn(o) is called for each new object of the kind, before spawn returns or the level starts, and at once for those already alive. " +
			"It returns a function that cancels the rule.",
		Example: "on_spawn(\"slime\",function(o)\n o.home_x=o.x\nend)",
		Func:    worldFunc(func(c *vm.Call, w *world.World) { addWatch(c, w, world.Spawned) }),
	}, vm.Decl{
		Name: "on_destroy", Signature: "on_destroy(kind,fn)",
		Help: "Makes a rule: fn(o) is called just before the game destroys an object of the kind, but not at a change of level or a reset. " +
			"It returns a function that cancels the rule.",
		Example: "on_destroy(\"pot\",function(o)\n spawn({sprite=3},o.x,o.y)\nend)",
		Func:    worldFunc(func(c *vm.Call, w *world.World) { addWatch(c, w, world.Destroying) }),
	}, vm.Decl{
		Name: "level_info", Signature: "level_info()",
		Help:    "The level that is loaded, as a new table {name,x,y,width,height,fields} in pixels, or nil.",
		Example: "level=level_info()\nif level then print(level.fields.title) end",
		Func:    worldFunc(levelInfo),
	}, vm.Decl{
		Name: "get_once", Signature: "get_once()",
		Help:    "A list of names, one for each placement with once = true that the game has destroyed. Save it, and give it to set_once later.",
		Example: "taken=get_once()\nprint(#taken)",
		Func:    worldFunc(func(c *vm.Call, w *world.World) { c.Return(stringList(c, w.Destroyed())) }),
	}, vm.Decl{
		Name: "set_once", Signature: "set_once([names])",
		Help:    "Replaces the list that get_once gives. Living objects that it names go at once, without on_destroy. Others come back when their level is next loaded.",
		Example: "set_once({\"cave/gold_key\"})",
		Func:    worldFunc(setOnce),
	}, method("get_kind", "", "The name of the object's definition, or nil if it was spawned from a table.",
		made+"if o:get_kind()==\"slime\" then sfx(1) end",
		func(c *vm.Call, o *world.Object) { returnName(c, p8scii.FromUTF8(o.Definition().Name)) },
	), method("get_id", "", "The id of the placement that made the object, or nil.",
		made+"if o:get_id()==\"north\" then sfx(1) end",
		func(c *vm.Call, o *world.Object) { returnName(c, o.ID()) },
	), method("get_tags", "", "A new list of the object's tags, in the order in which it got them.",
		made+"print(o:get_tags()[1]) -- enemy",
		func(c *vm.Call, o *world.Object) { c.Return(stringList(c, o.Tags())) },
	))
}

// returnName returns nil for an empty name.
func returnName(c *vm.Call, name string) {
	if name == "" {
		c.Return(vm.Nil)
		return
	}
	c.ReturnString(name)
}

// watchObserver calls the Lua function of on_spawn or on_destroy.
type watchObserver struct {
	vm       *vm.VM `digest:"-"`
	callback vm.Value
}

// Notify calls the function.
func (h *watchObserver) Notify(o *world.Object) error {
	_, err := h.vm.Invoke(h.callback, ObjectValue(h.vm, o))
	return err
}

func addWatch(c *vm.Call, w *world.World, event world.Event) {
	party, callback := partyValue(c, c.Arg(0), "the kind"), callbackArg(c, 1)
	c.Alloc(4 * vm.FunctionBytes)
	watch, err := w.AddWatch(party, event, &watchObserver{vm: c.VM, callback: callback})
	c.Check(err)
	canceller := &ruleCanceller{rule: watch, objects: [2]*world.Object{party.Object}}
	c.Return(c.NewGoClosure(canceller, canceller.cancel))
}

var levelKeys = stringValues("name", "x", "y", "width", "height", "fields")

func levelInfo(c *vm.Call, w *world.World) {
	if w.Level() < 0 {
		c.Return(vm.Nil)
		return
	}
	s, level, area := worldStateOf(c.VM), &w.Definitions().Levels[w.Level()], w.LevelArea()
	number := func(n int) vm.Value { return c.Number(float64(n)) }
	c.Return(record(c, levelKeys, vm.String(p8scii.FromUTF8(level.Name)), number(area.X1), number(area.Y1),
		number(area.X2-area.X1+1), number(area.Y2-area.Y1+1), s.dataValue(level.Fields)))
	s.payForData(c)
}

func setOnce(c *vm.Call, w *world.World) {
	var names []string
	if list := c.Table(0); list != nil {
		for _, value := range list.All {
			name, ok := value.AsString()
			if !ok {
				c.Check(wrongType("each name", "a string from get_once", value))
			}
			if len(names) == maxOnceNames {
				c.Fail("the list may have %d names", maxOnceNames)
			}
			names = append(names, name)
		}
	} else if c.Has(0) {
		c.Check(wrongType("the names", "a list from get_once", c.Arg(0)))
	}
	w.SetDestroyed(names)
}
