package player

import (
	"slices"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
)

const fullVolume = 8

// buttonNames are in the order of console.Buttons' bits.
var buttonNames = [...]string{"left", "right", "up", "down", "o", "x", "pause"}

// settings is what the pause menu changes.
type settings struct {
	volume   int
	muted    bool
	controls [console.Players]bindings
}

// bindings are the keys, and the buttons of the player's own pad, that press each button.
type bindings [len(buttonNames)]binding

type binding struct {
	keys []device.Key
	pad  []device.PadButton
}

func defaultSettings() settings {
	s := settings{volume: fullVolume}
	for player := range s.controls {
		s.controls[player] = defaultBindings(player)
	}
	return s
}

func defaultBindings(player int) (b bindings) {
	keys := [console.Players][len(buttonNames)][]device.Key{{
		{device.KeyArrowLeft}, {device.KeyArrowRight}, {device.KeyArrowUp}, {device.KeyArrowDown},
		{device.KeyZ, device.KeyC, device.KeyN}, {device.KeyX, device.KeyV, device.KeyM}, {device.KeyEnter, device.KeyP},
	}, {
		{device.KeyS}, {device.KeyF}, {device.KeyE}, {device.KeyD},
		{device.KeyLeftShift}, {device.KeyTab, device.KeyW, device.KeyQ, device.KeyA},
	}}
	pad := [...][]device.PadButton{
		{device.PadArrowLeft}, {device.PadArrowRight}, {device.PadArrowUp}, {device.PadArrowDown},
		{device.PadA, device.PadY}, {device.PadB, device.PadX}, {device.PadStart},
	}
	for button := range b {
		b[button] = binding{keys[player][button], pad[button]}
	}
	return b
}

// bindKey makes key the one key of a button, and takes it from any other.
func (s *settings) bindKey(player, button int, key device.Key) {
	for p := range s.controls {
		for b := range s.controls[p] {
			keys := &s.controls[p][b].keys
			*keys = slices.DeleteFunc(*keys, func(k device.Key) bool { return k == key })
		}
	}
	s.controls[player][button].keys = []device.Key{key}
}

// bindPad is bindKey for the player's pad. A button that loses its only binding gets
// the replaced ones in exchange, since a player may have nothing but the pad to mend that with.
func (s *settings) bindPad(player, button int, pad device.PadButton) {
	controls := &s.controls[player]
	replaced := controls[button].pad
	for b := range controls {
		if buttons := &controls[b].pad; b != button && slices.Contains(*buttons, pad) {
			*buttons = slices.DeleteFunc(*buttons, func(p device.PadButton) bool { return p == pad })
			if len(*buttons) == 0 {
				*buttons = slices.DeleteFunc(slices.Clone(replaced), func(p device.PadButton) bool { return p == pad })
			}
		}
	}
	controls[button].pad = []device.PadButton{pad}
}
