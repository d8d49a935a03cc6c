// Package tracker is what the sound and music editors share: playback, the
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
	"github.com/fc/fc/internal/memmap"
)

// EffectAt is effect n of a ROM, in place.
func EffectAt(rom *[cart.ROMSize]byte, n int) *audio.Effect {
	return (*audio.Effect)(rom[memmap.Sfx+n*memmap.SfxSize:])
}

// IsSilent reports whether an effect has no note to hear, and is not a wavetable.
func IsSilent(e *audio.Effect) bool {
	for row := range audio.Rows {
		if e.Note(row).Volume > 0 {
			return false
		}
	}
	return !e.IsWavetable()
}

const (
	// auditionEffect is borrowed, in playback's own copy of the memory, to sound a single note.
	auditionEffect = audio.Effects - 1
	auditionTicks  = 24
	// tailFrames is how long the chip runs on after the last note, for its echo.
	tailFrames = ui.FPS / 2
)

// Playback plays the effects and music of a ROM, which may be edited while they play.
type Playback struct {
	rom  *[cart.ROMSize]byte
	ram  mem.RAM
	chip *audio.Chip
	// audition is the note being tried, or nil.
	audition *audio.Effect
	// tail counts the frames still to render, and lastTick is the tick of the last call of Tick.
	tail, lastTick int
	// hiddenEditor is the editor that has just stopped showing, if any has.
	hiddenEditor string
	samples      [device.SampleRate/ui.FPS + 1]int16
}

// NewPlayback starts with nothing playing.
func NewPlayback(rom *[cart.ROMSize]byte) *Playback {
	p := &Playback{rom: rom}
	// audio.New fails only for a bad sample, and there are no samples here.
	p.chip, _ = audio.New(&p.ram, nil)
	return p
}

func (p *Playback) load() {
	copy(p.ram[memmap.Music:], p.rom[memmap.Music:])
	if p.audition != nil {
		*audio.EffectAt(&p.ram, auditionEffect) = *p.audition
	}
}

// Stop ends all sound.
func (p *Playback) Stop() {
	const all = -1
	p.chip.Sfx(all, all, 0, 0)
	p.chip.Music(all, 0, 0)
	p.audition = nil
	p.load()
}

// PlayEffect plays effect n alone, from a row.
func (p *Playback) PlayEffect(n, row int) {
	p.Stop()
	p.chip.Sfx(n, 0, row, 0)
}

// Release lets the effect that is playing out of its loop.
func (p *Playback) Release() {
	const release, all = -2, -1
	p.chip.Sfx(release, all, 0, 0)
}

// PlayMusic plays the music from a pattern.
func (p *Playback) PlayMusic(pattern int) {
	p.Stop()
	p.chip.Music(pattern, 0, 0)
}

// Audition sounds one note, unless an effect or the music is playing, where an edit is heard anyway.
func (p *Playback) Audition(note audio.Note, filters audio.Filters) {
	if p.Playing() {
		return
	}
	// These commands take their pitches from other rows.
	if note.Command == audio.Slide || note.Command >= audio.FastArpeggio {
		note.Command = audio.Plain
	}
	p.audition = new(audio.Effect)
	p.audition.SetNote(0, note)
	p.audition.SetSpeed(auditionTicks)
	p.audition.SetFilters(filters)
	p.load()
	p.chip.Sfx(auditionEffect, 0, 0, 1)
}

func (p *Playback) active() bool {
	effects := p.chip.Status().Effect
	return p.chip.MusicPlaying() || slices.Max(effects[:]) >= 0
}

// Playing reports whether an effect or the music is playing.
func (p *Playback) Playing() bool { return p.audition == nil && p.active() }

// Pattern is the pattern that is playing, or -1.
func (p *Playback) Pattern() int { return p.chip.Status().Pattern }

// Row is the row of effect n that is playing, or -1.
func (p *Playback) Row(n int) int {
	status := p.chip.Status()
	if channel := slices.Index(status.Effect[:], n); channel >= 0 && p.audition == nil {
		return status.Row[channel]
	}
	return -1
}

// Leave says that the named editor has stopped showing. The sound goes on
// only if another that shares this Playback shows next.
func (p *Playback) Leave(editor string) { p.hiddenEditor = editor }

// Tick renders one frame of sound. editor is the name of the editor that is showing.
func (p *Playback) Tick(c *ui.Context, editor string) {
	if p.hiddenEditor == editor || p.hiddenEditor != "" && c.Ticks != p.lastTick+1 {
		p.chip.Reset()
		p.tail = 0
		c.Redraw()
	}
	p.hiddenEditor, p.lastTick = "", c.Ticks
	if p.active() {
		p.tail = tailFrames
	}
	if p.tail == 0 {
		return
	}
	p.tail--
	p.load()
	before := p.chip.Status()
	// A frame is not a whole number of samples.
	frame := c.Ticks % ui.FPS
	out := p.samples[:(frame+1)*device.SampleRate/ui.FPS-frame*device.SampleRate/ui.FPS]
	p.chip.Render(out)
	c.Play(out)
	if after := p.chip.Status(); after.Row != before.Row || after.Pattern != before.Pattern {
		c.Redraw()
	}
}

// PlayButton runs the play/stop button. It stops playback itself, and reports whether the user asked to play.
func (p *Playback) PlayButton(c *ui.Context, r image.Rectangle) bool {
	playing := p.Playing()
	b := ui.Button{Icon: ui.Choose(playing, ui.StopIcon, ui.PlayIcon), Name: ui.Choose(playing, "Stop", "Play"), Key: "space", On: playing}
	pressed := colourButton(c, r, b, ui.Green)
	if pressed && playing {
		p.Stop()
	}
	return pressed && !playing
}
