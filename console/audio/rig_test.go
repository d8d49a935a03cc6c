package audio_test

import (
	"math"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/audio/internal/measure"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
)

const (
	rate = device.SampleRate
	tick = 183
	// a440 is the pitch of 440 Hz.
	a440 = 33
	// trianglePeak is the level of a triangle at volume 7.
	trianglePeak = 16128
	anyChannel   = -1
)

// rig is a chip with its RAM, in which every pattern starts empty.
type rig struct {
	*audio.Chip
	ram *mem.RAM
}

func newRig(t testing.TB, samples ...cart.Sample) rig {
	t.Helper()
	ram := new(mem.RAM)
	chip, err := audio.New(ram, samples)
	if err != nil {
		t.Fatal(err)
	}
	r := rig{chip, ram}
	for n := range audio.Patterns {
		r.pattern(n)
	}
	return r
}

func (r rig) effect(n, speed int, notes ...audio.Note) *audio.Effect {
	e := audio.EffectAt(r.ram, n)
	e.SetSpeed(speed)
	for row, note := range notes {
		e.SetNote(row, note)
	}
	return e
}

// drone makes an effect of 32 rows of one note.
func (r rig) drone(n, speed int, note audio.Note) *audio.Effect {
	e := r.effect(n, speed)
	for row := range audio.Rows {
		e.SetNote(row, note)
	}
	return e
}

// pattern uses the first channels, one for each effect.
func (r rig) pattern(n int, effects ...int) *audio.Pattern {
	p := audio.PatternAt(r.ram, n)
	for c := range audio.Channels {
		p.SetChannel(c, 0, false)
	}
	for c, effect := range effects {
		p.SetChannel(c, effect, true)
	}
	return p
}

func (r rig) render(samples int) []int16 {
	out := make([]int16, samples)
	r.Render(out)
	return out
}

func (r rig) ticks(n int) []int16 { return r.render(n * tick) }

// play starts an effect and gives its first ticks.
func (r rig) play(n, ticks int) []int16 {
	r.Sfx(n, 0, 0, 0)
	return r.ticks(ticks)
}

// span is the ticks from one up to another, without the blend at the start.
func span(sound []int16, from, to int) []int16 { return sound[from*tick+64 : to*tick] }

func note(pitch int) audio.Note { return audio.Note{Pitch: pitch, Volume: 7} }

func commanded(pitch int, c audio.Command) audio.Note {
	return audio.Note{Pitch: pitch, Volume: 7, Command: c}
}

func hertz(pitch float64) float64 { return 440 * math.Exp2((pitch-a440)/12) }

func wantPitch(t *testing.T, what string, sound []int16, pitch float64) {
	t.Helper()
	if got := measure.Pitch(sound, rate); !(measure.Cents(got, hertz(pitch)) < 12) {
		t.Errorf("%s: %.1f Hz, want %.1f", what, got, hertz(pitch))
	}
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g", what, got, want)
	}
}

// wantLevel checks the peak, as a share of a triangle's at volume 7.
func wantLevel(t *testing.T, what string, sound []int16, share float64) {
	t.Helper()
	wantNear(t, what+": level", measure.Peak(sound)/trianglePeak, share, 0.04*min(1, 10*share))
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
