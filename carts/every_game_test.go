package carts_test

import (
	"hash/crc32"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/must"
)

func forEachGame(t *testing.T, test func(*testing.T, *cart.Cart)) {
	for _, name := range carts.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, must.Get(cart.Load(name+".cart", cart.Options{}))(t))
		})
	}
}

func TestNoGameHasAWarningOrLacksALabel(t *testing.T) {
	forEachGame(t, func(t *testing.T, c *cart.Cart) {
		if faults := firmware.Check(c); len(faults) > 0 || c.Label == nil {
			t.Errorf("has a label: %t\n%s", c.Label != nil, source.Report(faults))
		}
	})
}

// TestOwnTests does what "fcon test" does, which also renews their pictures.
func TestOwnTests(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays much of every game")
	}
	forEachGame(t, func(t *testing.T, c *cart.Cart) {
		suite := must.Get(carttest.Open(c, console.Config{}))(t)
		names := must.Get(suite.Names())(t)
		if len(names) == 0 {
			t.Errorf("%s has no tests", suite.File())
		}
		for _, name := range names {
			if printed, err := suite.Run(name); err != nil {
				t.Errorf("%s:\n%s%s", name, printed, source.Report(err))
			}
		}
	})
}

// randomInput holds buttons at random, for a fraction of a second each.
type randomInput struct {
	random *rand.Rand
	input  console.Input
}

func newRandomInput() *randomInput { return &randomInput{random: rand.New(rand.NewPCG(1, 2))} }

func (m *randomInput) next() console.Input {
	if m.random.IntN(4) == 0 {
		m.input.Buttons[m.random.IntN(2)] ^= 1 << m.random.IntN(6)
	}
	return m.input
}

func checksum(m *console.Machine) uint32 {
	sum := crc32.ChecksumIEEE(m.Picture()[:])
	for _, sample := range m.Samples() {
		sum = sum*31 + uint32(sample)
	}
	return sum
}

func TestLongRecordingReplaysExactly(t *testing.T) {
	frames := 10_000
	if testing.Short() {
		frames = 300
	}
	forEachGame(t, func(t *testing.T, c *cart.Cart) {
		played, input := must.Get(firmware.Record(c, console.Config{Seed: 12345, Saves: saves.Memory{}}))(t), newRandomInput()
		defer played.Close()
		sums := make([]uint32, frames)
		for i := range sums {
			sums[i] = checksum(must.Get(played, played.Step(input.next()))(t).Machine())
		}

		recording := must.Get(replay.Parse("run.input", played.Recording().Encode()))(t)
		again, tape := must.Get(firmware.Start(c, firmware.ReplayConfig(console.Config{}, recording)))(t), recording.Play()
		defer again.Close()
		for i, want := range sums {
			if checksum(must.Get(again, again.Replay(tape.Next()))(t).Machine()) != want {
				t.Fatalf("the pixels or samples of frame %d differ", i)
			}
		}
		if again.Digest() != played.Digest() {
			t.Error("the state at the end differs")
		}
	})
}

func TestTheDigestDependsOnTheInputAlone(t *testing.T) {
	const frames = 120
	forEachGame(t, func(t *testing.T, c *cart.Cart) {
		// Looking at the digest on the way must not change it either.
		digestAfter := func(next func() console.Input, lookEvery int) [32]byte {
			game := must.Get(firmware.Start(c, console.Config{Seed: 7}))(t)
			defer game.Close()
			for frame := 1; frame <= frames; frame++ {
				must.Get(game, game.Step(next()))(t)
				if frame%lookEvery == 0 {
					game.Digest()
				}
			}
			// With the buttons released, only what the input led to can differ.
			for range 3 {
				must.Get(game, game.Step(console.Input{}))(t)
			}
			return game.Digest()
		}
		played := digestAfter(newRandomInput().next, frames+1)
		if digestAfter(newRandomInput().next, 40) != played {
			t.Error("two runs with the same input differ")
		}
		if digestAfter(func() console.Input { return console.Input{} }, frames+1) == played {
			t.Error("a run with no input is the same as one with input")
		}
	})
}

func liveKiB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1024
}

// BenchmarkRandomInput is a frame of each game. With -benchtime 1000000x it is a
// soak test, whose heap at the end should be as it was after a tenth of the frames.
func BenchmarkRandomInput(b *testing.B) {
	for _, name := range carts.Names() {
		b.Run(name, func(b *testing.B) {
			game, input := must.Get(firmware.Start(must.Get(carts.Load(name))(b), console.Config{Saves: saves.Memory{}}))(b), newRandomInput()
			defer game.Close()
			b.ResetTimer()
			for i := range b.N {
				if i == b.N/10 {
					b.StopTimer()
					b.ReportMetric(liveKiB(), "early-KiB")
					b.StartTimer()
				}
				if err := game.Step(input.next()); err != nil {
					b.Fatalf("frame %d: %s", i, source.Report(err))
				}
			}
			b.StopTimer()
			b.ReportMetric(liveKiB(), "final-KiB")
		})
	}
}
