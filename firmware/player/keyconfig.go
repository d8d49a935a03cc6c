package player

import (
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

// Handle acts on an event, and reports whether it has closed the page, which cannot then be used again.
func (k *KeyConfig) Handle(e device.Event) (closed bool) {
	p := k.player
	p.menu.handle(e)
	closed = p.menu == nil || e.Kind == device.Close
	if closed {
		p.Close()
	}
	return closed
}

// Frame draws the page.
func (k *KeyConfig) Frame() device.Frame {
	k.player.draw()
	return k.player.frame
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
