package api

import "github.com/fc/fc/lua/internal/vm"

// noItems names the built-in iterator that returns nothing. The dot keeps it out of the globals.
const noItems = "all.none"

func tableDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "pairs", Signature: "pairs(t)", Help: "Goes through a table's keys and values in a for loop: the list first, then the rest, oldest first.",
		Example: "for key,v in pairs({x=1,y=2}) do\n print(key..\"=\"..v)\nend",
		Func:    func(c *vm.Call) { startLoop(c, "__pairs", "next", vm.Nil) },
	}, {
		Name: "ipairs", Signature: "ipairs(t)", Help: "Goes through a list's positions and items in a for loop, up to the first nil.",
		Example: "for i,name in ipairs({\"ann\",\"bo\"}) do\n print(i..\" \"..name)\nend",
		Func:    func(c *vm.Call) { startLoop(c, "__ipairs", "inext", vm.Exact(0)) },
	}, {
		Name: "next", Signature: "next(t,[key])", Help: "The key after this one, or the first, and its value. It is nil at the end.",
		Example: "if next({})==nil then\n print(\"empty\")\nend",
		Func:    nextPair,
	}, {
		Name: "inext", Signature: "inext(t,[i])", Help: "The position after i, or the first, and its item. It is nil at the end.",
		Example: "for i,v in inext,{5,6} do\n print(i..\" \"..v)\nend",
		Func:    nextItem,
	}, {
		Name: "setmetatable", Signature: "setmetatable(t,meta)", Help: "Gives t a metatable, whose __index, __add and the like say how it behaves. Returns t.",
		Example: "enemy={hp=3}\nbat=setmetatable({},{__index=enemy})\nprint(bat.hp) --3",
		Func:    setMetatable,
	}, {
		Name: "getmetatable", Signature: "getmetatable(t)", Help: "The metatable of t, or nil.",
		Example: "meta={}\nprint(getmetatable(setmetatable({},meta))==meta)",
		Func:    getMetatable,
	}, {
		Name: "rawget", Signature: "rawget(t,key)", Help: "t[key] without __index.",
		Example: "print(rawget({hp=3},\"hp\")) --3",
		Func:    func(c *vm.Call) { c.Return(c.RawGet(tableArg(c, "rawget"), c.Arg(1))) },
	}, {
		Name: "rawset", Signature: "rawset(t,key,v)", Help: "t[key]=v without __newindex. Returns t.",
		Example: "t=rawset({},\"hp\",3)",
		Func: func(c *vm.Call) {
			c.RawSet(tableArg(c, "rawset"), c.Arg(1), c.Arg(2))
			c.Return(c.Arg(0))
		},
	}, {
		Name: "rawequal", Signature: "rawequal(a,b)", Help: "a==b without __eq.",
		Example: "print(rawequal({},{})) --false",
		Func:    func(c *vm.Call) { c.ReturnBool(c.RawEqual(c.Arg(0), c.Arg(1))) },
	}, {
		Name: "rawlen", Signature: "rawlen(t)", Help: "#t without __len.",
		Example: "print(rawlen({5,6})) --2",
		Func: func(c *vm.Call) {
			if s, ok := c.Arg(0).AsString(); ok {
				c.ReturnInt(len(s))
			} else {
				c.ReturnInt(tableArg(c, "rawlen").Len())
			}
		},
	}}
}

func tableArg(c *vm.Call, function string) *vm.Table {
	t := c.Table(0)
	if t == nil {
		c.Fail("%s needs a table, but was given a %s value", function, c.Arg(0).TypeName())
	}
	return t
}

func startLoop(c *vm.Call, event, iterator string, before vm.Value) {
	switch t := c.Arg(0); {
	case t.AsTable() == nil:
		c.Return(c.Builtin(noItems))
	case !t.Metamethod(event).IsNil():
		c.ReturnAll(append(c.CallbackAll(t.Metamethod(event), t), vm.Nil, vm.Nil, vm.Nil)[:3])
	default:
		c.Return(c.Builtin(iterator))
		c.Return(t)
		c.Return(before)
	}
}

func nextPair(c *vm.Call) {
	key, v := c.Next(tableArg(c, "next"), c.Arg(1))
	c.Return(key)
	if !key.IsNil() {
		c.Return(v)
	}
}

func nextItem(c *vm.Call) {
	at := c.Int(1) + 1
	if v := tableArg(c, "inext").At(at); v.IsNil() {
		c.Return(vm.Nil)
	} else {
		c.ReturnInt(at)
		c.Return(v)
	}
}

func setMetatable(c *vm.Call) {
	t := tableArg(c, "setmetatable")
	if c.Has(1) && c.Table(1) == nil {
		c.Fail("setmetatable: the metatable must be a table or nil, not a %s value", c.Arg(1).TypeName())
	}
	if !t.Value().Metamethod("__metatable").IsNil() {
		c.Fail("setmetatable: cannot change a protected metatable")
	}
	t.Meta = c.Table(1)
	c.Return(t.Value())
}

func getMetatable(c *vm.Call) {
	meta := c.Arg(0).Metamethod("__metatable")
	if t := c.Table(0); meta.IsNil() && t != nil && t.Meta != nil {
		meta = t.Meta.Value()
	}
	c.Return(meta)
}
