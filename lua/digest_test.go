package lua_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestDigestTellsStatesApart(t *testing.T) {
	// Each cart runs with n as 1 and as 2. It reads n from memory, so its text is the same.
	for name, code := range map[string]string{
		"a global":            "x=n()",
		"a top-level local":   "local x=n()",
		"a type":              "x=n()==1 and 1 or '1'",
		"the order of keys":   "t={} if n()==1 then t.a=1 t.b=1 else t.b=1 t.a=1 end",
		"a deleted key":       "t={a=1,b=1,c=1} k=n()==1 and 'a' or 'b' t.a,t.b=nil t.c=nil t[k]=1 k=nil",
		"a shared table":      "a,b={},{} c=n()==1 and a or b",
		"a metatable":         "t=setmetatable({},{x=n()})",
		"a built-in":          "f=n()==1 and sin or cos",
		"a function":          "do local a,b=function() end,function() end f=n()==1 and a or b end",
		"an upvalue":          "do local x=n() function f() return x end end",
		"a shared upvalue":    "do local x function f() return x end x=n() end",
		"an iterator":         "f=all{5,5,5} for i=1,n() do f() end",
		"a string's iterator": "f=all'aaa' for i=1,n() do f() end",
		"a coroutine's loop":  "co=cocreate(function() for i=1,9 do yield() end end) for i=1,n() do coresume(co) end",
		"a coroutine's place": "co=cocreate(function() yield() yield() end) for i=1,n() do coresume(co) end",
		"a paused call's ...": "co=cocreate(function(...) yield() end) coresume(co,n())",
		"a local in a loop":   "do local x=n() while true do flip() end end",
		"an object's field":   "o=spawn({sprite=1,hp=n()},0,0)",
		"a destroyed object":  "o=spawn({sprite=1},n(),0) destroy(o)",
		"a hitbox":            "box=spawn({sprite=1},0,0):hitbox{x=n()}",
		"a rule's function":   "do local x=n() cancel=on_collision_between('a','b',function() return x end) end",
		"the last address":    "for i=1,2 do tostring(i>n() and sin or i==1 and sin or cos) end",
	} {
		t.Run(name, func(t *testing.T) {
			after := func(n byte) [32]byte {
				g := luatest.Start(t, "function n() return @0x8000 end "+code)
				g.Mem[0x8000] = n
				must.Do(t, g.Play(1))
				g.Mem[0x8000] = 0
				return digest.Of(g.Program)
			}
			one := after(1)
			if after(1) != one {
				t.Error("two equal runs differ")
			}
			if after(2) == one {
				t.Error("different states have one digest")
			}
		})
	}
}

func TestDigestIgnoresThePoolOfThreads(t *testing.T) {
	after := func(code string) [32]byte {
		g := luatest.Start(t, "function f() for i=1,3 do yield() end end a,b=cocreate(f),cocreate(max) "+code)
		must.Do(t, g.Play(1))
		return digest.Of(g.Program)
	}
	if after("coresume(a) coresume(b)") != after("coresume(b) coresume(a)") {
		t.Error("a coroutine on a used thread differs from one on a new thread")
	}
}

func TestLookingAtTheStateChangesNothing(t *testing.T) {
	const code = `co=cocreate(function() while true do spawn({sprite=1},0,0) yield() end end)
		function _update() coresume(co) printh(stat(0)..' '..stat(1)*1e6) end`
	watched, alone := luatest.Start(t, code), luatest.Start(t, code)
	for range 5 {
		must.Do(t, watched.Play(1))
		must.Do(t, alone.Play(1))
		digest.Of(watched.Program)
		_, err := watched.Program.Prepare(luatest.Cart(t, "local extra=1 "+code))
		must.Do(t, err)
	}
	if a, b := watched.Printed(), alone.Printed(); a != b || digest.Of(watched.Program) != digest.Of(alone.Program) {
		t.Errorf("the runs differ; they printed\n%s\nand\n%s", a, b)
	}
}

func TestDigestIgnoresOptimisations(t *testing.T) {
	compare := func(t *testing.T, code string) {
		after := func(off compile.Optimisation) [32]byte {
			g, err := luatest.LoadWith(t, luatest.Cart(t, code), lua.NewWithout(off))
			must.Do(t, err)
			_ = g.Play(600) // The state after an error counts too.
			return digest.Of(g.Program)
		}
		if after(0) != after(^compile.Optimisation(0)) {
			t.Errorf("the digests differ after:\n%s", code)
		}
	}
	for seed := range programCount() {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { compare(t, generate(seed, true)) })
	}
	t.Run("a paused call", func(t *testing.T) {
		compare(t, "function wait(n) yield(n+1) end co=cocreate(function(a) wait(flr(a)*2) end) coresume(co,1)")
	})
	for _, k := range kernels(t) {
		t.Run(k.name, func(t *testing.T) { compare(t, strings.TrimSpace(k.code)+" result=work()") })
	}
}
