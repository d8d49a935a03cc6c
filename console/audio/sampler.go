package audio

import (
	"math"

	"github.com/faiface/beep/effects"

	"github.com/fc/fc/console/device"
)

const (
	// sampleVoices is how many samples can sound at once.
	sampleVoices = 16
	anySample    = -1

	maxSampleVolume = 4
	maxSamplePitch  = 16
)

// Playback says how a sample is played.
type Playback struct {
	// Volume is 1 for the level of the recording, and is kept within 0 to 4.
	Volume float64
	// Pitch scales the speed: 2 is an octave up. It is kept within 1/16 to 16.
	Pitch float64
	Loop  bool
}

// sampler holds the cart's samples, and the voices that play them.
type sampler struct {
	bank   `digest:"-"`
	voices [sampleVoices]sampleVoice
	// started counts the samples that have been played.
	started int
}

// PlaySample starts a sample over whatever else is sounding. To loop a sample
// that is already looping changes its volume and pitch instead. With 16
// sounding, the oldest is cut off; a loop is cut off only if all are loops.
func (c *Chip) PlaySample(index int, how Playback) {
	s := &c.sampler
	if index < 0 || index >= len(s.clips) {
		return
	}
	for i := range s.voices {
		if v := &s.voices[i]; how.Loop && v.plays(index) && v.resampler.loop {
			v.adjust(how)
			return
		}
	}
	v := s.stealVoice()
	if !v.active {
		c.mixer.Add(v)
	}
	s.started++
	*v = sampleVoice{active: true, index: index, order: s.started, resampler: resampler{clip: s.clips[index], loop: how.Loop}}
	v.adjust(how)
}

// StopSample ends every playing of a sample, or of all samples if index is negative.
func (c *Chip) StopSample(index int) {
	for i := range c.sampler.voices {
		if v := &c.sampler.voices[i]; v.plays(index) {
			v.stop()
		}
	}
}

// SamplePlaying says whether a sample is playing, or any sample if index is negative.
func (c *Chip) SamplePlaying(index int) bool {
	for i := range c.sampler.voices {
		if c.sampler.voices[i].plays(index) {
			return true
		}
	}
	return false
}

// stealVoice is a free voice, or else the oldest of the lowest priority.
func (s *sampler) stealVoice() *sampleVoice {
	best := &s.voices[0]
	for i := range s.voices {
		v := &s.voices[i]
		if v.priority() < best.priority() || v.priority() == best.priority() && v.order < best.order {
			best = v
		}
	}
	return best
}

// sampleVoice is one playing of a sample, as a beep.Streamer.
type sampleVoice struct {
	// active says that the voice is in the mixer.
	active bool
	// index is the sample's, and order counts up as voices start.
	index, order int
	resampler    resampler
	volume       float64
	// A voice that is stopping fades out, so as not to click.
	stopping bool
	fadeLeft int
}

func (v *sampleVoice) plays(index int) bool {
	return v.active && !v.stopping && (index < 0 || v.index == index)
}

func (v *sampleVoice) stop() { v.stopping, v.fadeLeft = true, blendSamples }

func (v *sampleVoice) priority() int {
	switch {
	case !v.active:
		return 0
	case v.stopping:
		return 1
	}
	return 2 + bit(v.resampler.loop)
}

// adjust sets the volume and pitch. Both are rounded to a few binary places:
// linear resampling, gain and mixing are then exact, and so cannot differ on a
// processor that fuses a multiply with an add. effects.Volume would call math.Pow.
func (v *sampleVoice) adjust(how Playback) {
	pitch := clamp(how.Pitch, 1.0/maxSamplePitch, maxSamplePitch)
	v.resampler.nextStep = int64(math.Round(pitch * v.resampler.clip.Rate / device.SampleRate * (1 << positionBits)))
	v.volume = math.Round(clamp(how.Volume, 0, maxSampleVolume)*(1<<8)) / (1 << 8)
}

// clamp keeps x from low to high. NaN counts as 1.
func clamp(x, low, high float64) float64 {
	if math.IsNaN(x) {
		return 1
	}
	return max(low, min(x, high))
}

// Stream implements beep.Streamer.
func (v *sampleVoice) Stream(out [][2]float64) (n int, ok bool) {
	gain := effects.Gain{Streamer: &v.resampler, Gain: v.volume - 1}
	n, _ = gain.Stream(out)
	if v.stopping {
		n = min(n, v.fadeLeft)
		for i := range out[:n] {
			v.fadeLeft--
			level := out[i][0] * float64(v.fadeLeft) / blendSamples
			out[i] = [2]float64{level, level}
		}
	}
	// The mixer takes the last samples and drops the voice in the same call.
	v.active = n == len(out)
	return n, v.active
}

// Err implements beep.Streamer.
func (*sampleVoice) Err() error { return nil }
