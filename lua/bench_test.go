package lua_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/internal/collector"
	"github.com/fc/fc/internal/cputime"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

// kernel is game-like work in plain Lua, which defines work().
type kernel struct{ name, code string }

func kernels(t testing.TB) (list []kernel) {
	t.Helper()
	files, _ := filepath.Glob("testdata/kernels/*.lua")
	for _, file := range files {
		list = append(list, kernel{strings.TrimSuffix(filepath.Base(file), ".lua"), readFile(t, file)})
	}
	return list
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must.Do(t, err)
	return string(data)
}

// start gives a game that does the work once in each frame.
func (k kernel) start(t testing.TB, fixed bool, off compile.Optimisation) *luatest.Game {
	t.Helper()
	c := luatest.Cart(t, k.code+"function _update() result=work() end")
	c.Meta.Fixed = fixed
	g, err := luatest.LoadWith(t, c, lua.NewWithout(off))
	must.Do(t, err)
	must.Do(t, g.Play(1))
	return g
}

// inLua52 is the time that lua5.2 takes for the work, without its start-up.
func (k kernel) inLua52(b *testing.B, rounds int) time.Duration {
	b.Helper()
	output := lua52(b, fmt.Sprintf("%s work() local start=os.clock() for i=1,%d do work() end print(os.clock()-start)", k.code, rounds))
	seconds, err := strconv.ParseFloat(strings.TrimSpace(output), 64)
	must.Do(b, err)
	return time.Duration(seconds * float64(time.Second))
}

func TestKernelsDoTheSameWorkAsInLua52(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every benchmark's work")
	}
	for _, k := range kernels(t) {
		want := strings.TrimSpace(lua52(t, k.code+"print(work())"))
		for _, fixed := range []bool{false, true} {
			if got, err := k.start(t, fixed, 0).Program.Eval("result"); got != want {
				t.Errorf("%s, fixed %t: got %s %v, want %s", k.name, fixed, got, err, want)
			}
		}
	}
}

const rounds = 10

// timeOf is the processor time of some frames, the collector's share included.
func timeOf(b *testing.B, g *luatest.Game) time.Duration {
	b.Helper()
	start := cputime.Used()
	must.Do(b, g.Play(rounds))
	return cputime.Used() - start
}

// ratios reports the geometric mean, over the kernels, of each ratio of two times.
type ratios map[string]map[string][2]time.Duration

func (r ratios) add(unit string, k kernel, spent, base time.Duration) {
	if r[unit] == nil {
		r[unit] = map[string][2]time.Duration{}
	}
	sums := r[unit][k.name]
	r[unit][k.name] = [2]time.Duration{sums[0] + spent, sums[1] + base}
}

func (r ratios) report(b *testing.B) {
	for unit, byKernel := range r {
		product := 1.0
		for _, sums := range byKernel {
			product *= float64(sums[0]) / float64(sums[1])
		}
		b.ReportMetric(math.Pow(product, 1/float64(len(byKernel))), unit)
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkKernels times float numbers beside lua5.2, and fixed beside float, in turns.
func BenchmarkKernels(b *testing.B) {
	collector.Tune()
	compare := func(list ...kernel) func(*testing.B) {
		return func(b *testing.B) {
			r := ratios{}
			for b.Loop() {
				for _, k := range list {
					float, fixed := timeOf(b, k.start(b, false, 0)), timeOf(b, k.start(b, true, 0))
					r.add("float/lua5.2", k, float, k.inLua52(b, rounds))
					r.add("fixed/float", k, fixed, float)
				}
			}
			r.report(b)
		}
	}
	for _, k := range kernels(b) {
		b.Run(k.name, compare(k))
	}
	b.Run("geomean", compare(kernels(b)...))
}

// BenchmarkOptimisations gives how much longer the kernels take without each.
func BenchmarkOptimisations(b *testing.B) {
	collector.Tune()
	r := ratios{}
	for b.Loop() {
		for _, k := range kernels(b) {
			with := k.start(b, false, 0)
			for name, off := range optimisations {
				r.add("without-"+name+"/with", k, timeOf(b, k.start(b, false, off)), timeOf(b, with))
			}
		}
	}
	r.report(b)
}

// BenchmarkWork is one frame of each kernel, for profiles and allocations.
func BenchmarkWork(b *testing.B) {
	for _, k := range kernels(b) {
		b.Run(k.name, func(b *testing.B) {
			g := k.start(b, false, 0)
			b.ReportAllocs()
			for b.Loop() {
				must.Do(b, g.Play(1))
			}
		})
	}
}

// BenchmarkCompile is for a source of a usual size, and one of ten times that.
func BenchmarkCompile(b *testing.B) {
	for _, copies := range []int{10, 100} {
		var code strings.Builder
		for _, k := range kernels(b) {
			code.WriteString(strings.Repeat(k.code, copies))
		}
		c := luatest.Cart(b, code.String())
		b.Run(fmt.Sprint(lua.Tokens(c), " tokens"), func(b *testing.B) {
			g := luatest.Start(b, "")
			g.Cart = c
			b.ReportAllocs()
			for b.Loop() {
				_, err := lua.New(g.Machine)
				must.Do(b, err)
			}
		})
	}
}
