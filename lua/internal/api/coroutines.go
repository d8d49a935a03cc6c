package api

import (
	"fmt"
	"strings"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

func coroutineDecls() []vm.Decl {
	return []vm.Decl{{
		Name: "cocreate", Signature: "cocreate(f)", Help: "A coroutine: a call of f that can pause at yield and go on at the next coresume.",
		Example: "scene=cocreate(function()\n print(\"one\")\n yield()\n print(\"two\")\nend)",
		Func: func(c *vm.Call) {
			if !c.Arg(0).IsFunction() {
				c.Fail("cocreate needs a function, but was given a %s value", c.Arg(0).TypeName())
			}
			c.Alloc(vm.FunctionBytes)
			c.Return(vm.NewCoroutine(c.Arg(0)))
		},
	}, {
		Name: "coresume", Signature: "coresume(co,...)",
		Help:    "Runs a coroutine to its next yield. Returns true and what it yielded, or false and a message: wrap it in assert to see errors.",
		Example: "co=cocreate(function(x)\n yield(x*2)\nend)\nok,v=assert(coresume(co,21))",
		Func:    func(c *vm.Call) { c.Resume(coroutineArg(c, "coresume"), c.Args[1:]) },
	}, {
		Name: "costatus", Signature: "costatus(co)", Help: "\"suspended\", \"running\", \"normal\" while it resumes another, or \"dead\".",
		Example: "co=cocreate(function() end)\ncoresume(co)\nprint(costatus(co)) --dead",
		Func:    func(c *vm.Call) { c.Return(c.Status(coroutineArg(c, "costatus"))) },
	}, {
		Name: "yield", Signature: "yield(...)", Help: "Pauses the coroutine, and returns what the next coresume is given. Outside one, it ends the frame.",
		Example: "function wait(frames)\n for i=1,frames do yield() end\nend",
	}, {
		Name: "assert", Signature: "assert(condition,[message])", Help: "Stops the cart with an error if the condition is false or nil, and otherwise returns its arguments.",
		Example: "lives=3\nassert(lives>=0,\"lives went negative\")",
		Func: func(c *vm.Call) {
			if !c.Bool(0) {
				c.FailAssert(c.Arg(1))
			}
			c.ReturnAll(c.Args)
		},
	}, {
		Name: "trace", Signature: "trace([co],[message],[skip])", Help: "The calls that are under way, here or in a coroutine, as text that starts with the message.",
		Example: "function jump()\n printh(trace(\"who jumped?\"))\nend\njump()",
		Func:    traceCalls,
	}}
}

func coroutineArg(c *vm.Call, function string) *vm.Coroutine {
	co := c.Arg(0).AsCoroutine()
	if co == nil {
		c.Fail("%s needs a coroutine from cocreate, but was given a %s value", function, c.Arg(0).TypeName())
	}
	return co
}

func traceCalls(c *vm.Call) {
	const callCycles = 256
	co, first := c.Arg(0).AsCoroutine(), 0
	if co != nil {
		first++
	}
	var text strings.Builder
	if message, ok := c.Str(first); ok {
		text.WriteString(message + "\n")
	}
	text.WriteString("stack traceback:")
	calls := c.Trace(co)
	c.Spend(callCycles * len(calls))
	for _, call := range calls[min(max(c.Int(first+1)-1, 0), len(calls)):] {
		text.WriteString(p8scii.FromUTF8(fmt.Sprintf("\n in %s (%s)", call.Name, call.Pos)))
	}
	c.Return(c.NewString(text.String()))
}
