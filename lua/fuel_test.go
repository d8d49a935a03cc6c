package lua_test

import (
	"strconv"
	"testing"

	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

// fuelOf returns the fuel for one run of a statement, after the prefix has run in the same frame.
func fuelOf(t *testing.T, g *luatest.Game, prefix, statement string) int {
	t.Helper()
	_, err := g.Program.Eval(prefix + " local start=stat(1) " + statement + " used=(stat(1)-start)*0x800000/30")
	must.Do(t, err)
	shown, err := g.Program.Eval("flr(used+.5)")
	must.Do(t, err)
	used, err := strconv.Atoi(shown)
	must.Do(t, err)
	const statCycles = 32
	return used - statCycles
}

func awkwardGame(t testing.TB, setup string) *luatest.Game {
	t.Helper()
	g := luatest.Start(t, awkwardValues+setup+" function _update() end")
	g.Program.DefineUseAllowance()
	must.Do(t, g.Play(60))
	return g
}

func TestSlowWorkUsesFuel(t *testing.T) {
	g := awkwardGame(t, "crowd()")
	for statement, least := range map[string]int{
		`x=digits+1`:                    1000,
		`x=flr(digits)`:                 1000,
		`x=tonum("4e-324")`:             1000,
		`x=split("4e-324,4e-324")`:      2000,
		`x=1e300 ..""`:                  1000,
		`x=sub(1e300,1,1)`:              1000,
		`x=list[1]..""`:                 10,
		`x=tostr({},1)`:                 100,
		`x=tostring(nop)`:               100,
		`foreach(list,flr)`:             16000,
		`x=chain.missing`:               150,
		`x=objects_in(0,0,200,200)`:     20000,
		`x=objects_in(300,300,1e9,1e9)`: 300,
		`x=raycast(300,300,1e9,1e9)`:    300,
		`x=objects(text)`:               4000,
		`x=o:has_tag(text)`:             4000,
		`x=ls(text)`:                    30000,
	} {
		if got := fuelOf(t, g, "use_allowance()", statement); got < least {
			t.Errorf("%s uses %d cycles, want at least %d", statement, got, least)
		}
	}
}

func TestOrdinaryAmountsOfSlowWorkUseNoExtraFuel(t *testing.T) {
	g := awkwardGame(t, "")
	slow := fuelOf(t, g, `local a,b="1.37",1.37`, `for i=1,5000 do x,y=a+1,b.."" end`)
	quick := fuelOf(t, g, `local a,b=1.37,"1.37"`, `for i=1,5000 do x,y=a+1,b.."" end`)
	if slow != quick {
		t.Errorf("%d cycles with conversions, and %d without", slow, quick)
	}
}

func TestALongQueueIsNoEndlessLoop(t *testing.T) {
	for _, work := range []string{
		"for i=1,12000 do add(q,i) end while #q>0 do deli(q,1) end",
		"for i=1,12000 do add(q,i,1) end while #q>0 do del(q,q[1]) end",
	} {
		if got := luatest.Run(t, "q={} function _update() "+work+" printh(#q) stop() end"); got != "0" {
			t.Errorf("%s printed %q", work, got)
		}
	}
}
