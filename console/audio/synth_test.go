package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/audio/internal/measure"
)

func TestPitchOverTheWholeRange(t *testing.T) {
	// PICO-8's phase steps for pitches 36 to 47. Other octaves shift them.
	steps := []int{1554, 1646, 1744, 1848, 1958, 2074, 2199, 2330, 2469, 2615, 2770, 2924}
	for pitch := range 64 {
		r := newRig(t)
		r.effect(0, 60, note(pitch))
		got := measure.Pitch(span(r.play(0, 60), 0, 60), rate)
		reference := float64(steps[pitch%12]<<(pitch/12)>>3) * rate / 65536
		wantNear(t, fmt.Sprint("cents from PICO-8 at pitch ", pitch), measure.Cents(got, reference), 0, 0.5)
		wantNear(t, fmt.Sprint("cents from equal temperament at pitch ", pitch), measure.Cents(got, hertz(float64(pitch))), 0, 10)
	}
}

// The wanted harmonics are each shape's Fourier series.
func TestHarmonicsOfEachWave(t *testing.T) {
	ramp := func(rise float64) func(float64) float64 {
		return func(k float64) float64 { return math.Sin(math.Pi*k*rise) / (k * k) }
	}
	pulse := func(duty float64) func(float64) float64 {
		return func(k float64) float64 { return math.Sin(math.Pi*k*duty) / k }
	}
	for _, c := range []struct {
		name     string
		wave     audio.Wave
		buzz     bool
		peak     float64
		harmonic func(k float64) float64
	}{
		{"triangle", audio.Triangle, false, 0.49, ramp(0.5)},
		{"tilted saw", audio.TiltedSaw, false, 0.49, ramp(7.0 / 8)},
		{"saw", audio.Saw, false, 0.33, func(k float64) float64 { return 1 / k }},
		{"square", audio.Square, false, 0.25, pulse(0.5)},
		{"pulse", audio.Pulse, false, 0.25, pulse(11.0 / 16)},
		{"organ", audio.Organ, false, 0.33, func(k float64) float64 {
			return (1 - math.Cos(math.Pi*k/2)) * (3 + 2*math.Cos(math.Pi*k)) / (k * k)
		}},
		{"tilted saw with buzz", audio.TiltedSaw, true, 0.49, ramp(15.0 / 16)},
		{"square with buzz", audio.Square, true, 0.25, pulse(19.0 / 32)},
		{"pulse with buzz", audio.Pulse, true, 0.25, pulse(25.0 / 32)},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t)
			r.effect(0, 40, audio.Note{Pitch: 12, Wave: c.wave, Volume: 7}).SetFilters(audio.Filters{Buzz: c.buzz})
			sound := span(r.play(0, 40), 0, 40)
			wantNear(t, "peak", measure.Peak(sound)/32768, c.peak, 0.01)
			const base = 388.0 * rate / 65536
			for k := 2.0; k <= 8; k++ {
				got := measure.Level(sound, rate, k*base) / measure.Level(sound, rate, base)
				wantNear(t, fmt.Sprint("harmonic ", k), got, math.Abs(c.harmonic(k)/c.harmonic(1)), 0.01)
			}
		})
	}
}

func TestSecondOscillator(t *testing.T) {
	for _, c := range []struct {
		wave   audio.Wave
		detune int
		ratio  float64
	}{
		{audio.Phaser, 0, 254}, {audio.Phaser, 1, 250}, {audio.Phaser, 2, 508},
		{audio.Triangle, 1, 193}, {audio.Triangle, 2, 384}, {audio.Square, 1, 255}, {audio.Square, 2, 510},
	} {
		r := newRig(t)
		r.effect(0, 255, audio.Note{Pitch: 48, Wave: c.wave, Volume: 7}).SetFilters(audio.Filters{Detune: c.detune})
		sound := r.play(0, 255)
		const step = 3108
		share := measure.Level(sound, rate, math.Floor(step*c.ratio/256)*rate/65536) / measure.Level(sound, rate, step*rate/65536.0)
		wantNear(t, fmt.Sprint("share of the second oscillator of ", c), share, 0.5, 0.02)
	}
}

func TestNoise(t *testing.T) {
	noise := func(pitch int, f audio.Filters) []int16 {
		r := newRig(t)
		r.effect(0, 200, audio.Note{Pitch: pitch, Wave: audio.Noise, Volume: 7}).SetFilters(f)
		return r.play(0, 200)
	}
	var brightness []float64
	for _, sound := range [][]int16{
		noise(0, audio.Filters{Buzz: true}), noise(0, audio.Filters{}), noise(30, audio.Filters{}),
		noise(60, audio.Filters{}), noise(0, audio.Filters{Noiz: true}),
	} {
		wantNear(t, "peak", measure.Peak(sound)/32768, 0.3, 0.03)
		brightness = append(brightness, measure.Brightness(sound))
	}
	if !slices.IsSorted(brightness) || brightness[0] > 0.05 || brightness[4] < 1.9 {
		t.Errorf("from brown, by low, middle and high, to white, brightness is %.3f", brightness)
	}
}

func TestVolumeIsLinear(t *testing.T) {
	for volume := range 8 {
		r := newRig(t)
		r.effect(0, 8, audio.Note{Pitch: 12, Volume: volume})
		wantLevel(t, fmt.Sprint("volume ", volume), r.play(0, 8), float64(volume)/7)
	}
}

func TestNoteLength(t *testing.T) {
	for _, speed := range []int{0, 1, 7, 16, 255} {
		r := newRig(t)
		r.drone(0, speed, audio.Note{Pitch: a440, Wave: audio.Square, Volume: 7})
		ticks := 32 * max(speed, 1)
		sound := r.play(0, ticks+2)
		wantNear(t, "the last sample", math.Abs(float64(sound[ticks*tick-1])), 8062, 1)
		wantLevel(t, "after the end", span(sound, ticks, ticks+2), 0)
	}
}

func TestChangesDoNotClick(t *testing.T) {
	r := newRig(t)
	r.effect(0, 3, note(5), audio.Note{Pitch: 9, Volume: 1}, note(0), audio.Note{}, note(7))
	if jump := measure.Jump(r.play(0, 18)); jump > 700 {
		t.Errorf("the level jumps by %.0f", jump)
	}
}

func TestCommands(t *testing.T) {
	play := func(speed int, notes ...audio.Note) []int16 {
		r := newRig(t)
		r.effect(0, speed, notes...)
		return r.play(0, speed*len(notes))
	}
	t.Run("slide", func(t *testing.T) {
		sound := play(24, commanded(48, audio.Slide), commanded(60, audio.Slide), audio.Note{Pitch: 60, Command: audio.Slide})
		wantPitch(t, "from middle C", span(sound, 18, 19), 42)
		for i := range 24 {
			wantPitch(t, fmt.Sprint("tick ", i), span(sound, 24+i, 25+i), 48+float64(i)/2)
		}
		wantLevel(t, "half way to silence", span(sound, 60, 61), 0.5)
	})
	t.Run("vibrato", func(t *testing.T) {
		sound := play(32, commanded(48, audio.Vibrato))
		for at, bend := range map[int]float64{0: 0, 4: 0.27, 8: 0, 12: -0.27, 20: 0.27} {
			wantPitch(t, fmt.Sprint("tick ", at), span(sound, at, at+2), 48+bend)
		}
	})
	t.Run("drop", func(t *testing.T) {
		sound := play(16, commanded(60, audio.Drop))
		for at, pitch := range map[int]float64{0: 60, 8: 48, 12: 36} {
			wantPitch(t, fmt.Sprint("tick ", at), span(sound, at, at+1), pitch)
		}
	})
	t.Run("fades", func(t *testing.T) {
		sound := play(8, commanded(40, audio.FadeIn), commanded(40, audio.FadeOut))
		for i := range 16 {
			wantLevel(t, fmt.Sprint("tick ", i), span(sound, i, i+1), 1-math.Abs(float64(i-8))/8)
		}
	})
	t.Run("arpeggios", func(t *testing.T) {
		chord := []int{40, 44, 47, 52}
		for _, c := range []struct {
			command     audio.Command
			speed, each int
		}{{audio.FastArpeggio, 16, 4}, {audio.FastArpeggio, 8, 2}, {audio.SlowArpeggio, 16, 8}, {audio.SlowArpeggio, 8, 4}} {
			sound := play(c.speed, commanded(40, c.command), commanded(44, c.command), audio.Note{Pitch: 47}, audio.Note{Pitch: 52})
			for i := range 2 * c.speed / c.each {
				wantPitch(t, fmt.Sprint(c, " step ", i), span(sound, i*c.each, (i+1)*c.each), float64(chord[i%4]))
			}
		}
	})
}

func TestReverb(t *testing.T) {
	for level := 1; level <= 2; level++ {
		r := newRig(t)
		r.effect(0, 1, note(45)).SetFilters(audio.Filters{Reverb: level})
		sound := r.play(0, 100)
		wantLevel(t, "the first echo", span(sound, 2*level, 2*level+1), 0.5)
		wantLevel(t, "between echoes", span(sound, 4*level-1, 4*level), 0)
		wantLevel(t, "the second echo", span(sound, 4*level, 4*level+1), 0.25)
		wantLevel(t, "at last", span(sound, 90, 100), 0)
	}
}

func TestDampen(t *testing.T) {
	for level, want := range []float64{1, 0.773, 0.432} {
		r := newRig(t)
		r.effect(0, 16, note(60)).SetFilters(audio.Filters{Dampen: level})
		got := measure.Level(r.play(0, 16), rate, 6216*rate/65536.0) / (trianglePeak * 8 / math.Pi / math.Pi)
		wantNear(t, fmt.Sprint("gain at 2 kHz and level ", level), got, want, 0.01)
	}
}

func TestRegisters(t *testing.T) {
	play := func(address int, value byte) (rig, []int16) {
		r := newRig(t)
		r.ram[address] = value
		r.effect(0, 8, note(45), note(50))
		return r, r.play(0, 20)
	}
	_, sound := play(0x5f40, 0x01)
	wantPitch(t, "at half speed", span(sound, 8, 16), 33)
	_, sound = play(0x5f40, 0x10)
	wantPitch(t, "an octave down", span(sound, 8, 16), 38)
	_, sound = play(0x5f40, 0xee)
	wantPitch(t, "with other channels slowed", span(sound, 8, 16), 50)
	_, sound = play(0x5f41, 0x01)
	if measure.Peak(span(sound, 17, 20)) < 2000 {
		t.Error("no echo")
	}
	_, sound = play(0x5f42, 0x01)
	wantEqual(t, "distorted levels", len(slices.Compact(slices.Sorted(slices.Values(span(sound, 0, 8))))), 7)
	_, sound = play(0x5f43, 0x01)
	if measure.Peak(span(sound, 9, 16)) > 0.7*trianglePeak {
		t.Error("not dampened")
	}
	r, sound := play(0x5f2f, 1)
	wantLevel(t, "paused", sound, 0)
	r.ram[0x5f2f] = 0
	wantPitch(t, "after the pause", r.ticks(8), 45)
}

func TestInstruments(t *testing.T) {
	custom := func(pitch int, c audio.Command) audio.Note {
		return audio.Note{Pitch: pitch, Wave: 1, Volume: 7, Command: c, Custom: true}
	}
	// The instrument plays its note for a row, an octave above for the next, and ends.
	for name, c := range map[string]struct {
		notes []audio.Note
		last  float64
	}{
		"runs on":               {[]audio.Note{custom(36, 0), custom(36, 0)}, 48},
		"restarts at new pitch": {[]audio.Note{custom(36, 0), custom(38, 0)}, 38},
		"restarts after a rest": {[]audio.Note{custom(36, 0), {Pitch: 36}, custom(36, 0)}, 36},
		"drop restarts":         {[]audio.Note{custom(36, 0), custom(36, audio.Drop)}, 36},
		"drop runs on":          {[]audio.Note{custom(36, 0), custom(38, audio.Drop)}, 50},
	} {
		r := newRig(t)
		r.effect(1, 8, note(24), note(36))
		r.effect(8, 8, c.notes...)
		end := 8 * len(c.notes)
		wantPitch(t, name, span(r.play(8, end), end-8, end), c.last)
	}

	r := newRig(t)
	r.effect(1, 8, audio.Note{Pitch: 24, Volume: 4}).SetLoop(1, 0)
	r.effect(8, 16, custom(36, audio.FadeOut))
	sound := r.play(8, 16)
	wantLevel(t, "both volumes", span(sound, 4, 5), 4.0/7*0.75)
	wantLevel(t, "past the instrument's end", span(sound, 8, 16), 0)
}

func TestWavetable(t *testing.T) {
	for bass, pitch := range []float64{21, a440} {
		r := newRig(t)
		table := r.effect(2, bass)
		table.SetLoop(0x80, 0)
		for i := range 64 {
			table[i] = byte(int8(math.Round(100 * math.Sin(2*math.Pi*float64(i)/64))))
		}
		r.effect(8, 30, audio.Note{Pitch: a440, Wave: 2, Volume: 7, Custom: true})
		sound := span(r.play(8, 30), 0, 30)
		wantNear(t, "the sine's level", measure.Level(sound, rate, hertz(pitch)), 100*128*1.5*7/8, 100)
		wantNear(t, "its third harmonic", measure.Level(sound, rate, 3*hertz(pitch)), 0, 50)
	}
}

func TestNoClippingAtFullLoad(t *testing.T) {
	for wave := range audio.Wave(8) {
		for _, f := range []audio.Filters{{}, {Detune: 1, Reverb: 1}} {
			r := newRig(t)
			for c := range audio.Channels {
				r.drone(c, 8, audio.Note{Pitch: 22, Wave: wave, Volume: 7}).SetFilters(f)
				r.Sfx(c, c, 0, 0)
			}
			if peak := measure.Peak(r.ticks(64)); peak >= math.MaxInt16 || peak < 20000 {
				t.Errorf("wave %d with %+v peaks at %.0f", wave, f, peak)
			}
		}
	}
}

func TestPCM(t *testing.T) {
	r := newRig(t)
	r.ram[0x5f36] = 0x20
	r.QueuePCM([]byte{128, 192, 0})
	if got, want := r.render(14), []int16{0, 0, 0, 0, 8192, 8192, 8192, 8192, -16384, -16384, -16384, -16384, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	r.ram[0x5f36] = 0
	wantEqual(t, "bytes taken", r.QueuePCM(slices.Repeat([]byte{192, 64}, 5000)), 2048)
	if jump := measure.Jump(r.render(400)); jump == 0 || jump > 8192 {
		t.Errorf("the filtered level jumps by %.0f", jump)
	}
	queued, _ := r.Stat(108)
	wantEqual(t, "stat(108)", queued, 1948)
}
