package feed

import (
	"unicode"

	"github.com/fc/fc/console/device"
)

// Symbol returns an event's Symbol for the character that a layout puts on a key.
func Symbol(character rune) rune {
	if !unicode.IsPrint(character) {
		return 0
	}
	return unicode.ToLower(character)
}

// IsPaste reports whether an event is the press of Ctrl-V. A layout without
// Latin letters has it where the US layout does.
func IsPaste(event device.Event) bool {
	foreign := unicode.IsLetter(event.Symbol) && !unicode.Is(unicode.Latin, event.Symbol)
	return event.Kind == device.KeyDown && event.Mods&(device.Ctrl|device.Alt) == device.Ctrl &&
		(event.Symbol == 'v' || foreign && event.Key == device.KeyV)
}

// IsFullScreen reports whether an event is the press of F11 or Alt-Enter, which
// hosts keep for themselves.
func IsFullScreen(event device.Event) bool {
	return event.Kind == device.KeyDown &&
		(event.Key == device.KeyF11 || event.Key == device.KeyEnter && event.Mods&device.Alt != 0)
}
