package lua_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/internal/collector"
	"github.com/fc/fc/internal/cputime"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/luatest"
)

// endlessFuel is the fuel after which an update counts as endless.
const endlessFuel = 1 << 27

// awkwardValues defines the arguments that BenchmarkEndless tries, and burn, which repeats a function until
// it has used some fuel.
const awkwardValues = `
function rep(s,n) local all="" for i=1,n do all..=s end return all end
digits,text,fractions=rep("7",1024),rep(rep("x",256),256),rep("1.37,",999)
list,record,chain={},{},{}
for i=1,4000 do list[i]=i+.37 record[i..""]=i end
for i=1,98 do chain=setmetatable({},{__index=chain,__newindex=chain}) end
function nop() end
co=cocreate(function() while true do yield() end end)
cartdata("endless")
function crowd() for i=1,4000 do o=spawn({sprite=1,tags={"k"}},i*37%100,i*11%100) end end
function burn(f,cycles)
 use_allowance()
 local start=stat(1)
 local function used() return (stat(1)-start)*0x800000/30 end
 local ok=coresume(cocreate(function()
  local rounds=1
  repeat f(rounds) rounds*=2 until used()>cycles
 end))
 return ok and flr(used()) or 0
end
`

var (
	awkward = strings.Fields(`nil 100 30000.37 1e300 "k" "1.37" "4e-324" digits text fractions list record chain {} nop flr co o`)
	// operations have A and B for their operands.
	operations = strings.Fields(`A+B A-B A*B A/B A\B A%B A^B A..B A&B A|B A^^B A<<B A>>B A>>>B A<<>B A>><B A==B A<B A<=B -A ~A #A @A %A $A
		A[B] A.x {A,B} {[A]=B} function()return(A)end`)
	// leaving are the functions that end the frame or the cart.
	leaving = strings.Fields("flip yield stop run extcmd _set_fps")
)

// uses returns statements that try an operator or a built-in with every pair of awkward values.
func uses(patterns ...string) (statements []string) {
	for _, pattern := range patterns {
		for _, a := range awkward {
			for _, b := range awkward {
				statements = append(statements, strings.ReplaceAll(strings.ReplaceAll(pattern, "A", "("+a+")"), "B", "("+b+")"))
			}
		}
	}
	slices.Sort(statements)
	return slices.Compact(statements)
}

// endlessTime repeats a statement for some cycles, and returns how long an endless update of it would run
// by that clock. It is 0 if the statement fails.
func endlessTime(g *luatest.Game, statement string, cycles int, clock func() time.Duration) float64 {
	defer g.Printed()
	if _, err := g.Program.Eval("function work(n) for i=1,n do " + statement + " end end"); err != nil {
		return 0
	}
	start := clock()
	result, _ := g.Program.Eval(fmt.Sprintf("burn(work,%d)", cycles))
	if used, _ := strconv.ParseFloat(result, 64); used > 0 {
		return (clock() - start).Seconds() * endlessFuel / used
	}
	return 0
}

// BenchmarkEndless finds the slowest arguments of each operator and built-in, and reports the processor
// time after which an endless update of them is stopped.
func BenchmarkEndless(b *testing.B) {
	collector.Tune()
	began := time.Now()
	wall := func() time.Duration { return time.Since(began) }
	run := func(name, setup string, statements []string) {
		b.Run(name, func(b *testing.B) {
			g := awkwardGame(b, setup)
			worst, longest := statements[0], 0.0
			for _, s := range statements {
				// The wall clock is finer, and a second look rules out a pause.
				if endlessTime(g, s, 1e3, wall) > longest && endlessTime(g, s, 1e4, wall) > longest {
					if seconds := min(endlessTime(g, s, 1e4, wall), endlessTime(g, s, 1e4, wall)); seconds > longest {
						worst, longest = s, seconds*1.2
					}
				}
			}
			for b.Loop() {
				timed := func() float64 { return endlessTime(g, worst, 1e6, cputime.Used) }
				b.ReportMetric(min(timed(), timed(), timed()), "s/endless")
			}
			b.ReportMetric(0, "ns/op")
			b.Log(worst)
		})
	}
	for _, operation := range operations {
		run(operation, "", uses("x="+operation))
	}
	run("assign", "", uses("x=A x[B]=nil", "for j=A,B,B do break end", "for k in pairs(A) do end", "for k in all(A) do end"))
	for _, d := range api.Decls() {
		name := strings.Replace(d.Name, "o.", "x=o.", 1)
		switch {
		case slices.Contains(leaving, name), d.Topic == "Callbacks", d.Topic == "Tests":
		case name != d.Name:
			run(d.Name, "crowd()", uses(name, d.Name+"=A"))
		case d.Extension:
			run(name, "crowd()", uses(name+"(A)", name+"(A,B)", name+"(A,A,B,B)", name+"(A,A,B,B,B,B)"))
		default:
			run(name, "", uses(name+"(A)", name+"(A,B)", name+"(A,A,B,B,B,B,B,B)"))
		}
	}
}
