package audio

import (
	"slices"
	"testing"

	"github.com/faiface/beep"
	"pgregory.net/rapid"

	"github.com/fc/fc/console/audio/internal/clip"
	"github.com/fc/fc/internal/proptest"
)

func streamOf(levels []int16, loop bool) beep.Streamer {
	at := 0
	return beep.StreamerFunc(func(out [][2]float64) (n int, ok bool) {
		for ; n < len(out) && (loop || at < len(levels)); n, at = n+1, at+1 {
			out[n] = stereo(int32(levels[at%len(levels)]))
		}
		return n, n > 0
	})
}

// Recordings were made with beep's resampler, and must keep their sound.
func TestResamplerMatchesBeepExactly(t *testing.T) {
	steps := rapid.OneOf(rapid.Int64Range(18, 32<<positionBits), rapid.Int64Range(1<<(positionBits-2), 4<<positionBits))
	proptest.Check(t, func(t *rapid.T) {
		levels := slices.Repeat(rapid.SliceOfN(rapid.Int16(), 1, 40).Draw(t, "levels"), rapid.IntRange(1, 64).Draw(t, "repeats"))
		ours := resampler{clip: clip.Clip{Levels: levels}, loop: rapid.Bool().Draw(t, "loop"), nextStep: steps.Draw(t, "step")}
		ratio := func() float64 { return float64(ours.nextStep) / (1 << positionBits) }
		theirs := beep.ResampleRatio(1, ratio(), streamOf(levels, ours.loop))
		for range 12 {
			size := rapid.IntRange(1, 512).Draw(t, "size")
			got, want := make([][2]float64, size), make([][2]float64, size)
			n, _ := ours.Stream(got)
			wantN, _ := theirs.Stream(want)
			if !slices.Equal(got[:n], want[:wantN]) {
				t.Fatalf("streamed %v, want %v", got[:n], want[:wantN])
			}
			if n < size {
				return
			}
			// Only a loop can change its pitch.
			if ours.loop && rapid.Bool().Draw(t, "changes") {
				ours.nextStep = steps.Draw(t, "step")
				theirs.SetRatio(ratio())
			}
		}
	})
}
