package lua_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

// Each cart's keep(f) leaves f in a place that no variable leads to.
var hidingPlaces = map[string]string{
	"a menu item":             "function keep(f) menuitem(1,'item',f) end",
	"a paused call's varargs": `function keep(f) co=cocreate(function(...) yield() return (...)() end) coresume(co,f) end`,
	"the bottom of a deep coroutine": `function down(n) if n>0 then down(n-1) else yield() end end
		function keep(f) co=cocreate(function(g) down(1500) g() end) coresume(co,f) end`,
	"an iterator's last item":   "function keep(f) local t={f} it=all(t) it() t[1]=nil end",
	"a cancelled rule's object": `function keep(f) local o=spawn({sprite=1,f=f},0,0) cancel=o:on_collision_with('x',print) destroy(o) end`,
	"a hitbox's object":         "function keep(f) local o=spawn({sprite=1,f=f},0,0) box=o:hitbox{} destroy(o) end",
}

func TestMemoryCountsValuesWhereverTheyAreHeld(t *testing.T) {
	const megabyte = `function make() local s='x' for i=1,20 do s..=s end return function() return s end end
		function _init() keep(make()) end function _update() printh(stat(0)>1024) end `
	for name, code := range hidingPlaces {
		t.Run(name, func(t *testing.T) {
			g := luatest.Start(t, megabyte+code)
			must.Do(t, g.Play(1))
			if got := g.Printed(); got != "true" {
				t.Errorf("printed %q, so the megabyte was not counted", got)
			}
		})
	}
}

func TestSwapReachesAMenuItem(t *testing.T) {
	const code = "function _init() menuitem(1,'item',function() printh('old') end) end function _update() end"
	g := luatest.Start(t, code)
	must.Do(t, g.Play(1))
	must.Do(t, g.Program.Swap(luatest.Cart(t, strings.Replace(code, "old", "new", 1))))
	g.Choose(1, console.X)
	if got := g.Printed(); got != "new" {
		t.Errorf("printed %q", got)
	}
}

func TestTheHostsMemoryIsNotTheCarts(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	g := luatest.Start(t, "function _update() for i=1,10000 do end coresume(cocreate(yield)) end")
	buffer := make([]byte, 700<<20)
	must.Do(t, g.Play(2))
	runtime.KeepAlive(buffer)
}

func TestMemoryOutsideValuesIsLimited(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const forever = " t={} function _update() for i=1,20 do add(t,make()) end end"
	const paused = " function make() local co=cocreate(body) coresume(co) return co end"
	const recurse = "function down(n,f) local a,b,c,d,e,g,h,i,j,k if n>0 then down(n-1,f) else f() end end "
	for name, code := range map[string]string{
		"deep coroutines":                recurse + "function body() down(300,yield) end" + paused,
		"coroutines that were once deep": recurse + "function body() down(300,max) yield() end" + paused,
		"coroutines that once unpacked":  "function body() local f=max f(unpack({},1,4000)) yield() end" + paused,
		"destroyed objects":              "function make() local l={} for i=1,100 do l[i]=spawn({},0,0) destroy(l[i]) end stat(0) return l end",
	} {
		t.Run(name, func(t *testing.T) {
			if err := luatest.Fail(t, code+forever); !strings.Contains(err.Message, "out of memory") {
				t.Errorf("got %.200v", err)
			}
		})
	}
}

func TestACoroutineCostsTheSameFuelWhateverRanBefore(t *testing.T) {
	for _, body := range []string{"max", "yield"} {
		got := luatest.Run(t, `for i=1,2 do
			local before=stat(1) local co=cocreate(`+body+`) coresume(co) coresume(co) printh(flr((stat(1)-before)*2^23/30+.5))
		end`)
		if first, second, _ := strings.Cut(got, "\n"); first != second {
			t.Errorf("%s: the first took %s cycles, and the second %s", body, first, second)
		}
	}
}
