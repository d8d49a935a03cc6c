package lua_test

import (
	"bytes"
	"flag"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/luatest"
)

var (
	carts      = flag.String("carts", "../carts/*.cart", "the carts to play with and without optimisations")
	cartFrames = flag.Int("frames", 300, "how long to play each")
)

// playWithButtons plays a cart, pressing each button in turn.
func playWithButtons(t testing.TB, c *cart.Cart, off compile.Optimisation) *luatest.Game {
	t.Helper()
	g, err := luatest.LoadWith(t, c, lua.NewWithout(off))
	must.Do(t, err)
	for frame := 0; frame < *cartFrames && g.Status() == console.Running; frame++ {
		var in console.Input
		in.Buttons[0] = console.X >> (frame / 7 % 6)
		_ = g.Step(in) // Err has it
	}
	return g
}

func TestOptimisationsChangeNoGame(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	files, _ := filepath.Glob(*carts)
	if len(files) == 0 {
		t.Fatal("no carts match", *carts)
	}
	for _, file := range files {
		if strings.HasSuffix(file, ".png") && !strings.HasSuffix(file, ".p8.png") {
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			c, err := cart.Load(file, cart.Options{})
			must.Do(t, err)
			with, without := playWithButtons(t, c, 0), playWithButtons(t, c, ^compile.Optimisation(0))
			if a, b := fmt.Sprint(with.Err()), fmt.Sprint(without.Err()); a != b {
				t.Errorf("with: %s\nwithout: %s", a, b)
			}
			if *with.Picture() != *without.Picture() || !bytes.Equal(with.Mem[:], without.Mem[:]) {
				t.Error("the last frames differ")
			}
			if digest.Of(with.Machine, with.Program) != digest.Of(without.Machine, without.Program) {
				t.Error("the digests differ")
			}
		})
	}
}
