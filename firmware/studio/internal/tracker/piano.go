package tracker

import (
	"slices"
	"unicode"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// pianoRows are the keys that play, by position, a semitone apart. The second row is an octave higher.
var pianoRows = [][]device.Key{
	{
		device.KeyZ, device.KeyS, device.KeyX, device.KeyD, device.KeyC, device.KeyV,
		device.KeyG, device.KeyB, device.KeyH, device.KeyN, device.KeyJ, device.KeyM,
	},
	{
		device.KeyQ, device.Key2, device.KeyW, device.Key3, device.KeyE, device.KeyR,
		device.Key5, device.KeyT, device.Key6, device.KeyY, device.Key7, device.KeyU,
		device.KeyI, device.Key9, device.KeyO, device.Key0, device.KeyP,
	},
}

// punctuation are the punctuation keys round the piano, as a US keyboard prints them.
var punctuation = map[device.Key]rune{
	device.KeyMinus: '-', device.KeyEquals: '=', device.KeyLeftBracket: '[', device.KeyRightBracket: ']',
	device.KeySemicolon: ';', device.KeyQuote: '\'', device.KeyComma: ',', device.KeyPeriod: '.',
}

// UseKeyPositions makes shortcuts match by the key's position, as the piano's keys do. Otherwise
// a layout that prints a shortcut's symbol on a piano key would run the shortcut. Ctrl with
// a letter is still matched by the letter.
func UseKeyPositions(c *ui.Context) {
	e := &c.Event
	if e.Kind == device.KeyDown && e.Key != 0 && (e.Mods&^device.Shift == 0 || !unicode.IsLetter(e.Symbol) || e.Symbol > 'z') {
		e.Symbol = punctuation[e.Key]
	}
}

// Piano consumes the event if it is a piano key. Shift lowers the bottom row by an octave, and raises the top row by one.
func (p *Pen) Piano(c *ui.Context) (audio.Note, bool) {
	if e := c.Event; e.Kind == device.KeyDown && e.Mods&^device.Shift == 0 {
		for row, keys := range pianoRows {
			if semitone := slices.Index(keys, e.Key); semitone >= 0 {
				c.Consume()
				octave := p.octave + row + ui.Choose(e.Mods == device.Shift, 2*row-1, 0)
				return p.Note(max(octave, 0)*Octave + semitone), true
			}
		}
	}
	return audio.Note{}, false
}
