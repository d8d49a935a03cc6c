package audio

import (
	"slices"
	"strings"
)

// firstScratch is the first of the effects that a tune with no number may overwrite.
const firstScratch = 60

// PlayTune plays what follows \a in printed text, up to but without the space
// that ends it: nothing for a beep, an effect's number, or notes such as
// "s8i3ceg", which it writes to an effect in RAM.
func (c *Chip) PlayTune(text string) {
	notes := strings.TrimLeft(text, "0123456789")
	number := 0
	for _, digit := range text[:len(text)-len(notes)] {
		number = (number*10 + int(digit-'0')) % Effects
	}
	if notes == text {
		number = c.scratchEffect()
	}
	if text == "" {
		notes = "cc"
	}
	if notes != "" {
		*EffectAt(c.ram, number) = parseTune(notes)
	}
	c.Sfx(number, -1, 0, 0)
}

// scratchEffect is the last of effects 60-63 that is not being heard.
func (c *Chip) scratchEffect() int {
	audible := c.Status().Effect
	n := Effects - 1
	for n > firstScratch && slices.Contains(audible[:], n) {
		n--
	}
	return n
}

// tuneParser turns a tune's text into an effect. It skips what it does not know.
type tuneParser struct {
	text   string
	effect Effect
	rows   int
	// style is the wave, volume and command of the notes to come.
	style  Note
	octave int
}

func parseTune(text string) Effect {
	p := tuneParser{text: text, style: Note{Wave: Organ, Volume: 5}, octave: 3}
	p.effect.SetSpeed(4)
	for p.text != "" && p.rows < Rows {
		p.item(p.next())
	}
	return p.effect
}

func (p *tuneParser) item(letter byte) {
	switch letter {
	case 's':
		p.effect.SetSpeed(p.parameter())
	case 'l':
		p.effect.SetLoop(p.parameter(), p.parameter())
	case 'z':
		p.effect[filterByte] = byte(p.parameter())
	case 'i':
		p.style.Wave = Wave(p.parameter())
	case 'v':
		p.style.Volume = min(p.parameter(), 7)
	case 'x':
		p.style.Command = Command(p.parameter())
	case '<':
		p.style.Volume = max(p.style.Volume-1, 0)
	case '>':
		p.style.Volume = min(p.style.Volume+1, 7)
	case '.':
		p.rows++
	case 'a', 'b', 'c', 'd', 'e', 'f', 'g':
		p.note(strings.IndexByte("c d ef g a b", letter))
	}
}

func (p *tuneParser) note(key int) {
	if sign, ok := p.oneOf("-#"); ok {
		key += 2*sign - 1
	}
	if octave, ok := p.oneOf("0123456789"); ok {
		p.octave = octave
	}
	n := p.style
	n.Pitch = max(0, min(12*p.octave+key, maxPitch))
	p.effect.SetNote(p.rows, n)
	p.rows++
}

// oneOf takes the next character if it is in set, and gives its index there.
func (p *tuneParser) oneOf(set string) (index int, ok bool) {
	if p.text == "" {
		return 0, false
	}
	index = strings.IndexByte(set, p.text[0])
	if index >= 0 {
		p.next()
	}
	return index, index >= 0
}

// next takes a character. Past the end there are zeros.
func (p *tuneParser) next() byte {
	if p.text == "" {
		return '0'
	}
	b := p.text[0]
	p.text = p.text[1:]
	return b
}

// parameter reads a P8SCII parameter: 0-9, then a for 10 and on through the character set.
func (p *tuneParser) parameter() int {
	b := int(p.next())
	switch {
	case b >= 'a':
		return b - 'a' + 10
	case '0' <= b && b <= '9':
		return b - '0'
	}
	return 0
}
