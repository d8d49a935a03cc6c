// Package chord reads the names of shortcuts, such as "ctrl-s", and gives another key to each that a browser keeps.
package chord

import (
	"strings"

	"github.com/fc/fc/console/device"
)

var namedKeys = map[string]device.Key{
	"enter": device.KeyEnter, "esc": device.KeyEscape, "backspace": device.KeyBackspace, "tab": device.KeyTab,
	"space": device.KeySpace, "del": device.KeyDelete, "home": device.KeyHome, "end": device.KeyEnd,
	"pgup": device.KeyPageUp, "pgdn": device.KeyPageDown, "left": device.KeyArrowLeft, "right": device.KeyArrowRight,
	"up": device.KeyArrowUp, "down": device.KeyArrowDown, "f1": device.KeyF1, "f2": device.KeyF2, "f3": device.KeyF3,
	"f4": device.KeyF4, "f5": device.KeyF5, "f6": device.KeyF6, "f7": device.KeyF7, "f8": device.KeyF8,
	"f9": device.KeyF9, "f10": device.KeyF10, "f11": device.KeyF11,
}

// modifiers are in the order in which a chord names them.
var modifiers = []struct {
	name string
	bit  device.Mods
}{{"ctrl", device.Ctrl}, {"alt", device.Alt}, {"shift", device.Shift}}

var signKeys = map[rune]device.Key{
	'-': device.KeyMinus, '=': device.KeyEquals, '[': device.KeyLeftBracket, ']': device.KeyRightBracket,
	',': device.KeyComma, '.': device.KeyPeriod,
}

// Parse reads a chord such as "ctrl-shift-z", "alt-left" or ",". It gives the
// event that a US keyboard would send.
func Parse(chord string) device.Event {
	e := device.Event{Kind: device.KeyDown}
	for _, mod := range modifiers {
		if rest, ok := strings.CutPrefix(chord, mod.name+"-"); ok {
			chord, e.Mods = rest, e.Mods|mod.bit
		}
	}
	if len(chord) != 1 {
		e.Key = namedKeys[chord]
		return e
	}
	e.Symbol = rune(chord[0])
	switch {
	case isLetter(e.Symbol):
		e.Key = device.KeyA + device.Key(e.Symbol-'a')
	case isDigit(e.Symbol):
		e.Key = device.Key1 + device.Key((e.Symbol-'0'+9)%10)
	default:
		e.Key = signKeys[e.Symbol]
	}
	return e
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// Is reports whether e presses one of the chords. A letter or a sign is matched
// by what the layout prints on the key, or by the key's position if the layout is not Latin.
func Is(e device.Event, chords ...string) bool {
	if e.Kind != device.KeyDown {
		return false
	}
	if e.Key == device.KeyKeypadEnter {
		e.Key = device.KeyEnter
	}
	for _, chord := range chords {
		want := Parse(chord)
		bySymbol := want.Symbol != 0 && e.Symbol == want.Symbol
		nonLatin := e.Symbol == 0 || e.Symbol > '~'
		byPosition := want.Key != 0 && e.Key == want.Key && (nonLatin || want.Symbol == 0 || isDigit(want.Symbol))
		if e.Mods == want.Mods && (bySymbol || byPosition) {
			return true
		}
	}
	return false
}
