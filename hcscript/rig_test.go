package hcscript_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/hcscript"
)

// game is a machine that runs a cart's script, with no Lua.
type game struct {
	*console.Machine
	t      testing.TB
	script *hcscript.Script
	log    strings.Builder
	// changedMemory is set once an example has drawn.
	changedMemory bool
}

func cartOf(objects, script string) string {
	return "fc cart 1\n__hcscript__\n" + script + "\n__objects__\n" + objects + "\n"
}

func parse(t testing.TB, text string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse("test.cart", []byte(text))
	if err != nil {
		t.Fatal(source.Report(err))
	}
	return c
}

func compile(t testing.TB, c *cart.Cart) *hcscript.Program {
	t.Helper()
	program, errs := hcscript.Compile(c)
	if program == nil {
		t.Fatal(source.Report(errs))
	}
	return program
}

func attach(t testing.TB, c *cart.Cart, program *hcscript.Program) *game {
	t.Helper()
	g := &game{t: t}
	var err error
	if g.Machine, err = console.New(c, console.Config{Font: font.Builtin(), Output: &g.log}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	g.script = program.Attach(g.Machine)
	return g
}

func start(t testing.TB, text string) *game {
	t.Helper()
	c := parse(t, text)
	return attach(t, c, compile(t, c))
}

// try runs frames until there is an error.
func (g *game) try(frames int) error {
	for range frames {
		if err := g.Step(console.Input{}); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) run(frames int) {
	g.t.Helper()
	g.must(g.try(frames))
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(source.Report(err))
	}
}

// wantLog checks, and forgets, what has been logged.
func (g *game) wantLog(want string) {
	g.t.Helper()
	if got := g.log.String(); got != want {
		g.t.Errorf("logged:\n%swant:\n%s", got, want)
	}
	g.log.Reset()
}

func (g *game) spawn(name string, x, y int) *world.Object {
	g.t.Helper()
	for i, d := range g.Cart.Objects.Definitions {
		if d.Name == name {
			o, err := g.World.Spawn(i, float64(x), float64(y))
			g.must(err)
			return o
		}
	}
	g.t.Fatalf("no definition %q", name)
	return nil
}

func (g *game) get(o *world.Object, name string) int32 {
	g.t.Helper()
	n, err := g.Script.Get(o, name)
	g.must(err)
	return n
}

func (g *game) set(o *world.Object, name string, n int32) {
	g.t.Helper()
	g.must(g.Script.Set(o, name, n))
}

var printsComment = regexp.MustCompile(`(?m); prints (.*)$`)

// expectedLog is the log that a script's "; prints" comments add up to.
func expectedLog(script string) (log string) {
	for _, match := range printsComment.FindAllStringSubmatch(script, -1) {
		log += match[1] + "\n"
	}
	return log
}

func wantMatch(t testing.TB, err error, pattern string) {
	t.Helper()
	if report := source.Report(err); !regexp.MustCompile("(?s)" + pattern).MatchString(report) {
		t.Errorf("got:\n%swant a match for: %s", report, pattern)
	}
}

// stubLua has global functions and no callbacks.
type stubLua map[string]func() error

func (stubLua) Main() (bool, error)           { return true, nil }
func (stubLua) Memory() float64               { return 0 }
func (stubLua) Defines(console.Callback) bool { return false }
func (stubLua) Call(console.Callback) error   { return nil }

func (l stubLua) CallGlobal(name string, _, _ *world.Object) error {
	if l[name] == nil {
		return errors.New("no such Lua function")
	}
	return l[name]()
}
