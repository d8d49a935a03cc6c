package audio

// What Sfx takes in place of an effect or a channel.
const (
	releaseEffect = -2
	allChannels   = -2
)

// Sfx is Lua's sfx. It plays effect n from row offset for length rows (0 is all
// of it) on a channel, or on one of its choice if channel is -1. It returns
// that channel, or -1 if it started nothing.
//
// Channel -2 stops effect n wherever it plays. An n of -1 stops the channel's
// effect, and -2 lets it out of its loop; a negative channel then means all four.
func (c *Chip) Sfx(n, channel, offset, length int) int {
	s := &c.synth
	if n < releaseEffect || n >= Effects || channel >= Channels {
		return -1
	}
	if n < 0 {
		s.endEffects(channel, n == releaseEffect)
		return -1
	}
	if channel < 0 && channel != allChannels {
		channel = s.chooseChannel(n)
	}
	for i := range s.channels {
		if v := &s.channels[i].effect; v.number == n {
			v.playing = false
		}
	}
	if channel < 0 {
		return -1
	}
	const limit = 1 << 15
	s.channels[channel].effect = voice{
		cursor:    newCursor(c.ram, n, max(0, min(offset, Rows-1))),
		ticksLeft: max(0, min(length, limit)) * EffectAt(c.ram, n).Speed(),
	}
	return channel
}

// endEffects stops or releases the effect on a channel, or on all if it is negative.
func (s *synth) endEffects(channel int, release bool) {
	for i := range s.channels {
		switch ch := &s.channels[i]; {
		case channel >= 0 && channel != i, !ch.effect.playing:
		case release:
			ch.effect.released = true
		default:
			// On PICO-8 the channel falls silent; here the music comes back at its next note.
			ch.effect.playing, ch.music.muted = false, ch.music.inMidRow(s.ram)
		}
	}
}

// chooseChannel finds the channel on which effect n displaces least: an idle
// one, then one with only music, then the one with the quickest effect. It
// gives -1 if the music has reserved them all.
func (s *synth) chooseChannel(n int) int {
	musicOnly, quickest, quickestSpeed := -1, -1, 0
	for i := range s.channels {
		ch := &s.channels[i]
		switch {
		case s.music.reserved>>i&1 != 0:
		case ch.audible() == nil, ch.effect.playing && ch.effect.number == n:
			return i
		case !ch.effect.playing:
			if musicOnly < 0 {
				musicOnly = i
			}
		default:
			if speed := EffectAt(s.ram, ch.effect.number).Speed(); quickest < 0 || speed <= quickestSpeed {
				quickest, quickestSpeed = i, speed
			}
		}
	}
	if musicOnly >= 0 {
		return musicOnly
	}
	return quickest
}
