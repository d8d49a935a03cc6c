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

// standardButtons is indexed as the buttons of the browser's standard gamepad are.
var standardButtons = append(feed.NumberedButtons[:], device.PadArrowUp, device.PadArrowDown, device.PadArrowLeft, device.PadArrowRight)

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
		h.pad(e)
	case "unplugged":
		h.feed.Unplug(e.Get("index").Int())
	case "touch":
		// The touch pad is the first player's, but takes no slot from a real one.
		h.feed.Add(device.Event{Kind: eventKind(on, device.PadDown, device.PadUp), Pad: standardButtons[e.Get("index").Int()], OnScreen: true})
	case "finger":
		h.finger(e)
	case "softkey":
		h.softKey(e, on)
	case "keystroke":
		h.keystroke(e)
	case "browser":
		h.feed.Add(device.Event{Kind: device.Browser, Text: e.Get("text").String()})
	case "touchscreen":
		h.feed.Add(device.Event{Kind: device.TouchScreen})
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
		Repeat: e.Get("repeat").Truthy(),
	}
	// A key without a character has a name, such as "Enter".
	text := e.Get("text").String()
	if character, size := utf8.DecodeRuneInString(text); size > 0 && size == len(text) {
		event.Symbol = feed.Symbol(character)
		if event.Mods&device.Shift != 0 {
			event.Symbol = feed.Unshifted(event.Key, character)
		}
	}
	if !e.Get("command").Truthy() || !feed.BelongsToMacOS(event) {
		h.feed.Add(event)
	}
}

func (h *host) pad(e js.Value) {
	id := e.Get("index").Int()
	state := feed.Joystick{Buttons: uint32(e.Get("buttons").Int()), Hat: feed.Hat(e.Get("hat").Int())}
	axes := e.Get("axes")
	state.Axes = make([]float64, max(2, axes.Length()))
	for i := range axes.Length() {
		state.Axes[i] = axes.Index(i).Float()
	}
	h.feed.Plug(id)
	if !e.Get("standard").Bool() {
		h.feed.SetJoystick(id, state)
		return
	}
	for i, button := range standardButtons {
		h.feed.Press(id, button, state.Buttons>>i&1 != 0)
	}
	h.feed.Tilt(id, feed.Horizontal, state.Axes[0])
	h.feed.Tilt(id, feed.Vertical, state.Axes[1])
}
