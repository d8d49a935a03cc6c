package lua_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

// TestSeekingInGeneratedPrograms has each program pause wherever it shows a value: in its own
// loop, in a callback, or in a coroutine. The state is saved and loaded at each frame, so that all the
// frames run from a snapshot if there can be one.
func TestSeekingInGeneratedPrograms(t *testing.T) {
	const frames = 30
	forms := []string{
		"pause=flip while true do %s end",
		"pause=flip function _update() %s end",
		"pause=function() if inside then yield() end end\n" +
			"function _update() if not co or costatus(co)=='dead' then co=cocreate(function() %s end) end inside=true coresume(co) end",
	}
	copyable := 0
	for seed := range programCount() {
		program := strings.Replace(generate(seed, true), "printh(s)", "printh(s) last=s pause()", 1)
		code := fmt.Sprintf(forms[seed%3], program)
		c, err := cart.Parse("game.lua", []byte(code))
		if err != nil {
			t.Fatal(err)
		}
		copyable += compareWithSeeks(t, c, frames, rand.New(rand.NewPCG(seed, 1)))
		if t.Failed() {
			t.Fatalf("program %d:\n%s", seed, code)
		}
	}
	if all := frames * int(programCount()); copyable < all/2 {
		t.Errorf("only %d of %d frames could be copied", copyable, all)
	}
}

func compareWithSeeks(t *testing.T, c *cart.Cart, frames int, random *rand.Rand) (copyable int) {
	t.Helper()
	var games [2]*firmware.Game
	var printed [2]strings.Builder
	for i := range games {
		game, err := firmware.Record(c, console.Config{Output: &printed[i]})
		if err != nil {
			t.Fatal(err)
		}
		defer game.Close()
		games[i] = game
	}
	plain, game := games[0], games[1]
	game.KeepHistory(64 << 20)
	digests := [][32]byte{plain.Digest()}
	for len(digests) <= frames && plain.Err() == nil {
		_, _ = plain.Step(console.Input{}), game.Step(console.Input{}) // The digests have any error.
		digests = append(digests, plain.Digest())
		if !game.Machine().CanSnapshot() {
			continue
		}
		copyable++
		if err := game.LoadState(game.SaveState()); err != nil {
			t.Error(err)
		}
	}
	for range 4 {
		goal := random.IntN(len(digests))
		if err := game.Seek(goal); err != nil {
			t.Error(err)
		}
		for range 2 {
			if game.Digest() != digests[game.Frames()] {
				t.Errorf("after a seek to %d, frame %d differs", goal, game.Frames())
			}
			game.Advance()
		}
	}
	if printed[0].String() != printed[1].String() {
		t.Errorf("it printed\n%s\nin place of\n%s", &printed[1], &printed[0])
	}
	return copyable
}
