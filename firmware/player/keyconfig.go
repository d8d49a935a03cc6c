package player

import (
	"image"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
)

// KeyConfig is the pause menu's page of controls, without a game.
type KeyConfig struct{ player *Player }

// NewKeyConfig opens the page on the stored settings. It fails if they cannot be read, since no change could be kept.
func NewKeyConfig(options Options) (*KeyConfig, error) {
	if _, err := loadSettings(options.Settings); err != nil {
		return nil, err
	}
	p := New(new(cart.Cart), Options{Settings: options.Settings, Report: options.Report})
	p.editControls()
	return &KeyConfig{p}, nil
}

// Step runs a frame of the page. The frame's Quit says that the user has closed it, and ends its use.
func (k *KeyConfig) Step(events []device.Event, _ image.Point) device.Frame {
	p := k.player
	for _, e := range events {
		p.menu.handle(e)
		if p.menu == nil || e.Kind == device.Close {
			p.Close()
			return device.Frame{Quit: true}
		}
	}
	p.draw()
	return p.frame
}

// ButtonKeys names the first player's first key for 🅾️ and for ❎ in the stored settings. A button with no key gets "".
func ButtonKeys(store console.Store) (o, x string) {
	s, _ := loadSettings(store) // With an error, these are the defaults that a game uses too.
	keys := map[string]string{}
	for button, bound := range s.controls[0] {
		if len(bound.keys) > 0 {
			keys[buttonNames[button]] = strings.ToUpper(bound.keys[0].String())
		}
	}
	return keys["o"], keys["x"]
}

// reloadSettings takes up what KeyConfig has stored while the user was away from the game.
func (p *Player) reloadSettings() {
	if stored, err := loadSettings(p.options.Settings); err == nil && p.options.Settings != nil {
		p.settings = stored
	}
}
