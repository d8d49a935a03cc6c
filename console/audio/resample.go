package audio

import "github.com/fc/fc/console/audio/internal/clip"

// positionBits is the number of fraction bits in a resampler's position and step.
const positionBits = 16

// resampler streams a clip at any speed, by linear interpolation. It stands in
// for beep.Resampler, whose position and buffers can be neither read nor copied.
type resampler struct {
	clip clip.Clip `digest:"-"`
	loop bool
	// position counts the clip's levels from the start of playing, and does not wrap at a loop.
	position int64
	// step is what position gains with each output sample, and nextStep replaces it at the next call of Stream.
	step, nextStep int64
}

// Stream implements beep.Streamer.
func (r *resampler) Stream(out [][2]float64) (n int, ok bool) {
	const one = 1 << positionBits
	if r.step != r.nextStep {
		// The position is always a whole number of steps. Recorded sound depends on this rounding.
		r.step = r.nextStep
		r.position -= r.position % r.step
	}
	levels := r.clip.Levels
	at, end := r.position, int64(len(levels))<<positionBits
	var afterLast int64
	if r.loop {
		at, afterLast = at%end, int64(levels[0])
	}
	for ; n < len(out) && at < end; n++ {
		i, fraction := int(at>>positionBits), at&(one-1)
		from, to := int64(levels[i]), afterLast
		if i+1 < len(levels) {
			to = int64(levels[i+1])
		}
		level := float64(from*one+(to-from)*fraction) / (one * fullScale)
		out[n] = [2]float64{level, level}
		at += r.step
		if r.loop && at >= end {
			at %= end
		}
	}
	r.position += int64(n) * r.step
	return n, n > 0
}

// Err implements beep.Streamer.
func (*resampler) Err() error { return nil }
