package audio

import (
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/memmap"
)

// tickSamples is the length of a tick, for which pitch and volume are held.
const tickSamples = 183

// tickBuffer is one tick of sound.
type tickBuffer [tickSamples]int32

// synth is the four channels and the PCM queue, as an endless beep.Streamer.
type synth struct {
	ram      *mem.RAM
	channels [Channels]channel
	music    music
	// musicQuieter is how far SetMusicVolume has put the music below FullVolume.
	musicQuieter int
	pcm          pcmQueue
	ticks        uint
	// mixed is the latest tick, whose last unread samples are still to be streamed.
	mixed  tickBuffer
	unread int
}

func newSynth(ram *mem.RAM) synth {
	s := synth{ram: ram}
	for i := range s.channels {
		s.channels[i].oscillator.random = random(0x9e3779b9 * uint32(i+1))
	}
	return s
}

// Stream implements beep.Streamer.
func (s *synth) Stream(out [][2]float64) (n int, ok bool) {
	for n < len(out) {
		if s.unread == 0 {
			s.tick()
		}
		levels := s.mixed[tickSamples-s.unread:]
		levels = levels[:min(len(levels), len(out)-n)]
		s.pcm.addTo(levels, s.ram[memmap.MiscFlags]&rawPCM == 0)
		for i, level := range levels {
			out[n+i] = stereo(level)
		}
		n += len(levels)
		s.unread -= len(levels)
	}
	return n, true
}

// Err implements beep.Streamer.
func (*synth) Err() error { return nil }

// tick renders the next tick and moves every voice on.
func (s *synth) tick() {
	var outs [Channels]*tickBuffer
	audible := false
	for i := range s.channels {
		ch := &s.channels[i]
		outs[i] = ch.render(ch.tone(s.ram, s.musicLevel()), channelFlagsOf(s.ram, i))
		audible = audible || !ch.isQuiet()
		if s.advances(i) {
			ch.effect.advance(s.ram)
		}
		if s.advances(i) && !s.music.paused {
			ch.music.advance(s.ram)
			ch.music.muted = ch.music.muted && ch.music.inMidRow(s.ram)
		}
	}
	s.mixed = tickBuffer{}
	if audible {
		for i := range s.mixed {
			s.mixed[i] = softClip(softClip(outs[0][i]+outs[1][i]) + softClip(outs[2][i]+outs[3][i]))
		}
	}
	s.advanceMusic()
	s.unread = tickSamples
	s.ticks++
}

// advances says whether this tick counts for a channel: at half speed, every second one does.
func (s *synth) advances(channel int) bool {
	return s.ticks%2 == 1 || s.ram[memmap.AudioHalfSpeed]>>channel&1 == 0
}

// softClip keeps a sum of channels in range by flattening its peaks.
func softClip(level int32) int32 {
	const knee = 24576
	switch {
	case level > knee:
		return knee + (level-knee)/5
	case level < -knee:
		return -knee + (level+knee)/5
	}
	return level
}
