package feed

import (
	"strings"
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

// usSigns has the characters of a US keyboard's keys, other than the letters, from the key that each run is listed under.
var usSigns = map[device.Key]string{device.Key1: "1234567890", device.KeySpace: " -=[]\\", device.KeySemicolon: ";'`,./"}

// Unshifted returns a key's Symbol, given the character that it types with Shift. A browser tells only that, so a sign is taken to be the US layout's.
func Unshifted(key device.Key, character rune) rune {
	for first, signs := range usSigns {
		if key >= first && int(key-first) < len(signs) && !unicode.IsLetter(character) {
			return rune(signs[key-first])
		}
	}
	return Symbol(character)
}

// Keystroke returns the press of the US keyboard's key for a character, for an on-screen keyboard, which
// reports text and no keys. A character without such a key has Key 0.
func Keystroke(character rune) device.Event {
	e := device.Event{Kind: device.KeyDown, Symbol: Symbol(character)}
	if unicode.IsUpper(character) {
		e.Mods = device.Shift
	}
	if e.Symbol >= 'a' && e.Symbol <= 'z' {
		e.Key = device.KeyA + device.Key(e.Symbol-'a')
	}
	for first, signs := range usSigns {
		if i := strings.IndexRune(signs, character); i >= 0 {
			e.Key = first + device.Key(i)
		}
	}
	return e
}

// IsPaste reports whether an event is the press of Ctrl-V.
func IsPaste(event device.Event) bool {
	return event.Kind == device.KeyDown && event.Mods&(device.Ctrl|device.Alt) == device.Ctrl && event.Shortcut() == 'v'
}

// IsFullScreen reports whether an event is the press of F11 or Alt-Enter, which
// hosts handle without passing the key to the App.
func IsFullScreen(event device.Event) bool {
	return event.Kind == device.KeyDown &&
		(event.Key == device.KeyF11 || event.Key == device.KeyEnter && event.Mods&device.Alt != 0)
}

// BelongsToMacOS reports whether an event, with Command held, closes, hides or
// minimises the window. Hosts do not pass those on as Ctrl-W, Ctrl-H and Ctrl-M.
func BelongsToMacOS(event device.Event) bool {
	return event.Kind == device.KeyDown && strings.ContainsRune("whm", event.Shortcut())
}

// PlainText is what a key event types with no help from the system: the key's own
// ASCII character, or with Shift its capital. Otherwise it is "".
func PlainText(event device.Event) string {
	switch {
	case event.Kind != device.KeyDown, event.Symbol == 0, event.Symbol > unicode.MaxASCII:
	case event.Mods == 0:
		return string(event.Symbol)
	case event.Mods == device.Shift && unicode.IsLetter(event.Symbol):
		return string(unicode.ToUpper(event.Symbol))
	}
	return ""
}
