package firmware_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
)

const asPICO8 = "\n__meta__\nextensions = false\nnumbers = \"fixed\"\n"

// rig is a game with what it printed and warned of.
type rig struct {
	*firmware.Game
	t                 *testing.T
	printed, warnings strings.Builder
}

// luaCart has its code from line 3. Other sections may follow the code.
func luaCart(t testing.TB, code string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse("game.cart", []byte("fc cart 1\n__lua__\n"+code))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func start(t *testing.T, code string, config console.Config) *rig {
	t.Helper()
	return startCart(t, luaCart(t, code), config)
}

func startCart(t *testing.T, c *cart.Cart, config console.Config) *rig {
	t.Helper()
	r := &rig{t: t}
	config.Output = &r.printed
	config.Warn = func(err error) { r.warnings.WriteString(source.Report(err)) }
	var err error
	r.Game, err = firmware.Record(c, config)
	if err != nil {
		t.Fatal(source.Report(err))
	}
	t.Cleanup(r.Close)
	return r
}

func input(t testing.TB, lines string) *replay.Recording {
	t.Helper()
	recording, err := replay.Parse("test.input", []byte(lines))
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

// play runs some frames of an input file, which counts from the first of them.
func (r *rig) play(frames int, lines string) *rig {
	r.t.Helper()
	for tape := input(r.t, lines).Play(); frames > 0; frames-- {
		if err := r.Replay(tape.Next()); err != nil {
			r.t.Fatal(source.Report(err))
		}
	}
	return r
}

// expect compares what has been printed since it was last called, with spaces for line ends.
func (r *rig) expect(want string) {
	r.t.Helper()
	if diff := cmp.Diff(want, strings.Join(strings.Fields(r.printed.String()), " ")); diff != "" {
		r.t.Error(diff)
	}
	r.printed.Reset()
}
