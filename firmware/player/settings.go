package player

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/textfile"
)

const (
	settingsFile   = "config.toml"
	settingsFormat = 1
	fullVolume     = 8
)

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

// storedSettings is the file. It holds only the bindings that differ from the
// defaults, by player ("p0") and button.
type storedSettings struct {
	Format int                                      `toml:"format"`
	Volume int                                      `toml:"volume"`
	Muted  bool                                     `toml:"muted"`
	Keys   map[string]map[string][]device.Key       `toml:"keys,omitempty"`
	Pad    map[string]map[string][]device.PadButton `toml:"pad,omitempty"`
}

// loadSettings gives the defaults if there is no file, and also with an error.
func loadSettings(store console.Store) (settings, error) {
	if store == nil {
		return defaultSettings(), nil
	}
	data, err := store.Load(settingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return defaultSettings(), nil
	}
	var s settings
	if err == nil {
		s, err = parseSettings(data)
	}
	if err == nil {
		return s, nil
	}
	pos := source.Pos{File: settingsFile}
	if decodeErr, ok := errors.AsType[*toml.DecodeError](err); ok {
		pos.Line, pos.Col = decodeErr.Position()
	}
	return defaultSettings(), &source.Error{Pos: pos, Message: err.Error() + "; using the defaults, and leaving the file as it is", Warning: true}
}

func parseSettings(data []byte) (settings, error) {
	s := defaultSettings()
	stored := storedSettings{Volume: fullVolume}
	err := toml.Unmarshal([]byte(textfile.Clean(data)), &stored)
	if stored.Format > settingsFormat {
		err = fmt.Errorf("format %d needs a newer fcon", stored.Format)
	}
	if err != nil {
		return s, err
	}
	s.volume, s.muted = min(max(stored.Volume, 0), fullVolume), stored.Muted
	return s, errors.Join(
		readBindings(&s, stored.Keys, func(b *binding, keys []device.Key) { b.keys = keys }),
		readBindings(&s, stored.Pad, func(b *binding, pad []device.PadButton) { b.pad = pad }))
}

func readBindings[T any](s *settings, stored map[string]map[string][]T, set func(*binding, []T)) error {
	for name, buttons := range stored {
		if len(name) != 2 || name[0] != 'p' || name[1]-'0' >= console.Players {
			return fmt.Errorf("there is no player '%s': they are p0 to p7", name)
		}
		for buttonName, inputs := range buttons {
			button := slices.Index(buttonNames[:], buttonName)
			if button < 0 {
				return fmt.Errorf("there is no button '%s'%s", buttonName, spell.Hint(buttonName, buttonNames[:]))
			}
			set(&s.controls[name[1]-'0'][button], inputs)
		}
	}
	return nil
}

func (s *settings) save(store console.Store) error {
	data, err := toml.Marshal(storedSettings{
		Format: settingsFormat, Volume: s.volume, Muted: s.muted,
		Keys: changedBindings(s, func(b binding) []device.Key { return b.keys }),
		Pad:  changedBindings(s, func(b binding) []device.PadButton { return b.pad }),
	})
	if err != nil {
		return err
	}
	return store.Save(settingsFile, data)
}

func changedBindings[T comparable](s *settings, get func(binding) []T) map[string]map[string][]T {
	changed := map[string]map[string][]T{}
	for player, controls := range s.controls {
		name := fmt.Sprintf("p%d", player)
		for button, standard := range defaultBindings(player) {
			if inputs := get(controls[button]); !slices.Equal(inputs, get(standard)) {
				if changed[name] == nil {
					changed[name] = map[string][]T{}
				}
				changed[name][buttonNames[button]] = inputs
			}
		}
	}
	return changed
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
