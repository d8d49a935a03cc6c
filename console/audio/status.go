package audio

// Status is what is playing. Each number is -1 while there is nothing to tell.
type Status struct {
	// Effect and Row are what each channel sounds, music included.
	Effect, Row [Channels]int
	// Pattern is the music's pattern, Count the patterns that it has finished,
	// and Ticks its time in this one.
	Pattern, Count, Ticks int
}

// Status changes as soon as Sfx or Music returns, and then as Render moves time on.
func (c *Chip) Status() Status {
	st := Status{Pattern: -1, Count: -1, Ticks: -1}
	if m := &c.synth.music; m.playing {
		st.Pattern, st.Count, st.Ticks = m.pattern, m.count, m.ticks
	}
	for i := range Channels {
		st.Effect[i], st.Row[i] = -1, -1
		if v := c.synth.channels[i].audible(); v != nil {
			st.Effect[i], st.Row[i] = v.number, min(v.row(EffectAt(c.ram, v.number)), Rows-1)
		}
	}
	return st
}

// MusicPlaying is stat(57).
func (c *Chip) MusicPlaying() bool { return c.synth.music.playing }

// PlaysTune reports whether music is playing that was started at the pattern.
func (c *Chip) PlaysTune(first int) bool {
	return c.synth.music.playing && c.synth.music.first == first
}

// Stat is stat(n) for the numbers that tell of sound: 16-26, 46-56, 108 and 109.
func (c *Chip) Stat(n int) (value int, ok bool) {
	if 16 <= n && n <= 26 {
		n += 30
	}
	switch n {
	case 46, 47, 48, 49:
		return c.Status().Effect[n-46], true
	case 50, 51, 52, 53:
		return c.Status().Row[n-50], true
	case 54:
		return c.Status().Pattern, true
	case 55:
		return c.Status().Count, true
	case 56:
		return c.Status().Ticks, true
	case 108:
		return c.synth.pcm.queued, true
	case 109:
		return pcmTarget, true
	}
	return 0, false
}
