// Package audio is the machine's sound: a four-channel synthesiser that plays
// effects and music from RAM, a PCM queue, and the cart's named samples.
//
// Time passes only in Render, so the same calls give the same samples and the
// same status with or without a sound device. The synthesiser works in
// integers, and what goes through beep is kept to values on which float64
// arithmetic is exact, so the samples are also the same on every processor.
// The exception is a sample in Ogg Vorbis, which is decoded in floating point
// and may differ slightly between processors.
package audio

import (
	"math"

	"github.com/faiface/beep"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/memmap"
)

// Chip is the sound hardware. It is not safe for concurrent use.
type Chip struct {
	ram *mem.RAM

	// These are the chip's state outside RAM.
	synth   synth
	sampler sampler
	// gain is below 1 while the limiter holds a loud mix within range.
	gain float64

	// mixer lists the synthesiser and the sampler's active voices. Its sums are
	// exact, so their order makes no difference.
	mixer mixer `digest:"-"`
	// block is scratch space for Render.
	block [512][2]float64 `digest:"-" snapshot:"-"`
}

// New makes a silent chip that reads its effects, patterns and registers from
// ram. Each sample that cannot be used is a source.Error at the sample's line.
func New(ram *mem.RAM, samples []cart.Sample) (*Chip, error) {
	c := &Chip{ram: ram, gain: 1}
	if err := c.SetSamples(samples); err != nil {
		return nil, err
	}
	c.Reset()
	return c, nil
}

// Reset cuts all sound, and leaves the chip as New made it.
func (c *Chip) Reset() {
	c.synth = newSynth(c.ram)
	c.sampler.voices = [sampleVoices]sampleVoice{}
	c.gain = 1
	c.mixer.chip = c
	c.mixer.AfterRestore()
}

// mixer is a beep.Mixer whose list, which a snapshot cannot copy, can be made again.
type mixer struct {
	beep.Mixer `digest:"-" snapshot:"-"`
	chip       *Chip
}

// AfterRestore lists what is sounding.
func (m *mixer) AfterRestore() {
	m.Clear()
	m.Add(&m.chip.synth)
	for i := range m.chip.sampler.voices {
		if v := &m.chip.sampler.voices[i]; v.active {
			m.Add(v)
		}
	}
}

// Render fills out with the next samples, at device.SampleRate, and moves time
// on by as many. How a run is cut into calls makes no difference to the sound.
func (c *Chip) Render(out []int16) {
	if c.ram[memmap.AudioPause] == 1 {
		clear(out)
		return
	}
	for len(out) > 0 {
		block := c.block[:min(len(out), len(c.block))]
		c.source().Stream(block)
		c.limit(out, block)
		out = out[len(block):]
	}
}

// source bypasses the mixer while only the synthesiser is sounding, because the
// mixer allocates at each call.
func (c *Chip) source() beep.Streamer {
	if c.mixer.Len() == 1 {
		return &c.synth
	}
	return &c.mixer
}

// limit converts the mix to 16 bits. A mix that would clip is turned down at
// once, and comes back up over a fraction of a second.
func (c *Chip) limit(out []int16, mix [][2]float64) {
	const recovery = 1.0 / 16384
	gain := c.gain
	for i := range mix {
		level := mix[i][0] * fullScale
		if gain < 1 {
			gain = min(1, gain+recovery)
		}
		if size := math.Abs(level); size*gain > math.MaxInt16 {
			gain = math.MaxInt16 / size
		}
		out[i] = int16(level * gain)
	}
	c.gain = gain
}

// fullScale is the level that beep calls 1.
const fullScale = 1 << 15

// stereo is a level as beep carries it.
func stereo(level int32) [2]float64 {
	x := float64(level) / fullScale
	return [2]float64{x, x}
}
