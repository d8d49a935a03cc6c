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

// IsPaste reports whether an event is the press of Ctrl-V. On a layout without
// Latin letters, V is the key in the position that it has on the US layout.
func IsPaste(event device.Event) bool {
	nonLatin := unicode.IsLetter(event.Symbol) && !unicode.Is(unicode.Latin, event.Symbol)
	return event.Kind == device.KeyDown && event.Mods&(device.Ctrl|device.Alt) == device.Ctrl &&
		(event.Symbol == 'v' || nonLatin && event.Key == device.KeyV)
}

// IsFullScreen reports whether an event is the press of F11 or Alt-Enter, which
// hosts handle without passing the key to the App.
func IsFullScreen(event device.Event) bool {
	return event.Kind == device.KeyDown &&
		(event.Key == device.KeyF11 || event.Key == device.KeyEnter && event.Mods&device.Alt != 0)
}
