package audio

import "github.com/fc/fc/console/mem"

const (
	// blendSamples is how long each tick takes over from the one before, so that no change clicks.
	blendSamples = 64
	// historyTicks holds the longest echo, four ticks, and the tick being made.
	historyTicks = 5
)

// channel has two voices. While an effect plays, the music's voice goes on in silence.
type channel struct {
	effect, music voice
	oscillator    oscillator
	// history is a ring of the channel's output; newest indexes the latest tick.
	history [historyTicks]tickBuffer
	newest  int
	// ringing counts down the ticks until history holds nothing but silence.
	ringing int
}

// switches are the hardware registers' settings for one channel.
type switches struct {
	octavesDown    int
	reverb, dampen int
	distort        int
}

// The kinds of distortion.
const (
	distortDown       = 1
	distortTowardZero = 2
)

func switchesOf(ram *mem.RAM, channel int) switches {
	level := func(register int) int {
		bits := int(ram[register]) >> channel
		return max(2*(bits&1), bits>>4&1)
	}
	slow := int(ram[regSlow]) >> channel
	return switches{
		octavesDown: slow&1 + slow>>4&1,
		reverb:      level(regReverb),
		dampen:      level(regDampen),
		distort:     level(regDistort),
	}
}

// heard is the voice that has the channel, or nil.
func (c *channel) heard() *voice {
	switch {
	case c.effect.playing:
		return &c.effect
	case c.music.playing && !c.music.hushed:
		return &c.music
	}
	return nil
}

// tone is what the channel sounds in this tick.
func (c *channel) tone(ram *mem.RAM, musicLevel int) tone {
	v := c.heard()
	if v == nil {
		return tone{filters: c.oscillator.filters} // an echo outlasts its effect
	}
	t := v.tone(ram)
	if v == &c.music {
		t.volume = t.volume * musicLevel / fullLevel
	}
	return t
}

func (c *channel) isQuiet() bool { return c.ringing == 0 }

// render makes the channel's next tick.
func (c *channel) render(t tone, sw switches) *tickBuffer {
	t.step >>= sw.octavesDown
	before := c.oscillator
	c.oscillator.set(t)
	if t.volume == 0 && before.volume == 0 && c.isQuiet() {
		return &c.history[c.newest]
	}

	c.newest = (c.newest + 1) % historyTicks
	out := &c.history[c.newest]
	var fading [blendSamples]int32
	c.sound(&c.oscillator, out[:], sw)
	c.sound(&before, fading[:], sw)
	for i, old := range fading {
		out[i] = old + (out[i]-old)*int32(i)/blendSamples
	}
	dampen(out, c.ago(1)[tickSamples-1], max(t.filters.Dampen, sw.dampen))

	c.ringing = max(0, c.ringing-1)
	if *out != (tickBuffer{}) {
		c.ringing = historyTicks
	}
	return out
}

// ago is the output of some ticks before the newest.
func (c *channel) ago(ticks int) *tickBuffer {
	return &c.history[(c.newest+historyTicks-ticks)%historyTicks]
}

// sound runs an oscillator, with distortion and echo.
func (c *channel) sound(o *oscillator, out []int32, sw switches) {
	o.run(out)
	distort(out, sw.distort)
	if level := max(o.filters.Reverb, sw.reverb); level > 0 {
		for i, echo := range c.ago(2 * level)[:len(out)] {
			out[i] += echo / 2
		}
	}
}

func distort(out []int32, kind int) {
	const stair = 4096
	switch kind {
	case distortTowardZero:
		for i, level := range out {
			out[i] = level / stair * stair * 8 / 7
		}
	case distortDown:
		for i, level := range out {
			out[i] = (level &^ (stair - 1)) * 8 / 7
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
