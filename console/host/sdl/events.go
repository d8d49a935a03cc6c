//go:build cgo

package sdl

import (
	"image"
	"math"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/host/internal/feed"
)

var mouseButtons = map[uint8]device.MouseButtons{
	sdl.BUTTON_LEFT:   device.MouseLeft,
	sdl.BUTTON_RIGHT:  device.MouseRight,
	sdl.BUTTON_MIDDLE: device.MouseMiddle,
}

func (h *host) handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		h.feed.Add(device.Event{Kind: device.Close})
	case *sdl.WindowEvent:
		h.windowChanged(e)
	case *sdl.RenderEvent:
		h.window.textureLost = true
	case *sdl.KeyboardEvent:
		h.key(e)
	case *sdl.TextInputEvent:
		h.feed.Add(device.Event{Kind: device.Typed, Text: e.GetText()})
	case *sdl.MouseMotionEvent:
		h.feed.Move(h.pixels(e.X), h.pixels(e.Y), h.pixels(e.XRel), h.pixels(e.YRel))
	case *sdl.MouseButtonEvent:
		h.mouseButton(e)
	case *sdl.MouseWheelEvent:
		h.wheel(e)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			h.feed.Add(device.Event{Kind: device.Dropped, Text: e.File})
		}
	case *sdl.AudioDeviceEvent:
		h.speaker.handle(e)
	default:
		h.pads.handle(event)
	}
}

func (h *host) windowChanged(e *sdl.WindowEvent) {
	if e.Event == sdl.WINDOWEVENT_FOCUS_LOST {
		h.feed.Add(device.Event{Kind: device.FocusLost})
	}
	h.window.refreshState()
}

func (h *host) key(e *sdl.KeyboardEvent) {
	h.mods = modifiers(sdl.Keymod(e.Keysym.Mod))
	if e.Keysym.Scancode > math.MaxUint8 {
		return
	}
	event := device.Event{
		Kind:   device.KeyUp,
		Key:    device.Key(e.Keysym.Scancode),
		Symbol: feed.Symbol(rune(e.Keysym.Sym)),
		Mods:   h.mods,
		Repeat: e.Repeat != 0,
	}
	if e.State == sdl.PRESSED {
		event.Kind = device.KeyDown
	}
	// SDL cannot tell AltGr from right Alt, and AltGr is often still down when a line ends in a bracket.
	if event.Key == device.KeyEnter && e.Keysym.Mod&sdl.KMOD_LALT == 0 {
		event.Mods &^= device.Alt
	}
	if runtime.GOOS == "darwin" && e.Keysym.Mod&sdl.KMOD_GUI != 0 && feed.BelongsToMacOS(event) {
		return
	}
	if feed.IsFullScreen(event) {
		if !event.Repeat {
			h.window.setFullScreen(!h.window.fullScreen)
		}
		return
	}
	h.feed.Add(event)
	if text := feed.PlainText(event); text != "" && h.window.last.NoTextInput {
		h.feed.Add(device.Event{Kind: device.Typed, Text: text})
	}
	if feed.IsPaste(event) {
		if text, err := sdl.GetClipboardText(); err == nil && text != "" {
			h.feed.Add(device.Event{Kind: device.Pasted, Text: text})
		}
	}
}

func modifiers(held sdl.Keymod) (mods device.Mods) {
	// Windows reports AltGr, which types characters, as left Ctrl with right Alt.
	const altGr = sdl.KMOD_LCTRL | sdl.KMOD_RALT
	if held&altGr == altGr {
		held &^= altGr
	}
	if held&sdl.KMOD_SHIFT != 0 {
		mods |= device.Shift
	}
	if held&sdl.KMOD_CTRL != 0 || held&sdl.KMOD_GUI != 0 && runtime.GOOS == "darwin" {
		mods |= device.Ctrl
	}
	if held&sdl.KMOD_ALT != 0 {
		mods |= device.Alt
	}
	return mods
}

// pixels turns the desktop's units into real pixels.
func (h *host) pixels(units int32) float64 {
	return float64(units) * h.window.density
}

func (h *host) mouseButton(e *sdl.MouseButtonEvent) {
	button, ok := mouseButtons[e.Button]
	if !ok {
		return
	}
	event := device.Event{Kind: device.MouseUp, Mouse: button, Mods: h.mods}
	if e.State == sdl.PRESSED {
		event.Kind = device.MouseDown
	}
	h.feed.Mouse(event, h.pixels(e.X), h.pixels(e.Y))
}

func (h *host) wheel(e *sdl.MouseWheelEvent) {
	if e.X == 0 && e.Y == 0 {
		return // A touchpad has not yet moved a whole notch.
	}
	x, y, _ := sdl.GetMouseState()
	h.feed.Mouse(device.Event{Kind: device.Wheel, Delta: image.Pt(int(e.X), int(e.Y)), Mods: h.mods}, h.pixels(x), h.pixels(y))
}
