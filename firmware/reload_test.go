package firmware_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

const reloadedCart = `hero={speed=1}
--new line
function _update() printh(hero.speed..sget(0,0)..#objects()..hc_get("U0")) end
__gfx__
1
__objects__
[object.coin]
sprite = 1
[level.one]
place = [{ object = "coin", x = 8, y = 8 }]
__hcscript__
~Function Update
  ~Eval U0 = 1
~EndFunction
`

// editEverything changes the Lua, the sprites and the script, and gives the cart a new line.
func editEverything(line string) string {
	return strings.NewReplacer("speed=1", "speed=2", "__gfx__\n1", "__gfx__\n2", "U0 = 1", "U0 = 2", "--new line", line).Replace(reloadedCart)
}

func TestAFailedReloadChangesNothing(t *testing.T) {
	noCoin := strings.NewReplacer(`{ object = "coin", x = 8, y = 8 }`, "").Replace
	for name, c := range map[string]struct{ text, want string }{
		"a syntax error":    {noCoin(editEverything("x=")), "expected"},
		"a script's error":  {strings.Replace(editEverything(""), "~Eval", "~Evil", 1), "Evil"},
		"a damaged sample":  {noCoin(editEverything("")) + pingSection(t, 1000), "cut short"},
		"a failing store":   {noCoin(editEverything("local new=1 nothing.here=1")), "global 'nothing'"},
		"a failing call":    {editEverything("poke(0x4300,1) add(hero,1) nothing()"), "global 'nothing'"},
		"a failing spawn":   {noCoin(editEverything("spawn({sprite=1},0,0) sfx(0) printh('no') destroy(objects()[1]) oops()")), "global 'oops'"},
		"a failing _init":   {editEverything("function _init() oops() end"), "global 'oops'"},
		"a later variable":  {editEverything("early=late+1 late=1"), "global 'late'"},
		"a field too early": {strings.Replace(editEverything(""), "hero={", "hero.x=1 hero={", 1), "global 'hero'"},
		"a new call":        {editEverything("spawn({sprite=1},0,0)"), "needs a restart"},
		"a new frame rate":  {noCoin(editEverything("function _update60() end")), "needs a restart"},
	} {
		t.Run(name, func(t *testing.T) {
			g, untouched := start(t, reloadedCart, console.Config{}).play(2, ""), start(t, reloadedCart, console.Config{}).play(2, "")
			if err := g.Reload(luaCart(t, c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q", err, c.want)
			}
			if g.Digest() != untouched.Digest() {
				t.Error("the state has changed")
			}
			if g.play(2, "").Digest() != untouched.play(2, "").Digest() {
				t.Errorf("the game went on differently, and printed %q", g.printed.String())
			}
			if err := g.Reload(luaCart(t, editEverything(""))); err != nil {
				t.Fatal(err)
			}
			g.play(1, "").printed.Reset()
			g.play(1, "").expect("2212")
		})
	}
}

func TestAValueThatFailsOnlyInThePlayedGameNeedsARestart(t *testing.T) {
	const code = "hero={speed=1} function _update() hero=nil end"
	g := start(t, code, console.Config{}).play(1, "")
	before := g.Digest()
	if err := g.Reload(luaCart(t, strings.Replace(code, "=1", "=2", 1))); !errors.Is(err, firmware.ErrNeedsRestart) || g.Digest() != before {
		t.Errorf("got %v, and the state must be as it was", err)
	}
}

func TestWhichEditsAreSwapped(t *testing.T) {
	const class = "function class(t) t.__index=t return t end "
	for name, c := range map[string]struct {
		code, from, to string
		swapped        bool
	}{
		"a value":                         {"a=1 b=rnd()", "a=1", "a=2", true},
		"a value made of constants":       {"a=1 b=a+1", "+1", "*3", true},
		"a split":                         {"a=split'1,2'", "1,2", "1,2,3", true},
		"a field beside a call":           {"p={x=rnd(),speed=1}", "=1", "=2", true},
		"a new table and method":          {"a=1", "a=1", "a=1 p={x=1} function p:go() end", true},
		"a list with a method":            {"p={1} function p.go() end", "{1}", "{1,2}", true},
		"a moved function":                {"function f() end a=rnd()", "function f() end a=rnd()", "a=rnd() function f() end", true},
		"a method of a class":             {class + "E=class{} function E:go() return 1 end", "return 1", "return 2", true},
		"a callback that _init hands on":  {"function f() a=1 end function set(g) s=g end function _init() set(f) end", "a=1", "a=2", true},
		"a function of the cart's loop":   {"function f() a=1 end function main() while 1 do f() flip() end end main()", "a=1", "a=2", true},
		"a line above a paused coroutine": {"a=1 c=cocreate(function() yield() end) coresume(c)", "a=1", "\na=2", true},

		"the second of two definitions":  {"function f() end function f() a=1 end", "function f() a=1 end", "", false},
		"a deleted line":                 {"a=1 b=2", "b=2", "", false},
		"a deleted field":                {"p={x=1,y=2}", ",y=2", "", false},
		"a spawn":                        {"spawn({sprite=1},0,0)", "0,0", "8,0", false},
		"a class":                        {class + "E=class{speed=1} function E:go() end", "=1", "=2", false},
		"a value that another is from":   {"a=1 b=a*2", "a=1", "a=2", false},
		"a value from one that changes":  {"a=1 b=0 function f() a+=1 end", "b=0", "b=a", false},
		"a table with a second name":     {"p={} q=p p.x=1 q.x=2", "x=1", "x=3", false},
		"the order of calls":             {"l={} add(l,1) add(l,2)", "add(l,1) add(l,2)", "add(l,2) add(l,1)", false},
		"a new else":                     {"if false then a=1 b=2 end", "b=2", "else b=2", false},
		"a function that has set it up":  {"function f() return 1 end a=f()", "return 1", "return 2", false},
		"a function that foreach called": {"foreach({1},function(v) a=v end)", "a=v", "a=-v", false},
		"a closure's new variable":       {"function f(a) return function() return 1 end end function _draw() g=g or f(2) end", "return 1", "return a", false},
		"a closure that is gone":         {"function _draw() g=g or function() end end", "g or function() end", "g", false},
		"a level that is still loading":  {"for i=1,1e7 do end a=1", "a=1", "a=2", false},
	} {
		t.Run(name, func(t *testing.T) {
			const update = " function _update() end"
			g := start(t, c.code+update, console.Config{}).play(2, "")
			edited := luaCart(t, strings.Replace(c.code, c.from, c.to, 1)+update)
			_, initChanged := g.Lua().Misses(edited)
			want := firmware.ErrNeedsRestart
			if c.swapped {
				want = nil
			}
			if err := g.Reload(edited); !errors.Is(err, want) || initChanged {
				t.Errorf("got %v, want %v; _init changed: %t", err, want, initChanged)
			}
		})
	}
}
