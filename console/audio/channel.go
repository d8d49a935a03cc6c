package audio

import (
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/memmap"
)

const (
	// blendSamples is the length of the crossfade from each tick to the next, so that no change clicks.
	blendSamples = 64
	// historyTicks holds the longest echo, four ticks, and the tick being made.
	historyTicks = 5
)

// channel has two voices. While an effect plays, the music's voice advances unheard.
type channel struct {
	effect, music voice
	oscillator    oscillator
	// history is a ring of the channel's output; newest indexes the latest tick.
	history [historyTicks]tickBuffer
	newest  int
	// tailTicks counts down the ticks until history holds nothing but silence.
	tailTicks int
}

// channelFlags are the hardware registers' settings for one channel.
type channelFlags struct {
	octavesDown    int
	reverb, dampen int
	distort        int
}

// The kinds of distortion.
const (
	distortDown       = 1
	distortTowardZero = 2
)

func channelFlagsOf(ram *mem.RAM, channel int) channelFlags {
	level := func(register int) int {
		bits := int(ram[register]) >> channel
		return max(2*(bits&1), bits>>4&1)
	}
	slow := int(ram[memmap.AudioHalfSpeed]) >> channel
	return channelFlags{
		octavesDown: slow&1 + slow>>4&1,
		reverb:      level(memmap.AudioReverb),
		dampen:      level(memmap.AudioLowPass),
		distort:     level(memmap.AudioDistort),
	}
}

// audible is the voice that the channel is sounding, or nil.
func (c *channel) audible() *voice {
	switch {
	case c.effect.playing:
		return &c.effect
	case c.music.playing && !c.music.muted:
		return &c.music
	}
	return nil
}

// tone is what the channel sounds in this tick.
func (c *channel) tone(ram *mem.RAM, musicLevel int) tone {
	v := c.audible()
	if v == nil {
		return tone{filters: c.oscillator.filters} // an echo outlasts its effect
	}
	t := v.tone(ram)
	if v == &c.music {
		t.volume = t.volume * musicLevel / fullLevel
	}
	return t
}

func (c *channel) isQuiet() bool { return c.tailTicks == 0 }

// render makes the channel's next tick.
func (c *channel) render(t tone, flags channelFlags) *tickBuffer {
	t.step >>= flags.octavesDown
	before := c.oscillator
	c.oscillator.set(t)
	if t.volume == 0 && before.volume == 0 && c.isQuiet() {
		return &c.history[c.newest]
	}

	c.newest = (c.newest + 1) % historyTicks
	out := &c.history[c.newest]
	var fading [blendSamples]int32
	c.generate(&c.oscillator, out[:], flags)
	c.generate(&before, fading[:], flags)
	for i, old := range fading {
		out[i] = old + (out[i]-old)*int32(i)/blendSamples
	}
	dampen(out, c.ticksAgo(1)[tickSamples-1], max(t.filters.Dampen, flags.dampen))

	c.tailTicks = max(0, c.tailTicks-1)
	if *out != (tickBuffer{}) {
		c.tailTicks = historyTicks
	}
	return out
}

// ticksAgo is the channel's output from that many ticks before the newest.
func (c *channel) ticksAgo(ticks int) *tickBuffer {
	return &c.history[(c.newest+historyTicks-ticks)%historyTicks]
}

// generate runs an oscillator, with distortion and echo.
func (c *channel) generate(o *oscillator, out []int32, flags channelFlags) {
	o.run(out)
	distort(out, flags.distort)
	if level := max(o.filters.Reverb, flags.reverb); level > 0 {
		for i, echo := range c.ticksAgo(2 * level)[:len(out)] {
			out[i] += echo / 2
		}
	}
}

func distort(out []int32, kind int) {
	const quantum = 4096
	switch kind {
	case distortTowardZero:
		for i, level := range out {
			out[i] = level / quantum * quantum * 8 / 7
		}
	case distortDown:
		for i, level := range out {
			out[i] = (level &^ (quantum - 1)) * 8 / 7
		}
	}
}

// dampen is a one-pole low-pass filter that carries on from the sample last.
func dampen(out *tickBuffer, last int32, level int) {
	switch level {
	case 1:
		for i, x := range out {
			last = (x + last) / 2
			out[i] = last
		}
	case 2:
		for i, x := range out {
			last = (x + 3*last) / 4
			out[i] = last
		}
	}
}
