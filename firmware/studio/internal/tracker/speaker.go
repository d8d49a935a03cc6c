// Package tracker is what the sound and music editors share: a speaker, the
// pen that gives new notes their style, and a cursor that edits rows of notes.
package tracker

import (
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// EffectAt is effect n of a ROM, in place.
func EffectAt(rom *[cart.ROMSize]byte, n int) *audio.Effect {
	return (*audio.Effect)(rom[mem.Sfx+n*len(audio.Effect{}):])
}

// IsSilent reports whether an effect has no note to hear, and is no wave.
func IsSilent(e *audio.Effect) bool {
	for row := range audio.Rows {
		if e.Note(row).Volume > 0 {
			return false
		}
	}
	return !e.IsWavetable()
}

const (
	// auditionEffect is borrowed, in the speaker's own memory, to sound a single note.
	auditionEffect = audio.Effects - 1
	auditionTicks  = 24
	// tailFrames is how long the chip runs on after the last note, for its echo.
	tailFrames = ui.FPS / 2
)

// Speaker plays the effects and music of a ROM, and follows its edits as it does.
type Speaker struct {
	rom  *[cart.ROMSize]byte
	ram  mem.RAM
	chip *audio.Chip
	// audition is the note being tried, or nil.
	audition *audio.Effect
	// tail counts the frames still to render, and lastTick is when one last was.
	tail, lastTick int
	// leaver is the editor that has just stopped showing, if any has.
	leaver  string
	samples [device.SampleRate/ui.FPS + 1]int16
}

// NewSpeaker makes a silent speaker.
func NewSpeaker(rom *[cart.ROMSize]byte) *Speaker {
	s := &Speaker{rom: rom}
	// Only a sample can be refused, and there are none.
	s.chip, _ = audio.New(&s.ram, nil)
	return s
}

func (s *Speaker) load() {
	copy(s.ram[mem.Music:], s.rom[mem.Music:])
	if s.audition != nil {
		*audio.EffectAt(&s.ram, auditionEffect) = *s.audition
	}
}

// Stop ends all sound.
func (s *Speaker) Stop() {
	const all = -1
	s.chip.Sfx(all, all, 0, 0)
	s.chip.Music(all, 0, 0)
	s.audition = nil
	s.load()
}

// PlayEffect plays effect n alone, from a row.
func (s *Speaker) PlayEffect(n, row int) {
	s.Stop()
	s.chip.Sfx(n, 0, row, 0)
}

// Release lets the effect that is playing out of its loop.
func (s *Speaker) Release() {
	const release, all = -2, -1
	s.chip.Sfx(release, all, 0, 0)
}

// PlayMusic plays the music from a pattern.
func (s *Speaker) PlayMusic(pattern int) {
	s.Stop()
	s.chip.Music(pattern, 0, 0)
}

// Audition sounds one note, unless something is playing, in which an edit is heard anyway.
func (s *Speaker) Audition(note audio.Note, filters audio.Filters) {
	if s.Playing() {
		return
	}
	// These commands take their pitches from other rows.
	if note.Command == audio.Slide || note.Command >= audio.FastArpeggio {
		note.Command = audio.Plain
	}
	s.audition = new(audio.Effect)
	s.audition.SetNote(0, note)
	s.audition.SetSpeed(auditionTicks)
	s.audition.SetFilters(filters)
	s.load()
	s.chip.Sfx(auditionEffect, 0, 0, 1)
}

func (s *Speaker) sounding() bool {
	effects := s.chip.Status().Effect
	return s.chip.MusicPlaying() || slices.Max(effects[:]) >= 0
}

// Playing reports whether an effect or the music is playing.
func (s *Speaker) Playing() bool { return s.audition == nil && s.sounding() }

// Pattern is the pattern that is playing, or -1.
func (s *Speaker) Pattern() int { return s.chip.Status().Pattern }

// Row is the row of effect n that is playing, or -1.
func (s *Speaker) Row(n int) int {
	status := s.chip.Status()
	if channel := slices.Index(status.Effect[:], n); channel >= 0 && s.audition == nil {
		return status.Row[channel]
	}
	return -1
}

// Leave says that the named editor has stopped showing. The sound goes on
// only if another that has this speaker shows next.
func (s *Speaker) Leave(editor string) { s.leaver = editor }

// Tick gives the frame its sound, on behalf of the named editor.
func (s *Speaker) Tick(c *ui.Context, editor string) {
	if s.leaver == editor || s.leaver != "" && c.Ticks != s.lastTick+1 {
		s.chip.Reset()
		s.tail = 0
		c.Redraw()
	}
	s.leaver, s.lastTick = "", c.Ticks
	if s.sounding() {
		s.tail = tailFrames
	}
	if s.tail == 0 {
		return
	}
	s.tail--
	s.load()
	before := s.chip.Status()
	// A frame is not a whole number of samples.
	frame := c.Ticks % ui.FPS
	out := s.samples[:(frame+1)*device.SampleRate/ui.FPS-frame*device.SampleRate/ui.FPS]
	s.chip.Render(out)
	c.Play(out)
	if after := s.chip.Status(); after.Row != before.Row || after.Pattern != before.Pattern {
		c.Redraw()
	}
}

// PlayButton stops the speaker if it is playing, and otherwise reports that the user asks for it to play.
func (s *Speaker) PlayButton(c *ui.Context, r image.Rectangle) bool {
	playing := s.Playing()
	b := ui.Button{Icon: ui.Choose(playing, ui.StopIcon, ui.PlayIcon), Name: ui.Choose(playing, "Stop", "Play"), Key: "space", On: playing}
	pressed := key(c, r, b, ui.Green)
	if pressed && playing {
		s.Stop()
	}
	return pressed && !playing
}
