package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestSwap(t *testing.T) {
	// GenericFor cart runs three frames, has its text edited, and prints one frame more.
	for name, c := range map[string]struct{ code, from, to, want string }{
		"a function changes and a global stays": {
			"x=0 function _update() x+=1 printh(x) end", "x+=1", "x+=10", "13"},
		"a top-level local stays": {
			"local x=0 local function step() x+=1 end function _update() step() printh(x) end", "x+=1", "x+=10", "13"},
		"an edited value takes effect": {
			"local x,speed=0,1 function _update() x+=speed printh(x) end", "0,1", "0,5", "8"},
		"an edited field takes effect and the others stay": {
			"p={x=0,top={speed=1}} function _update() p.x+=p.top.speed printh(p.x) end", "speed=1", "speed=5", "8"},
		"an edited list is made again": {
			"t={1,2} function _update() printh(#t) end", "1,2", "1,2,3", "3"},
		"new variables and calls run": {
			"x=0 function _update() x+=1 printh(x..tostr(y)..@0x4300) end", "x=0", "x=0 y='new' poke(0x4300,7)", "4new7"},
		"comments and layout change nothing": {
			"x=0 t={} add(t,1) function _update() x+=1 printh(x..#t) end", "x=0 t={} add(t,1)", "x = 0 --start\nt={ }\nadd( t,1 )", "41"},
		"_init does not run again": {
			"function _init() x=0 end function _update() x+=1 printh(x) end", "x=0", "x=100", "4"},
		"a stored function changes and is still the same one": {
			"function play() printh('a'..tostr(state==play)) end state=play function _update() state() end", "'a'", "'b'", "btrue"},
		"a closure keeps its variables": {
			"function make() local n,by=0,1 return function() n+=by return n end end f=make() function _update() printh(f()) end",
			"n+=by return n", "n=by*100+n return n", "103"},
		"a closure that needs a new variable stays as it was": {
			"function make(by) local n=0 return function() n+=1 return n end end f=make(5) function _update() printh(f()) end",
			"n+=1", "n+=by", "4"},
		"a rule's callback changes": {
			"a=spawn({sprite=1},0,0) b=spawn({sprite=1},0,0) on_collision_between(a,b,function() printh('a') end) function _update() end",
			"'a'", "'b'", "b"},
		"a new function does not take the place of its neighbour": {
			"t={} add(t,function() return 'a' end) function _update() printh(t[1]()..#t) end",
			"t={}", "t={} add(t,function() return 'b' end,2)", "a2"},
		"a paused coroutine finishes with the old code, and calls the new": {
			"function word() return 'a' end function scene() while 1 do printh('a'..word()) yield() end end " +
				"c=cocreate(scene) function _update() assert(coresume(c)) end", "'a'", "'b'", "ab"},
		"the next call of a running function is new": {
			"function scene() yield('a') end held=cocreate(scene) coresume(held) " +
				"function _update() printh(select(2,coresume(cocreate(scene)))) end", "'a'", "'b'", "b"},
		"a cart's own loop goes on": {
			"x=0 function step() x+=1 end while true do step() printh(x) flip() end", "1", "10", "13"},
		"a local function becomes a global": {
			"local function _update() printh('a') end", "local function _update() printh('a')", "function _update() printh('b')", "b"},
	} {
		t.Run(name, func(t *testing.T) {
			g := luatest.Start(t, c.code)
			must.Do(t, g.Play(3))
			g.Printed()
			must.Do(t, g.Program.Swap(luatest.Cart(t, strings.ReplaceAll(c.code, c.from, c.to))))
			must.Do(t, g.Play(1))
			if got := g.Printed(); got != c.want {
				t.Errorf("printed %q, want %q", got, c.want)
			}
		})
	}
}

func TestFailedSwapChangesNothing(t *testing.T) {
	const code = "local x,speed=0,1 word='a' function _update() x+=speed printh(word..x) end"
	for broken, want := range map[string]string{
		"function _update( end": "expected a name",
		"local x,speed=0,9 word='b' function _update() end nothing.here=1": "global 'nothing'",
		"local function _update() end while word do cls() end":             "endless loop",
		code + "\n__meta__\nnumbers='fixed'":                               "needs a restart",
	} {
		g := luatest.Start(t, code)
		must.Do(t, g.Play(1))
		if err := g.Program.Swap(luatest.Cart(t, broken)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", broken, err, want)
		}
		must.Do(t, g.Play(1))
		must.Do(t, g.Program.Swap(luatest.Cart(t, strings.Replace(code, "0,1", "0,5", 1))))
		must.Do(t, g.Play(1))
		if got := g.Printed(); got != "a1\na2\na7" {
			t.Errorf("%s: then printed %q", broken, got)
		}
	}
}

func TestSwapBeforeTheFirstFrame(t *testing.T) {
	g := luatest.Start(t, "printh('old')")
	must.Do(t, g.Program.Swap(luatest.Cart(t, "printh('new')")))
	must.Do(t, g.Play(1))
	if got := g.Printed(); got != "new" {
		t.Errorf("printed %q", got)
	}
}

func TestErrorAfterSwapHasTheNewLine(t *testing.T) {
	g := luatest.Start(t, "function _update() end")
	must.Do(t, g.Play(1))
	must.Do(t, g.Program.Swap(luatest.Cart(t, "score=0\nfunction _update()\n scor+=1\nend")))
	const want = "test.cart:3:2: attempt to perform arithmetic on global 'scor' (a nil value)"
	if err := g.Play(1); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}
