package feed

import (
	"math"

	"github.com/fc/fc/console/device"
)

// Joystick is the state of a pad whose layout is unknown.
type Joystick struct {
	// Buttons has a bit for each button.
	Buttons uint32
	// Axes are from -1 to 1.
	Axes []float64
	Hat  Hat
}

// Hat is the set of directions that a joystick's direction pad presses. The bits are SDL's.
type Hat uint8

// The directions of a Hat.
const (
	HatUp Hat = 1 << iota
	HatRight
	HatDown
	HatLeft
)

var hatButtons = [...]device.PadButton{device.PadArrowUp, device.PadArrowRight, device.PadArrowDown, device.PadArrowLeft}

// NumberedButtons is the order of a browser's standard gamepad, which most plain USB pads roughly follow too.
var NumberedButtons = [...]device.PadButton{
	device.PadA, device.PadB, device.PadX, device.PadY, device.PadLeftShoulder, device.PadRightShoulder,
	device.PadLeftTrigger, device.PadRightTrigger, device.PadBack, device.PadStart, device.PadLeftStick, device.PadRightStick,
}

// The extra buttons are a joystick's remaining buttons, and then both ends of each axis after the first two.
const (
	joystickButtons = 32
	firstAxisEnd    = device.PadExtra + joystickButtons - device.PadButton(len(NumberedButtons))
	joystickAxes    = 2 + int(device.PadButtonCount-firstAxisEnd)/2
)

// SetJoystick records the state of a pad whose layout is unknown. Its first two axes and its hat are the
// directions. Every button and other axis presses some PadButton, so that the player can remap it.
func (f *Feed) SetJoystick(id int, state Joystick) {
	f.change(id, func(p *pad) {
		for i := range joystickButtons {
			button := device.PadExtra + device.PadButton(i-len(NumberedButtons))
			if i < len(NumberedButtons) {
				button = NumberedButtons[i]
			}
			p.pressed.set(button, state.Buttons>>i&1 != 0)
		}
		for i, button := range hatButtons {
			p.pressed.set(button, state.Hat>>i&1 != 0)
		}
		for i, position := range state.Axes[:min(len(state.Axes), joystickAxes)] {
			// A trigger or an unconnected axis rests at one end, and must not be held for ever.
			if math.Abs(position) < releaseTilt {
				p.centred |= 1 << i
			}
			if p.centred>>i&1 != 0 {
				p.tilt(joystickAxis(i), position)
			}
		}
	})
}

func joystickAxis(index int) Axis {
	if index < 2 {
		return [...]Axis{Horizontal, Vertical}[index]
	}
	return Axis(firstAxisEnd) + Axis(2*(index-2))
}
