package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/audio/internal/measure"
	"github.com/fc/fc/console/mem"
)

var once, looped = audio.Playback{Volume: 1, Pitch: 1}, audio.Playback{Volume: 1, Pitch: 1, Loop: true}

func sampleOf(t testing.TB, name string, levels []int16) cart.Sample {
	t.Helper()
	file, err := audio.EncodeWAV(levels)
	if err != nil {
		t.Fatal(err)
	}
	return cart.Sample{Name: name, Data: file}
}

// sine is a fifth of a second of 440 Hz, at the level of a triangle at volume 7.
func sine(t testing.TB) cart.Sample {
	levels := make([]int16, rate/5)
	for i := range levels {
		levels[i] = int16(trianglePeak * math.Sin(2*math.Pi*440*float64(i)/rate))
	}
	return sampleOf(t, "sine", levels)
}

func TestEveryLevelSurvivesAWAVFileAndTheMixer(t *testing.T) {
	var levels []int16
	for level := -math.MaxInt16; level <= math.MaxInt16; level++ {
		levels = append(levels, int16(level))
	}
	r := newRig(t, sine(t), sampleOf(t, "ramp", levels))
	index, _ := r.SampleIndex("ramp")
	r.PlaySample(index, once)
	if !slices.Equal(r.render(len(levels)+9), append(levels, make([]int16, 9)...)) {
		t.Error("the sample did not come out as it went in")
	}
	wantEqual(t, "playing after its end", r.SamplePlaying(index), false)
}

func TestSampleVolumeAndPitch(t *testing.T) {
	for _, c := range []struct{ volume, pitch, level, semitones float64 }{
		{0.5, 2, 0.5, 12}, {1.5, 0.5, 1.5, -12}, {1, 1.5, 1, 7.02},
		{math.NaN(), math.NaN(), 1, 0}, {1, 0, 1, -48}, {1, math.Inf(1), 1, 48},
	} {
		r := newRig(t, sine(t))
		r.PlaySample(0, audio.Playback{Volume: c.volume, Pitch: c.pitch, Loop: true})
		sound := r.render(rate / 2)
		wantPitch(t, fmt.Sprint(c), sound, a440+c.semitones)
		wantLevel(t, fmt.Sprint(c), sound, c.level)
	}
}

func TestALoopIsSeamlessAndCanBeChangedAndStopped(t *testing.T) {
	r := newRig(t, sine(t))
	r.PlaySample(0, looped)
	sound := r.render(rate + 12)
	r.PlaySample(0, audio.Playback{Volume: 1, Pitch: 0.5, Loop: true})
	slowed := r.render(rate + 12)
	wantPitch(t, "slowed", slowed, a440-12)
	wantLevel(t, "slowed", slowed, 1)
	r.StopSample(0)
	wantEqual(t, "playing", r.SamplePlaying(-1), false)
	end := r.ticks(2)
	wantLevel(t, "stopped", span(end, 0, 2), 0)
	if jump := measure.Jump(slices.Concat(sound, slowed, end)); jump > 2100 {
		t.Errorf("the level jumps by %.0f", jump)
	}
}

func TestManySamplesNeitherClipNorDisplaceALoop(t *testing.T) {
	r := newRig(t, sine(t), sampleOf(t, "hum", []int16{100}))
	r.PlaySample(1, looped)
	for range 1000 {
		r.PlaySample(0, once)
	}
	sound := r.render(rate / 5)[100:]
	wantNear(t, "peak", measure.Peak(sound), math.MaxInt16, 1)
	wantNear(t, "distortion", measure.Level(sound, rate, 3*440)/measure.Level(sound, rate, 440), 0, 0.01)
	r.render(rate)
	wantEqual(t, "the loop afterwards", r.render(1)[0], 100)
	r.Reset()
	wantLevel(t, "after a reset", r.ticks(1), 0)
}

func TestBadSamplesAreNamedWithTheirLines(t *testing.T) {
	// At 100 Hz, this lasts 11 minutes.
	long := sampleOf(t, "", make([]int16, 11*60*100)).Data
	copy(long[24:], "\x64\x00")
	_, err := audio.New(new(mem.RAM), []cart.Sample{
		{Name: "boom", Pos: source.Pos{File: "a.cart", Line: 7}, Data: []byte("ID3")},
		{Name: "song", Pos: source.Pos{File: "a.cart", Line: 8}, Data: long},
		{Name: "encore", Pos: source.Pos{File: "a.cart", Line: 9}, Data: long},
	})
	wantEqual(t, "error", fmt.Sprint(err), "a.cart:7: sample 'boom': MP3 is not supported; save the sound as PCM WAV or Ogg Vorbis\n"+
		"a.cart:9: sample 'encore' is too long: a cart's samples may last 20 minutes in all")
}

func TestOnlyUnchangedSamplesPlayOnAfterAReload(t *testing.T) {
	hum := sampleOf(t, "hum", slices.Repeat([]int16{1000}, 100))
	r := newRig(t, hum, sine(t))
	r.PlaySample(0, looped)
	r.PlaySample(1, looped)
	r.render(500)

	if err := r.SetSamples([]cart.Sample{{Name: "hum", Data: []byte("RIFF")}}); err == nil {
		t.Error("a damaged sample was taken")
	}
	wantEqual(t, "playing after a refused reload", r.SamplePlaying(0) && r.SamplePlaying(1), true)

	if err := r.SetSamples([]cart.Sample{sampleOf(t, "sine", []int16{1, 2}), hum}); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "names", fmt.Sprint(r.SampleNames()), "[sine hum]")
	wantEqual(t, "the changed sample plays", r.SamplePlaying(0), false)
	wantEqual(t, "the unchanged sample plays", r.SamplePlaying(1), true)
	wantEqual(t, "the sound", r.render(500)[499], 1000)
}
