package lua_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
	"github.com/fc/fc/lua/internal/vm"
)

func TestEveryStatementShowsItsVariables(t *testing.T) {
	g := luatest.Start(t, `function outer(a)
 local b=a+1
 for i=1,2 do
  if i==2 then
   break end
  local function inner(c)
   b+=c end
  inner(10)
 end
 return b
end
printh(outer(1))`)
	var stops []string
	g.Program.VM().Watch(func(f *vm.Frame) {
		stop := fmt.Sprint(f.Point().At.Line.Number, ":")
		for name, v := range f.Locals {
			stop += " " + name + "=" + vm.Show(*v)
		}
		for name, v := range f.Upvalues {
			stop += fmt.Sprintf(" outer %s=%s from line %d", name, vm.Show(*v), f.Caller().Point().At.Line.Number)
			*v = vm.Exact(100)
		}
		stops = append(stops, stop)
	})
	must.Do(t, g.Play(1))
	want := []string{
		"1:", "12:", "2: a=1", "3: b=2 a=1", "3: b=2 a=1", "4: i=1 b=2 a=1", "6: i=1 b=2 a=1", "8: inner=[function] i=1 b=2 a=1",
		"7: c=10 outer b=2 from line 8", "3: b=110 a=1", "4: i=2 b=110 a=1", "5: i=2 b=110 a=1", "10: b=110 a=1",
	}
	if got := stops[:min(len(stops), len(want))]; !slices.Equal(got, want) {
		t.Error(cmp.Diff(want, got))
	}
	if got := g.Printed(); got != "110" {
		t.Errorf("printed %q after b was set", got)
	}
}

func TestWatchingChangesNothing(t *testing.T) {
	for seed := range programCount() {
		code := generate(seed, true)
		after := func(hook func(*vm.Frame)) ([32]byte, string) {
			g := luatest.Start(t, code)
			g.Program.VM().Watch(hook)
			_ = g.Play(600) // The state after an error counts too.
			return digest.Of(g.Machine, g.Program), g.Printed()
		}
		want, wantText := after(nil)
		got, text := after(func(f *vm.Frame) {
			for _, v := range f.Locals {
				vm.Show(*v)
			}
		})
		if got != want || text != wantText {
			t.Fatalf("seed %d runs differently when it is watched", seed)
		}
	}
}

// Calls are made in one way near the bottom of the main thread, and in another above that and in coroutines.
func TestCallsReturnFromAnyDepth(t *testing.T) {
	const code = `function down(n,f,...) if n==0 then return f(...) end local a,b=down(n-1,f,...) return a+1,b end
		lazy=setmetatable({},{__index=function(t,n) return n==0 and 0 or down(5,function() return t[n-1] end) end})
		function id(...) return ... end
		printh(down(9000,id,0,"a")..lazy[20])
		co=cocreate(function() printh(down(4000,yield)..lazy[3]) end) coresume(co) coresume(co,1)`
	if got, want := strings.Fields(luatest.Run(t, code)), []string{"9000100", "400115"}; !slices.Equal(got, want) {
		t.Errorf("printed %q, want %q", got, want)
	}
}
