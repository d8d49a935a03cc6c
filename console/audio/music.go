package audio

import "github.com/fc/fc/console/device"

// fullLevel is the music's level when it is not fading.
const fullLevel = 1 << 16

// music is the position in the song. It counts its own ticks, apart from those of the voices.
type music struct {
	playing bool
	// first is the pattern that the tune was started at.
	first, pattern int
	// count is the patterns played, and ticks the time in this one.
	count, ticks int
	// reserved has a bit for each channel that Sfx does not choose.
	reserved int
	fade     fade
	// quieter is how far FadeMusic has taken the tune below FullVolume.
	quieter fade
	paused  bool
}

// fade is a straight line from one level to another.
type fade struct {
	from, to       int
	ticks, elapsed int
}

func newFade(from, to, milliseconds int) fade {
	const limit = 1 << 24
	ticks := max(0, min(milliseconds, limit)) * device.SampleRate / (1000 * tickSamples)
	return fade{from: from, to: to, ticks: ticks}
}

func (f *fade) level() int {
	if f.elapsed >= f.ticks {
		return f.to
	}
	return f.from + (f.to-f.from)*f.elapsed/f.ticks
}

// Music is Lua's music. It starts the song at pattern n, or ends it if n is
// negative, with a fade of so many milliseconds. Bit c of reserve keeps
// channel c from effects that name no channel.
func (c *Chip) Music(n, fadeMilliseconds, reserve int) {
	s := &c.synth
	switch {
	case n >= Patterns:
	case n >= 0:
		s.music = music{first: n, reserved: reserve, fade: newFade(0, fullLevel, fadeMilliseconds)}
		s.startPattern(n)
	default:
		s.music.fade = newFade(s.music.fade.level(), 0, fadeMilliseconds)
		if s.music.fade.ticks == 0 || s.music.paused {
			s.stopMusic()
		}
	}
}

func (s *synth) stopMusic() {
	s.music = music{}
	for i := range s.channels {
		s.channels[i].music.playing = false
	}
}

func (s *synth) startPattern(n int) {
	if n >= Patterns || PatternAt(s.ram, n).IsEmpty() {
		s.stopMusic()
		return
	}
	s.music.playing, s.music.pattern, s.music.ticks = true, n, 0
	for i := range s.channels {
		effect, used := PatternAt(s.ram, n).Channel(i)
		s.channels[i].music = voice{cursor: newCursor(s.ram, effect, 0), inMusic: true}
		s.channels[i].music.playing = used
	}
}

func (s *synth) advanceMusic() {
	m := &s.music
	if !m.playing || m.paused {
		return
	}
	m.fade.elapsed++
	m.quieter.elapsed++
	if m.fade.to == 0 && m.fade.elapsed >= m.fade.ticks {
		s.stopMusic()
		return
	}
	leader, length := s.patternLength()
	m.ticks += bit(s.advances(leader))
	if m.ticks >= length {
		m.count++
		s.startPattern(s.nextPattern())
	}
}

// patternLength gives the channel that times the pattern, and its ticks: the
// first that does not loop, or else the slowest.
func (s *synth) patternLength() (leader, ticks int) {
	for i := range Channels {
		n, used := PatternAt(s.ram, s.music.pattern).Channel(i)
		switch e := EffectAt(s.ram, n); {
		case !used:
		case !e.loops():
			return i, e.length() * e.Speed()
		case Rows*e.Speed() > ticks:
			leader, ticks = i, Rows*e.Speed()
		}
	}
	return leader, ticks
}

// nextPattern is the pattern after this one, or Patterns if the song is over.
func (s *synth) nextPattern() int {
	n := s.music.pattern
	switch p := PatternAt(s.ram, n); {
	case p.Has(Stop):
		return Patterns
	case p.Has(LoopBack):
		for n > 0 && !PatternAt(s.ram, n).Has(LoopStart) {
			n--
		}
		return n
	}
	return n + 1
}
