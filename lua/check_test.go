package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestCheck(t *testing.T) {
	for code, want := range map[string]string{
		"score=0 function _draw() print(score,⬅️) end": "",
		"score=0 print(scroe) print(scroe)":            "test.cart:1:15: warning: global 'scroe' is read but never set; did you mean 'score'?",
		"lives-=1":                                     "test.cart:1:1: warning: global 'lives' is read but never set",
		"function _udpate() end":                       "test.cart:1:10: warning: '_udpate' is never called; did you mean '_update'?",
		"function update() end":                        "test.cart:1:10: warning: 'update' is never called; did you mean '_update'?",
		"function draw() end _draw=draw":               "",
		"function hurt(_ENV) hp-=1 end hurt({hp=3})":   "",
		"for k in all(split'a,b') do _ENV[k]=1 end?b":  "",
		"x=":                                     "test.cart:1:3: expected a value, but found the end of the code",
		"checkcol()\n__meta__\nextensions=false": "test.cart:1:1: warning: global 'checkcol' is read but never set; PICO-8 has no 'checkcol', so it needs a .cart with extensions",
	} {
		if got := lua.Check(luatest.Cart(t, code)).Error(); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestCheckWarnsOfAMisspeltKind(t *testing.T) {
	const objects = "\n__objects__\n[object.coin]\ntags = 'pickup'"
	for code, want := range map[string]string{
		`o=spawn({tags={"enemy"}}) o:on_collision_with("enemey",print)`: "1:47: warning: nothing is given the tag 'enemey'; did you mean 'enemy'?",
		`o=spawn({}) o:tag"shot" o.shots=1 ?#objects"shots"`:            "1:44: warning: nothing is given the tag 'shots'; did you mean 'shot'?",
		`on_collision_between("coin","pickups",print)`:                  "1:29: warning: nothing is given the tag 'pickups'; did you mean 'pickup'?",
		`on_collision_between("coin","boss",print)`:                     "",
		`spawn({tags=split"coins,gems"}) ?#objects"coins"`:              "",
		`o=spawn({tags={"wave"..1}}) ?o:has_tag"wave1"`:                 "",
	} {
		if got := strings.TrimPrefix(lua.Check(luatest.Cart(t, code+objects)).Error(), "test.cart:"); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestCheckWarnsOfANameThatIsNotDefined(t *testing.T) {
	const objects = "\n__objects__\n[animation.flap]\nsprite = 1\n[object.coin]\n[level.barn]"
	for code, want := range map[string]string{
		`load_level("barm") load_level"barm"`:               "1:12: warning: __objects__ has no level named 'barm'; did you mean 'barn'?",
		`spawn("dragon",0,0)`:                               "1:7: warning: __objects__ has no object named 'dragon'",
		`spawn"coin":play(btn(0) and "flapp" or "flap")`:    "1:29: warning: __objects__ has no animation named 'flapp'; did you mean 'flap'?",
		`play_sample("hoot")`:                               "1:13: warning: there is no sample 'hoot' in __samples__",
		`load_level("level"..1) load_level("a" and "barn")`: "",
		`function spawn(name) end spawn("dragon")`:          "",
		`local load_level=print load_level("cave")`:         "",
		`band={} function band:play() end band:play"jig"`:   "",
	} {
		if got := strings.TrimPrefix(lua.Check(luatest.Cart(t, code+objects)).Error(), "test.cart:"); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestTokens(t *testing.T) {
	for code, want := range map[string]int{
		"x=-1": 3, "x=a-1": 5, "x=- 1": 4, "local a,b=1,2": 5, "a.b:c()": 4, "if x then y() end": 5, "?'a'--b": 2, "::a:: x+=~1;": 4, "": 0,
	} {
		if got := lua.Tokens(luatest.Cart(t, code)); got != want {
			t.Errorf("%s has %d tokens, want %d", code, got, want)
		}
	}
}

func TestErrorShowsItsLineAndCalls(t *testing.T) {
	err := luatest.Fail(t, "hero={}\nfunction hero:walk()\n self.pos.x+=1\nend\nfunction _update()\n foreach({1},function() hero:walk() end)\nend")
	const want = `test.cart:3:7: attempt to index field 'pos' (a nil value)
    self.pos.x+=1
         ^
  in hero:walk (test.cart:3:7)
  in function (test.cart:6:30)
  in _update (test.cart:6:2)
`
	if got := source.Report(err); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestErrorInABuiltinCallbackNamesIt(t *testing.T) {
	if got := luatest.Fail(t, "_draw=assert").Error(); got != "test.cart: _draw: assertion failed" {
		t.Errorf("got %s", got)
	}
}

func TestEval(t *testing.T) {
	g := luatest.Start(t, "local x=0 hero={1,hp=3,bag={{}}} function _update() x+=1 if (x==11) x() end")
	eval := func(line, want string) {
		t.Helper()
		got, err := g.Program.Eval(line)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s gave %q, want %q", line, got, want)
		}
	}
	must.Do(t, g.Play(2))
	eval(`x,"♥",nil,hero`, `2, "♥", nil, {1,hp=3,bag={[table]}}`)
	eval("x=9", "")
	eval("local kept=x*2", "")
	eval("?x", "")
	eval("x+", "prompt:1:3: expected a value")
	eval("hero.pos.x", "prompt:1:6: attempt to index field 'pos'")
	eval("while x do cls() end", "prompt:1:12: this has run for too long")
	must.Do(t, g.Play(1))
	if g.Play(1) == nil {
		t.Fatal("the prompt did not change x")
	}
	eval("x,kept", "11, 18")
}
