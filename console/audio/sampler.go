package audio

import (
	"math"

	"github.com/faiface/beep"
	"github.com/faiface/beep/effects"

	"github.com/fc/fc/console/audio/internal/clip"
	"github.com/fc/fc/console/device"
)

const (
	// sampleVoices is how many samples can sound at once.
	sampleVoices = 16
	anySample    = -1

	loudestSample = 4
	highestPitch  = 16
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
	bank
	voices  [sampleVoices]sampleVoice
	started int
}

// PlaySample starts a sample over whatever else is sounding. To loop a sample
// that is already looping changes its volume and pitch instead. With 16
// sounding, the oldest makes way, and a loop only if all are loops.
func (c *Chip) PlaySample(index int, how Playback) {
	s := &c.sampler
	if index < 0 || index >= len(s.clips) {
		return
	}
	for i := range s.voices {
		if v := &s.voices[i]; how.Loop && v.plays(index) && v.reader.loop {
			v.adjust(how)
			return
		}
	}
	v := s.spareVoice()
	if !v.mixed {
		c.mixer.Add(v)
	}
	s.started++
	*v = sampleVoice{mixed: true, index: index, order: s.started, reader: clipReader{Clip: s.clips[index], loop: how.Loop}}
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

// spareVoice is the voice that will be missed least.
func (s *sampler) spareVoice() *sampleVoice {
	spare := &s.voices[0]
	for i := range s.voices {
		v := &s.voices[i]
		if v.worth() < spare.worth() || v.worth() == spare.worth() && v.order < spare.order {
			spare = v
		}
	}
	return spare
}

// sampleVoice is one playing of a sample, as a beep.Streamer.
type sampleVoice struct {
	// mixed says that the voice is in the mixer.
	mixed        bool
	index, order int
	reader       clipReader
	ratio        float64
	resampler    *beep.Resampler
	gain         effects.Gain
	// A voice that is stopping fades out, so as not to click.
	stopping bool
	fadeLeft int
}

func (v *sampleVoice) plays(index int) bool {
	return v.mixed && !v.stopping && (index < 0 || v.index == index)
}

func (v *sampleVoice) stop() { v.stopping, v.fadeLeft = true, blendSamples }

func (v *sampleVoice) worth() int {
	switch {
	case !v.mixed:
		return 0
	case v.stopping:
		return 1
	}
	return 2 + bit(v.reader.loop)
}

// adjust sets the volume and pitch. Both are rounded to a few binary places:
// linear resampling, gain and mixing are then exact, and so cannot differ on a
// processor that fuses a multiply with an add. effects.Volume would call math.Pow.
func (v *sampleVoice) adjust(how Playback) {
	pitch := within(how.Pitch, 1.0/highestPitch, highestPitch)
	v.ratio = math.Round(pitch*v.reader.Rate/device.SampleRate*(1<<16)) / (1 << 16)
	v.gain.Gain = math.Round(within(how.Volume, 0, loudestSample)*(1<<8))/(1<<8) - 1
}

// within keeps x from low to high. NaN counts as 1.
func within(x, low, high float64) float64 {
	if math.IsNaN(x) {
		return 1
	}
	return max(low, min(x, high))
}

// Stream implements beep.Streamer.
func (v *sampleVoice) Stream(out [][2]float64) (n int, ok bool) {
	// The resampler is large, so a voice that is replaced before it is heard never gets one.
	if v.resampler == nil {
		v.resampler = beep.ResampleRatio(1, v.ratio, &v.reader)
		v.gain.Streamer = v.resampler
	} else if v.resampler.Ratio() != v.ratio {
		v.resampler.SetRatio(v.ratio)
	}
	n, _ = v.gain.Stream(out)
	if v.stopping {
		n = min(n, v.fadeLeft)
		for i := range out[:n] {
			v.fadeLeft--
			level := out[i][0] * float64(v.fadeLeft) / blendSamples
			out[i] = [2]float64{level, level}
		}
	}
	// The mixer takes the last samples and drops the voice in the same call.
	v.mixed = n == len(out)
	return n, v.mixed
}

// Err implements beep.Streamer.
func (*sampleVoice) Err() error { return nil }

// clipReader streams a clip at the clip's own rate.
type clipReader struct {
	clip.Clip
	at   int
	loop bool
}

// Stream implements beep.Streamer.
func (r *clipReader) Stream(out [][2]float64) (n int, ok bool) {
	for ; n < len(out) && r.at < len(r.Levels); n++ {
		out[n] = stereo(int32(r.Levels[r.at]))
		if r.at++; r.loop && r.at == len(r.Levels) {
			r.at = 0
		}
	}
	return n, n > 0
}

// Err implements beep.Streamer.
func (*clipReader) Err() error { return nil }
