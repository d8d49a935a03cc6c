package api

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

func ruleDecls() []vm.Decl {
	return extensions([]vm.Decl{{
		Name: "collision_between", Signature: "collision_between(a,b,[box_a,box_b])",
		Help: "Whether two things share area now. Each is an object, measured as it is drawn, or a table {x=,y=,width=,height=}. " +
			"A box is \"main\" (the default), \"attack\" or \"hurt\".",
		Example: "hero=spawn({sprite=1},60,60)\ndoor={x=64,y=56,width=8,height=16}\nprint(collision_between(hero,door)) -- true",
		Func:    worldQuery(collisionBetween),
	}, {
		Name: "on_collision_between", Signature: "on_collision_between(a,b,fn,[when])",
		Help: "Makes a rule: fn(a,b,side) is called for each touching pair, where a and b are kinds or objects. " +
			"when is \"touching\" (the default), \"start\" or \"end\", or a table such as {when=\"start\",boxes={\"attack\",\"hurt\"}}. " +
			"It returns a function that cancels the rule.",
		Example: "on_collision_between(\"shot\",\"enemy\",function(shot,enemy)\n destroy(shot)\n destroy(enemy)\nend)",
		Func:    worldFunc(func(c *vm.Call, _ *world.World) { addRule(c, partyArg(c, 0), false) }),
	}, method("on_collision_with", "kind,fn,[when]",
		"Makes a rule for this object alone: fn(other,side) is called for each object of the kind that it touches. The rule ends with the object.",
		"hero=spawn({sprite=1},60,60)\nhero:on_collision_with(\"coin\",function(coin)\n destroy(coin)\nend)",
		func(c *vm.Call, o *world.Object) { addRule(c, world.Party{Object: o}, true) }),
	})
}

func collisionBetween(c *vm.Call, _ *world.World) {
	boxA, boxB := boxArg(c, 2), boxArg(c, 3)
	switch a, b := asObject(c.Arg(0)), asObject(c.Arg(1)); {
	case a != nil && b != nil:
		c.ReturnBool(world.BoxesTouch(a, boxA, b, boxB))
	case a != nil:
		c.ReturnBool(a.BoxOverlaps(boxA, areaArg(c, 1)))
	case b != nil:
		c.ReturnBool(b.BoxOverlaps(boxB, areaArg(c, 0)))
	default:
		c.ReturnBool(areaArg(c, 0).Overlaps(areaArg(c, 1)))
	}
}

// boxArg takes anything but a string for the default, since carts that were written
// before there were boxes may pass anything there.
func boxArg(c *vm.Call, i int) world.BoxType {
	if _, isString := c.Arg(i).AsString(); !isString {
		return world.Main
	}
	return boxValue(c, c.Arg(i))
}

var areaKeys = stringValues("x", "y", "width", "height")

func areaArg(c *vm.Call, i int) geom.Rect {
	t := c.Table(i)
	if t == nil {
		c.Check(wrongType("each of the two", "an object or {x=,y=,width=,height=}", c.Arg(i)))
	} else if _, ok := t.Host.(*hitboxHost); ok {
		c.Fail("give the object, not its hitbox")
	}
	var n [4]float64
	for k, key := range areaKeys {
		value := t.Get(key)
		if value.IsNil() {
			value = c.Index(t.Value(), key)
		}
		var ok bool
		if n[k], ok = c.ToNumber(value); !ok {
			c.Check(wrongType("the rectangle's "+c.Tostr(key), "a number", value))
		}
	}
	return rectAt(geom.Vec{X: n[0], Y: n[1]}, geom.Vec{X: n[2], Y: n[3]})
}

func partyArg(c *vm.Call, i int) world.Party {
	return partyValue(c, c.Arg(i), "each side of a rule")
}

func callbackArg(c *vm.Call, i int) vm.Value {
	callback := c.Arg(i)
	if !callback.IsFunction() && callback.Metamethod("__call").IsNil() {
		c.Check(wrongType("what a rule calls", "a function", callback))
	}
	return callback
}

// ruleOptions reads a rule's last argument, which is its when or a table of that and its boxes.
func ruleOptions(c *vm.Call, i int) (when world.When, first, second world.BoxType) {
	whenValue := c.Arg(i)
	if c.Table(i) != nil {
		given := optionsArg(c, i, "a rule", "when", "boxes")
		whenValue = given.get("when")
		if boxes := given.get("boxes"); !boxes.IsNil() {
			list := boxes.AsTable()
			if list == nil || list.Len() != 2 {
				c.Fail("boxes must be a list of two, such as {\"attack\",\"hurt\"}")
			}
			first, second = boxValue(c, list.At(1)), boxValue(c, list.At(2))
		}
	}
	if whenValue.IsNil() {
		return world.WhileTouching, first, second
	}
	n, err := enumValue("when", whenValue, whenNames)
	c.Check(err)
	return world.When(n), first, second
}

// The names of world.When and of geom.Side, by their numbers.
var (
	whenNames = []string{"touching", "start", "end"}
	sideNames = stringValues(geom.Right.String(), geom.Left.String(), geom.Bottom.String(), geom.Top.String())
)

// ruleHandler calls a rule's Lua function.
type ruleHandler struct {
	vm       *vm.VM `digest:"-"`
	callback vm.Value
	// omitSelf leaves the first object out of the arguments.
	omitSelf  bool
	createdAt source.Pos
}

func addRule(c *vm.Call, first world.Party, omitSelf bool) {
	second, handler := partyArg(c, 1), &ruleHandler{vm: worldStateOf(c.VM).vm, callback: callbackArg(c, 2), omitSelf: omitSelf}
	var when world.When
	when, first.Box, second.Box = ruleOptions(c, 3)
	// The place is needed only for Blame. Finding it is slow, and one object's rule never has too many pairs.
	if !omitSelf {
		if calls := c.Trace(nil); len(calls) > 0 {
			handler.createdAt = calls[0].Pos
		}
	}
	c.Alloc(4 * vm.FunctionBytes)
	rule, err := c.Machine.World.AddRule(first, second, when, handler)
	c.Check(err)
	canceller := &ruleCanceller{rule: rule, objects: [...]*world.Object{first.Object, second.Object}}
	c.Return(c.NewGoClosure(canceller, canceller.cancel))
}

// ruleCanceller is the state of the function that cancels a rule.
type ruleCanceller struct {
	rule interface{ Cancel() }
	// objects are those that the rule names, which it keeps alive even after it has ended.
	objects [2]*world.Object
}

func (r *ruleCanceller) cancel(*vm.Call) { r.rule.Cancel() }

// VisitValues implements vm.Container.
func (r *ruleCanceller) VisitValues(visit func(vm.Value)) {
	for _, o := range r.objects {
		visitObject(o, visit)
	}
}

// Meet calls the function.
func (h *ruleHandler) Meet(a, b *world.Object, side geom.Side) (err error) {
	if h.omitSelf {
		_, err = h.vm.Invoke(h.callback, ObjectValue(h.vm, b), sideNames[side])
	} else {
		_, err = h.vm.Invoke(h.callback, ObjectValue(h.vm, a), ObjectValue(h.vm, b), sideNames[side])
	}
	return err
}

// Blame places an error at the line that made the rule.
func (h *ruleHandler) Blame(err error) error {
	if h.createdAt == (source.Pos{}) {
		return source.Errorf(source.Pos{File: h.vm.Machine.Cart.Name}, "the collision rules: %v", err)
	}
	return source.Errorf(h.createdAt, "this collision rule: %v", err)
}
