// Package luatest runs Lua on a machine, for tests.
package luatest

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/lua"
)

// maxFrames ends a Run of a cart that has callbacks.
const maxFrames = 600

// Game is a cart on a machine that has a blank font.
type Game struct {
	*console.Machine
	Program *lua.Program
	output  strings.Builder
}

// Cart makes test.cart, with float numbers and extensions. The code starts on
// line 1, and other sections may follow it under their headings.
func Cart(t testing.TB, code string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse("test.cart", []byte("fc cart 1\n__lua__\n"+code+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	for i := range c.Lua {
		c.Lua[i].Number = i + 1
	}
	return c
}

// Load compiles a cart, and closes its machine when the test ends.
func Load(t testing.TB, c *cart.Cart) (*Game, error) {
	t.Helper()
	return LoadWith(t, c, lua.New)
}

// LoadWith is Load with another way to compile.
func LoadWith(t testing.TB, c *cart.Cart, compile func(*console.Machine) (*lua.Program, error)) (*Game, error) {
	t.Helper()
	g := &Game{}
	var err error
	if g.Machine, err = console.New(c, console.Config{Font: &gfx.Font{}, Output: &g.output}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	if g.Program, err = compile(g.Machine); err == nil {
		g.Lua = g.Program
	}
	return g, err
}

// Start is Load of a Cart that must compile.
func Start(t testing.TB, code string) *Game {
	t.Helper()
	g, err := Load(t, Cart(t, code))
	if err != nil {
		t.Fatal(source.Report(err))
	}
	return g
}

// Play steps with no input until the cart ends, or for at most so many frames.
func (g *Game) Play(frames int) error {
	for ; frames > 0 && g.Status() == console.Running; frames-- {
		_ = g.Step(console.Input{}) // Err has it
	}
	return g.Err()
}

// Printed returns what printh has written since the last call, without its last line end.
func (g *Game) Printed() string {
	defer g.output.Reset()
	return strings.TrimSuffix(g.output.String(), "\n")
}

// Run plays code that must not fail until it ends, or for 600 frames, and gives what it printed.
func Run(t testing.TB, code string) string {
	t.Helper()
	g := Start(t, code)
	if err := g.Play(maxFrames); err != nil {
		t.Fatal(source.Report(err))
	}
	return g.Printed()
}

// Fail plays code that must fail, as it compiles or as it runs, and gives the error.
func Fail(t testing.TB, code string) *source.Error {
	t.Helper()
	g, err := Load(t, Cart(t, code))
	if err == nil {
		err = g.Play(maxFrames)
	}
	if err == nil {
		t.Fatalf("no error from:\n%s", code)
	}
	return source.List(err)[0]
}
