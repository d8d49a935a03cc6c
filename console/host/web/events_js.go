package web

import (
	"image"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

// keys gives the position for a KeyboardEvent's code.
var keys = func() map[string]device.Key {
	table := map[string]device.Key{}
	for first, codes := range map[device.Key]string{
		device.KeyA: `KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
			KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
			Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0
			Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash`,
		device.KeySemicolon: `Semicolon Quote Backquote Comma Period Slash CapsLock
			F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause
			Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp
			NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
			Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0
			NumpadDecimal IntlBackslash`,
		device.KeyLeftCtrl: `ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight`,
	} {
		for i, code := range strings.Fields(codes) {
			table[code] = first + device.Key(i)
		}
	}
	return table
}()

// mouseButtons is indexed by a PointerEvent's button.
var mouseButtons = [...]device.MouseButtons{device.MouseLeft, device.MouseMiddle, device.MouseRight}

// padButtons gives the button at each index of the browser's standard gamepad.
var padButtons = [...]struct {
	index  int
	button device.PadButton
}{
	{0, device.PadA}, {1, device.PadB}, {2, device.PadX}, {3, device.PadY},
	{4, device.PadLeftShoulder}, {5, device.PadRightShoulder}, {8, device.PadBack}, {9, device.PadStart},
	{12, device.PadArrowUp}, {13, device.PadArrowDown}, {14, device.PadArrowLeft}, {15, device.PadArrowRight},
}

// handle queues one of the page's HostEvents.
func (h *host) handle(e js.Value) {
	number := func(field string) float64 { return e.Get(field).Float() }
	on := e.Get("on").Truthy()
	switch e.Get("type").String() {
	case "key":
		h.key(e, on)
	case "typed":
		h.feed.Add(device.Event{Kind: device.Typed, Text: e.Get("text").String()})
	case "pasted":
		h.feed.Add(device.Event{Kind: device.Pasted, Text: e.Get("text").String()})
	case "move":
		h.feed.Move(number("x"), number("y"), number("dx"), number("dy"))
	case "button":
		event := device.Event{Kind: eventKind(on, device.MouseDown, device.MouseUp), Mouse: mouseButtons[e.Get("index").Int()], Mods: modifiers(e)}
		h.feed.Mouse(event, number("x"), number("y"))
	case "wheel":
		event := device.Event{Kind: device.Wheel, Delta: image.Pt(e.Get("dx").Int(), e.Get("dy").Int()), Mods: modifiers(e)}
		h.feed.Mouse(event, number("x"), number("y"))
	case "pad":
		h.pad(e.Get("index").Int(), e.Get("buttons").Int(), number("x"), number("y"))
	case "unplugged":
		h.feed.Unplug(e.Get("index").Int())
	case "touch":
		h.touch(e.Get("index").Int(), on)
	case "blur":
		h.feed.Add(device.Event{Kind: device.FocusLost})
	case "fullscreen":
		h.feed.Add(device.Event{Kind: device.FullScreen, On: on})
	}
}

func eventKind(down bool, press, release device.EventKind) device.EventKind {
	if down {
		return press
	}
	return release
}

// modifiers reads the bits that the page sets in the order of device.Mods.
func modifiers(e js.Value) device.Mods {
	return device.Mods(e.Get("mods").Int())
}

func (h *host) key(e js.Value, down bool) {
	event := device.Event{
		Kind:   eventKind(down, device.KeyDown, device.KeyUp),
		Key:    keys[e.Get("code").String()],
		Mods:   modifiers(e),
		Repeat: e.Get("repeat").Bool(),
	}
	// A key without a character has a name, such as "Enter".
	text := e.Get("text").String()
	if character, size := utf8.DecodeRuneInString(text); size > 0 && size == len(text) {
		event.Symbol = feed.Symbol(character)
	}
	h.feed.Add(event)
}

func (h *host) pad(id, held int, x, y float64) {
	h.feed.Plug(id)
	for _, b := range padButtons {
		h.feed.Press(id, b.button, held>>b.index&1 != 0)
	}
	h.feed.Tilt(id, feed.Horizontal, x)
	h.feed.Tilt(id, feed.Vertical, y)
}

// touch presses a button of the first player's pad, without taking a slot from a real one.
func (h *host) touch(index int, down bool) {
	for _, b := range padButtons {
		if b.index == index {
			h.feed.Add(device.Event{Kind: eventKind(down, device.PadDown, device.PadUp), Pad: b.button})
		}
	}
}
