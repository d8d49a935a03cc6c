package lua_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestCheckReportsEachMistakeOnce(t *testing.T) {
	for code, want := range map[string]string{
		"x=)\ny=1\nz=*2": "1:3 3:3",
		"function a()\n x=\nend\nfunction b()\n y=1 2\nend":           "2:3 5:6",
		"function a()\n if x=1 then\n  y=]\n else\n  y=2\n end\nend":  "2:6 3:5",
		"function a()\n if x\n  y=1\n end\nend\nz=)":                  "2:5 6:3",
		"function a(x,,)\n y=1\nend\nz=)":                             "1:14 4:3",
		"t={\n a=1\n b=2,\n f=function()\n end\n}\nz=)":               "2:4 7:3",
		"s=\"open\nt='\\q'\nu=1..2":                                   "1:3 2:4 3:3",
		"function a() x= end\nfunction b() goto out end\nend\nb()\n)": "1:17 2:14 5:1",
	} {
		var places []string
		errs := lua.Check(luatest.Cart(t, code))
		for _, e := range errs {
			places = append(places, fmt.Sprint(e.Pos.Line, ":", e.Pos.Col))
		}
		if got := strings.Join(places, " "); got != want {
			t.Errorf("%s\nhas errors at %s, want %s:\n%v", code, got, want, errs)
		}
	}
}

func TestCheckBlamesWhatTheMakerMeant(t *testing.T) {
	const next = "\nfunction b()\n if y then\n  x=2\nend\nend"
	for code, want := range map[string]string{
		"function a()\n for i=1,2 do\n  if x then\n   x=1\n end\nend" + next:       "3:3: this 'if' is never closed: expected 'end'",
		"function a()\n if x then\n  for i=1,2 do\n   x=1\n  x=2\nend\nend" + next: "3:3: this 'for' is never closed: expected 'end'",
		"function a()\n x=1" + next: "1:1: this 'function' is never closed: expected 'end'",
		"function a()\n if x then\n  x=1\n else if y then\n  x=2\n end\nend" + next: "4:2: this 'else if' starts a second 'if', which needs an 'end' of its own; did you mean 'elseif'?",
		"if a then\n if x then\n else if y then\n end\nelse\nend":                   "3:2: this 'else if' starts a second 'if', which needs an 'end' of its own; did you mean 'elseif'?",
		"repeat\n if x then\n else if y then\n end\nuntil x":                        "3:2: this 'else if' starts a second 'if', which needs an 'end' of its own; did you mean 'elseif'?",
		"if not debug then cls() end if (verbose and not silenced) cls()":           "",
		"paused=false if not pasued then cls() end":                                 "1:21: warning: global 'pasued' is read but never set; did you mean 'paused'?",
		"if verbose then print(verbose) end":                                        "1:23: warning: global 'verbose' is read but never set",
	} {
		if got := strings.TrimPrefix(lua.Check(luatest.Cart(t, code)).Error(), "test.cart:"); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", code, got, want)
		}
	}
}
