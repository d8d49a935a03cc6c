package player

import "github.com/fc/fc/console/device"

// inputDevice is what the user last played with, so that hints name controls that are at hand.
type inputDevice uint8

const (
	keyboard inputDevice = iota
	gamepad
	touchScreen
)

func (d *inputDevice) note(e device.Event) {
	switch {
	case e.Kind == device.TouchScreen, e.OnScreen:
		*d = touchScreen
	case e.Kind == device.PadDown:
		*d = gamepad
	case e.Kind == device.KeyDown:
		*d = keyboard
	}
}

func (d inputDevice) restartHint() string {
	if d == keyboard {
		return "ctrl-r restarts"
	}
	return "pause to restart"
}

// errorHint is the error screen's last line. Leave is Options.Leave.
func (d inputDevice) errorHint(leave string) string {
	switch {
	case d == touchScreen:
		return "tap for the menu"
	case d == gamepad:
		return "press pause for the menu"
	case leave != "":
		return "ctrl-r restart   esc " + leave
	}
	return "ctrl-r restart   enter menu"
}
