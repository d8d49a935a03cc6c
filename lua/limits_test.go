package lua_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/lua/internal/luatest"
)

// numbered joins count copies of a pattern, with # as 1, 2, 3...
func numbered(count int, pattern, separator string) string {
	parts := make([]string, count)
	for i := range parts {
		parts[i] = strings.ReplaceAll(pattern, "#", fmt.Sprint(i+1))
	}
	return strings.Join(parts, separator)
}

func TestLargeCodeRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles megabytes of code")
	}
	const same = "function f(...) return ... end "
	for name, c := range map[string]struct{ code, want string }{
		"a long list":                {"t={" + numbered(30000, "#", ",") + "} printh(#t..' '..t[30000])", "30000 30000"},
		"a list of calls":            {same + "t={" + numbered(1000, "f(#)", ",") + ",f(1,2)} printh(#t..' '..t[50])", "1002 50"},
		"a record of calls":          {same + "t={" + numbered(300, "k#=f(#)", ",") + "} printh(t.k300)", "300"},
		"many arguments":             {same + "a=1 printh(select('#',f(" + numbered(1000, "a+#", ",") + ")))", "1000"},
		"a long sum of calls":        {same + "printh(" + numbered(500, "f(#)", "+") + ")", "125250"},
		"a long or of calls":         {same + "printh(" + numbered(500, "f(#==500 and #)", " or ") + ")", "500"},
		"a long concatenation":       {"a='x' printh(#(" + numbered(1000, "a", "..") + "))", "1000"},
		"joined calls":               {same + "printh(#(" + numbered(900, "f('x')", "..") + "))", "900"},
		"a long elseif":              {same + "if " + numbered(500, "f(#)==500 then printh(#)", " elseif ") + " end", "500"},
		"many statements":            {same + numbered(3000, "g#=f(#.5)", " ") + " printh(g3000)", "3000.5"},
		"a long loop":                {"n=0 function f() n+=1 end for i=1,2 do " + strings.Repeat("f() ", 70000) + "end printh(n)", "140000"},
		"many ifs":                   {"function f(x) for i=1,2 do\n" + strings.Repeat("if(x)n+=1\n", 44000) + "end end n=0 f() f(1) printh(n)", "88000"},
		"chained methods":            {"o={n=0} function o:m() self.n+=1 return self end printh(o" + strings.Repeat(":m()", 990) + ".n)", "990"},
		"calls as arguments":         {same + "printh(select('#'," + numbered(1000, "f(#)", ",") + "))", "1000"},
		"the most values":            {same + "function g(...) return select('#',f(f(...))) end printh(select(2,coresume(cocreate(g),unpack({},1,65536))))", "65536"},
		"deep recursion with locals": {"function f(n) local " + numbered(40, "v#", ",") + " return n==0 and 0 or 1+f(n-1) end printh(f(19990))", "19990"},
		"many top-level locals":      {numbered(1000, "local v#=#", " ") + " function f() return " + numbered(1000, "v#", "+") + " end printh(f())", "500500"},
		"many locals":                {"function f() " + numbered(190, "local v#=#", " ") + " return v1+v190 end printh(f())", "191"},
		"many targets":               {numbered(150, "g#", ",") + "=unpack(split'" + numbered(150, "#", ",") + "') printh(g150)", "150"},
		"deep recursion":             {"function f(n) return n==0 and 0 or 1+f(n-1) end printh(f(16384))", "16384"},
		"many paused coroutines":     {"t={} for i=1,5000 do t[i]=cocreate(yield) coresume(t[i]) end printh(#t)", "5000"},
		"keys that come and go":      {"t={} for i=1,200000 do t[i*2]={} t[i*2]=nil end printh(stat(0)<100)", "true"},
		"garbage past the limits":    {"s='x' for i=1,20 do s..=s end for i=1,200 do u=s..i end printh(#u)", "1048579"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := luatest.Run(t, c.code); got != c.want {
				t.Errorf("printed %q, want %q", got, c.want)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	// burn uses up most of an update's fuel quickly.
	const burn = "function burn() while stat(1)<479 do cls() end end "
	// The fault is on line 2. A slow case fills the memory.
	for name, c := range map[string]struct {
		code, want string
		slow       bool
	}{
		"brackets":           {code: "\nx=" + strings.Repeat("(", 1e5), want: "nested more than 200"},
		"blocks":             {code: "\n" + strings.Repeat("do ", 1e5), want: "nested more than 200"},
		"one-line ifs":       {code: "\n" + strings.Repeat("if(x)y=1 ", 1e4), want: "nested more than 200"},
		"tokens":             {code: "\nx={" + strings.Repeat("1,", 250_000), want: "more than 500000 tokens", slow: true},
		"functions":          {code: "\nx={" + strings.Repeat("function()end,", 20_001), want: "more than 20000 functions"},
		"a chain":            {code: "\nx=1" + strings.Repeat("+1", 1e5), want: "more than 1000"},
		"locals":             {code: "\nfunction f() " + numbered(300, "local v#", " ") + " end", want: "too many local variables"},
		"recursion":          {code: "function f()\n return 1+f() end f()", want: "more than 20000 calls inside each other;"},
		"coroutine's calls":  {code: "function f()\n return 1+f() end assert(coresume(cocreate(f)))", want: "more than 4096 calls inside each other in a coroutine"},
		"chained methods":    {code: "\nx=o" + strings.Repeat(":m()", 1001), want: "more than 1000"},
		"a stack of locals":  {code: "function f(n) local " + numbered(150, "v#", ",") + "\n return n>0 and 1+f(n-1) end f(10000)", want: "more than 1048576 arguments, variables and results"},
		"a stack of varargs": {code: "function f(n,...)\n return n>0 and 1+f(n-1,...) end f(100,unpack({},1,60000))", want: "more than 1048576 arguments, variables and results"},
		"a circle of __call": {code: "t={} setmetatable(t,{__call=t})\nt()", want: "__call goes round in a circle"},
		"metamethods":        {code: "t=setmetatable({},{__index=function(t)\n return t.x end}) x=t.x", want: "more than 200"},
		"resumes":            {code: "function f()\n assert(coresume(cocreate(f))) end f()", want: "more than 200"},
		"results":            {code: "\nunpack({},1,1e9)", want: "more than 65536"},
		"a doubling string":  {code: "s='x' while true do\n s..=s end", want: "out of memory"},
		"caught or not":      {code: "s='x' coresume(cocreate(function() while true do\n s..=s end end))", want: "out of memory"},
		"many strings":       {code: "s='x' for i=1,20 do s..=s end t={} while true do\n add(t,s..#t) end", want: "out of memory", slow: true},
		"a growing table":    {code: "t={} while true do\n t[#t+1]={} end", want: "out of memory", slow: true},
		"a chain of tables":  {code: "local t while true do\n t={t} end", want: "out of memory", slow: true},
		"a chain of closure": {code: "function grow(f) while true do\n local g=f f=function() return g end end end grow()", want: "out of memory", slow: true},
		"coroutines":         {code: "t={} while true do\n add(t,cocreate(yield)) coresume(t[#t]) end", want: "out of memory", slow: true},
		"long keys":          {code: burn + "s='x' for i=1,20 do s..=s end function _update() burn() for i=1,9 do\n t={[s]=1} end end", want: "endless loop"},
		"deleted keys":       {code: burn + "t={} for i=1,1e4 do t[-i]=1 end for k in pairs(t) do t[k]=nil end function _update() burn()\n for i=1,999 do next(t) end end", want: "endless loop"},
		"many varargs":       {code: burn + "function _update() burn() f(unpack({},1,1e4)) end\nfunction f(...) for i=1,99 do max(...) end end", want: "endless loop"},
		"caught errors":      {code: burn + "function _update() burn()\n for i=1,999 do coresume(cocreate(assert)) end end", want: "endless loop"},
		"an endless goto":    {code: burn + "function _update() burn()\n ::a:: goto a end", want: "endless loop"},
		"endless tail calls": {code: burn + "function _update() burn() f() end\nfunction f() return f() end", want: "endless loop"},
		"an endless length":  {code: burn + "t=setmetatable({},{__len=\nfunction() return 1e9 end}) function _update() burn() for v in all(t) do end end", want: "endless loop"},
	} {
		t.Run(name, func(t *testing.T) {
			if c.slow && testing.Short() {
				t.Skip("slow")
			}
			if err := luatest.Fail(t, c.code); err.Pos.Line != 2 || !strings.Contains(err.Message, c.want) {
				t.Errorf("got %.200v, want %q on line 2", err, c.want)
			}
		})
	}
}

func TestAnInvisibleCharacterInsideAWordIsNamed(t *testing.T) {
	for _, r := range "\u00ad\u200b\u2060" {
		err := luatest.Fail(t, "pri"+string(r)+"nth(1)")
		if want := fmt.Sprintf("%U", r); err.Pos.Col != 4 || !strings.Contains(err.Message, want) {
			t.Errorf("got %v, want %s in column 4", err, want)
		}
	}
}
