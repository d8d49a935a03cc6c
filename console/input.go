package console

import (
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/memmap"
)

// Players is the number of controllers.
const Players = 8

// Buttons is a set of one player's buttons.
type Buttons uint8

// The buttons, in the order of btn's numbers.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	O
	X
	Pause

	buttonCount = 7
)

// Input is what the players do in one frame.
type Input struct {
	Buttons [Players]Buttons
	Mouse   Mouse
	Keys    Keys
	// Typed and Pasted are P8SCII.
	Typed, Pasted string
}

// Mouse is the pointer, in screen pixels.
type Mouse struct {
	X, Y    int
	Buttons device.MouseButtons
	// Wheel, DX and DY are the motion in this frame.
	Wheel, DX, DY int
}

// Keys is a set of keyboard keys.
type Keys [4]uint64

// Has says whether the key is in the set.
func (k Keys) Has(key device.Key) bool { return k[key/64]>>(key%64)&1 != 0 }

// Set adds or removes the key.
func (k *Keys) Set(key device.Key, down bool) {
	k[key/64] &^= 1 << (key % 64)
	if down {
		k[key/64] |= 1 << (key % 64)
	}
}

// The bits of memmap.Devkit.
const (
	devkitOn           = 1
	devkitMouseButtons = 2
	devkitPointerLock  = 4
)

const typedQueueSize = 256

type inputState struct {
	Input
	// held counts the frames for which each button has been down, from 1.
	held [Players][buttonCount]int
	// missed has the presses that began while an update or draw was still running.
	missed [Players]Buttons
	// typed is the text that the cart has not yet read with stat(31).
	typed     string
	clipboard string
	// readsText is set once the cart has asked for typed text. Only hosts look at it.
	readsText bool `digest:"-"`
}

func (s *inputState) sample(ram *mem.RAM, in Input, midCallback bool) {
	const both = devkitOn | devkitMouseButtons
	if ram[memmap.Devkit]&both == both {
		in.Buttons[0] |= mouseAsButtons(in.Mouse.Buttons)
	}
	for player, down := range in.Buttons {
		if midCallback {
			s.missed[player] |= down &^ s.Buttons[player]
		}
		ram[memmap.Buttons+player] = byte(down &^ Pause)
		for button := range buttonCount {
			s.held[player][button]++
			if down>>button&1 == 0 {
				s.held[player][button] = 0
			}
		}
	}
	s.Input = in
	if ram[memmap.Devkit]&devkitOn != 0 {
		s.typed += in.Typed[:min(len(in.Typed), typedQueueSize-len(s.typed))]
	}
	if in.Pasted != "" {
		s.clipboard = in.Pasted
	}
}

func mouseAsButtons(mouse device.MouseButtons) Buttons {
	var buttons Buttons
	for i, button := range [...]Buttons{X, O, Pause} {
		if mouse>>i&1 != 0 {
			buttons |= button
		}
	}
	return buttons
}

// startUpdate makes sure that a slow cart's update sees every press as new.
func (s *inputState) startUpdate() {
	for player, missed := range s.missed {
		for button := range buttonCount {
			if missed>>button&1 != 0 {
				s.held[player][button] = 1
			}
		}
	}
	s.missed = [Players]Buttons{}
}

// Held is the player's buttons that are down: none for a player that does not exist.
func (m *Machine) Held(player int) Buttons {
	if player < 0 || player >= Players {
		return 0
	}
	return Buttons(m.Mem[memmap.Buttons+player])&(Pause-1) | m.input.Buttons[player]&Pause
}

// Tapped is the player's buttons that went down in this frame.
func (m *Machine) Tapped(player int) Buttons {
	return m.buttonsHeldFor(player, func(frames int) bool { return frames == 1 })
}

// Pressed is Tapped with key repeat, as btnp has it.
func (m *Machine) Pressed(player int) Buttons {
	delay, interval := int(m.Mem[memmap.RepeatDelay]), int(m.Mem[memmap.RepeatInterval])
	repeats := delay != 255
	if delay == 0 {
		delay = 15
	}
	if interval == 0 {
		interval = 4
	}
	delay, interval = delay*m.clock.fps/30, interval*m.clock.fps/30
	return m.buttonsHeldFor(player, func(frames int) bool {
		return frames == 1 || repeats && frames > delay && (frames-1-delay)%interval == 0
	})
}

func (m *Machine) buttonsHeldFor(player int, wanted func(frames int) bool) Buttons {
	if player < 0 || player >= Players {
		return 0
	}
	var buttons Buttons
	for button, frames := range m.input.held[player] {
		if wanted(frames) {
			buttons |= 1 << button
		}
	}
	return buttons
}

// UsesDevkit says that the cart has asked for the mouse and keyboard.
func (m *Machine) UsesDevkit() bool { return m.Mem[memmap.Devkit]&devkitOn != 0 }

// ReadsText says that the cart takes typed text, so that a host should offer a way to type.
func (m *Machine) ReadsText() bool { return m.UsesDevkit() && m.input.readsText }

// LocksPointer says that the cart has asked for relative mouse motion.
func (m *Machine) LocksPointer() bool {
	return m.UsesDevkit() && m.Mem[memmap.Devkit]&devkitPointerLock != 0
}

// KeyHeld says whether a keyboard key is down.
func (m *Machine) KeyHeld(key device.Key) bool { return m.UsesDevkit() && m.input.Keys.Has(key) }
