package audio_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/audio/internal/measure"
	"github.com/fc/fc/console/mem"
)

// busyRig plays an endless song of random notes and filters on all four channels.
func busyRig(t testing.TB, samples ...cart.Sample) rig {
	r := newRig(t, samples...)
	random := rand.New(rand.NewPCG(1, 2))
	for n := range audio.Effects {
		e := r.effect(n, 4)
		e.SetFilters(audio.Filters{Buzz: n%2 == 0, Noiz: n%5 == 0, Detune: n % 3, Reverb: n / 3 % 3, Dampen: n / 9 % 3})
		for row := range audio.Rows {
			e.SetNote(row, audio.Note{
				Pitch: random.IntN(64), Wave: audio.Wave(random.IntN(8)), Volume: 1 + random.IntN(7),
				Command: audio.Command(random.IntN(8)), Custom: random.IntN(4) == 0,
			})
		}
	}
	for n := range 16 {
		r.pattern(n, n, n+16, n+32, n+48).Set(audio.LoopBack, n == 15)
	}
	r.Music(0, 0, 0)
	return r
}

// The checksum is a record of the sound, so that a platform or a change that alters one sample is seen.
// GOAMD64=v3 tries it with fused multiply-adds, as arm64 has.
func TestTheSameSamplesEverywhereHoweverTheyAreAskedFor(t *testing.T) {
	fast := sampleOf(t, "fast", busyRig(t).render(rate))
	binary.LittleEndian.PutUint32(fast.Data[24:], 48000)
	for _, frame := range []int{367, 735, 1, 100000} {
		r := busyRig(t, fast)
		r.PlaySample(0, audio.Playback{Volume: 0.3, Pitch: 1.1, Loop: true})
		r.PlaySample(0, audio.Playback{Volume: 0.9, Pitch: 0.7})
		r.QueuePCM([]byte("some bytes to hear"))
		sound := make([]int16, 2*rate)
		for part := range slices.Chunk(sound, frame) {
			r.Render(part)
		}
		wantEqual(t, fmt.Sprint("in frames of ", frame), crc32.ChecksumIEEE(fmt.Append(nil, sound)), 2408791547)
	}
}

func TestRenderDoesNotAllocate(t *testing.T) {
	r, frame := busyRig(t), make([]int16, rate)
	wantEqual(t, "allocations", testing.AllocsPerRun(5, func() { r.Render(frame) }), 0)
	if measure.Peak(frame) < trianglePeak {
		t.Error("the song is not busy")
	}
}

// FuzzRAM plays whatever bytes a cart may have poked, while it goes on poking.
func FuzzRAM(f *testing.F) {
	f.Add([]byte{0xff}, 63, 3)
	f.Add([]byte{0x8f, 0x80, 0x01, 0x00, 0x9e}, 0, -1)
	f.Add([]byte("\x01\x02\x03 any text is a tune \xc7\xf3"), 5, 0)
	f.Fuzz(func(t *testing.T, bytes []byte, n, other int) {
		if len(bytes) == 0 {
			return
		}
		r := newRig(t)
		for round := range 8 {
			for at := mem.Music; at < mem.User; at++ {
				r.ram[at] = bytes[(at+round)%len(bytes)]
			}
			copy(r.ram[0x5f40:0x5f44], bytes)
			if round == 0 {
				r.Music(n, other, other)
			}
			r.Sfx(n, other, n, other)
			r.ticks(4)
			for _, row := range r.Status().Row {
				if row < -1 || row >= audio.Rows {
					t.Errorf("a channel is at row %d", row)
				}
			}
		}
	})
}

func BenchmarkFourBusyChannels(b *testing.B) { benchmark(b, busyRig(b)) }

func BenchmarkSilence(b *testing.B) { benchmark(b, newRig(b)) }

func BenchmarkFourSamples(b *testing.B) {
	r := newRig(b, slices.Repeat([]cart.Sample{sine(b)}, 4)...)
	for index := range 4 {
		r.PlaySample(index, audio.Playback{Volume: 0.25, Pitch: 1.1, Loop: true})
	}
	benchmark(b, r)
}

// benchmark renders a thirtieth of a second at a time.
func benchmark(b *testing.B, r rig) {
	frame := make([]int16, rate/30)
	b.ReportAllocs()
	for b.Loop() {
		r.Render(frame)
	}
	b.ReportMetric(float64(b.N)/30/b.Elapsed().Seconds(), "x-real-time")
}
