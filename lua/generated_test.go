package lua_test

import (
	"flag"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

var programs = flag.Uint64("programs", 200, "how many programs to generate for each comparison")

func programCount() uint64 {
	if testing.Short() {
		return *programs / 10
	}
	return *programs
}

var optimisations = map[string]compile.Optimisation{
	"WholeExpressions": compile.WholeExpressions, "DirectBuiltins": compile.DirectBuiltins,
	"FastPaths": compile.FastPaths, "LeafCalls": compile.LeafCalls, "LazyFunctions": compile.LazyFunctions,
}

// lua52 runs code in the reference implementation.
func lua52(t testing.TB, code string) string {
	t.Helper()
	if _, err := exec.LookPath("lua5.2"); err != nil {
		t.Skip("lua5.2 is not installed")
	}
	command := exec.Command("lua5.2", "-")
	command.Stdin = strings.NewReader(readFile(t, "testdata/standard.lua") + code)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.2: %v\n%s", err, output[max(len(output)-500, 0):])
	}
	return string(output)
}

// outcome is all that can be seen of a run.
func outcome(t *testing.T, c *cart.Cart, off compile.Optimisation) (text string, frames int) {
	t.Helper()
	g, err := luatest.LoadWith(t, c, lua.NewWithout(off))
	if err == nil {
		err = g.Play(600)
	}
	return g.Printed() + "\n" + source.Report(err), g.Frames()
}

func TestGeneratedProgramsRunAsInLua52(t *testing.T) {
	const separator = "--------\n"
	var all strings.Builder
	for seed := range programCount() {
		fmt.Fprintf(&all, "held=nil assert(load[===[%s]===])() io.write(%q)\n", generate(seed, false), separator)
	}
	for seed, want := range strings.Split(lua52(t, all.String()), separator)[:programCount()] {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			code := generate(uint64(seed), false)
			c := luatest.Cart(t, code)
			c.Meta.Fixed = seed%2 == 1
			if got, _ := outcome(t, c, 0); got != want {
				t.Errorf("%s\n(-lua5.2 +ours):\n%s", code, cmp.Diff(want, got))
			}
		})
	}
}

func TestOptimisationsChangeNothing(t *testing.T) {
	for seed := range programCount() / 2 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			c := luatest.Cart(t, generate(seed, true))
			c.Meta.Fixed = seed%2 == 1
			compareOptimisations(t, c)
		})
	}
}

func compareOptimisations(t *testing.T, c *cart.Cart) {
	t.Helper()
	must.Do(t, lua.Check(c).Err())
	want, wantFrames := outcome(t, c, ^compile.Optimisation(0))
	check := func(name string, off compile.Optimisation) {
		if got, frames := outcome(t, c, off); got != want || frames != wantFrames {
			t.Fatalf("%s\nframes %d, %d (-all off +%s off):\n%s", c.Lua, wantFrames, frames, name, cmp.Diff(want, got))
		}
	}
	check("none", 0)
	for name, off := range optimisations {
		check(name, off)
	}
}
