package audio

import (
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
)

const (
	volumeUnit = 256
	semitone   = 1 << 16
	maxPitch   = 63
	// middleC is where a first note slides from, and the pitch at which an instrument is not transposed.
	middleC = 24
	// noBend is the bend that leaves a frequency alone.
	noBend = 1 << 15
)

// cursor is a place in an effect.
type cursor struct {
	playing bool
	number  int
	// pos is in ticks from row 0, and jumps back at a loop.
	pos int
	// note is the row being played, as it last was in RAM, and before is the row played before it.
	note, before Note
	released     bool
}

func newCursor(ram *mem.RAM, number, row int) cursor {
	e := EffectAt(ram, number)
	c := cursor{playing: true, number: number, pos: row * e.Speed()}
	c.before = Note{Pitch: middleC, Volume: e.Note(0).Volume}
	if row > 0 {
		c.before = e.Note(row - 1)
	}
	return c
}

func (c *cursor) row(e *Effect) int { return c.pos / e.Speed() }

// step moves on a tick, and ends at row last unless the effect loops.
func (c *cursor) step(e *Effect, last int) {
	c.note = e.Note(c.row(e))
	c.pos++
	if c.pos%e.Speed() == 0 {
		c.before = c.note
	}
	switch start, end := e.Loop(); {
	case !e.loops() || c.released:
		c.playing = c.row(e) < last
	case c.row(e) >= end:
		c.pos = start * e.Speed()
	}
}

// modulation is a note as its command has shaped it for one tick.
type modulation struct {
	Note
	// pitch is in 1/semitone and volume in 1/volumeUnit. bend/unbent scales the frequency.
	pitch, volume, bend int
}

func (c *cursor) modulation(e *Effect) modulation {
	row, speed := c.row(e), e.Speed()
	n, t := e.Note(row), c.pos%speed
	x := modulation{Note: n, pitch: n.Pitch * semitone, volume: n.Volume * volumeUnit, bend: noBend}
	switch n.Command {
	case Slide:
		x.pitch = (c.before.Pitch*semitone*(speed-t) + x.pitch*t) / speed
		x.volume = (c.before.Volume*volumeUnit*(speed-t) + x.volume*t) / speed
	case Vibrato:
		x.bend = noBend / 128 * [8]int{128, 129, 130, 129, 128, 127, 126, 127}[c.pos/2%8]
	case Drop:
		if !n.Custom {
			x.bend = noBend * (speed - t) / speed
		}
	case FadeIn:
		x.volume = x.volume * t / speed
	case FadeOut:
		x.volume = x.volume * (speed - t) / speed
	case FastArpeggio, SlowArpeggio:
		ticks := 4 << bit(n.Command == SlowArpeggio) >> bit(speed <= 8)
		x.pitch = e.Note(row&^3+c.pos/ticks%4).Pitch * semitone
	}
	return x
}

// voice plays an effect, and the instrument that its note may call for.
type voice struct {
	cursor
	inMusic bool
	// ticksLeft, if above 0, is the time until the voice is cut.
	ticksLeft  int
	instrument cursor
	// triggered says that the instrument has been set for this row.
	triggered bool
	// held says that the row before sounded the instrument, which may then run on.
	held bool
	// muted keeps the voice unheard until its next row.
	muted bool
}

func (c *cursor) inMidRow(ram *mem.RAM) bool { return c.pos%EffectAt(ram, c.number).Speed() != 0 }

// advance moves on a tick.
func (v *voice) advance(ram *mem.RAM) {
	if !v.playing {
		return
	}
	e := EffectAt(ram, v.number)
	v.trigger(ram)
	if v.instrument.playing {
		instrument := EffectAt(ram, v.instrument.number)
		v.instrument.step(instrument, instrument.length())
	}
	v.step(e, v.lastRow(e))
	if v.pos%e.Speed() == 0 {
		v.triggered, v.held = false, v.note.Custom && v.note.Volume > 0
	}
	if v.ticksLeft > 0 {
		v.ticksLeft--
		v.playing = v.playing && v.ticksLeft > 0
	}
}

// lastRow is the row at which the voice ends, if it is not looping.
func (v *voice) lastRow(e *Effect) int {
	start, end := e.Loop()
	switch {
	case v.inMusic: // an effect's length sets that of the pattern, but does not cut the channel off
		return max(Rows, e.length())
	case start > 0 || end > 0:
		return e.length()
	}
	// After its first row, a plain effect gives its channel back as soon as its remaining rows are silent.
	last := Rows
	for last > 1 && e.Note(last-1).Volume == 0 {
		last--
	}
	return last + bit(e.Note(last).Command == Slide)
}

// trigger starts the row's instrument, unless it should run on from the row before.
func (v *voice) trigger(ram *mem.RAM) {
	if v.triggered {
		return
	}
	v.triggered = true
	e := EffectAt(ram, v.number)
	n := e.Note(v.row(e))
	if !n.Custom {
		return
	}
	continues := v.held && n.Wave == v.before.Wave && n.Pitch == v.before.Pitch
	if n.Command == Drop {
		continues = v.held && n.Wave == v.before.Wave && !continues
	}
	if !continues {
		v.instrument = newCursor(ram, int(n.Wave), 0)
	}
}

// tone is what the voice sounds in this tick.
func (v *voice) tone(ram *mem.RAM) tone {
	v.trigger(ram)
	e := EffectAt(ram, v.number)
	x := v.modulation(e)
	t := tone{wave: x.Wave, filters: e.Filters()}
	if x.Custom {
		instrument := EffectAt(ram, int(x.Wave))
		t.filters = t.filters.with(instrument.Filters())
		switch {
		case instrument.IsWavetable():
			t.table = instrument
			x.bend >>= 1 - instrument[speedByte]&1
		case v.instrument.playing:
			x = x.through(v.instrument.modulation(instrument))
			t.wave = x.Wave
		default:
			x.volume = 0
		}
	}
	t.pitch, t.volume = x.pitch/semitone, x.volume
	t.step = phaseStep(x.pitch) * x.bend / noBend
	return t
}

// through combines a note with the note that its instrument is playing.
func (x modulation) through(instrument modulation) modulation {
	return modulation{
		Note:   instrument.Note,
		pitch:  max(0, min(x.pitch+instrument.pitch-middleC*semitone, maxPitch*semitone)),
		volume: x.volume * instrument.volume / (7 * volumeUnit),
		bend:   x.bend * instrument.bend / noBend,
	}
}

func (f Filters) with(g Filters) Filters {
	return Filters{
		Noiz: f.Noiz || g.Noiz, Buzz: f.Buzz || g.Buzz,
		Detune: max(f.Detune, g.Detune), Reverb: max(f.Reverb, g.Reverb), Dampen: max(f.Dampen, g.Dampen),
	}
}

// phaseStep is what a phase gains each sample at a pitch. It keeps PICO-8's
// tuning, which starts from whole hertz for pitches 36 to 48 and has B a little flat.
func phaseStep(pitch int) int {
	hertz := [13]int{523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 984, 1046}
	whole, part := pitch/semitone, pitch%semitone
	octave, key := whole/12, whole%12
	step := (hertz[key]*(semitone-part) + hertz[key+1]*part) / device.SampleRate
	return step << octave >> 3
}
