package feed

import "github.com/fc/fc/console/device"

const (
	maxPads = 8
	// A stick presses a direction beyond pressTilt and releases it within
	// releaseTilt, so that one held near the threshold does not flicker.
	pressTilt, releaseTilt = 0.45, 0.35
)

// Axis is an axis of the left stick, named by the button at its negative end.
type Axis device.PadButton

// The axes.
const (
	Horizontal = Axis(device.PadArrowLeft)
	Vertical   = Axis(device.PadArrowUp)
)

// buttons has a bit for each device.PadButton.
type buttons uint64

func (b buttons) has(button device.PadButton) bool { return b>>button&1 != 0 }

func (b *buttons) set(button device.PadButton, down bool) {
	*b &^= 1 << button
	if down {
		*b |= 1 << button
	}
}

type pad struct {
	plugged bool
	id      int
	// pressed holds the real buttons, tilted the stick's directions, and
	// reported what the App has been told is held.
	pressed, tilted, reported buttons
	// centred has a bit for each axis of a Joystick that has been seen near its middle.
	centred uint32
}

// Plug gives the pad that the platform calls id the lowest free slot, unless it
// has one. If no slot is free, the pad is ignored.
func (f *Feed) Plug(id int) {
	if f.slot(id) >= 0 {
		return
	}
	for i := range f.pads {
		if !f.pads[i].plugged {
			f.pads[i] = pad{plugged: true, id: id}
			return
		}
	}
}

// Unplug releases what a pad held, and frees its slot.
func (f *Feed) Unplug(id int) {
	f.change(id, func(p *pad) { *p = pad{reported: p.reported} })
}

// Press records the state of a pad's button.
func (f *Feed) Press(id int, button device.PadButton, down bool) {
	f.change(id, func(p *pad) { p.pressed.set(button, down) })
}

// Tilt records the position of a pad's left stick on one axis, from -1 to 1.
func (f *Feed) Tilt(id int, axis Axis, position float64) {
	f.change(id, func(p *pad) { p.tilt(axis, position) })
}

// Pull records the position of a pad's trigger, from 0 to 1.
func (f *Feed) Pull(id int, trigger device.PadButton, position float64) {
	f.change(id, func(p *pad) { p.push(trigger, position) })
}

func (p *pad) tilt(axis Axis, position float64) {
	p.push(device.PadButton(axis), -position)
	p.push(device.PadButton(axis)+1, position)
}

func (p *pad) push(button device.PadButton, by float64) {
	p.tilted.set(button, by > pressTilt || by > releaseTilt && p.tilted.has(button))
}

func (f *Feed) slot(id int) int {
	for i, p := range f.pads {
		if p.plugged && p.id == id {
			return i
		}
	}
	return -1
}

// change updates a pad, and queues an event for each button that differs after it.
func (f *Feed) change(id int, update func(*pad)) {
	slot := f.slot(id)
	if slot < 0 {
		return
	}
	p := &f.pads[slot]
	update(p)
	held := p.pressed | p.tilted
	for button := range device.PadButton(device.PadButtonCount) {
		switch was := p.reported.has(button); {
		case held.has(button) && !was:
			f.Add(device.Event{Kind: device.PadDown, Player: slot, Pad: button})
		case !held.has(button) && was:
			f.Add(device.Event{Kind: device.PadUp, Player: slot, Pad: button})
		}
	}
	p.reported = held
}
