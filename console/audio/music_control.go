package audio

// FullVolume is the volume at which the music plays unless it is turned down.
const FullVolume = 256

// PauseMusic silences the tune and holds its place, or lets it go on from there. Effects play on.
func (c *Chip) PauseMusic(paused bool) { c.synth.music.paused = paused && c.synth.music.playing }

// FadeMusic takes the tune that is playing to a volume over so many milliseconds.
// It plays on even at 0, and the next tune starts at full volume.
func (c *Chip) FadeMusic(volume, milliseconds int) {
	if m := &c.synth.music; m.playing {
		m.quieter = newFade(m.quieter.level(), belowFull(volume), milliseconds)
	}
}

// SetMusicVolume sets the volume of all tunes from now on, within which they fade.
func (c *Chip) SetMusicVolume(volume int) { c.synth.musicQuieter = belowFull(volume) }

// MusicVolume is what SetMusicVolume has set.
func (c *Chip) MusicVolume() int { return FullVolume - c.synth.musicQuieter }

func belowFull(volume int) int { return FullVolume - min(max(volume, 0), FullVolume) }

// musicLevel is the music's level after its fades, its volume and a pause.
func (s *synth) musicLevel() int {
	m := &s.music
	if m.paused {
		return 0
	}
	return m.fade.level() * (FullVolume - m.quieter.level()) / FullVolume * (FullVolume - s.musicQuieter) / FullVolume
}
