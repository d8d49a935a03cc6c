package rig

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fc/fc/console/device"
)

// DiskAudio returns the environment that makes SDL play into a file, and a
// function that reads what it has played so far.
func DiskAudio(t testing.TB) (env []string, played func() []int16) {
	file := filepath.Join(t.TempDir(), "sound.raw")
	return []string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + file}, func() []int16 {
		data, _ := os.ReadFile(file) // missing until the device is open
		samples := make([]int16, len(data)/2)
		_, err := binary.Decode(data, binary.NativeEndian, samples)
		Check(t, err)
		return samples
	}
}

// Periods returns the number of samples between each rise through zero and the next.
func Periods(samples []int16) (periods []int) {
	last := 0
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			periods, last = append(periods, i-last), i
		}
	}
	return periods
}

// Pitch is the frequency of a plain tone, in hertz. It leaves out periods far
// from the median, which span the gaps that a busy machine makes.
func Pitch(samples []int16) float64 {
	periods := Periods(samples)
	if len(periods) == 0 {
		return 0
	}
	slices.Sort(periods)
	median, count, total := periods[len(periods)/2], 0, 0
	for _, period := range periods {
		if period >= median-1 && period <= median+1 {
			count, total = count+1, total+period
		}
	}
	return device.SampleRate * float64(count) / float64(total)
}

// EndsInSilence reports whether the last fifth of a second is silent.
func EndsInSilence(samples []int16) bool {
	start := len(samples) - device.SampleRate/5
	return start >= 0 && !slices.ContainsFunc(samples[start:], func(sample int16) bool { return sample != 0 })
}

// CheckProbeTone checks that samples have the probe's pitch and level, and no click.
func CheckProbeTone(t testing.TB, samples []int16) {
	t.Helper()
	if pitch, peak := Pitch(samples), slices.Max(samples); pitch < 440 || pitch > 442 || peak < 15990 || peak > 16010 {
		t.Errorf("%.1f Hz with a peak of %d, want 441 Hz and 16000", pitch, peak)
	}
	// The tone moves by up to 2,010 a sample, and a fade adds up to 500.
	for i := 1; i < len(samples); i++ {
		if step := int(samples[i]) - int(samples[i-1]); max(step, -step) > 2600 {
			t.Fatalf("a click of %d at sample %d of %d", step, i, len(samples))
		}
	}
}
