package lua_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/luatest"
)

func wantNoBug(t *testing.T, code string, err error) {
	t.Helper()
	if err == nil {
		return
	}
	if failure := source.List(err)[0]; strings.Contains(failure.Message, "internal error") || failure.Pos.File == "" {
		t.Fatalf("%s\n%s", code, source.Report(err))
	}
}

// FuzzSource checks, compiles and runs any text. It has no extensions, so that every frame ends soon.
func FuzzSource(f *testing.F) {
	for i, text := range scripts(f) {
		f.Add(text.String(), i%2 == 0)
	}
	f.Add(generate(1, true), true)
	f.Fuzz(func(t *testing.T, code string, fixed bool) {
		c := &cart.Cart{Name: "fuzz", Meta: cart.Meta{Fixed: fixed}, Lua: source.NewText("fuzz", code)}
		if tokens := lua.Tokens(c); tokens > len(code) {
			t.Errorf("%d tokens in %d bytes", tokens, len(code))
		}
		g, err := luatest.Load(t, c)
		if checked := lua.Check(c).Err(); checked != nil && err == nil {
			t.Errorf("it compiles, but Check says %v", checked)
		}
		if err == nil {
			wantNoBug(t, code, g.Play(2))
			err = g.Program.Swap(c)
		}
		wantNoBug(t, code, err)
	})
}

const oddValuesStart = `local inf=1e308*10
local o,other=spawn({sprite=1},8,8),spawn({width=9,height=9,tags={"solid"}},20,8)
local gone=spawn({sprite=2},0,0) destroy(gone)
local box,ring=o:hitbox(),{} ring[1],ring.x,ring.parent=ring,ring,o
local function try(f) local ok,why=coresume(cocreate(f)) if (type(why)=="string" and sub(why,1,14)=="internal error") assert(false,why) end
`

var oddValues = []string{
	"nil", "0", "1", "-1", "0.5", "8", "127", "0x5f55", "32767", "-32768", "1e9", "-1e12", "1e300", "inf", "-inf", "inf-inf",
	"true", "false", `""`, `"x"`, `"12"`, `"solid"`, `"U0"`, `"../a"`, `"\^!5f54\255\^d9\0"`, "{}", "{1,2,3}", "ring", "_ENV", "max", "cocreate(max)",
	"o", "other", "gone", "box", "{x=inf,y=inf-inf,width=-1,height=1e12}", "{sprite=1e9,scale_x=inf,angle=inf-inf}", `{text=1,tags=5}`,
	"function() destroy(o) reset_world() end", "setmetatable({},{__len=max,__index=max,__tostring=pack,__pairs=max})",
}

// use is a statement that calls a function, or sets a field, with the arguments that the bytes pick.
func use(entry lua.Entry, picks []byte) string {
	args := make([]string, len(picks))
	for i, pick := range picks {
		args[i] = oddValues[int(pick)%len(oddValues)]
	}
	statement := fmt.Sprintf("%s(%s)", entry.Name, strings.Join(args, ","))
	if strings.Contains(entry.Name, ".") {
		statement = fmt.Sprintf("%s=%s", entry.Name, strings.Join(append(args, "nil"), ","))
	}
	return "try(function() " + statement + " end)\n"
}

// FuzzAPI makes a series of calls. Each is a byte for the name, a byte for the number of arguments, and a byte for each.
func FuzzAPI(f *testing.F) {
	entries := lua.Reference()
	for i := range entries {
		var calls []byte
		for value := range oddValues {
			calls = append(calls, byte(i), 7)
			for arg := range 7 {
				calls = append(calls, byte(value+arg*(i%3)))
			}
		}
		if !testing.Short() || i%8 == 0 {
			f.Add(calls, i%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, calls []byte, fixed bool) {
		code := oddValuesStart
		for len(calls) >= 2 {
			end := min(2+int(calls[1]%12), len(calls))
			code += use(entries[int(calls[0])%len(entries)], calls[2:end])
			calls = calls[end:]
		}
		if fixed {
			code = strings.NewReplacer("1e308", "1", "1e300", "300", "1e12", "12000", "1e9", "9000").Replace(code)
		}
		c := luatest.Cart(t, code+"function _update() end")
		c.Meta.Fixed = fixed
		g, err := luatest.Load(t, c)
		must.Do(t, err)
		wantNoBug(t, code, g.Play(60))
	})
}
