package player

import (
	"strings"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/p8scii"
)

const maxPasted = 64 << 10

// controls turns a host's events into the input of a frame.
type controls struct {
	// held is what is down now, and tapped what has gone down since the last
	// frame, so that a press shorter than a frame still shows.
	held, tapped pressed
	// pending has the pointer, and the text and motion since the last frame.
	pending console.Input
}

type pressed struct {
	keys console.Keys
	pads [console.Players]uint64
	// onScreen has the buttons of the touch pad, which are the first player's.
	onScreen console.Buttons
	mouse    device.MouseButtons
}

// editKeys are the keys that type a byte but send no text.
var editKeys = map[device.Key]string{device.KeyBackspace: "\b", device.KeyTab: "\t", device.KeyEnter: "\r"}

func (c *controls) note(e device.Event) {
	switch e.Kind {
	case device.KeyDown:
		c.noteKey(e)
	case device.KeyUp:
		c.held.keys.Set(e.Key, false)
	case device.Typed:
		c.pending.Typed += shiftedAsGlyphs(p8scii.FromUTF8(e.Text))
	case device.Pasted:
		c.pending.Pasted = p8scii.FromUTF8(e.Text[:min(len(e.Text), maxPasted)])
	case device.PadDown:
		c.held.setPad(e, true)
		c.tapped.setPad(e, true)
	case device.PadUp:
		c.held.setPad(e, false)
	case device.MouseMove, device.MouseDown, device.MouseUp, device.Wheel:
		c.noteMouse(e)
	case device.FocusLost:
		c.release()
	}
}

// onScreenButtons are the touch pad's bindings.
var onScreenButtons = map[device.PadButton]console.Buttons{
	device.PadArrowLeft: console.Left, device.PadArrowRight: console.Right, device.PadArrowUp: console.Up, device.PadArrowDown: console.Down,
	device.PadA: console.O, device.PadB: console.X, device.PadStart: console.Pause,
}

func (p *pressed) setPad(e device.Event, down bool) {
	switch {
	case e.OnScreen && down:
		p.onScreen |= onScreenButtons[e.Pad]
	case e.OnScreen:
		p.onScreen &^= onScreenButtons[e.Pad]
	case down:
		p.pads[e.Player] |= 1 << e.Pad
	default:
		p.pads[e.Player] &^= 1 << e.Pad
	}
}

func (c *controls) noteKey(e device.Event) {
	// The host takes Alt-Enter for full screen, and the desktop Alt-Tab.
	if e.Mods&device.Alt != 0 && (e.Key == device.KeyEnter || e.Key == device.KeyTab) {
		return
	}
	c.pending.Typed += editKeys[e.Key]
	if !e.Repeat {
		c.held.keys.Set(e.Key, true)
		c.tapped.keys.Set(e.Key, true)
	}
}

func (c *controls) noteMouse(e device.Event) {
	mouse := &c.pending.Mouse
	mouse.X, mouse.Y = e.At.X, e.At.Y
	switch e.Kind {
	case device.MouseMove:
		mouse.DX, mouse.DY = mouse.DX+e.Delta.X, mouse.DY+e.Delta.Y
	case device.Wheel:
		mouse.Wheel += e.Delta.Y
	case device.MouseDown:
		c.held.mouse |= e.Mouse
		c.tapped.mouse |= e.Mouse
	case device.MouseUp:
		c.held.mouse &^= e.Mouse
	}
}

// shiftedAsGlyphs is PICO-8's keyboard, where Shift-A to Shift-Z type bytes 128 to 153.
func shiftedAsGlyphs(text string) string {
	var glyphs strings.Builder
	for _, b := range []byte(text) {
		if b >= 'A' && b <= 'Z' {
			b += 128 - 'A'
		}
		glyphs.WriteByte(b)
	}
	return glyphs.String()
}

// release forgets what is held, so that the game does not see it until it is pressed again.
func (c *controls) release() {
	*c = controls{pending: console.Input{Mouse: console.Mouse{X: c.pending.Mouse.X, Y: c.pending.Mouse.Y}}}
}

// keepDirections is release for all but the directions that are held. A player gets
// ready to move before leaving the menu, but the button that closes it is not for the game.
func (c *controls) keepDirections(s *settings) {
	const directions = console.Left | console.Right | console.Up | console.Down
	held := c.held
	c.release()
	c.held.onScreen = held.onScreen & directions
	for player := range s.controls {
		for button, bound := range s.controls[player] {
			if directions>>button&1 == 0 {
				continue
			}
			for _, key := range bound.keys {
				c.held.keys.Set(key, held.keys.Has(key))
			}
			for _, padButton := range bound.pad {
				c.held.pads[player] |= held.pads[player] & (1 << padButton)
			}
		}
	}
}

// holdsPause says whether any player's pause button is down.
func (c *controls) holdsPause(s *settings) bool {
	down := c.held.onScreen
	for player := range s.controls {
		down |= s.controls[player].buttons(c.held.keys, c.held.pads[player])
	}
	return down&console.Pause != 0
}

// take gives the frame's input, and starts to gather the next frame's.
func (c *controls) take(s *settings) console.Input {
	in := c.pending
	in.Mouse.Buttons = c.held.mouse | c.tapped.mouse
	for i := range in.Keys {
		in.Keys[i] = c.held.keys[i] | c.tapped.keys[i]
	}
	for player := range in.Buttons {
		in.Buttons[player] = s.controls[player].buttons(in.Keys, c.held.pads[player]|c.tapped.pads[player])
	}
	in.Buttons[0] |= c.held.onScreen | c.tapped.onScreen
	held := c.held
	c.release()
	c.held = held
	return in
}

func (b *bindings) buttons(keys console.Keys, pad uint64) (down console.Buttons) {
	for button, bound := range b {
		for _, key := range bound.keys {
			if keys.Has(key) {
				down |= 1 << button
			}
		}
		for _, padButton := range bound.pad {
			if pad>>padButton&1 != 0 {
				down |= 1 << button
			}
		}
	}
	return down
}

// buttonsOf is the buttons, of any player, that an event presses.
func (s *settings) buttonsOf(e device.Event) (down console.Buttons) {
	var keys console.Keys
	switch e.Kind {
	case device.PadDown:
		if e.OnScreen {
			return onScreenButtons[e.Pad]
		}
		return s.controls[e.Player].buttons(keys, 1<<e.Pad)
	case device.KeyDown:
		keys.Set(e.Key, true)
		for player := range s.controls {
			down |= s.controls[player].buttons(keys, 0)
		}
	}
	return down
}
