package web

import (
	"slices"
	"syscall/js"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

// setControls tells the page what a frame asks of the keyboard and the touch screen, if that has changed.
func (h *host) setControls(frame device.Frame) {
	last := h.last
	if frame.GrabKeys == last.GrabKeys && frame.NoPad == last.NoPad && frame.Gestures == last.Gestures && slices.Equal(frame.SoftKeys, last.SoftKeys) {
		return
	}
	var keys []any
	for _, k := range frame.SoftKeys {
		mods, modifier := int(k.Mods), map[device.Key]device.Mods{device.KeyLeftShift: device.Shift, device.KeyLeftCtrl: device.Ctrl}[k.Key]
		keys = append(keys, map[string]any{
			"label": k.Label, "key": int(k.Key), "symbol": int(k.Symbol), "mods": mods, "modifier": int(modifier),
			"pastes": feed.IsPaste(device.Event{Kind: device.KeyDown, Symbol: k.Symbol, Mods: k.Mods}),
		})
	}
	h.page.Call("setControls", map[string]any{"grabKeys": frame.GrabKeys, "noPad": frame.NoPad, "gestures": frame.Gestures, "softKeys": keys})
}

func (h *host) softKey(e js.Value, down bool) {
	event := device.Event{
		Kind: eventKind(down, device.KeyDown, device.KeyUp), Mods: modifiers(e), Repeat: e.Get("repeat").Truthy(),
		Key: device.Key(e.Get("index").Int()), Symbol: rune(e.Get("symbol").Int()), OnScreen: true,
	}
	h.feed.Add(event)
	if event.Key == device.KeySpace && down {
		h.feed.Add(device.Event{Kind: device.Typed, Text: " "})
	}
}

// keystroke queues a character from an on-screen keyboard with the press of its key, so that it also works as a shortcut or a note.
func (h *host) keystroke(e js.Value) {
	text := e.Get("text").String()
	character, _ := utf8.DecodeRuneInString(text)
	key := feed.Keystroke(character)
	key.Mods |= modifiers(e)
	h.feed.Add(key)
	h.feed.Add(device.Event{Kind: device.Typed, Text: text})
	key.Kind, key.Mods = device.KeyUp, 0
	h.feed.Add(key)
}

func (h *host) finger(e js.Value) {
	f := feed.Finger{ID: e.Get("index").Int(), X: e.Get("x").Float(), Y: e.Get("y").Float(), Mods: modifiers(e)}
	switch phase := e.Get("text").String(); phase {
	case "pointerdown":
		const slop = 8 // CSS pixels
		h.touch.Feed, h.touch.Slop = &h.feed, slop*js.Global().Get("devicePixelRatio").Float()
		h.touch.Down(f, h.now)
	case "pointermove":
		h.touch.Move(f)
	default:
		h.touch.Up(f, phase == "pointercancel")
	}
}
