package api

import (
	"errors"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/lua/internal/vm"
)

// The costs of finding a script's variable or function by its name, and of suggesting another.
const scriptNameCycles, scriptHintCycles = 8, 10000

func scriptDecls() []vm.Decl {
	const made = "o=spawn({sprite=1},60,60)\n"
	return extensions([]vm.Decl{{
		Name: "hc_get", Signature: "hc_get(name)",
		Help:    `A script's register or constant: "U0", "_FrameCounter", or an alias with or without its underscore.`,
		Example: `print(hc_get("U0"))`,
		Func:    worldFunc(func(c *vm.Call, _ *world.World) { getVariable(c, nil, 0) }),
	}, {
		Name: "hc_set", Signature: "hc_set(name,value)",
		Help:    "Sets a script's register. A number is rounded down, true and false are 1 and 0, and an object becomes a pointer to it.",
		Example: `hc_set("U0",hc_get("U0")+10)`,
		Func:    worldFunc(func(c *vm.Call, _ *world.World) { setVariable(c, nil, 0) }),
	}, {
		Name: "hc_call", Signature: "hc_call(function,[object],...)",
		Help: "Runs a script function by its name, with a current object if one is given and a value for each of its parameters, and returns its result. " +
			"If it waits, hc_call returns nothing and the rest runs in later frames.",
		Example: "print(hc_call(\"Bonus\",100)) -- 100\n__hcscript__\n~Function Bonus :Points\n  ~Eval U0 += _Points\n  ~Return U0\n~EndFunction",
		Func:    worldFunc(callFunction),
	}, {
		Name: "hc_object", Signature: "hc_object(name)",
		Help:    "The living object that a script's register points to, or nil.",
		Example: made + "hc_set(\"U1\",o)\nhc_object(\"U1\").x=10",
		Func: worldFunc(func(c *vm.Call, w *world.World) {
			pointer, err := scriptOf(c).Get(nil, scriptName(c, 0))
			checkScript(c, err)
			c.Return(ObjectValue(c.VM, w.ByPointer(pointer)))
		}),
	},
		method("get", "name", `One of the object's script variables: "E2", a player's "a5", a built-in one or an alias.`,
			made+`print(o:get("E2"))`, func(c *vm.Call, o *world.Object) { getVariable(c, o, 1) }),
		method("set", "name,value", "Sets one of the object's script variables, as hc_set does a register.",
			made+`o:set("E2",3)`, func(c *vm.Call, o *world.Object) { setVariable(c, o, 1) }),
	})
}

func scriptOf(c *vm.Call) console.Script {
	if c.Machine.Script == nil {
		c.Fail("this console runs no Headcannon script")
	}
	c.Spend(scriptNameCycles)
	return c.Machine.Script
}

func checkScript(c *vm.Call, err error) {
	if _, fromInside := errors.AsType[*source.Error](err); err != nil && !fromInside {
		c.Spend(scriptHintCycles)
	}
	c.Check(err)
}

func scriptName(c *vm.Call, i int) string {
	name, ok := c.Arg(i).AsString()
	if !ok {
		c.Check(wrongType("the name", "a string", c.Arg(i)))
	}
	return displayName(name)
}

func getVariable(c *vm.Call, o *world.Object, nameAt int) {
	n, err := scriptOf(c).Get(o, scriptName(c, nameAt))
	checkScript(c, err)
	c.ReturnInt(int(n))
}

func setVariable(c *vm.Call, o *world.Object, nameAt int) {
	checkScript(c, scriptOf(c).Set(o, scriptName(c, nameAt), scriptValue(c, c.Arg(nameAt+1))))
}

func scriptValue(c *vm.Call, v vm.Value) int32 {
	if o := asObject(v); o != nil {
		return o.Pointer()
	}
	switch {
	case v.Same(vm.Bool(true)):
		return 1
	case v.Same(vm.Bool(false)):
		return 0
	}
	n, err := numberValue(c.VM, "the value", v)
	c.Check(err)
	return int32(vm.Floor(n))
}

// caller is a console.Script whose functions take values and give results.
type caller interface {
	CallWith(name string, current *world.Object, meant bool, pass func() []int32) (result int32, ok bool, err error)
}

func callFunction(c *vm.Call, _ *world.World) {
	// The object may be left out before a number or a boolean.
	current, first := asObject(c.Arg(1)), 2
	switch kind := c.Arg(1).TypeName(); {
	case kind == "number" || kind == "boolean":
		first = 1
	case current == nil && c.Has(1):
		c.Check(wrongType("the second argument", "an object", c.Arg(1)))
	}
	script, name := scriptOf(c), scriptName(c, 0)
	full, ok := script.(caller)
	if !ok {
		checkScript(c, script.CallFunction(name, current))
		return
	}
	result, ok, err := full.CallWith(name, current, first == 1, func() (values []int32) {
		for i := first; i < c.Len(); i++ {
			values = append(values, scriptValue(c, c.Arg(i)))
		}
		return values
	})
	checkScript(c, err)
	if ok {
		c.ReturnInt(int(result))
	}
}
