package lua_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestAReplacedBuiltinGivesAllItsResults(t *testing.T) {
	const replace = `for k in all{"sqrt","abs","rnd"} do _ENV[k]=function(n) return unpack({7,8,9},1,n) end end `
	for code, want := range map[string]string{
		"local a,b,c,d=sqrt(3) printh(a..b..c..tostr(d))":       "789[nil]",
		"function f() return sqrt(2) end printh(select(2,f()))": "8",
		"printh(#{sqrt(3)}..#{abs(0)}..#{sqrt(3),rnd(2)})":      "303",
		"printh(max(sqrt(2))..mid(0,abs(2))..min(9,abs(0)))":    "870",
		"printh(select('#',sqrt(0))..select('#',(sqrt(3))))":    "01",
		"printh(max(sqrt(2)+0))":                                "7",
	} {
		if got := luatest.Run(t, replace+code); got != want {
			t.Errorf("%s printed %q, want %q", code, got, want)
		}
	}
}

func TestTheManualListsTheBuiltinsThatEnvCannotHide(t *testing.T) {
	_, section, _ := strings.Cut(readFile(t, "../docs/lua.md"), "## Built-ins and `_ENV`")
	_, list, _ := strings.Cut(section, "\n\n`")
	list, _, _ = strings.Cut(list, "`")
	if got := strings.Fields(list); !slices.Equal(got, api.Locals()) {
		t.Errorf("the manual lists %q, want %q", got, api.Locals())
	}
	code := "local show,own=printh,{} for k in all(split'" + strings.Join(api.Locals(), ",") + ",print') do own[k]=1 end local _ENV=own show(print)"
	for _, name := range api.Locals() {
		code += " if " + name + "==1 then show('" + name + "') end"
	}
	if got := luatest.Run(t, code); got != "1" {
		t.Errorf("_ENV should hide print alone, but printed %q", got)
	}
}

func TestQuickArithmeticIsExact(t *testing.T) {
	const code = `edges={0,1,-1,0x.0001,-0x.0001,0x7fff.ffff,-32768,181.02,-181.02,256,-128,3,0.1}
		function any() return rnd(4)<1 and rnd(edges) or rnd(-1)>>rnd(32) end
		for i=1,3000 do
		 local a,b=any(),any()
		 local t={a=a,b=a} t.a+=b t.b-=b
		 for r in all{a+b,a-b,a*b,a/b,a\b,a%b,t.a,t.b} do printh(tostr(a,1)..tostr(b,1)..tostr(r,1)..r) end
		end`
	for _, fixed := range []bool{false, true} {
		c := luatest.Cart(t, code)
		c.Meta.Fixed = fixed
		quick, _ := outcome(t, c, 0)
		plain, _ := outcome(t, c, compile.FastPaths)
		got, want := strings.Fields(quick), strings.Fields(plain)
		if len(got) != 8*3000 || len(want) != len(got) {
			t.Fatalf("%d and %d results", len(got), len(want))
		}
		for i := range want {
			if got[i] != want[i] {
				t.Fatalf("fixed %t, operator %d: got %s, want %s", fixed, i%8, got[i], want[i])
			}
		}
	}
}
