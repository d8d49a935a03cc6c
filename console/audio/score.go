package audio

import (
	"encoding/binary"

	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/memmap"
)

// The numbers of channels, sound effects and music patterns.
const (
	Channels = 4
	Effects  = memmap.SfxCount
	Patterns = memmap.MusicPatterns
	// Rows is the number of notes in an effect.
	Rows = 32
)

// Wave is the shape of a note's sound.
type Wave uint8

// The built-in waves.
const (
	Triangle Wave = iota
	TiltedSaw
	Saw
	Square
	Pulse
	Organ
	Noise
	Phaser
)

// Command is what happens to a note while it plays: a tracker's effect column.
type Command uint8

// The commands.
const (
	Plain Command = iota
	Slide
	Vibrato
	Drop
	FadeIn
	FadeOut
	FastArpeggio
	SlowArpeggio
)

// Note is one row of an effect.
type Note struct {
	// Pitch is in semitones, 0-63; 33 is 440 Hz.
	Pitch int
	Wave  Wave
	// Volume is 0-7; 0 is a rest.
	Volume  int
	Command Command
	// Custom says that Wave is the number of an effect, 0-7, to use as an instrument.
	Custom bool
}

// Filters colour the sound of a whole effect.
type Filters struct {
	Noiz, Buzz bool
	// Detune, Reverb and Dampen are levels, 0-2.
	Detune, Reverb, Dampen int
}

// Effect is a sound effect as RAM holds it: 32 notes, then the filters, speed and loop.
type Effect [memmap.SfxSize]byte

const (
	filterByte = 2*Rows + iota
	speedByte
	loopStartByte
	loopEndByte
)

// EffectAt is effect n, 0-63, in place: a change to it is heard at once.
func EffectAt(ram *mem.RAM, n int) *Effect {
	return (*Effect)(ram[memmap.Sfx+n*len(Effect{}):])
}

// Note is the note at a row. Rows from 32 up are rests.
func (e *Effect) Note(row int) Note {
	if row >= Rows {
		return Note{}
	}
	bits := binary.LittleEndian.Uint16(e[2*row:])
	return Note{
		Pitch:   int(bits & 63),
		Wave:    Wave(bits >> 6 & 7),
		Volume:  int(bits >> 9 & 7),
		Command: Command(bits >> 12 & 7),
		Custom:  bits>>15 != 0,
	}
}

// SetNote stores a note at a row, 0-31.
func (e *Effect) SetNote(row int, n Note) {
	bits := n.Pitch&63 | int(n.Wave&7)<<6 | n.Volume&7<<9 | int(n.Command&7)<<12 | bit(n.Custom)<<15
	binary.LittleEndian.PutUint16(e[2*row:], uint16(bits))
}

// Speed is the ticks that each note lasts. A stored 0 plays, and reads, as 1.
func (e *Effect) Speed() int { return max(1, int(e[speedByte])) }

// SetSpeed stores the speed, 1-255.
func (e *Effect) SetSpeed(ticks int) { e[speedByte] = byte(ticks) }

// Loop gives the loop's rows. The effect loops if start < end, and row end is
// not played. If end is 0, a start above 0 is the effect's length.
func (e *Effect) Loop() (start, end int) { return int(e[loopStartByte]), int(e[loopEndByte]) }

// SetLoop stores the loop's rows.
func (e *Effect) SetLoop(start, end int) { e[loopStartByte], e[loopEndByte] = byte(start), byte(end) }

// Filters gives the filters. Their levels are stored as digits in base 3.
func (e *Effect) Filters() Filters {
	f := int(e[filterByte])
	return Filters{Noiz: f&2 != 0, Buzz: f&4 != 0, Detune: f / 8 % 3, Reverb: f / 24 % 3, Dampen: f / 72 % 3}
}

// SetFilters stores the filters. It keeps the byte's lowest bit, which belongs to the editor.
func (e *Effect) SetFilters(f Filters) {
	e[filterByte] = e[filterByte]&1 + byte(2*bit(f.Noiz)+4*bit(f.Buzz)+8*f.Detune+24*f.Reverb+72*f.Dampen)
}

// IsWavetable says that, as an instrument, the effect is not notes: its first
// 64 bytes are one cycle of a wave, signed.
func (e *Effect) IsWavetable() bool { return e[loopStartByte]&0x80 != 0 }

func (e *Effect) loops() bool { return e[loopStartByte] < e[loopEndByte] }

// length is the rows that the effect plays when it does not loop.
func (e *Effect) length() int {
	if start, end := e.Loop(); end == 0 && start > 0 {
		return start
	}
	return Rows
}

// Pattern is a step of the music as RAM holds it: an effect for each channel, and flags.
type Pattern [Channels]byte

// Flag says where the music goes from a pattern.
type Flag int

// The flags. Each is the top bit of the pattern's byte of that number.
const (
	LoopStart Flag = iota
	LoopBack
	Stop
)

const (
	unusedBit = 0x40
	flagBit   = 0x80
)

// PatternAt is pattern n, 0-63, in place.
func PatternAt(ram *mem.RAM, n int) *Pattern {
	return (*Pattern)(ram[memmap.Music+n*memmap.MusicPatternSize:])
}

// Channel gives a channel's effect, and whether the pattern uses the channel.
func (p *Pattern) Channel(c int) (effect int, used bool) {
	return int(p[c] % Effects), p[c]&unusedBit == 0
}

// SetChannel stores a channel's effect, and whether it is used.
func (p *Pattern) SetChannel(c, effect int, used bool) {
	p[c] = p[c]&flagBit | byte(effect)%Effects | byte(bit(!used))*unusedBit
}

// Has says whether a flag is set.
func (p *Pattern) Has(f Flag) bool { return p[f]&flagBit != 0 }

// Set sets or clears a flag.
func (p *Pattern) Set(f Flag, on bool) { p[f] = p[f]&^flagBit | byte(bit(on))*flagBit }

// IsEmpty says that no channel is used. Music ends at such a pattern.
func (p *Pattern) IsEmpty() bool { return p[0]&p[1]&p[2]&p[3]&unusedBit != 0 }

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
