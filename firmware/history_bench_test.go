package firmware_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/cputime"
)

// playersBudget is that of package player.
const playersBudget = 208 << 20

func recordBundled(b *testing.B, name string, budget int) *firmware.Game {
	b.Helper()
	game, err := firmware.Record(bundled(b, name), console.Config{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(game.Close)
	game.KeepHistory(budget)
	return game
}

// timePlay gives the processor time of some frames.
func timePlay(b *testing.B, game *firmware.Game, inputs []console.Input) time.Duration {
	b.Helper()
	began := cputime.Used()
	for _, in := range inputs {
		if err := game.Step(in); err != nil {
			b.Fatal(err)
		}
	}
	return cputime.Used() - began
}

func liveMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkKeepingHistory plays each game with and without history, in turns so short that the host's speed is the same for both.
func BenchmarkKeepingHistory(b *testing.B) {
	const frames, turn = 9000, 10
	for _, name := range carts.Names() {
		b.Run(name, func(b *testing.B) {
			var with, without time.Duration
			for b.Loop() {
				plain, game := recordBundled(b, name, 0), recordBundled(b, name, playersBudget)
				for inputs := range slices.Chunk(masher(frames), turn) {
					without += timePlay(b, plain, inputs)
					with += timePlay(b, game, inputs)
				}
			}
			b.ReportMetric(100*(with.Seconds()/without.Seconds()-1), "%added")
			b.ReportMetric(float64(without.Microseconds())/frames/float64(b.N), "µs/frame")
		})
	}
}

// BenchmarkAnHourOfHistory measures what an hour of each game holds, and the slowest of 100 seeks
// in its last minute and of 30 anywhere.
func BenchmarkAnHourOfHistory(b *testing.B) {
	for _, name := range carts.Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				game := recordBundled(b, name, playersBudget)
				timePlay(b, game, masher(1))
				minute, before := 60*game.Machine().FPS(), liveMB()
				timePlay(b, game, masher(60*minute))
				b.ReportMetric(liveMB()-before, "MB")
				b.ReportMetric(slowestSeek(b, game, minute, 100), "ms/recent-seek")
				b.ReportMetric(slowestSeek(b, game, 60*minute, 30), "ms/any-seek")
				game.KeepHistory(0)
			}
		})
	}
}

func slowestSeek(b *testing.B, game *firmware.Game, within, seeks int) (milliseconds float64) {
	b.Helper()
	random := rand.New(rand.NewPCG(5, 6))
	for range seeks {
		began, clock := cputime.Used(), time.Now()
		if err := game.Seek(game.LastFrame() - random.IntN(within)); err != nil {
			b.Fatal(err)
		}
		// The clock also counts other programs, and processor time the collector's other threads.
		milliseconds = max(milliseconds, min(time.Since(clock), cputime.Used()-began).Seconds()*1000)
	}
	return milliseconds
}
