package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/lua/internal/luatest"
)

func runWithoutExtensions(t *testing.T, code string) string {
	t.Helper()
	c := luatest.Cart(t, code)
	c.Meta.Fixed, c.Meta.Extensions = true, false
	printed, _ := outcome(t, c, 0)
	return strings.TrimSpace(printed)
}

func TestPairsTakesNumbersInPico8sOrder(t *testing.T) {
	// The orders of numbers are those of PICO-8 itself.
	for _, c := range []struct{ set, clear, pico8, ours string }{
		{"100,200,300,400", "", "300 100 200 400", "100 200 300 400"},
		{"400,300,200,100", "", "300 400 200 100", "400 300 200 100"},
		{"-1,0,0.5,1", "", "0 -1 0.5 1", "-1 0 0.5 1"},
		{"9,7,3,2,1", "", "1 2 3 7 9", "1 2 3 9 7"},
		{"5,6", "99", "6 5", "5 6"},
		{"10,20,30,40,50", "20,40", "50 30 10", "10 30 50"},
		{"100,200,'a',300,400", "", "100 200 a 300 400", "100 200 a 300 400"},
	} {
		code := "t={} for k in all{" + c.set + "} do t[k]=1 end for k in all{" + c.clear + "} do t[k]=nil end " +
			"s='' for k in pairs(t) do s..=' '..k end printh(sub(s,2))"
		if got := runWithoutExtensions(t, code); got != c.pico8 {
			t.Errorf("%s less %q: a PICO-8 cart gives %q, want %q", c.set, c.clear, got, c.pico8)
		}
		if got := luatest.Run(t, code); got != c.ours {
			t.Errorf("%s less %q: our own cart gives %q, want %q", c.set, c.clear, got, c.ours)
		}
	}
}

func TestPico8sOrderHasEachKeyOnce(t *testing.T) {
	const code = `for round=1,40 do
		 local t=round%2==0 and {} or {1,2,[9]=3,[-4]=4,[0.5]=5}
		 for step=1,60 do
		  local k,choice=flr(rnd(round*2)-round/2)/2,rnd(10)
		  if choice<5 then t[k]=step elseif choice<8 then t[k]=nil elseif choice<9 then add(t,step) else deli(t,1) end
		  local seen={name=true}
		  for k,v in pairs(t) do
		   assert(not seen[k] and t[k]==v)
		   seen[k]=true
		   if rnd(20)<1 then t[k]=nil end
		  end
		  for k=-20,70,0.5 do assert(seen[k] or not t[k]) end
		 end
		end
		printh("done")`
	if got := runWithoutExtensions(t, code); got != "done" {
		t.Error(got)
	}
}
