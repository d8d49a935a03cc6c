package sfx

import (
	"image"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	// waveBit, in the loop start, makes an effect's notes the samples of a wave.
	waveBit     = 0x80
	waveSamples = 64
	waveLevels  = 64
	levelSize   = 256 / waveLevels
)

// toggleWave turns notes into a wave or back. Notes and samples cannot be converted, so it clears the effect.
func (e *Editor) toggleWave(c *ui.Context) {
	fx, was := e.effect(), e.isWave()
	if !tracker.IsSilent(fx) {
		c.Say("Started afresh; ctrl-z undoes")
	}
	e.playback.Stop()
	e.clearEffect()
	if was {
		return
	}
	fx.SetLoop(waveBit, 0)
	// An odd speed plays a wave at the pitch of its note.
	fx.SetSpeed(defaultSpeed | 1)
	for i := range waveSamples {
		fx[i] = byte(96 - 6*max(i-waveSamples/2, waveSamples/2-i))
	}
}

// wave edits one cycle of an instrument's wave.
func (e *Editor) wave(c *ui.Context, header, body image.Rectangle) {
	fx := e.effect()
	audition := func(pitch int) {
		e.playback.Audition(audio.Note{Pitch: pitch, Wave: audio.Wave(e.number), Custom: true, Volume: 5}, audio.Filters{})
	}
	c.Label("drawn wave", header.Min.X+5, c.TextY(header), ui.Silver)
	header.Min.X = header.Max.X - 22
	if e.playback.PlayButton(c, header) {
		audition(2 * tracker.Octave)
	}
	if note, ok := e.cursor.Pen.Piano(c); ok {
		audition(note.Pitch)
	}
	samples := plot{ui.Box(body.Min.X, body.Min.Y+(body.Dy()-waveLevels)/2, body.Dx(), waveLevels), image.Pt(2, 1), waveLevels - 1}
	if d, ok := samples.dragged(c); ok {
		samples.interpolate(d, func(i, level int) { fx[i] = byte((level - waveLevels/2) * levelSize) })
		audition(2 * tracker.Octave)
	}
	c.Fill(body, ui.Black)
	zero := samples.y(waveLevels / 2)
	for i := range waveSamples {
		x, y := samples.columnRect(i).Min.X, zero-int(int8(fx[i]))/levelSize
		c.Fill(image.Rect(x, y, x+1, zero), ui.Navy)
		c.Fill(ui.Box(x, y-1, 2, 1), ui.Green)
	}
	c.Status("Drag to draw instrument %d", e.number)
}
