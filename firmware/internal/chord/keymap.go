package chord

import (
	"slices"
	"strings"

	"github.com/fc/fc/console/device"
)

// substitute is the key to press for a chord that never reaches a web page. More modifiers may be added to both.
type substitute struct{ reserved, key string }

var (
	everywhere = []substitute{{"ctrl-tab", "ctrl-,"}}
	// A Mac's browsers keep these with Command, and leave them with Control. Its Option key types signs, so it cannot stand in.
	exceptOnMac = []substitute{{"ctrl-n", "alt-n"}, {"ctrl-t", "alt-t"}, {"ctrl-w", "alt-w"}, {"ctrl-q", "alt-q"}}
	// A Chromebook has no function keys, and makes Page Up and Page Down of Alt-Up and Alt-Down.
	onChromeOS = []substitute{
		{"f1", "alt-1"}, {"f2", "alt-2"}, {"f3", "alt-3"}, {"f4", "alt-4"}, {"f5", "alt-5"},
		{"f6", "alt-6"}, {"f7", "alt-7"}, {"f8", "alt-8"}, {"f9", "alt-9"}, {"f10", "alt-0"},
		{"alt-up", "alt-u"}, {"alt-down", "alt-d"},
	}
)

// Keymap has the substitutes of one host. The zero value has none, as in a window.
type Keymap struct{ substitutes []substitute }

// Note takes the substitutes from a device.Browser event, and ignores any other.
func (k *Keymap) Note(e device.Event) {
	switch {
	case e.Kind != device.Browser:
	case e.Text == "mac":
		k.substitutes = everywhere
	case e.Text == "chromeos":
		k.substitutes = slices.Concat(everywhere, exceptOnMac, onChromeOS)
	default:
		k.substitutes = slices.Concat(everywhere, exceptOnMac)
	}
}

// Translate turns the press of a substitute into that of the chord which it stands for.
func (k Keymap) Translate(e device.Event) device.Event {
	if e.Kind != device.KeyDown {
		return e
	}
	for _, s := range k.substitutes {
		key, reserved := Parse(s.key), Parse(s.reserved)
		bare := e
		bare.Mods &= key.Mods
		// Ctrl with Alt types a sign on Windows, as AltGr does, so Ctrl is added only to a function key.
		added := e.Mods &^ key.Mods
		if Is(bare, s.key) && (added&^device.Shift == 0 || reserved.Mods == 0) {
			e.Key, e.Symbol, e.Mods = reserved.Key, reserved.Symbol, reserved.Mods|added
			break
		}
	}
	return e
}

// Name is what to tell the user to press for a chord, with capitals if it has them. Any other text is returned as it is.
func (k Keymap) Name(name string) string {
	lower := strings.ToLower(name)
	e := Parse(lower)
	for _, s := range k.substitutes {
		reserved := Parse(s.reserved)
		if e.Key != reserved.Key || e.Mods&reserved.Mods != reserved.Mods {
			continue
		}
		mods := Parse(s.key).Mods | e.Mods&^reserved.Mods
		var parts []string
		for _, mod := range modifiers {
			if mods&mod.bit != 0 {
				parts = append(parts, mod.name)
			}
		}
		parts = append(parts, s.key[len(s.key)-1:])
		for i, part := range parts {
			if lower != name {
				parts[i] = strings.ToUpper(part[:1]) + part[1:]
			}
		}
		return strings.Join(parts, "-")
	}
	return name
}
